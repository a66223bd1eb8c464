label: rate limiter
subjects: [rate limiting, rate limiter, rate limit, throttling, request throttling, 限流, レート制限]
technologies:
  slowapi:
    name: SlowAPI
    packages: {python: [slowapi]}
    group: middleware
  fastapi-limiter:
    name: fastapi-limiter
    packages: {python: [fastapi-limiter]}
    companions: [redis]
    group: middleware
  flask-limiter:
    name: Flask-Limiter
    packages: {python: [flask-limiter]}
    group: middleware
  django-ratelimit:
    name: django-ratelimit
    packages: {python: [django-ratelimit]}
    group: middleware
  express-rate-limit:
    name: express-rate-limit
    packages: {js: [express-rate-limit]}
    group: middleware
  rate-limiter-flexible:
    name: rate-limiter-flexible
    packages: {js: [rate-limiter-flexible]}
    group: middleware
  upstash-ratelimit:
    name: Upstash Ratelimit
    packages: {js: ["@upstash/ratelimit"], python: [upstash-ratelimit]}
    companions: [upstash-redis, redis]
  fastify-rate-limit:
    name: "@fastify/rate-limit"
    packages: {js: ["@fastify/rate-limit"]}
    group: middleware
  nestjs-throttler:
    name: NestJS Throttler
    packages: {js: ["@nestjs/throttler"]}
    group: middleware
  tollbooth:
    name: Tollbooth
    words: [tollbooth]
    packages: {go: [github.com/didip/tollbooth]}
    group: middleware
    companions: [go-time-rate]
  httprate:
    name: httprate
    packages: {go: [github.com/go-chi/httprate]}
    group: middleware
    companions: [go-time-rate]
  ulule-limiter:
    name: ulule/limiter
    packages: {go: [github.com/ulule/limiter]}
    group: middleware
    companions: [go-time-rate]
  governor:
    name: governor
    words: [governor]
    packages: {rust: [governor, tower_governor]}
  bucket4j:
    name: Bucket4j
    packages: {jvm: ["com.bucket4j:*"]}
    imports: {jvm: [io.github.bucket4j]}
  rack-attack:
    name: "Rack::Attack"
    packages: {ruby: [rack-attack]}
  go-time-rate:
    name: x/time/rate
    aka: [golang.org/x/time/rate]
    imports: {go: [golang.org/x/time/rate]}
