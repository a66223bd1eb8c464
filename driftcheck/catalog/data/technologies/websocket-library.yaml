label: WebSocket library
subjects: [websocket library, websocket server, websocket client, websocket, ws library]
interchangeable: true
by_subject: true
technologies:
  ws:
    name: ws
    words: [ws]
    packages: {js: [ws]}
    implies: [websocket]
  uwebsocketsjs:
    name: uWebSockets.js
    imports: {js: [uWebSockets.js]}
    implies: [websocket]
  python-websockets:
    name: websockets
    words: [websockets]
    packages: {python: [websockets]}
    implies: [websocket]
  websocket-client:
    name: websocket-client
    words: [websocket client]
    packages: {python: [websocket-client]}
    imports: {python: [websocket]}
    implies: [websocket]
  django-channels:
    name: Django Channels
    aka: [channels]
    words: [channels]
    packages: {python: [channels, channels-redis]}
    imports: {python: [channels.generic, channels.layers, channels.routing, channels_redis]}
    implies: [websocket]
    companions: [python-websockets]
  flask-sock:
    name: Flask-Sock
    packages: {python: [flask-sock]}
    implies: [websocket]
  gorilla-websocket:
    name: gorilla/websocket
    packages: {go: [github.com/gorilla/websocket]}
    implies: [websocket]
  coder-websocket:
    name: coder/websocket
    packages: {go: [github.com/coder/websocket, nhooyr.io/websocket]}
    implies: [websocket]
  gobwas-ws:
    name: gobwas/ws
    packages: {go: [github.com/gobwas/ws]}
    implies: [websocket]
  tungstenite:
    name: tungstenite
    packages: {rust: [tungstenite, tokio-tungstenite]}
    implies: [websocket]
  starscream:
    name: Starscream
    packages: {swift: [Starscream]}
  solana-pubsub-client:
    name: solana-pubsub-client
    packages: {rust: [solana-pubsub-client]}
    implies: [websocket]
