label: GraphQL client
subjects: [graphql client]
hints: [graphql, data fetching, api client, server state, client]
technologies:
  apollo-client:
    name: Apollo Client
    aka: [apollo]
    words: [apollo]
    packages:
      js: ["@apollo/client", apollo-client, apollo-boost, react-apollo, apollo-angular, "@vue/apollo-composable"]
    can_be: [server-state]
    implies: [graphql]
  urql:
    name: urql
    packages: {js: [urql, "@urql/*"]}
    can_be: [server-state]
    implies: [graphql]
  relay:
    name: Relay
    words: [relay]
    packages: {js: [react-relay, relay-runtime]}
    can_be: [server-state]
    implies: [graphql]
  graphql-request:
    name: graphql-request
    words: [graphql request]
    packages: {js: [graphql-request]}
    implies: [graphql]
  gql:
    name: gql
    packages: {python: [gql]}
    implies: [graphql]
  sgqlc:
    name: sgqlc
    packages: {python: [sgqlc]}
    implies: [graphql]
  genqlient:
    name: genqlient
    packages: {go: [github.com/Khan/genqlient]}
    implies: [graphql]
  apollo-ios:
    name: Apollo iOS
    packages: {swift: [apollo-ios, Apollo]}
    imports: {swift: [Apollo, ApolloAPI]}
    implies: [graphql]
