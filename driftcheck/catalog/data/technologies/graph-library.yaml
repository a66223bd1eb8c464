label: graph library
subjects: [graph library, graph algorithm, graph analysis, network analysis, graph data structure]
hints: [graph]
bans: [graph library]
technologies:
  networkx:
    name: NetworkX
    packages: {python: [networkx]}
  igraph:
    name: igraph
    packages: {python: [igraph, python-igraph]}
    imports: {python: [igraph]}
  rustworkx:
    name: rustworkx
    packages: {python: [rustworkx]}
  networkit:
    name: NetworKit
    packages: {python: [networkit]}
  graphology:
    name: Graphology
    words: [graphology]
    packages: {js: [graphology]}
  graphlib-js:
    name: Graphlib
    packages: {js: [graphlib, "@dagrejs/graphlib"]}
