label: cache server
subjects: [cache, caching, cache layer, caching layer, cache store, cache backend, distributed cache, shared cache,
  session store, session storage, token store, token storage, rate limit store, key-value store, kv store, 缓存, キャッシュ,
  caché]
hints: [session, in-memory store]
bans: [cache server, external cache, distributed cache, cache layer, caching layer]
spans_ecosystems: true
technologies:
  redis:
    name: Redis
    images: [redis, bitnami/redis, redis/redis-stack, redis/redis-stack-server]
    urls: [redis, rediss]
    settings: ["django:django.core.cache.backends.redis.*", "django:django_redis.*"]
    can_be: [database, message-broker, vector-store]
  valkey:
    name: Valkey
    packages: {python: [valkey], js: [iovalkey, "@valkey/valkey-glide"], go: [github.com/valkey-io/valkey-go]}
    images: [valkey/valkey]
    urls: [valkey]
    implies: [redis]
  dragonfly:
    name: Dragonfly
    aka: [dragonflydb]
    words: [dragonfly]
    images: [dragonflydb/dragonfly]
    implies: [redis]
  keydb:
    name: KeyDB
    images: [eqalpha/keydb]
    implies: [redis]
  upstash-redis:
    name: Upstash Redis
    aka: [upstash, vercel kv]
    packages: {js: ["@upstash/redis", "@vercel/kv"], python: [upstash-redis]}
    hosts: ["*.upstash.io"]
    can_be: [database, message-broker]
    implies: [redis]
  memcached:
    name: Memcached
    aka: [memcache]
    packages:
      python: [pymemcache, python-memcached, pylibmc, aiomcache]
      js: [memcached, memjs]
      go: [github.com/bradfitz/gomemcache]
      rust: [memcache]
      jvm: ["net.spy:spymemcached"]
      ruby: [dalli]
    imports: {python: [pymemcache, memcache, pylibmc, aiomcache], jvm: [net.spy.memcached]}
    images: [memcached, bitnami/memcached]
    urls: [memcached]
    settings: ["django:django.core.cache.backends.memcached.*"]
  hazelcast:
    name: Hazelcast
    packages: {jvm: ["com.hazelcast:*"]}
    imports: {jvm: [com.hazelcast]}
    images: [hazelcast/hazelcast]
  aerospike:
    name: Aerospike
    packages: {python: [aerospike], js: [aerospike]}
  cloudflare-kv:
    name: Cloudflare KV
    aka: [workers kv]
    can_be: [database]
  solid-cache:
    name: Solid Cache
    packages: {ruby: [solid_cache]}
