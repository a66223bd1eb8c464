label: LLM gateway
subjects: [llm gateway, ai gateway, llm proxy, llm router, llm routing, model routing, model gateway,
  llm abstraction, provider abstraction]
hints: [llm, ai]
bans: [llm gateway, llm proxy]
technologies:
  litellm:
    name: LiteLLM
    packages: {python: [litellm]}
  portkey:
    name: Portkey
    packages: {python: [portkey-ai], js: [portkey-ai]}
    hosts: [api.portkey.ai]
  aisuite:
    name: aisuite
    packages: {python: [aisuite]}
  any-llm:
    name: any-llm
    packages: {python: [any-llm-sdk]}
    imports: {python: [any_llm]}
