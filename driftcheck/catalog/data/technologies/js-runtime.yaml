label: JavaScript runtime
subjects: [runtime, js runtime, javascript runtime, server runtime, backend runtime, 运行时, ランタイム, laufzeit]
hints: [platform, backend, server, language, environment, engine]
technologies:
  nodejs:
    name: Node.js
    aka: [node]
    words: [node]
    images: [node]
    ecosystems: [js]
  bun-runtime:
    name: Bun
    aka: [bun runtime]
    imports: {js: [bun]}
    images: [oven/bun]
    companions: [bun, bun-test]
  deno:
    name: Deno
    files: [deno.json, deno.jsonc, deno.lock]
    images: [denoland/deno]
    settings: [action:denoland/setup-deno, command:deno run, command:deno task]
    ecosystems: [js]
    can_be: [package-manager]
