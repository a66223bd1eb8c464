# What the value rule knows of units, and of settings that rows name in plain words.

# Each unit's measure and size, in seconds or bytes. People mean either 1000 or 1024 by "KB".
units:
  - {measure: time, sizes: [0.001], names: [ms, msec, millis, milli, millisecond, milliseconds]}
  - {measure: time, sizes: [1], names: [s, sec, secs, second, seconds]}
  - {measure: time, sizes: [60], names: [m, min, mins, minute, minutes]}
  - {measure: time, sizes: [3600], names: [h, hr, hrs, hour, hours]}
  - {measure: time, sizes: [86400], names: [d, day, days]}
  - {measure: time, sizes: [604800], names: [w, week, weeks]}
  - {measure: size, sizes: [1], names: [b, byte, bytes]}
  - {measure: size, sizes: [1000, 1024], names: [kb, kib, ki]}
  - {measure: size, sizes: [1000000, 1048576], names: [mb, mib, mi]}
  - {measure: size, sizes: [1000000000, 1073741824], names: [gb, gib, gi]}
  - {measure: share, sizes: [0.01, 1], names: ["%", percent, pct]}

truths: {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}

# How code spells a value. Each regex is matched against a whole expression.
in_code:
  keywords: ["true", "false", none, "null", nil, infinity, math.inf]
  durations:
    - '[\w.]*timedelta\((?P<unit>\w+) ?= ?(?P<number>[^,]+)\)'
    - '[\w.:]*(?:Duration|TimeSpan)(?:::|\.)(?:[fF]rom_?|of)(?P<unit>\w+)\((?P<number>.+)\)'
    - '(?P<number>.+?) ?\* ?time\.(?P<unit>\w+)'
    - 'time\.(?P<unit>\w+) ?\* ?(?P<number>.+)'
    - '(?P<number>\d+)\.(?P<unit>[a-z]+)'
  # Casts, conversions and reads of the environment with a default. The group is the value.
  wrappers:
    - '(.+) as \w+'
    - '(.+)\.(?:to_string\(\)|to_owned\(\)|into\(\)|freeze|to_i)'
    - '(?:int|float|str|Number|String|String::from|Some|Decimal|int64|uint16)\((.+)\)'
    - '(?:Number\.)?parse(?:Int|Float)\((.+?)(?:, ?10)?\)'
    - '.*(?i:env|config|settings|Field\b).*? (?:\?\?|\|\||or) ([^()]+)'
    - '(?=[\w.:]*(?i:env|config|settings|Field\b))[\w.:]+\((?:[\"''][\w.-]+[\"''], ?(?:default=)?|default=)([^,()]+)(?:,.*)?\)'
    - 'Field\(([^,()=]+)(?:,.*)?\)'

# `wording` is matched against "subject: choice", and its group is the value unless `value` gives one.
# `keys` and `files` are matched against a setting's dotted key and its file's name.
settings:
  - label: the Rust edition
    wording: '\bedition\W{1,3}(20(?:15|18|21|24))\b|\b(20(?:15|18|21|24)) edition\b'
    keys: [package.edition]
    files: 'Cargo\.toml'
  - label: TypeScript's `strict`
    wording: '\b(?:typescript|ts)\b[ \d.x+^~v]*[(,:]? ?(?:in |with )?`?strict\b|(?<!non-)\bstrict (?:mode )?typescript\b'
    value: "true"
    keys: [compilerOptions.strict]
    files: 'tsconfig.*\.json'
  - label: the line length
    wording: '\b(?:line[ -](?:length|width)|print ?width)\W{1,3}(?:of )?(\d{2,3})\b'
    keys: [line-length, max-line-length, printWidth, lineWidth, max_width]
    files: 'pyproject\.toml|\.?ruff\.toml|setup\.cfg|tox\.ini|\.flake8|\.prettierrc.*|biome\.jsonc?|\.?rustfmt\.toml'

# Between a name and its value.
is: [is, are, stays, remains, equals, of, to, at, default to, defaults to, stays at, set to, set at, fixed to, fixed at, locked to,
  locked at, pinned to, pinned at, is set to, is set at, is fixed to, is fixed at, is locked to, is locked at, is pinned to, is pinned at]
after_value: [and, in, by default, everywhere, for, with, total, per, not]
# How the attributes and the styles of an element begin. Each element has its own value.
attributes: [aria-, data-, className, font-, border-, background-]
# A name such as `settings.PORT` or `Limits.MAX` is defined by its last part alone.
held_name: '(?:settings|config|env|process\.env|[A-Z]\w*)\.\w+'
# A row with one of these says that its value is another at times.
varying: [otherwise, override, overrides, overridden, overridable, dev, development, staging, environment]

# For a row that gives a number in words. grammar.yaml has the concepts that all kinds share.
concepts:
  counted: [retry, retries, attempt, item, row, result, record, entry, entries, time, token, character, char, connection, worker]
  # The number is then a limit on the value, or an example of it.
  bound: [at most, at least, up to, no more than, no less than, more than, less than, fewer than, under, over, above, below, between, around,
    about, roughly, approximately, e.g., "<", ">", "<=", ">=", "≤", "≥", "~", to be tuned, times the, plus, per cent of]
  filler: [per, page, size, fixed, default, set, locked, pinned, constant, hard coded, hardcoded, use~, return~, show~, list~, paginate~,
    pagination, paging, long, at a time, capped, limit, endpoint, response, api, view, value, number, hold~, contain~, configurable,
    change~, unchanged, is, equal]
