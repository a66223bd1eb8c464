label: TypeScript runner
subjects: [typescript runner, typescript execution, ts runner]
interchangeable: true
tooling: true
by_subject: true
technologies:
  tsx-runner:
    name: tsx
    words: [tsx]
    packages: {js: [tsx]}
    settings: [command:tsx]
  ts-node:
    name: ts-node
    packages: {js: [ts-node, ts-node-dev]}
    settings: [command:ts-node, command:ts-node-dev]
