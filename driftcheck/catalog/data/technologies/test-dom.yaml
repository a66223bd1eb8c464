label: DOM emulator
subjects: [test dom, dom environment, test environment, dom emulation]
tooling: true
interchangeable: true
by_subject: true
technologies:
  jsdom:
    name: jsdom
    packages: {js: [jsdom]}
  happy-dom:
    name: happy-dom
    packages: {js: [happy-dom]}
