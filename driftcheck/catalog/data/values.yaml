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

# The suffixes of the files whose keys are settings, by the format in which they are read.
setting_formats:
  yaml: [yaml, yml]
  json: [json, jsonc, json5, prettierrc, eslintrc]
  toml: [toml]
  ini: [ini, cfg, flake8, editorconfig]
  env: [env, conf, properties, tfvars, tf, hcl, sh]
