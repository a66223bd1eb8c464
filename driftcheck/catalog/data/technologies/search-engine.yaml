label: search engine
subjects: [search, search engine, full-text search, fulltext search, text search, site search, search backend,
  search index, search library, search service, fuzzy search, client-side search, 搜索, 搜索引擎, 全文检索, 検索, búsqueda,
  busca, suche]
hints: [indexing]
bans: [search engine, search service, search server]
spans_ecosystems: true
technologies:
  elasticsearch:
    name: Elasticsearch
    aka: [elastic]
    words: [elastic]
    packages:
      python: [elasticsearch, elasticsearch-dsl, django-elasticsearch-dsl]
      js: ["@elastic/elasticsearch", elasticsearch, "@nestjs/elasticsearch"]
      go: [github.com/elastic/go-elasticsearch, github.com/olivere/elastic]
      rust: [elasticsearch]
      jvm: ["co.elastic.clients:elasticsearch-java", "org.elasticsearch.client:*",
        "org.springframework.boot:spring-boot-starter-data-elasticsearch"]
      ruby: [elasticsearch]
      php: [elasticsearch/elasticsearch]
      dotnet: [Elastic.Clients.Elasticsearch]
    imports: {jvm: [co.elastic.clients, org.elasticsearch]}
    images: [elasticsearch, elasticsearch/elasticsearch, bitnami/elasticsearch]
    hosts: ["*.es.io", "*.es.*.found.io"]
    can_be: [vector-store, database]
  opensearch:
    name: OpenSearch
    packages:
      python: [opensearch-py]
      js: ["@opensearch-project/opensearch"]
      go: [github.com/opensearch-project/opensearch-go]
      jvm: ["org.opensearch.client:*"]
    imports: {python: [opensearchpy], jvm: [org.opensearch]}
    images: [opensearchproject/opensearch]
    can_be: [vector-store]
  meilisearch:
    name: Meilisearch
    aka: [meili]
    packages:
      python: [meilisearch, meilisearch-python-sdk]
      js: [meilisearch, "@meilisearch/*"]
      go: [github.com/meilisearch/meilisearch-go]
      rust: [meilisearch-sdk]
      ruby: [meilisearch, meilisearch-rails]
      php: [meilisearch/meilisearch-php]
    images: [getmeili/meilisearch]
    hosts: ["*.meilisearch.io"]
  typesense:
    name: Typesense
    packages:
      python: [typesense]
      js: [typesense, typesense-instantsearch-adapter]
      go: [github.com/typesense/typesense-go]
      ruby: [typesense]
    images: [typesense/typesense]
    hosts: ["*.typesense.net"]
  algolia:
    name: Algolia
    packages:
      python: [algoliasearch, algoliasearch-django]
      js: [algoliasearch]
      go: [github.com/algolia/algoliasearch-client-go]
      ruby: [algolia, algoliasearch-rails]
      php: [algolia/algoliasearch-client-php]
    hosts: ["*.algolia.net", "*.algolianet.com"]
  solr:
    name: Solr
    aka: [apache solr]
    packages: {python: [pysolr], jvm: ["org.apache.solr:solr-solrj"]}
    imports: {jvm: [org.apache.solr]}
    images: [solr]
  lucene:
    name: Lucene
    packages: {jvm: ["org.apache.lucene:lucene-core"]}
    imports: {jvm: [org.apache.lucene]}
  tantivy:
    name: Tantivy
    packages: {rust: [tantivy], python: [tantivy]}
  bleve:
    name: Bleve
    packages: {go: [github.com/blevesearch/bleve]}
  whoosh:
    name: Whoosh
    words: [whoosh]
    packages: {python: [whoosh, whoosh-reloaded]}
  azure-ai-search:
    name: Azure AI Search
    aka: [azure cognitive search]
    packages: {python: [azure-search-documents], js: ["@azure/search-documents"]}
    imports: {python: [azure.search.documents]}
    hosts: ["*.search.windows.net"]
    can_be: [vector-store]
    companions: [azure]
  postgres-fts:
    name: PostgreSQL full-text search
    aka: [postgres fts, postgresql fts, postgres full-text search, tsvector, pg_trgm]
    implies: [postgresql]
  sqlite-fts:
    name: SQLite FTS
    aka: [fts5, sqlite fts5]
    implies: [sqlite]
