label: API documentation viewer
subjects: [api docs, api documentation, api reference, api explorer, api docs ui]
interchangeable: true
by_subject: true
technologies:
  swagger-ui:
    name: Swagger UI
    packages:
      js: [swagger-ui, swagger-ui-express, swagger-ui-react, swagger-ui-dist, "@fastify/swagger-ui",
        "@hono/swagger-ui"]
      python: [flask-swagger-ui]
  redoc:
    name: Redoc
    packages: {js: [redoc, redoc-express]}
  scalar:
    name: Scalar
    words: [scalar]
    packages:
      js: ["@scalar/api-reference", "@scalar/api-reference-react", "@scalar/express-api-reference",
        "@scalar/hono-api-reference", "@scalar/fastify-api-reference"]
      python: [scalar-fastapi]
      dotnet: [Scalar.AspNetCore]
  rapidoc:
    name: RapiDoc
    packages: {js: [rapidoc]}
