label: LLM provider
subjects: [llm, ai, model, inference, text generation, chat completion, summarization, summarisation,
  generative ai, genai, 模型, llm provider, llm sdk, llm api, llm client, llm backend, llm vendor, ai provider,
  ai sdk, ai model, ai api, model provider, language model, large language model, chat model, foundation model,
  inference provider, 大模型, 模型提供商, 言語モデル, modelo de lenguaje, sprachmodell]
bans: [llm, llm call, llm sdk, llm api, llm provider, language model, ai sdk]
spans_ecosystems: true
by_subject: true
technologies:
  openai:
    name: OpenAI
    aka: [gpt, chatgpt, gpt-4, gpt-4o, gpt-4o-mini, gpt-4.1, gpt-5, gpt-3.5, open ai]
    packages:
      python: [openai, langchain-openai]
      js: [openai, "@ai-sdk/openai", "@langchain/openai"]
      go: [github.com/openai/openai-go, github.com/sashabaranov/go-openai]
      rust: [async-openai]
      jvm: ["com.openai:*"]
      ruby: [ruby-openai, openai]
      php: ["openai-php/*"]
      dotnet: [OpenAI]
    imports: {jvm: [com.openai]}
    hosts: [api.openai.com]
    can_be: [embeddings]
  anthropic:
    name: Anthropic
    aka: [claude, claude api, claude sonnet, claude opus, claude haiku]
    packages:
      python: [anthropic, langchain-anthropic]
      js: ["@anthropic-ai/sdk", "@ai-sdk/anthropic", "@langchain/anthropic"]
      go: [github.com/anthropics/anthropic-sdk-go]
      jvm: ["com.anthropic:*"]
      ruby: [anthropic]
      dotnet: [Anthropic, Anthropic.SDK]
    imports: {jvm: [com.anthropic]}
    hosts: [api.anthropic.com]
  gemini:
    name: Google Gemini
    aka: [gemini, google ai, google genai]
    packages:
      python: [google-genai, google-generativeai, langchain-google-genai]
      js: ["@google/genai", "@google/generative-ai", "@ai-sdk/google", "@langchain/google-genai"]
      go: [google.golang.org/genai, github.com/google/generative-ai-go]
      jvm: ["com.google.genai:*"]
    imports: {python: [google.genai, google.generativeai, langchain_google_genai], jvm: [com.google.genai]}
    hosts: [generativelanguage.googleapis.com]
    can_be: [embeddings]
    companions: [vertex-ai]
  vertex-ai:
    name: Vertex AI
    packages: {python: [langchain-google-vertexai], js: ["@google-cloud/vertexai", "@ai-sdk/google-vertex"]}
    imports: {python: [vertexai, langchain_google_vertexai]}
    hosts: ["*aiplatform.googleapis.com"]
    can_be: [embeddings]
    companions: [gemini, anthropic]
  azure-openai:
    name: Azure OpenAI
    packages:
      js: ["@azure/openai", "@ai-sdk/azure"]
      jvm: ["com.azure:azure-ai-openai"]
      dotnet: [Azure.AI.OpenAI]
    imports: {jvm: [com.azure.ai.openai]}
    hosts: ["*.openai.azure.com"]
    can_be: [embeddings]
    implies: [openai]
  amazon-bedrock:
    name: Amazon Bedrock
    aka: [aws bedrock, bedrock]
    words: [bedrock]
    packages:
      js: ["@aws-sdk/client-bedrock-runtime", "@ai-sdk/amazon-bedrock", "@anthropic-ai/bedrock-sdk"]
      go: [github.com/aws/aws-sdk-go-v2/service/bedrockruntime]
    hosts: ["bedrock-runtime.*.amazonaws.com"]
    can_be: [embeddings]
    companions: [anthropic]
  mistral:
    name: Mistral AI
    aka: [mistral]
    packages: {python: [mistralai, langchain-mistralai], js: ["@mistralai/mistralai", "@ai-sdk/mistral"]}
    hosts: [api.mistral.ai, codestral.mistral.ai]
    can_be: [embeddings]
  cohere:
    name: Cohere
    words: [cohere]
    packages: {python: [cohere, langchain-cohere], js: [cohere-ai, "@ai-sdk/cohere"]}
    hosts: [api.cohere.ai, api.cohere.com]
    can_be: [embeddings]
  # The providers below serve OpenAI's protocol, and are often called through its SDK.
  groq:
    name: Groq
    packages: {python: [groq, langchain-groq], js: [groq-sdk, "@ai-sdk/groq", "@langchain/groq"]}
    imports: {js: [groq-sdk, "@ai-sdk/groq", "@langchain/groq"]}
    hosts: [api.groq.com]
    companions: [openai]
  ollama:
    name: Ollama
    packages:
      python: [ollama, langchain-ollama]
      js: [ollama, "@langchain/ollama", ollama-ai-provider]
      go: [github.com/ollama/ollama]
      rust: [ollama-rs]
      dotnet: [OllamaSharp]
    images: [ollama/ollama]
    hosts: [ollama.com/api, localhost:11434]
    can_be: [embeddings]
    companions: [openai]
  openrouter:
    name: OpenRouter
    packages: {js: ["@openrouter/*"]}
    hosts: [openrouter.ai/api]
    companions: [openai]
  deepseek:
    name: DeepSeek
    packages: {python: [langchain-deepseek], js: ["@ai-sdk/deepseek"]}
    hosts: [api.deepseek.com]
    companions: [openai]
  together-ai:
    name: Together AI
    words: [together]
    packages: {python: [together], js: [together-ai, "@ai-sdk/togetherai"]}
    hosts: [api.together.xyz, api.together.ai]
    companions: [openai]
  fireworks-ai:
    name: Fireworks AI
    packages: {python: [fireworks-ai], js: ["@ai-sdk/fireworks"]}
    imports: {python: [fireworks.client]}
    hosts: [api.fireworks.ai]
    companions: [openai]
  xai:
    name: xAI
    aka: [grok]
    words: [grok]
    packages: {python: [xai-sdk], js: ["@ai-sdk/xai"]}
    hosts: [api.x.ai]
    companions: [openai]
  cerebras:
    name: Cerebras
    packages: {python: [cerebras-cloud-sdk], js: ["@cerebras/cerebras_cloud_sdk", "@ai-sdk/cerebras"]}
    imports: {python: [cerebras.cloud]}
    hosts: [api.cerebras.ai]
    companions: [openai]
  dashscope:
    name: DashScope
    aka: [qwen, 通义千问]
    packages: {python: [dashscope]}
    hosts: ["dashscope*.aliyuncs.com"]
    companions: [openai, ollama, vllm, llama-cpp]
  zhipu-ai:
    name: Zhipu AI
    aka: [智谱]
    packages: {python: [zhipuai]}
    hosts: [open.bigmodel.cn/api, api.z.ai]
    companions: [openai]
  vllm:
    name: vLLM
    packages: {python: [vllm]}
    images: [vllm/vllm-openai]
    companions: [openai]
  llama-cpp:
    name: llama.cpp
    packages: {python: [llama-cpp-python], js: [node-llama-cpp]}
    imports: {python: [llama_cpp]}
    companions: [openai]
  lm-studio:
    name: LM Studio
    packages: {python: [lmstudio], js: ["@lmstudio/sdk"]}
    hosts: [localhost:1234/v1]
    companions: [openai]
  perplexity:
    name: Perplexity
    words: [perplexity]
    packages: {js: ["@ai-sdk/perplexity"]}
    hosts: [api.perplexity.ai]
    companions: [openai]
  moonshot:
    name: Moonshot AI
    aka: [kimi]
    hosts: [api.moonshot.cn, api.moonshot.ai]
    companions: [openai]
  hugging-face-inference:
    name: Hugging Face Inference
    packages: {js: ["@huggingface/inference"]}
    hosts: [api-inference.huggingface.co, router.huggingface.co]
    companions: [openai]
