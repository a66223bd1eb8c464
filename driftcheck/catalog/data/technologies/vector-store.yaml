label: vector store
subjects: [vector store, vector database, vector db, vectordb, vector search, vector index, vector storage,
  embedding store, embedding storage, similarity search, 向量数据库, 向量存储, ベクトルdb, base de datos vectorial]
hints: [vector, embedding, rag, retrieval, semantic search]
bans: [vector database, vector db, vector store]
spans_ecosystems: true
technologies:
  pgvector:
    name: pgvector
    packages: {python: [pgvector], js: [pgvector], go: [github.com/pgvector/pgvector-go], rust: [pgvector]}
    images: [pgvector/pgvector, ankane/pgvector]
    implies: [postgresql]
  pinecone:
    name: Pinecone
    words: [pinecone]
    packages:
      python: [pinecone, pinecone-client, langchain-pinecone]
      js: ["@pinecone-database/pinecone", "@langchain/pinecone"]
      go: [github.com/pinecone-io/go-pinecone]
    hosts: [api.pinecone.io, "*.svc.*.pinecone.io"]
  chroma:
    name: Chroma
    aka: [chromadb]
    words: [chroma]
    packages: {python: [chromadb, chromadb-client, langchain-chroma], js: [chromadb]}
    images: [chromadb/chroma, chroma-core/chroma]
    hosts: [api.trychroma.com]
  qdrant:
    name: Qdrant
    packages:
      python: [qdrant-client, langchain-qdrant]
      js: ["@qdrant/*"]
      go: [github.com/qdrant/go-client]
      rust: [qdrant-client]
      dotnet: [Qdrant.Client]
    images: [qdrant/qdrant]
    hosts: ["*.cloud.qdrant.io"]
  weaviate:
    name: Weaviate
    packages:
      python: [weaviate-client]
      js: [weaviate-client, weaviate-ts-client]
      go: [github.com/weaviate/weaviate-go-client]
    imports: {python: [weaviate]}
    images: [semitechnologies/weaviate]
    hosts: ["*.weaviate.network", "*.weaviate.cloud"]
  milvus:
    name: Milvus
    aka: [zilliz]
    packages:
      python: [pymilvus, langchain-milvus]
      js: ["@zilliz/milvus2-sdk-node"]
      go: [github.com/milvus-io/milvus-sdk-go]
    images: [milvusdb/milvus]
    hosts: ["*.zillizcloud.com"]
  faiss:
    name: FAISS
    packages: {python: [faiss-cpu, faiss-gpu], js: [faiss-node]}
    imports: {python: [faiss]}
  lancedb:
    name: LanceDB
    packages: {python: [lancedb], js: ["@lancedb/lancedb"], rust: [lancedb]}
  sqlite-vec:
    name: sqlite-vec
    packages: {python: [sqlite-vec, sqlite-vss], js: [sqlite-vec], rust: [sqlite-vec]}
    implies: [sqlite]
  hnswlib:
    name: hnswlib
    packages: {python: [hnswlib], js: [hnswlib-node]}
  annoy:
    name: Annoy
    words: [annoy]
    packages: {python: [annoy]}
  usearch:
    name: USearch
    packages: {python: [usearch], js: [usearch], rust: [usearch]}
  turbopuffer:
    name: turbopuffer
    packages: {python: [turbopuffer], js: ["@turbopuffer/turbopuffer"]}
    hosts: ["*.turbopuffer.com"]
  upstash-vector:
    name: Upstash Vector
    packages: {python: [upstash-vector], js: ["@upstash/vector"]}
    hosts: ["*-vector.upstash.io"]
  vespa:
    name: Vespa
    words: [vespa]
    packages: {python: [pyvespa]}
    imports: {python: [vespa]}
