label: API client generator
subjects: [api client generation, api client generator, client generation, client codegen, openapi client,
  sdk generation, api codegen]
hints: [codegen, code generation, api client]
tooling: true
technologies:
  orval:
    name: Orval
    packages: {js: [orval]}
    files: ["orval.config.*"]
    settings: [command:orval]
  hey-api:
    name: Hey API
    packages: {js: ["@hey-api/openapi-ts"]}
    files: ["openapi-ts.config.*"]
  openapi-typescript:
    name: openapi-typescript
    packages: {js: [openapi-typescript, openapi-fetch]}
  openapi-typescript-codegen:
    name: openapi-typescript-codegen
    packages: {js: [openapi-typescript-codegen]}
  openapi-generator:
    name: OpenAPI Generator
    words: [openapi generator]
    packages: {js: ["@openapitools/openapi-generator-cli"]}
    files: [openapitools.json]
    settings: [command:openapi-generator, command:openapi-generator-cli]
  swagger-typescript-api:
    name: swagger-typescript-api
    packages: {js: [swagger-typescript-api]}
  kubb:
    name: Kubb
    packages: {js: ["@kubb/*"]}
  oapi-codegen:
    name: oapi-codegen
    packages: {go: [github.com/oapi-codegen/oapi-codegen, github.com/deepmap/oapi-codegen]}
    settings: [command:oapi-codegen]
  ogen:
    name: ogen
    packages: {go: [github.com/ogen-go/ogen]}
