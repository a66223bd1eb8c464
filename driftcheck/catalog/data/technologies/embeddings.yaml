label: embedding provider
subjects: [embedding, embedding model, embedding provider, embedding library, text embedding, vector embedding,
  嵌入, 向量模型, 埋め込み]
bans: [embedding model, embedding api]
technologies:
  sentence-transformers:
    name: Sentence Transformers
    aka: [sbert, all-MiniLM-L6-v2]
    packages: {python: [sentence-transformers]}
  fastembed:
    name: FastEmbed
    packages: {python: [fastembed], js: [fastembed], rust: [fastembed]}
  voyage-ai:
    name: Voyage AI
    aka: [voyage]
    words: [voyage]
    packages: {python: [voyageai], js: [voyageai]}
    hosts: [api.voyageai.com]
  flagembedding:
    name: FlagEmbedding
    packages: {python: [flagembedding]}
    imports: {python: [FlagEmbedding]}
    companions: [sentence-transformers]
  model2vec:
    name: Model2Vec
    packages: {python: [model2vec]}
  nomic:
    name: Nomic
    packages: {python: [nomic]}
    hosts: [api-atlas.nomic.ai]
