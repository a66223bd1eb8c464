label: GraphQL server
subjects: [graphql server, graphql library, graphql framework, graphql backend, graphql engine]
hints: [graphql, api, api layer, backend, server]
technologies:
  apollo-server:
    name: Apollo Server
    aka: [apollo]
    words: [apollo]
    packages: {js: ["@apollo/server", apollo-server, "apollo-server-*"]}
    implies: [graphql]
  graphql-yoga:
    name: GraphQL Yoga
    aka: [yoga]
    words: [yoga]
    packages: {js: [graphql-yoga, "@graphql-yoga/node"]}
    implies: [graphql]
  mercurius:
    name: Mercurius
    packages: {js: [mercurius]}
    implies: [graphql]
  express-graphql:
    name: express-graphql
    packages: {js: [express-graphql]}
    implies: [graphql]
  graphql-http:
    name: graphql-http
    packages: {js: [graphql-http]}
    implies: [graphql]
  postgraphile:
    name: PostGraphile
    packages: {js: [postgraphile]}
    implies: [graphql]
  hasura:
    name: Hasura
    images: [hasura/graphql-engine]
    implies: [graphql]
  strawberry:
    name: Strawberry
    words: [strawberry]
    packages: {python: [strawberry-graphql, strawberry-graphql-django]}
    imports: {python: [strawberry, strawberry_django]}
    implies: [graphql]
  graphene:
    name: Graphene
    words: [graphene]
    packages: {python: [graphene, graphene-django, graphene-sqlalchemy, flask-graphql]}
    implies: [graphql]
  ariadne:
    name: Ariadne
    packages: {python: [ariadne]}
    implies: [graphql]
  gqlgen:
    name: gqlgen
    packages: {go: [github.com/99designs/gqlgen]}
    implies: [graphql]
  graphql-go:
    name: graphql-go
    packages: {go: [github.com/graphql-go/graphql, github.com/graph-gophers/graphql-go]}
    implies: [graphql]
  async-graphql:
    name: async-graphql
    packages: {rust: [async-graphql, "async-graphql-*"]}
    implies: [graphql]
  juniper:
    name: Juniper
    words: [juniper]
    packages: {rust: [juniper]}
    implies: [graphql]
  graphql-java:
    name: GraphQL Java
    aka: [spring graphql, spring for graphql]
    packages: {jvm: ["com.graphql-java:graphql-java", "org.springframework.boot:spring-boot-starter-graphql"]}
    imports: {jvm: [graphql.schema, org.springframework.graphql]}
    implies: [graphql]
  netflix-dgs:
    name: Netflix DGS
    aka: [dgs]
    packages: {jvm: ["com.netflix.graphql.dgs:*"]}
    imports: {jvm: [com.netflix.graphql.dgs]}
    implies: [graphql]
    companions: [graphql-java]
  lighthouse-php:
    name: Lighthouse
    words: [lighthouse]
    packages: {php: [nuwave/lighthouse]}
    imports: {php: [Nuwave\Lighthouse]}
    implies: [graphql]
  hot-chocolate:
    name: Hot Chocolate
    words: [hot chocolate]
    packages: {dotnet: ["HotChocolate*"]}
    imports: {dotnet: [HotChocolate]}
    implies: [graphql]
  graphql-dotnet:
    name: GraphQL.NET
    packages: {dotnet: [GraphQL]}
    implies: [graphql]
