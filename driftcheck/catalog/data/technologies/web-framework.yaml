label: web framework
subjects: [web framework, backend framework, back-end framework, server framework, api framework, http framework,
  http server, api server, web server framework, http router, rest framework, service framework,
  microservice framework, backend stack, web application framework, 后端框架, web 框架, webフレームワーク, framework web,
  framework backend, backend-framework]
hints: [framework, backend, back-end, server, web, api, router, routing, http, web server, web app, app, stack,
  service, web layer, api layer, http layer, rest api, app framework, application framework, 后端, 框架, バックエンド, フレームワーク,
  servidor]
bans: [web framework, backend framework, server framework, http framework, router library, third-party router]
closed: true
technologies:
  fastapi:
    name: FastAPI
    packages: {python: [fastapi, fastapi-slim]}
    companions: [starlette]
  starlette:
    name: Starlette
    packages: {python: [starlette]}
  django:
    name: Django
    packages: {python: [django]}
    can_be: [orm]
  flask:
    name: Flask
    words: [flask]
    packages: {python: [flask]}
  quart:
    name: Quart
    words: [quart]
    packages: {python: [quart]}
    companions: [flask]
  litestar:
    name: Litestar
    aka: [starlite]
    packages: {python: [litestar, starlite]}
    companions: [starlette]
  sanic:
    name: Sanic
    packages: {python: [sanic]}
  falcon:
    name: Falcon
    words: [falcon]
    packages: {python: [falcon]}
  bottle:
    name: Bottle
    words: [bottle]
    packages: {python: [bottle]}
  pyramid:
    name: Pyramid
    words: [pyramid]
    packages: {python: [pyramid]}
  tornado:
    name: Tornado
    words: [tornado]
    packages: {python: [tornado]}
    imports: {python: [tornado.web]}
    can_be: [async-runtime]
  aiohttp-web:
    name: aiohttp
    aka: [aiohttp.web, aiohttp server]
    imports: {python: [aiohttp.web]}
    companions: [aiohttp]
  cherrypy:
    name: CherryPy
    packages: {python: [cherrypy]}
  blacksheep:
    name: BlackSheep
    packages: {python: [blacksheep]}
  robyn:
    name: Robyn
    packages: {python: [robyn]}
  webpy:
    name: web.py
    words: [web.py]
    packages: {python: [web.py]}
    imports: {python: []}
  fasthtml:
    name: FastHTML
    packages: {python: [python-fasthtml]}
    imports: {python: [fasthtml]}
    companions: [starlette]
  chalice:
    name: Chalice
    words: [chalice]
    packages: {python: [chalice]}
  python-http-server:
    name: http.server
    calls: [BaseHTTPRequestHandler]
    ecosystems: [python]
    builtin: true
  express:
    name: Express
    aka: [express.js]
    words: [express]
    packages: {js: [express]}
  fastify:
    name: Fastify
    packages: {js: [fastify]}
  koa:
    name: Koa
    aka: [koa.js]
    packages: {js: [koa, "@koa/router", koa-router]}
  hono:
    name: Hono
    packages: {js: [hono, "@hono/node-server", "@hono/hono"]}
  nestjs:
    name: NestJS
    aka: [nest]
    words: [nest]
    packages: {js: ["@nestjs/core", "@nestjs/common"]}
    companions: [express, fastify]
  hapi:
    name: hapi
    aka: [hapi.js]
    packages: {js: ["@hapi/hapi", hapi]}
  elysia:
    name: Elysia
    aka: [elysiajs]
    packages: {js: [elysia]}
  adonisjs:
    name: AdonisJS
    aka: [adonis]
    packages: {js: ["@adonisjs/core"]}
  restify:
    name: Restify
    packages: {js: [restify]}
  sails:
    name: Sails
    aka: [sails.js]
    words: [sails]
    packages: {js: [sails]}
    companions: [express]
  feathers:
    name: Feathers
    aka: [feathersjs]
    words: [feathers]
    packages: {js: ["@feathersjs/feathers"]}
    companions: [express, koa]
  loopback:
    name: LoopBack
    words: [loopback]
    packages: {js: ["@loopback/core", loopback]}
    companions: [express]
  egg:
    name: Egg
    aka: [egg.js]
    words: [egg]
    packages: {js: [egg]}
    companions: [koa]
  polka:
    name: Polka
    words: [polka]
    packages: {js: [polka]}
  tinyhttp:
    name: tinyhttp
    packages: {js: ["@tinyhttp/app"]}
  nitro:
    name: Nitro
    aka: [h3]
    words: [nitro, h3]
    packages: {js: [nitropack]}
  itty-router:
    name: itty-router
    packages: {js: [itty-router]}
  oak:
    name: Oak
    words: [oak]
    packages: {js: ["@oakserver/oak", "@oak/oak", oak]}
  tsed:
    name: Ts.ED
    packages: {js: ["@tsed/platform-http", "@tsed/common"]}
    companions: [express, koa]
  midway:
    name: Midway
    words: [midway]
    packages: {js: ["@midwayjs/core"]}
    companions: [koa, express, egg]
  node-http-server:
    name: "node:http"
    aka: [node http]
    calls: [http.createServer]
    ecosystems: [js]
    builtin: true
  bun-serve:
    name: Bun.serve
    ecosystems: [js]
    builtin: true
  gin:
    name: Gin
    aka: [gin-gonic]
    words: [gin]
    packages: {go: [github.com/gin-gonic/gin]}
  echo:
    name: Echo
    words: [echo]
    packages: {go: [github.com/labstack/echo]}
  fiber:
    name: Fiber
    aka: [gofiber]
    words: [fiber]
    packages: {go: [github.com/gofiber/fiber]}
    companions: [fasthttp-server]
  chi:
    name: chi
    aka: [go-chi]
    words: [chi]
    packages: {go: [github.com/go-chi/chi]}
  gorilla-mux:
    name: gorilla/mux
    aka: [gorilla, mux]
    words: [gorilla, mux]
    packages: {go: [github.com/gorilla/mux]}
  httprouter:
    name: httprouter
    packages: {go: [github.com/julienschmidt/httprouter]}
  fasthttp-server:
    name: fasthttp
    packages: {go: [github.com/fasthttp/router]}
  beego:
    name: Beego
    packages: {go: [github.com/beego/beego, github.com/astaxie/beego]}
  iris:
    name: Iris
    words: [iris]
    packages: {go: [github.com/kataras/iris]}
  buffalo:
    name: Buffalo
    words: [buffalo]
    packages: {go: [github.com/gobuffalo/buffalo]}
    companions: [gorilla-mux]
  hertz:
    name: Hertz
    words: [hertz]
    packages: {go: [github.com/cloudwego/hertz]}
  go-zero:
    name: go-zero
    packages: {go: [github.com/zeromicro/go-zero]}
  goframe:
    name: GoFrame
    packages: {go: [github.com/gogf/gf]}
  revel:
    name: Revel
    words: [revel]
    packages: {go: [github.com/revel/revel]}
  go-restful:
    name: go-restful
    packages: {go: [github.com/emicklei/go-restful]}
  go-http-server:
    name: net/http
    aka: [servemux, http.servemux]
    calls: [http.HandleFunc]
    ecosystems: [go]
    builtin: true
  axum:
    name: Axum
    packages: {rust: [axum]}
  actix-web:
    name: Actix Web
    aka: [actix]
    packages: {rust: [actix-web]}
  rocket:
    name: Rocket
    words: [rocket]
    packages: {rust: [rocket]}
  warp:
    name: warp
    words: [warp]
    packages: {rust: [warp]}
  poem:
    name: Poem
    words: [poem]
    packages: {rust: [poem]}
  salvo:
    name: Salvo
    words: [salvo]
    packages: {rust: [salvo]}
  tide:
    name: Tide
    words: [tide]
    packages: {rust: [tide]}
  iron:
    name: Iron
    words: [iron]
    packages: {rust: [iron]}
  tiny-http-rust:
    name: tiny_http
    packages: {rust: [tiny_http]}
  loco:
    name: Loco
    words: [loco]
    packages: {rust: [loco-rs]}
    companions: [axum]
  ntex:
    name: ntex
    packages: {rust: [ntex]}
  spring-boot:
    name: Spring Boot
    aka: [spring, spring mvc, spring webflux, spring framework]
    words: [spring]
    packages:
      jvm: ["org.springframework.boot:spring-boot-starter-web",
        "org.springframework.boot:spring-boot-starter-webflux",
        "org.springframework.boot:spring-boot-starter-webmvc", "org.springframework:spring-webmvc"]
    imports:
      jvm: [org.springframework.boot.SpringApplication, org.springframework.boot.autoconfigure.SpringBootApplication,
        org.springframework.web.bind]
  quarkus:
    name: Quarkus
    packages:
      jvm: ["io.quarkus:quarkus-rest", "io.quarkus:quarkus-rest-jackson", "io.quarkus:quarkus-resteasy*",
        "io.quarkus:quarkus-core", "io.quarkus:quarkus-arc"]
    imports: {jvm: [io.quarkus]}
    companions: [vertx]
  micronaut:
    name: Micronaut
    packages: {jvm: ["io.micronaut:micronaut-http-server*", "io.micronaut:micronaut-runtime"]}
    imports: {jvm: [io.micronaut]}
  ktor-server:
    name: Ktor
    packages: {jvm: ["io.ktor:ktor-server*"]}
    imports: {jvm: [io.ktor.server]}
  vertx:
    name: Vert.x
    packages: {jvm: ["io.vertx:vertx-web"]}
    imports: {jvm: [io.vertx.ext.web.Router]}
  javalin:
    name: Javalin
    packages: {jvm: ["io.javalin:javalin"]}
    imports: {jvm: [io.javalin]}
  dropwizard:
    name: Dropwizard
    packages: {jvm: ["io.dropwizard:dropwizard-core"]}
    imports: {jvm: [io.dropwizard.core]}
  spark-java:
    name: Spark Java
    packages: {jvm: ["com.sparkjava:spark-core"]}
    imports: {jvm: [spark.Spark]}
  play-framework:
    name: Play Framework
    aka: [play]
    words: [play]
    packages: {jvm: ["com.typesafe.play:play_*", "org.playframework:play_*"]}
    imports: {jvm: [play.mvc, play.api.mvc]}
  helidon:
    name: Helidon
    packages: {jvm: ["io.helidon.webserver:*"]}
    imports: {jvm: [io.helidon.webserver]}
  http4k:
    name: http4k
    packages: {jvm: ["org.http4k:http4k-server*"]}
    imports: {jvm: [org.http4k.server]}
  rails:
    name: Ruby on Rails
    aka: [rails, ror]
    words: [rails]
    packages: {ruby: [rails, railties]}
  sinatra:
    name: Sinatra
    packages: {ruby: [sinatra]}
  hanami:
    name: Hanami
    packages: {ruby: [hanami]}
  roda:
    name: Roda
    packages: {ruby: [roda]}
  laravel:
    name: Laravel
    packages: {php: [laravel/framework]}
    imports: {php: [Illuminate\Foundation]}
    companions: [symfony]
  symfony:
    name: Symfony
    packages: {php: [symfony/framework-bundle]}
    imports: {php: [Symfony\Bundle\FrameworkBundle]}
  slim:
    name: Slim
    words: [slim]
    packages: {php: [slim/slim]}
    imports: {php: [Slim]}
  codeigniter:
    name: CodeIgniter
    packages: {php: [codeigniter4/framework]}
    imports: {php: [CodeIgniter]}
  cakephp:
    name: CakePHP
    packages: {php: [cakephp/cakephp]}
    imports: {php: [Cake\Controller]}
  yii:
    name: Yii
    packages: {php: [yiisoft/yii2]}
  aspnet-core:
    name: ASP.NET Core
    aka: [asp.net, minimal apis]
    words: [minimal apis]
    imports: {dotnet: [Microsoft.AspNetCore.Mvc, Microsoft.AspNetCore.Builder]}
  vapor:
    name: Vapor
    words: [vapor]
    packages: {swift: [vapor]}
    imports: {swift: [Vapor]}
  hummingbird:
    name: Hummingbird
    words: [hummingbird]
    packages: {swift: [hummingbird]}
    imports: {swift: [Hummingbird]}
  kitura:
    name: Kitura
    packages: {swift: [Kitura]}
