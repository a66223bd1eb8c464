label: real-time transport
subjects: [realtime, real-time, real-time updates, realtime transport, real-time transport, real-time communication,
  real-time messaging, live update, server push, 实时通信, リアルタイム, tiempo real, tempo real, echtzeit]
hints: [streaming, transport, websocket, push, notification, communication, sync, chat]
spans_ecosystems: true
technologies:
  websocket:
    name: WebSocket
    aka: [websockets, native websocket, raw websocket]
    calls: [WebSocket]
    imports:
      jvm: [org.springframework.web.socket, jakarta.websocket, javax.websocket]
      rust: ["axum::extract::ws"]
      dotnet: [System.Net.WebSockets]
  sse:
    name: Server-Sent Events
    aka: [sse, eventsource]
    words: [eventsource]
    packages:
      python: [sse-starlette, flask-sse, django-eventstream]
      js: [better-sse, "@fastify/sse", fastify-sse-v2]
      go: [github.com/r3labs/sse]
    imports:
      jvm: [org.springframework.web.servlet.mvc.method.annotation.SseEmitter]
      rust: ["axum::response::sse"]
    calls: [EventSource]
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
    hosts: ["api*.pusher.com", "ws*.pusher.com"]
  ably:
    name: Ably
    words: [ably]
    packages: {python: [ably], js: [ably]}
    hosts: [rest.ably.io, realtime.ably.io]
  pubnub:
    name: PubNub
    packages: {python: [pubnub], js: [pubnub]}
    hosts: ["*.pndsn.com"]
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
    hosts: ["*.supabase.co/realtime"]
    companions: [supabase, websocket]
  liveblocks:
    name: Liveblocks
    packages: {js: ["@liveblocks/*"]}
    hosts: [api.liveblocks.io]
    companions: [websocket]
  partykit:
    name: PartyKit
    packages: {js: [partykit]}
    hosts: ["*.partykit.dev"]
    companions: [websocket]
