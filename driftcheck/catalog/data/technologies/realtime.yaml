label: real-time transport
subjects: [realtime, real-time, real-time updates, realtime transport, real-time transport, real-time communication,
  real-time messaging, live update, server push, 实时通信, リアルタイム, tiempo real, tempo real, echtzeit]
hints: [streaming, transport, websocket, push, notification, communication, sync, chat]
spans_ecosystems: true
technologies:
  websocket:
    name: WebSocket
    aka: [websockets, native websocket, raw websocket]
  sse:
    name: Server-Sent Events
    aka: [sse, eventsource]
    words: [eventsource]
    packages:
      python: [sse-starlette, flask-sse, django-eventstream]
      js: [better-sse]
      go: [github.com/r3labs/sse]
  socket-io:
    name: Socket.IO
    packages:
      python: [python-socketio, flask-socketio]
      js: [socket.io, socket.io-client, "@nestjs/platform-socket.io"]
      go: [github.com/googollee/go-socket.io]
      rust: [socketioxide]
    imports: {python: [socketio, flask_socketio]}
  pusher:
    name: Pusher
    words: [pusher]
    packages: {python: [pusher], js: [pusher, pusher-js], ruby: [pusher], php: [pusher/pusher-php-server]}
  ably:
    name: Ably
    words: [ably]
    packages: {python: [ably], js: [ably]}
  pubnub:
    name: PubNub
    packages: {python: [pubnub], js: [pubnub]}
  signalr:
    name: SignalR
    packages: {js: ["@microsoft/signalr"], dotnet: [Microsoft.AspNetCore.SignalR.Client]}
    imports: {dotnet: [Microsoft.AspNetCore.SignalR]}
    companions: [websocket]
  centrifugo:
    name: Centrifugo
    words: [centrifuge]
    packages: {js: [centrifuge]}
    images: [centrifugo/centrifugo]
    companions: [websocket]
  supabase-realtime:
    name: Supabase Realtime
    packages: {js: ["@supabase/realtime-js"]}
    companions: [supabase, websocket]
  liveblocks:
    name: Liveblocks
    packages: {js: ["@liveblocks/*"]}
    companions: [websocket]
  partykit:
    name: PartyKit
    packages: {js: [partykit]}
    companions: [websocket]
