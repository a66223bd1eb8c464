label: LLM tracing service
subjects: [llm observability, llm tracing, llm monitoring, agent tracing, agent observability, prompt tracing]
spans_ecosystems: true
technologies:
  langsmith:
    name: LangSmith
    packages: {python: [langsmith], js: [langsmith]}
    hosts: ["*api.smith.langchain.com"]
  langfuse:
    name: Langfuse
    packages: {python: [langfuse], js: [langfuse, "@langfuse/*"]}
    hosts: ["*cloud.langfuse.com"]
  arize-phoenix:
    name: Arize Phoenix
    packages: {python: [arize-phoenix, arize-phoenix-otel]}
    imports: {python: [phoenix.otel]}
  braintrust:
    name: Braintrust
    packages: {python: [braintrust], js: [braintrust]}
    hosts: [api.braintrust.dev]
  opik:
    name: Opik
    packages: {python: [opik], js: [opik]}
    hosts: [www.comet.com/opik/api]
  agentops:
    name: AgentOps
    packages: {python: [agentops]}
    hosts: [api.agentops.ai]
