label: component workshop
subjects: [component workshop, component explorer, component docs, component documentation, component catalog,
  component playground]
hints: [story, style guide]
tooling: true
technologies:
  storybook:
    name: Storybook
    packages: {js: [storybook, "@storybook/*"]}
    files: [".storybook/main.*"]
  ladle:
    name: Ladle
    words: [ladle]
    packages: {js: ["@ladle/react"]}
  histoire:
    name: Histoire
    packages: {js: [histoire]}
  react-cosmos:
    name: React Cosmos
    packages: {js: [react-cosmos]}
  react-styleguidist:
    name: React Styleguidist
    packages: {js: [react-styleguidist]}
