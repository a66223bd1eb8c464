label: Redis client
subjects: [redis client, redis library, redis driver, cache client]
interchangeable: true
by_subject: true
technologies:
  redis-py:
    name: redis-py
    packages: {python: [redis, django-redis, flask-redis]}
    implies: [redis]
  aioredis:
    name: aioredis
    packages: {python: [aioredis]}
    implies: [redis]
  node-redis:
    name: node-redis
    packages: {js: [redis, "@redis/client"]}
    implies: [redis]
  ioredis:
    name: ioredis
    packages: {js: [ioredis]}
    implies: [redis]
  go-redis:
    name: go-redis
    packages: {go: [github.com/redis/go-redis, github.com/go-redis/redis]}
    implies: [redis]
  redigo:
    name: Redigo
    packages: {go: [github.com/gomodule/redigo, github.com/garyburd/redigo]}
    implies: [redis]
  rueidis:
    name: rueidis
    packages: {go: [github.com/redis/rueidis]}
    implies: [redis]
  redis-rs:
    name: redis-rs
    packages: {rust: [redis, deadpool-redis]}
    implies: [redis]
  jedis:
    name: Jedis
    packages: {jvm: ["redis.clients:jedis"]}
    imports: {jvm: [redis.clients]}
    implies: [redis]
  lettuce:
    name: Lettuce
    words: [lettuce]
    packages: {jvm: ["io.lettuce:lettuce-core", "org.springframework.boot:spring-boot-starter-data-redis"]}
    imports: {jvm: [io.lettuce]}
    implies: [redis]
  redisson:
    name: Redisson
    packages: {jvm: ["org.redisson:*"]}
    imports: {jvm: [org.redisson]}
    implies: [redis]
  redis-rb:
    name: redis-rb
    packages: {ruby: [redis]}
    implies: [redis]
  predis:
    name: Predis
    packages: {php: [predis/predis]}
    imports: {php: [Predis]}
    implies: [redis]
  stackexchange-redis:
    name: StackExchange.Redis
    packages: {dotnet: [StackExchange.Redis]}
    implies: [redis]
