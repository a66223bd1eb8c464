label: graph database
subjects: [graph database, graph db, graph store, 图数据库]
hints: [graph, knowledge graph, database]
bans: [graph database, graph db]
spans_ecosystems: true
technologies:
  neo4j:
    name: Neo4j
    packages:
      python: [neo4j, py2neo, neomodel]
      js: [neo4j-driver]
      go: [github.com/neo4j/neo4j-go-driver]
      rust: [neo4rs]
      jvm: ["org.neo4j.driver:*"]
    imports: {jvm: [org.neo4j]}
    images: [neo4j]
    urls: [neo4j, neo4j+s]
    also: [database]
  memgraph:
    name: Memgraph
    packages: {python: [gqlalchemy]}
    images: [memgraph/memgraph]
    also: [database]
    implies: [neo4j]
  arangodb:
    name: ArangoDB
    packages: {python: [python-arango], js: [arangojs]}
    imports: {python: [arango]}
    images: [arangodb]
    also: [database]
  kuzu:
    name: Kuzu
    packages: {python: [kuzu], js: [kuzu]}
    also: [database]
  falkordb:
    name: FalkorDB
    packages: {python: [falkordb], js: [falkordb]}
    images: [falkordb/falkordb]
    also: [database]
  dgraph:
    name: Dgraph
    packages: {python: [pydgraph], go: [github.com/dgraph-io/dgo]}
    images: [dgraph/dgraph]
    also: [database]
