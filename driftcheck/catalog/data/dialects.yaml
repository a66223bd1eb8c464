# The right choice in the wrong form: old dialects, and SDKs that their vendor has retired.
#
# These are patterns, and the head of patterns.yaml explains their keys. Beside those:
#   versions     The side is taken only if the row gives one of its `technologies` a major version from the first to the second.
#                A row that states none counts as 0.
#   declared     A regex that some package of the baseline must fit, and `not_declared` one that none may. Each is
#                matched against a line such as `python openai ==0.28`.
#   about_tests  Tests are where the side is used, so neither they nor their helpers soften a finding.

patterns:
  pydantic:
    subjects: &any [validation, schema, model, serialization, data, backend, api, stack, framework, library, dependency, frontend, ui,
      component, styling, css, router, routing, orm, database, query, client, sdk, llm, ai, state, reactivity, style, version]
    under_any_subject: true
    sides:
      current:
        name: Pydantic 2
        technologies: [pydantic]
        versions: [2, 99]
        rules_out: [old]
      old:
        name: Pydantic's v1 API
        phrases: [pydantic v1, pydantic 1]
        evidence:
          - {in: [python], words: [pydantic], holding: 'validator|parse_\w+_as|BaseSettings|v1|GenericModel', found: Pydantic's v1 API,
             import: [pydantic.v1, pydantic.validator, pydantic.root_validator, pydantic.parse_obj_as, pydantic.parse_raw_as,
               pydantic.BaseSettings, pydantic.generics]}
          - {in: [python], words: [pydantic], found: Pydantic's v1 API,
             line: '^\s*@pydantic\.(root_)?validator\b | \.(parse_obj|parse_raw|from_orm|update_forward_refs)\( | \.__fields__\b
               | ^\s+(orm_mode|allow_population_by_field_name|allow_mutation|schema_extra|anystr_strip_whitespace)\s*='}
          - {in: [python], words: [class config], holding: '\((pydantic\.)?Base(Model|Settings)\)', found: Pydantic's v1 API,
             line: '^\s+class\ Config\s*:'}
          - {in: [python], words: [.dict(], found: Pydantic's v1 API, line: '\w\.dict\((exclude_unset|exclude_none|by_alias)\b'}
          - {in: [python], words: [.dict()], holding: '^from\ pydantic\b', not_holding: 'def\ dict\(|[mM]anager\b', found: Pydantic's v1 API,
             line: '[\w)]\.dict\(\)'}

  sqlalchemy:
    subjects: *any
    under_any_subject: true
    sides:
      # Version 2 still supports the old style, so the version alone does not rule it out.
      current:
        name: SQLAlchemy's 2.0 style
        phrases: [2.0 style, 2.x style, 2.0 syntax, 2.0 api, 2.0 query, 2.0 select, sqlalchemy 2 style, select style]
        rules_out: [old]
      old:
        name: SQLAlchemy's legacy Query API
        phrases: [session.query, legacy query, legacy query api, 1.x style, 1.x query]
        evidence:
          - {in: [python], words: [.query], found: SQLAlchemy's legacy Query API,
             line: '\b(\w*session|db|sess)\.query\(\s*([A-Z]|models?\.|func\.) | \b[A-Z]\w+\.query\.(filter|filter_by|get|get_or_404|all|first|order_by)\('}

  svelte:
    subjects: *any
    under_any_subject: true
    sides:
      current:
        name: Svelte's runes
        technologies: [svelte]
        versions: [5, 99]
        phrases: [runes]
        rules_out: [old]
        sign: '\$(state|props|derived|effect)\b'
        sign_path: '\.svelte(\.[jt]s)?$'
      old:
        name: Svelte's syntax before runes
        phrases: [svelte 4, svelte 3, export let, legacy syntax, legacy mode]
        evidence:
          - {path: '\.svelte$', found: Svelte's syntax before runes, not_holding: '<script[^>]*\bmodule\b', line: '^\s*export\s+let\s'}
          - {path: '\.svelte$', found: Svelte's syntax before runes, line: '^\s*\$:\s | \bcreateEventDispatcher\s*[(<] | \$\$(restP|p)rops\b'}

  vue:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Vue 3, technologies: [vue], versions: [3, 99], rules_out: [old]}
      old:
        name: Vue 2's API
        phrases: [vue 2]
        evidence:
          - {in: [js], words: [vue], holding: 'import\s+Vue\s+from\s+["'']vue["'']', found: Vue 2's API,
             line: '\bnew\s+Vue\( | \bVue\.(use|extend|set|component|filter|prototype|mixin|directive)\b'}
          - {path: '\.vue$', found: Vue 2's API, line: '\bthis\.\$(set|delete|on|off|listeners|children)\b | ^\s*(beforeDestroy|destroyed)\(\)\s*\{ | \sslot-scope='}

  react:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: React 18 or later, technologies: [react], versions: [18, 99], rules_out: [old]}
      old:
        name: React's root API before version 18
        phrases: [react 17, react 16]
        evidence:
          - {in: [js], words: [reactdom.], holding: '["'']react-dom["'']', found: React's root API before version 18,
             line: '\bReactDOM\.(render|hydrate|unmountComponentAtNode)\('}
          - {in: [js], words: [react-dom], found: React's root API before version 18,
             line: '^import\s*\{[^}]*\b(render|hydrate)\b[^}]*\}\s*from\s*["'']react-dom["'']'}

  react-router:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: React Router 6 or later, technologies: [react-router], versions: [6, 99], rules_out: [old]}
      old:
        name: React Router 5's API
        phrases: [react router 5, react router v5]
        evidence:
          - {in: [js], words: [react-router], found: React Router 5's API, line: '<Route\b[^<>]*\s(component|render)=\{',
             holding: &old-router 'import\s*\{[^}]*\b(Switch|Redirect|useHistory|useRouteMatch|withRouter)\b[^}]*\}\s*from\s*["'']react-router(-dom)?["'']'}
          - {in: [js], words: [react-router], found: React Router 5's API, holding: *old-router,
             line: '<(Switch>|Redirect\b) | \b(useHistory|useRouteMatch|withRouter)\('}

  tailwind:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Tailwind 4, technologies: [tailwind], versions: [4, 99], rules_out: [old]}
      old:
        name: Tailwind 3's directives
        phrases: [tailwind 3, tailwind v3, tailwind css 3, tailwind css v3]
        evidence:
          # Version 4 still has `@tailwind utilities`.
          - {path: '\.(css|scss|pcss)$', found: Tailwind 3's directives, line: '^\s*@(tailwind\s+|import\s+["'']tailwindcss/)(base|components)\b'}

  tanstack-query:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: TanStack Query 5, technologies: [tanstack-query], versions: [5, 99], rules_out: [old]}
      old:
        name: TanStack Query's API before version 5
        phrases: [tanstack query v4, react query v4, react query v3]
        evidence:
          - {in: [js], words: [react-query], import: react-query, found: TanStack Query's API before version 5}
          - {in: [js], words: ['@tanstack/'], found: TanStack Query's API before version 5, not_holding: 'trpc|convex|@apollo|urql',
             line: '(?<![\w.])use(Infinite)?Query\(\s*[\["''] | \bcacheTime\s*:'}

  openai:
    subjects: *any
    under_any_subject: true
    sides:
      # The calls of the old SDK fail on any release since 2023, so the row need state no version.
      current: {name: OpenAI's current SDK, technologies: [openai, azure-openai], versions: [0, 99], rules_out: [old],
        not_declared: '^python\ openai\ ([=~^]*0\.|.*<\s*1) | ^js\ openai\ [~^]?[23]\.'}
      old:
        name: OpenAI's retired SDK interface
        phrases: [openai 0.28, openai 0.27, openai 0.x]
        evidence:
          - {in: [python], words: [openai], holding: '\.a?create\(|Audio\.', found: OpenAI's retired SDK interface,
             call: 'openai\.(ChatCompletion|Completion|Embedding|Image|Moderation|Audio)\.a?(create|transcribe)'}
          - {in: [js], words: [openaiapi], found: OpenAI's retired SDK interface, line: '\bnew\s+OpenAIApi\('}

  gemini-sdk:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: the Google Gen AI SDK, phrases: [google genai, google gen ai], rules_out: [old]}
      installed: {name: the Google Gen AI SDK, technologies: [gemini], versions: [0, 99], rules_out: [old],
        declared: 'google\S*[-/]genai\s', not_declared: 'google[-/]generative-?ai'}
      old:
        name: Google's retired Gemini SDK
        phrases: [google generativeai, google generative ai, generative ai go]
        evidence:
          - {found: Google's retired Gemini SDK, words: [generative],
             package: [google-generativeai, google.generativeai, "@google/generative-ai", github.com/google/generative-ai-go]}

  aws-sdk:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: the current AWS SDK, phrases: [aws sdk v3, aws sdk 3, aws sdk for javascript v3, aws sdk client, aws sdk go v2, aws sdk for go v2],
        rules_out: [old]}
      installed: {name: the current AWS SDK, technologies: [aws, s3, dynamodb, amazon-sqs, amazon-ses, cloudflare-r2], versions: [0, 99],
        rules_out: [old], declared: '@aws-sdk/client- | aws-sdk-go-v2', not_declared: '^js\ aws-sdk\s | aws-sdk-go\s'}
      old:
        name: the retired AWS SDK
        phrases: [aws sdk v2, aws sdk for javascript v2]
        evidence:
          - {found: the retired AWS SDK, in: [js], words: [aws-sdk], import: aws-sdk}
          - {found: the retired AWS SDK, in: [go], words: [aws-sdk-go/], import: github.com/aws/aws-sdk-go}

  supabase-ssr:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: "`@supabase/ssr`", phrases: [supabase ssr], rules_out: [old]}
      installed: {name: "`@supabase/ssr`", technologies: [supabase, supabase-auth], versions: [0, 99], rules_out: [old],
        declared: '@supabase/ssr', not_declared: '@supabase/auth-helpers'}
      old:
        name: Supabase's retired auth helpers
        phrases: [supabase auth helpers]
        evidence:
          - {found: Supabase's retired auth helpers, words: [auth-helpers], package: "@supabase/auth-helpers-*"}

  firebase:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Firebase's modular SDK, technologies: [firebase], versions: [9, 99], phrases: [firebase modular, modular firebase], rules_out: [old]}
      old:
        name: Firebase's namespaced API
        phrases: [firebase compat]
        evidence:
          - {found: Firebase's namespaced API, in: [js], words: [firebase/compat], import: firebase/compat}

  apollo-server:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Apollo Server 4 or later, technologies: [apollo-server], versions: [4, 99], rules_out: [old]}
      old:
        name: the retired `apollo-server` packages
        evidence:
          - {found: the retired `apollo-server` packages, words: [apollo-server], package: [apollo-server, apollo-server-express]}

  junit:
    subjects: [test, testing, stack]
    under_any_subject: true
    sides:
      current: {name: JUnit 5 or later, technologies: [junit], versions: [5, 99], phrases: [junit jupiter, junit5], rules_out: [old]}
      old:
        name: JUnit 4
        phrases: [junit 4, junit4, junit vintage]
        about_tests: true
        evidence:
          - {found: JUnit 4, in: [jvm], words: [org.junit], import: [org.junit.Test, org.junit.Before, org.junit.Assert, org.junit.runner]}

  jakarta:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Spring Boot 3 or later, technologies: [spring-boot], versions: [3, 99], rules_out: [old]}
      old:
        name: the `javax` names of Java EE
        evidence:
          - {found: the `javax` names of Java EE, in: [jvm], words: [javax.], import: [javax.persistence, javax.validation, javax.servlet]}

  msw:
    subjects: [mock, mocking, test, testing]
    under_any_subject: true
    sides:
      current: {name: MSW 2, technologies: [msw], versions: [2, 99], rules_out: [old]}
      old:
        name: MSW 1's `rest` handlers
        about_tests: true
        evidence:
          - {found: MSW 1's `rest` handlers, in: [js], words: [msw], line: '^import\s*\{[^}]*\brest\b[^}]*\}\s*from\s*["'']msw["'']'}

  eslint:
    subjects: [lint, linting, linter, tooling]
    under_any_subject: true
    sides:
      current: {name: ESLint's flat configuration, technologies: [eslint], versions: [9, 99], phrases: [flat config], rules_out: [old]}
      old:
        name: an `.eslintrc` file
        phrases: [eslintrc]
        evidence:
          - {found: an `.eslintrc` file, path: '(^|/)\.eslintrc(\.\w+)?$'}

  redux:
    subjects: *any
    under_any_subject: true
    sides:
      current: {name: Redux Toolkit, phrases: [redux toolkit, reduxjs toolkit], rules_out: [old]}
      old:
        name: Redux's `createStore`
        evidence:
          - {found: Redux's `createStore`, in: [js], words: [createstore], line: '^import\s*\{[^}]*createStore\b[^}]*\}\s*from\s*["'']redux["'']'}

  pypdf:
    subjects: [pdf]
    under_any_subject: true
    sides:
      current: {name: pypdf, phrases: [pypdf], rules_out: [old]}
      old:
        name: PyPDF2
        phrases: [pypdf2]
        evidence:
          - {found: PyPDF2, words: [pypdf2], package: PyPDF2}

  openai-go:
    subjects: *any
    under_any_subject: true
    sides:
      official:
        name: openai/openai-go
        phrases: [openai go]
        rules_out: [community]
        minor: true
        evidence:
          - {found: openai/openai-go, in: [go], words: [openai-go], import: github.com/openai/openai-go}
      community:
        name: sashabaranov/go-openai
        phrases: [sashabaranov, sashabaranov go openai]
        rules_out: [official]
        minor: true
        evidence:
          - {found: sashabaranov/go-openai, in: [go], words: [go-openai], import: github.com/sashabaranov/go-openai}
