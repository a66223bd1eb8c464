label: in-process cache library
subjects: [in-process cache, in-memory cache, in-process caching, in-memory caching, local cache, memory cache,
  memoization, memoisation, lru cache, 本地缓存]
hints: [cache, caching]
bans: [cache library, caching library]
interchangeable: true
technologies:
  functools-cache:
    name: functools.lru_cache
    aka: [lru_cache, functools.cache]
    ecosystems: [python]
    builtin: true
  cachetools:
    name: cachetools
    packages: {python: [cachetools]}
  cachebox:
    name: cachebox
    packages: {python: [cachebox]}
  cacheout:
    name: cacheout
    packages: {python: [cacheout]}
  lru-cache:
    name: lru-cache
    words: [lru cache]
    packages: {js: [lru-cache]}
  node-cache:
    name: node-cache
    packages: {js: [node-cache]}
  quick-lru:
    name: quick-lru
    packages: {js: [quick-lru]}
  # Listing the package would make "memory cache" a spelling of it.
  memory-cache:
    name: memory-cache package
    imports: {js: [memory-cache]}
  ristretto:
    name: Ristretto
    packages: {go: [github.com/dgraph-io/ristretto]}
  bigcache:
    name: BigCache
    packages: {go: [github.com/allegro/bigcache]}
  go-cache:
    name: go-cache
    packages: {go: [github.com/patrickmn/go-cache]}
  golang-lru:
    name: golang-lru
    packages: {go: [github.com/hashicorp/golang-lru]}
  freecache:
    name: FreeCache
    packages: {go: [github.com/coocood/freecache]}
  otter:
    name: Otter
    words: [otter]
    packages: {go: [github.com/maypok86/otter]}
  moka:
    name: Moka
    packages: {rust: [moka, mini-moka]}
  lru-rust:
    name: lru
    words: [lru]
    packages: {rust: [lru]}
  quick-cache:
    name: quick_cache
    packages: {rust: [quick_cache]}
  caffeine:
    name: Caffeine
    words: [caffeine]
    packages: {jvm: ["com.github.ben-manes.caffeine:caffeine"]}
    imports: {jvm: [com.github.benmanes.caffeine]}
  ehcache:
    name: Ehcache
    packages: {jvm: ["org.ehcache:ehcache", "net.sf.ehcache:ehcache"]}
    imports: {jvm: [org.ehcache, net.sf.ehcache]}
