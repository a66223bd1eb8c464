label: web application framework
subjects: [meta-framework, full-stack framework, fullstack framework, react framework, vue framework, app framework,
  application framework, frontend framework, front-end framework, web framework, ssr framework, ssr,
  server-side rendering, static site generator, site generator, ssg, 前端框架]
hints: [framework, frontend, front-end, web, web app, app, site, website, stack, rendering, ui framework,
  marketing site, blog, 前端, 框架, フレームワーク, フロントエンド]
bans: [meta-framework, ssr framework]
technologies:
  nextjs:
    name: Next.js
    aka: [next]
    words: [next]
    packages: {js: [next]}
    files: ["next.config.*"]
    also: [bundler]
    can_be: [web-framework, client-router, docs-generator]
    implies: [react]
    companions: [webpack, turbopack]
  nuxt:
    name: Nuxt
    aka: [nuxt.js]
    packages: {js: [nuxt, nuxt3, nuxt-edge]}
    files: ["nuxt.config.*"]
    can_be: [web-framework, client-router, bundler]
    implies: [vue]
    companions: [vite, webpack, vue-router, nitro]
  remix:
    name: Remix
    words: [remix]
    packages:
      js: ["@remix-run/react", "@remix-run/node", "@remix-run/dev", "@remix-run/serve", "@remix-run/cloudflare"]
    files: ["remix.config.*"]
    can_be: [client-router]
    implies: [react]
    companions: [vite, esbuild, react-router, react-router-framework]
  react-router-framework:
    name: React Router framework mode
    packages: {js: ["@react-router/dev", "@react-router/node", "@react-router/serve"]}
    files: ["react-router.config.*"]
    implies: [react, react-router]
    companions: [vite]
  sveltekit:
    name: SvelteKit
    packages: {js: ["@sveltejs/kit"]}
    can_be: [web-framework, client-router]
    implies: [svelte]
    companions: [vite]
  sapper:
    name: Sapper
    packages: {js: [sapper]}
    implies: [svelte]
    companions: [rollup, webpack]
  astro:
    name: Astro
    packages: {js: [astro]}
    files: ["astro.config.*", "*.astro"]
    can_be: [docs-generator]
    companions: [vite, starlight]
  gatsby:
    name: Gatsby
    aka: [gatsby.js]
    packages: {js: [gatsby]}
    files: ["gatsby-config.*"]
    can_be: [docs-generator]
    implies: [react]
    companions: [webpack, reach-router]
  tanstack-start:
    name: TanStack Start
    packages: {js: ["@tanstack/react-start", "@tanstack/start"]}
    implies: [react]
    companions: [vite, tanstack-router, nitro]
  solidstart:
    name: SolidStart
    packages: {js: ["@solidjs/start", solid-start]}
    implies: [solidjs]
    companions: [vite, solid-router, nitro]
  qwik-city:
    name: Qwik City
    packages: {js: ["@builder.io/qwik-city"]}
    implies: [qwik]
    companions: [vite]
  analog:
    name: Analog
    aka: [analogjs]
    words: [analog]
    packages: {js: ["@analogjs/platform", "@analogjs/router"]}
    implies: [angular]
    companions: [vite, nitro]
  redwoodjs:
    name: RedwoodJS
    aka: [redwood]
    words: [redwood]
    packages: {js: ["@redwoodjs/*"]}
    implies: [react]
    companions: [vite]
  blitzjs:
    name: Blitz.js
    words: [blitz]
    packages: {js: [blitz]}
    implies: [nextjs]
  fresh:
    name: Fresh
    words: [fresh]
    packages: {js: ["@fresh/core"]}
    imports: {js: [$fresh, "@fresh/core"]}
    files: [fresh.config.ts, fresh.gen.ts]
    implies: [preact]
  vike:
    name: Vike
    packages: {js: [vike, vite-plugin-ssr]}
    companions: [vite]
  waku:
    name: Waku
    packages: {js: [waku]}
    implies: [react]
    companions: [vite]
  umijs:
    name: UmiJS
    aka: [umi]
    packages: {js: [umi, "@umijs/max"]}
    files: [".umirc.*"]
    implies: [react]
    companions: [webpack]
  razzle:
    name: Razzle
    packages: {js: [razzle]}
    companions: [webpack]
  gridsome:
    name: Gridsome
    packages: {js: [gridsome]}
    implies: [vue]
  eleventy:
    name: Eleventy
    aka: [11ty]
    packages: {js: ["@11ty/eleventy"]}
    files: [.eleventy.js, "eleventy.config.*"]
    can_be: [docs-generator]
  hexo:
    name: Hexo
    packages: {js: [hexo]}
    can_be: [docs-generator]
