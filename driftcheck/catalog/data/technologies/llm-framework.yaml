label: LLM framework
subjects: [llm framework, agent framework, ai framework, agent sdk, agent orchestration, llm orchestration,
  ai orchestration, agent runtime, rag framework, multi-agent framework, agentic framework, llm library, 智能体框架,
  エージェントフレームワーク, framework de agentes]
hints: [agent, llm, ai, rag, orchestration, framework]
bans: [llm framework, agent framework, ai framework, rag framework, orchestration framework]
technologies:
  langchain:
    name: LangChain
    aka: [langchain.js]
    packages:
      python: [langchain, langchain-core, langchain-community]
      js: [langchain, "@langchain/core", "@langchain/community"]
      go: [github.com/tmc/langchaingo]
    companions: [langgraph]
  langgraph:
    name: LangGraph
    packages: {python: [langgraph, "langgraph-*"], js: ["@langchain/langgraph*"]}
    imports: {python: [langgraph]}
    companions: [langchain]
  llamaindex:
    name: LlamaIndex
    packages: {python: [llama-index, "llama-index-*"], js: [llamaindex, "@llamaindex/*"]}
    imports: {python: [llama_index]}
  haystack-ai:
    name: Haystack
    words: [haystack]
    packages: {python: [haystack-ai, farm-haystack]}
    imports: {python: [haystack.components, haystack.nodes, haystack.Pipeline]}
  crewai:
    name: CrewAI
    packages: {python: [crewai, crewai-tools]}
  autogen:
    name: AutoGen
    aka: [ag2]
    words: [autogen]
    packages: {python: [pyautogen, autogen-agentchat, autogen-core, ag2]}
    imports: {python: [autogen, autogen_agentchat, autogen_core]}
  pydantic-ai:
    name: Pydantic AI
    packages: {python: [pydantic-ai, pydantic-ai-slim]}
    imports: {python: [pydantic_ai]}
    companions: [pydantic]
  dspy:
    name: DSPy
    packages: {python: [dspy, dspy-ai]}
  smolagents:
    name: smolagents
    packages: {python: [smolagents]}
  agno:
    name: Agno
    packages: {python: [agno, phidata]}
  openai-agents:
    name: OpenAI Agents SDK
    aka: [openai agents]
    packages: {python: [openai-agents], js: ["@openai/agents"]}
    imports: {python: []}
  claude-agent-sdk:
    name: Claude Agent SDK
    packages: {python: [claude-agent-sdk, claude-code-sdk], js: ["@anthropic-ai/claude-agent-sdk"]}
  google-adk:
    name: Google ADK
    aka: [agent development kit]
    packages: {python: [google-adk], js: ["@google/adk"]}
    imports: {python: [google.adk]}
  strands-agents:
    name: Strands Agents
    packages: {python: [strands-agents]}
    imports: {python: [strands]}
  semantic-kernel:
    name: Semantic Kernel
    packages: {python: [semantic-kernel], dotnet: [Microsoft.SemanticKernel]}
  vercel-ai-sdk:
    name: Vercel AI SDK
    aka: [ai sdk]
    words: [ai]
    packages: {js: [ai, "@ai-sdk/react"]}
  mastra:
    name: Mastra
    packages: {js: [mastra, "@mastra/*"]}
    companions: [vercel-ai-sdk]
  genkit:
    name: Genkit
    packages: {js: [genkit, "@genkit-ai/*"]}
  langchain4j:
    name: LangChain4j
    packages: {jvm: ["dev.langchain4j:*"]}
    imports: {jvm: [dev.langchain4j]}
  spring-ai:
    name: Spring AI
    packages: {jvm: ["org.springframework.ai:*"]}
    imports: {jvm: [org.springframework.ai]}
  eino:
    name: Eino
    packages: {go: [github.com/cloudwego/eino]}
  charm-fantasy:
    name: Fantasy
    words: [fantasy]
    packages: {go: [charm.land/fantasy]}
  rig-rust:
    name: Rig
    words: [rig]
    packages: {rust: [rig-core]}
    imports: {rust: []}
