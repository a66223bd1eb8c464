label: diagram language
subjects: [diagram format, diagram language, diagram source]
interchangeable: true
tooling: true
by_subject: true
spans_ecosystems: true
technologies:
  mermaid:
    name: Mermaid
    packages: {js: [mermaid, "@mermaid-js/*"]}
    files: ["*.mmd"]
  plantuml:
    name: PlantUML
    files: ["*.puml", "*.plantuml"]
  d2-diagrams:
    name: D2
    words: [d2]
    files: ["*.d2"]
