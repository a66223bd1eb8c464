label: GraphQL schema builder
subjects: [graphql schema, graphql schema builder]
hints: [graphql]
technologies:
  pothos:
    name: Pothos
    packages: {js: ["@pothos/*"]}
    implies: [graphql]
  typegraphql:
    name: TypeGraphQL
    packages: {js: [type-graphql]}
    implies: [graphql]
  graphql-nexus:
    name: Nexus
    words: [nexus]
    packages: {js: [nexus]}
    implies: [graphql]
  nestjs-graphql:
    name: NestJS GraphQL
    packages: {js: ["@nestjs/graphql"]}
    implies: [graphql]
