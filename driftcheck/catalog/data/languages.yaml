# Implementation languages. Shell, SQL, markup and the like are glue, and are not listed.

languages:
  Python: {ecosystem: python, suffixes: [py], aka: [CPython]}
  TypeScript: {ecosystem: js, suffixes: [ts, tsx, mts, cts], aka: [TS]}
  JavaScript: {ecosystem: js, suffixes: [js, jsx, mjs, cjs], aka: [JS]}
  Go: {ecosystem: go, suffixes: [go], aka: [Golang]}
  Rust: {ecosystem: rust, suffixes: [rs]}
  Java: {ecosystem: jvm, suffixes: [java]}
  Kotlin: {ecosystem: jvm, suffixes: [kt]}
  Scala: {ecosystem: jvm, suffixes: [scala]}
  Ruby: {ecosystem: ruby, suffixes: [rb]}
  PHP: {ecosystem: php, suffixes: [php]}
  C#: {ecosystem: dotnet, suffixes: [cs]}
  Swift: {ecosystem: swift, suffixes: [swift]}
  Dart: {ecosystem: dart, suffixes: [dart]}
  Elixir: {ecosystem: elixir, suffixes: [ex]}
  C++: {ecosystem: cpp, suffixes: [cpp, cc, cxx]}
  Zig: {ecosystem: zig, suffixes: [zig]}

places:
  # Build, packaging, deployment and platform shells, whose language a tool dictates.
  glue: '(^|/)(ci|build|buildSrc|packaging|deploy|deployment|infra|infrastructure|cdk|Formula|Casks|npm|bindings|sdks?|clients|android|ios|
    macos|windows|linux|src-tauri|fastlane|public|static|assets|templates|www|website|site|migrations|k6|load-?tests?|contrib|testdata|
    fixtures|__mocks__)/ | \.d\.[cm]?ts$ | (^|/)(build|tasks|conf|conftest|dodo|fabfile|locustfile|magefile|Package|sw|service-worker|
    esbuild|env|mongo-init|init-mongo)\.\w+$'
  frontend: '\.[jt]sx$ | (^|/)(frontend|front-end|client|web|webapp|webui|ui|dashboard|components|javascript|js|extension|mobile)/'
  backend: '(^|/)(backend|server|api|services?|cmd|internal|workers?)(/|\.\w+$)(?!.*\b(web|ui|frontend)/)'

# Words of subjects, in the singular.
subjects: [language, lang, 语言, lenguaje, linguagem, sprache, langage]
hints: [runtime, frontend, front, stack, tech, technology, framework, type, typing, safety, system, web, platform, client, ui]
backend: [backend, back, end, server, side, api, service]
other_languages: [query, documentation, doc, design, natural, ui, template, templating, markup, config, configuration, comment, commit,
  supported, target, script, scripting, model, detection, sdk, plugin, schema, default, test]
everything: [all, everything, everywhere, written, write, implement, implemented, language, only, whole, entire, throughout]
whole: [all, everything, everywhere, written, write, implement, implemented, language, only, whole, entire, throughout, implementation,
  programming, primary, main, project, code, codebase, source, new, choice, development, application, app, version, 编程, 开发]
filler: [the, a, in, for, of, and, as, use, we, will, is, used, with, strict, mode, "no", not, plain, over, instead, x, de]
