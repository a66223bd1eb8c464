label: async runtime
subjects: [async runtime, async framework, async library, async model, async server runtime, async i/o, async,
  asynchronous runtime, concurrency, concurrency model, concurrency library, event loop, 异步框架, 并发模型, 非同期,
  concurrencia]
hints: [runtime, executor, i/o, networking, parallelism]
bans: [async runtime, async framework]
technologies:
  asyncio:
    name: asyncio
    packages: {python: [uvloop]}
    imports: {python: [asyncio]}
    builtin: true
    companions: [anyio]
  trio:
    name: Trio
    words: [trio]
    packages: {python: [trio]}
    companions: [anyio]
  anyio:
    name: AnyIO
    packages: {python: [anyio]}
    companions: [asyncio, trio]
  curio:
    name: Curio
    words: [curio]
    packages: {python: [curio]}
  gevent:
    name: gevent
    packages: {python: [gevent]}
  eventlet:
    name: eventlet
    packages: {python: [eventlet]}
  twisted:
    name: Twisted
    words: [twisted]
    packages: {python: [twisted]}
  tokio:
    name: Tokio
    packages: {rust: [tokio]}
  async-std:
    name: async-std
    packages: {rust: [async-std]}
  smol:
    name: smol
    packages: {rust: [smol]}
  glommio:
    name: Glommio
    packages: {rust: [glommio]}
  monoio:
    name: Monoio
    packages: {rust: [monoio]}
  kotlin-coroutines:
    name: Kotlin coroutines
    aka: [kotlinx.coroutines]
    packages: {jvm: ["org.jetbrains.kotlinx:kotlinx-coroutines-core"]}
    imports: {jvm: [kotlinx.coroutines]}
    companions: [project-reactor]
  rxjava:
    name: RxJava
    packages: {jvm: ["io.reactivex.rxjava3:*", "io.reactivex.rxjava2:*"]}
    imports: {jvm: [io.reactivex]}
  project-reactor:
    name: Project Reactor
    aka: [reactor]
    words: [reactor]
    packages: {jvm: ["io.projectreactor:reactor-core"]}
    imports: {jvm: [reactor.core]}
