label: API style
subjects: [api style, api pattern, api design, api architecture, api protocol, api paradigm, api type, api approach,
  api layer, api format, api, service interface, service communication, inter-service communication,
  client-server communication, rpc, rpc framework, api 风格, api 设计, 接口风格, api設計, estilo de api, api-stil]
hints: [protocol, transport, communication, interface, backend, endpoint, architecture, contract, data fetching, 接口,
  通信]
spans_ecosystems: true
technologies:
  rest:
    name: REST
    aka: [restful, rest api, restful api, "json:api", http+json, json over http]
    words: [rest]
  graphql:
    name: GraphQL
    packages: {js: [graphql, graphql-tag, "@graphql-tools/schema"], python: [graphql-core], ruby: [graphql]}
    imports: {python: [graphql]}
    files: ["*.graphql", "*.graphqls", "*.gql"]
  grpc:
    name: gRPC
    words: [tonic]
    packages:
      python: [grpcio, grpcio-tools, grpclib]
      js: ["@grpc/grpc-js", "@grpc/proto-loader", grpc, grpc-web, nice-grpc]
      go: [google.golang.org/grpc]
      rust: [tonic, tonic-build, grpcio]
      jvm: ["io.grpc:*"]
      ruby: [grpc]
      php: [grpc/grpc]
      dotnet: [Grpc.AspNetCore, Grpc.Net.Client, Grpc.Core]
    imports: {python: [grpc, grpc_tools, grpclib], jvm: [io.grpc]}
    files: ["*.proto"]
    companions: [protobuf]
  trpc:
    name: tRPC
    packages: {js: ["@trpc/*"]}
  orpc:
    name: oRPC
    packages: {js: ["@orpc/*"]}
  connect-rpc:
    name: Connect
    aka: [connectrpc]
    words: [connect]
    packages: {js: ["@connectrpc/*"], go: [connectrpc.com/connect, github.com/bufbuild/connect-go]}
    companions: [grpc, protobuf]
  soap:
    name: SOAP
    words: [soap, suds]
    packages:
      python: [zeep, spyne, suds, suds-community]
      js: [soap, strong-soap]
      jvm: ["org.springframework.boot:spring-boot-starter-web-services"]
      ruby: [savon]
      dotnet: [SoapCore]
    imports: {jvm: [javax.jws, jakarta.jws, org.springframework.ws]}
    files: ["*.wsdl"]
  json-rpc:
    name: JSON-RPC
    aka: [json-rpc 2.0]
    packages:
      python: [jsonrpcserver, json-rpc, fastapi-jsonrpc, flask-jsonrpc]
      js: [jayson, json-rpc-2.0]
      go: [github.com/sourcegraph/jsonrpc2]
      rust: [jsonrpsee, jsonrpc-core]
    imports: {python: [jsonrpcserver, jsonrpc, fastapi_jsonrpc, flask_jsonrpc]}
  xml-rpc:
    name: XML-RPC
    packages: {js: [xmlrpc]}
    imports: {python: [xmlrpc.server]}
  thrift:
    name: Apache Thrift
    aka: [thrift]
    words: [thrift]
    packages: {python: [thriftpy2], js: [thrift]}
    files: ["*.thrift"]
  twirp:
    name: Twirp
    packages: {go: [github.com/twitchtv/twirp], js: [twirp-ts], ruby: [twirp]}
    companions: [grpc, protobuf]
  odata:
    name: OData
    packages: {dotnet: [Microsoft.AspNetCore.OData]}
