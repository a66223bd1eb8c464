label: node-graph library
subjects: [node editor, flow editor, graph editor, graph visualization, graph visualisation, network visualization,
  flowchart, node graph]
hints: [graph, diagram, canvas]
technologies:
  react-flow:
    name: React Flow
    aka: [xyflow, svelte flow]
    packages: {js: [reactflow, react-flow-renderer, "@xyflow/*"]}
  vue-flow:
    name: Vue Flow
    packages: {js: ["@vue-flow/core"]}
  cytoscapejs:
    name: Cytoscape.js
    packages: {js: [cytoscape, react-cytoscapejs]}
  vis-network:
    name: vis-network
    packages: {js: [vis-network]}
  sigmajs:
    name: Sigma.js
    words: [sigma]
    packages: {js: [sigma, "@react-sigma/core"]}
  jointjs:
    name: JointJS
    packages: {js: [jointjs, "@joint/core"]}
  gojs:
    name: GoJS
    packages: {js: [gojs]}
  retejs:
    name: Rete.js
    packages: {js: [rete]}
  antv-x6:
    name: AntV X6
    packages: {js: ["@antv/x6"]}
  antv-g6:
    name: AntV G6
    packages: {js: ["@antv/g6"]}
