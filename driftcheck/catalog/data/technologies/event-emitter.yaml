label: event emitter
subjects: [event emitter, event dispatcher, in-process event, in-process event bus]
hints: [event, event bus, signal, pub/sub]
bans: [event emitter library]
interchangeable: true
technologies:
  node-events:
    name: EventEmitter
    aka: ["node:events"]
    words: [event emitter]
    calls: [EventEmitter]
    ecosystems: [js]
    builtin: true
  mitt:
    name: mitt
    words: [mitt]
    packages: {js: [mitt]}
  eventemitter3:
    name: EventEmitter3
    packages: {js: [eventemitter3]}
  eventemitter2:
    name: EventEmitter2
    packages: {js: [eventemitter2]}
  emittery:
    name: Emittery
    packages: {js: [emittery]}
  nanoevents:
    name: Nano Events
    packages: {js: [nanoevents]}
  tiny-emitter:
    name: tiny-emitter
    packages: {js: [tiny-emitter]}
  # Frozen requirements list it for other packages, so only an import counts.
  blinker:
    name: Blinker
    words: [blinker]
    imports: {python: [blinker]}
  pyee:
    name: pyee
    packages: {python: [pyee]}
  pypubsub:
    name: PyPubSub
    packages: {python: [pypubsub]}
    imports: {python: [pubsub.pub]}