# Quantities that rows name in words, and what their constants are called.
quantities:
  - {label: the page size, phrases: [page size, page length, per page, a page, each page, every page, pages of, page of, pages hold, pages are],
     names: [PAGE_SIZE, DEFAULT_PAGE_SIZE, PER_PAGE, ITEMS_PER_PAGE, PAGE_LIMIT]}
# A subject with one of these names a quantity, whose constant may be named after the subject.
measures: [batch, buffer, chunk, pool, cache, limit, timeout, ttl, count, length, interval, delay, retries, attempts, threshold, max, min, maximum, minimum, depth]

# Words for the project's own server, whose port goes by any of these names or by none.
own_server: [server, app, application, api, http, web, service, backend, listen, listening, default]
# Words around "port" that say nothing of whose it is.
port_filler: [the, a, "on", at, to, of, for, use, uses, run, runs, running, listens, serve, serves, served, bind, binds,
  expose, exposes, exposed, fixed, number, tcp, is, always, our, its, and, with]

# A file whose path has one of these words overrides values for a setting of its own.
overriding: [dev, development, local, test, testing, ci, staging, e2e, debug, override, demo, examples, docs,
  devcontainer, workflows]
image_subjects: [docker, dockerfile, container, image, base, oci]
operating_systems: [alpine, debian, ubuntu, scratch, busybox, fedora, centos, rockylinux, amazonlinux, distroless]
runtime_images: [python, node, golang, rust, ruby, php, openjdk, eclipse-temurin, amazoncorretto, dotnet, bun, deno, elixir]
# Debian's release names only pin what a tag such as `slim` already means.
pinning_tags: [buster, bullseye, bookworm, trixie, forky, nonroot]
# The Dockerfiles that build the project itself, and no service beside it.
main_dockerfiles: [dockerfile, docker/dockerfile, containerfile]
# `node:fs` is a module. After one of these, only such a tag makes an image.
module_prefixes: [node, bun]
image_tags: '\d|lts|alpine|slim|latest'

# The suffixes of the files whose keys are settings, by the format in which they are read.
setting_formats:
  yaml: [yaml, yml]
  json: [json, jsonc, json5, prettierrc, eslintrc]
  toml: [toml]
  ini: [ini, cfg, flake8, editorconfig]
  env: [env, conf, properties, tfvars, tf, hcl, sh]

# The ids of hosted models. Both a row's "Claude Sonnet 4.5" and a string's `claude-sonnet-4-5-20250929` are read by these.
models:
  # By use, how an id begins. The first use that fits has it, and one use never stands in for another.
  uses:
    reranking: '[\w.-]*rerank'
    embedding: 'text-embedding|gemini-embedding|voyage-(?=\w)|embed-(?:english|multilingual|v\d)|mistral-embed|nomic-embed|mxbai-embed|all-minilm|all-mpnet|bge-(?!rerank)'
    image: 'dall-e|gpt-image|imagen-\d|gemini-[\w.-]*image|stable-diffusion-|flux(?:\.1)?-(?:dev|pro|schnell)'
    transcription: 'whisper-(?:1|large|medium|small|base|tiny)|gpt-[\w.-]*transcribe'
    speech: 'tts-1|(?:gpt|gemini)-[\w.-]*tts|eleven-(?:multilingual|turbo|flash|v\d)'
    realtime: '(?:gpt|gemini)-[\w.-]*(?:realtime|audio|live)'
    text: 'gpt-?(?:\d|oss)|o[134](?:-mini|-pro|-preview|$)|claude-(?:\d|opus|sonnet|haiku)|gemini-(?:\d|pro|flash)|(?:llama|gemma|qwen|phi|glm|grok)-?\d
      |deepseek-(?:chat|reasoner|coder|[rv]\d)|mistral-(?:large|medium|small|nemo|\d)|mixtral-|codestral-|command-[ra]\b|kimi-k\d|qwen-(?:max|plus|turbo)'
  # Words that tell the models of one family apart. In a row they may follow the name after a space.
  variants: [opus, sonnet, haiku, pro, flash, lite, mini, nano, turbo, large, medium, small, max, plus, chat, reasoner, coder, codex, ada]
  # These name Claude's models on their own.
  claude: [opus, sonnet, haiku]
  # Parts of an id that only pin a release or a packaging of the same model.
  pins: '-(?:20\d{6}|20\d\d-\d\d-\d\d|(?:preview|exp)(?:-\d\d-\d{2,4})?|latest|instruct|versatile|instant|00[1-9]|\d{4})\b|(?<=\d{8})-v\d.*|[:@].*'
  # Words of a subject that leave it about every use of a model. Any other narrows it to the files that speak of that.
  general: [model, llm, ai, language, large, provider, default, primary, main, the, chat, text, generation, inference, foundation, api, id, name,
    version, choice, selection, embedding, image, transcription, speech, tts, stt, to, vector]
  # A row with one of these does not hold new code to the model.
  open: [later, newer, latest, configurable, configured, overridable, initially, start, prefer, such, agent, subagent]
  # The code before an id that is used, and not only listed.
  given: '(?i)(?:model|llm|engine|deployment|openai|anthropic|google|groq|gemini|claude|transformer)[^\n]*(?:[=:(,]|\|\||\?\??|\bor)\s*$'
  not_given: '(?i)fallback|backup|legacy|deprecated|encoding|token|pric|cost|placeholder|example|label|[=!]=\s*$|\bcase\s|\[[^\]]*$
    |(?:includes|startswith|contains|prefix)\(\s*$'
