label: data-fetching library
subjects: [server state, data fetching, data-fetching library, remote state, async state, remote data, query cache,
  server cache, query library, 数据获取, データ取得, データフェッチ]
hints: [state, state management, fetching, data, data layer, caching, cache, api client, query, data loading]
bans: [data-fetching library, query library]
technologies:
  tanstack-query:
    name: TanStack Query
    aka: [react query, vue query]
    packages:
      js: ["@tanstack/react-query", react-query, "@tanstack/vue-query", vue-query, "@tanstack/svelte-query",
        "@tanstack/solid-query", "@tanstack/query-core", "@tanstack/angular-query-experimental"]
  swr:
    name: SWR
    packages: {js: [swr, swrv]}
  rtk-query:
    name: RTK Query
    imports: {js: ["@reduxjs/toolkit/query"]}
    implies: [redux]
  pinia-colada:
    name: Pinia Colada
    packages: {js: ["@pinia/colada"]}
    implies: [pinia]
  alova:
    name: alova
    packages: {js: [alova]}
  reactive-data-client:
    name: Reactive Data Client
    aka: [rest hooks]
    packages: {js: ["@data-client/react", rest-hooks]}
  react-async:
    name: React Async
    packages: {js: [react-async]}
  axios-hooks:
    name: axios-hooks
    packages: {js: [axios-hooks]}
  use-http:
    name: use-http
    words: [use-http]
    packages: {js: [use-http]}
  vuerequest:
    name: VueRequest
    packages: {js: [vue-request]}
