label: API documentation generator
subjects: [api docs, api documentation, openapi generation, openapi generator, openapi docs, swagger docs,
  api reference, 接口文档]
hints: [openapi, swagger, documentation, api spec]
interchangeable: true
technologies:
  drf-spectacular:
    name: drf-spectacular
    packages: {python: [drf-spectacular]}
  drf-yasg:
    name: drf-yasg
    packages: {python: [drf-yasg]}
  django-rest-swagger:
    name: django-rest-swagger
    packages: {python: [django-rest-swagger]}
    imports: {python: [rest_framework_swagger]}
  flasgger:
    name: Flasgger
    packages: {python: [flasgger]}
  swagger-jsdoc:
    name: swagger-jsdoc
    packages: {js: [swagger-jsdoc]}
  swagger-autogen:
    name: swagger-autogen
    packages: {js: [swagger-autogen]}
  tsoa:
    name: tsoa
    packages: {js: [tsoa]}
  nestjs-swagger:
    name: NestJS Swagger
    packages: {js: ["@nestjs/swagger"]}
  swaggo:
    name: swaggo
    packages: {go: [github.com/swaggo/swag]}
  go-swagger:
    name: go-swagger
    packages: {go: [github.com/go-swagger/go-swagger]}
  utoipa:
    name: utoipa
    packages: {rust: [utoipa]}
  aide:
    name: aide
    words: [aide]
    packages: {rust: [aide]}
  springdoc:
    name: springdoc
    packages: {jvm: ["org.springdoc:*"]}
    imports: {jvm: [org.springdoc]}
  springfox:
    name: Springfox
    packages: {jvm: ["io.springfox:*"]}
    imports: {jvm: [springfox]}
  swashbuckle:
    name: Swashbuckle
    packages: {dotnet: [Swashbuckle.AspNetCore]}
  nswag:
    name: NSwag
    packages: {dotnet: [NSwag.AspNetCore]}
  rswag:
    name: rswag
    packages: {ruby: [rswag]}
