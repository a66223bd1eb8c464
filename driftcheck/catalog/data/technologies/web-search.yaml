label: web search service
subjects: [web search, web search provider, web search api]
spans_ecosystems: true
by_subject: true
technologies:
  tavily:
    name: Tavily
    packages: {python: [tavily-python], js: ["@tavily/core"]}
    imports: {python: [tavily]}
    hosts: [api.tavily.com]
  serpapi:
    name: SerpApi
    packages: {python: [serpapi], js: [serpapi]}
    hosts: [serpapi.com/search]
  serper:
    name: Serper
    hosts: [google.serper.dev]
  brave-search:
    name: Brave Search
    hosts: [api.search.brave.com]
  exa-search:
    name: Exa
    words: [exa]
    packages: {python: [exa-py], js: [exa-js]}
    hosts: [api.exa.ai]
  duckduckgo-search:
    name: DuckDuckGo
    packages: {python: [duckduckgo-search, ddgs]}
    hosts: [api.duckduckgo.com, html.duckduckgo.com]
