# How shell commands run other programs and install packages.
# A command is a program with up to three more words. Its options may stand between them.

# Commands that run the command after them, each with those of its options that take a value.
runners:
  sudo: [-u, -g, -C, -D, --user, --group]
  doas: [-u]
  env: [-u, -C, --unset, --chdir]
  time: []
  exec: []
  nice: [-n]
  nohup: []
  timeout: [-s, -k, --signal, --kill-after]
  then: []
  do: []
  else: []
  elif: []
  if: []
  while: []
  until: []
  "!": []
  "{": []
  xvfb-run: [-s, -n]
  cross-env: []
  dotenv: [-e, -f, -v]
  corepack: []
  npx: &fetching [-p, --package]
  pnpx: *fetching
  bunx: *fetching
  bun x: *fetching
  npm exec: *fetching
  pnpm exec: []
  pnpm dlx: *fetching
  yarn dlx: *fetching
  yarn: [--cwd]
  pnpm: [-C, -F, --dir, --filter]
  python: &python [-W, -X]
  python3: *python
  py: *python
  uvx: &uv [-p, --python, --from, --with, --group, --extra, --package, --project, --directory, --env-file]
  uv run: *uv
  uv tool run: *uv
  poetry run: []
  pipenv run: []
  pdm run: []
  hatch run: []
  rye run: []
  pixi run: [-e, --environment]
  pipx run: [--spec]
  conda run: [-n, -p, --name, --prefix]
  bundle exec: []
  coverage run: [--source, --rcfile]
# Programs that run a script: the word after `-c`, or a here-document.
shells: [sh, bash, zsh, dash, ash, ksh]
# These are on every machine, and fetch tools whatever manages the project's own packages. So with packages after them
# they show a package manager only if one of those is a known library. `project` matches a word for the project itself.
tool_fetchers:
  - {commands: [npm install, npm i, npm add], ecosystem: js}
  - {commands: [pip install, pip3 install], ecosystem: python, project: '\.(?:/?\[.*\])?/?|(?:\S*/)?requirements[\w.-]*\.txt'}
# To install one of these is to set up a package manager.
managers: [pnpm, yarn, bun, corepack, npm, uv, poetry, pdm, hatch, pipenv, pipx, pip-tools, rye, pip, setuptools, wheel]
# With one of these first, a package manager looks something up or runs a tool, and manages nothing.
side_commands: [dlx, tool, self, view, info, show, search, why, list, ls, help, config, cache, store, python]
# These settings show a package manager that runs a script, and installs nothing.
script_runs: ["command:npm run", "command:npm run-script", "command:npm start", "command:npm test"]
# A file that has another manager write the requirements may hand them to pip.
exports: '\b(?:(?:uv|poetry|pdm) export|pip[ -]compile|pipenv (?:requirements|lock))\b'
# How a script asks whether the machine has a program.
probe: '\b(?:command -v|which|type(?: -[pP])?|hash) +([\w-]+)|-[fe] +\S*?(pnpm|yarn|bun|poetry|uv)[.-]lock'
# With one of these a program only tells of itself.
asking_options: [--version, -v, -V, --help, -h]
# These call the address that they are given.
downloaders: [curl, wget]
# With one of these words a command installs for the machine, not for the project.
global_words: [-g, --global, global, --location=global]
# With one of these it installs nothing.
idle_options: [--dry-run, --help, -h]

# The commands that add packages to a project.
#   commands     each way to spell it
#   valued       the options that take a value, beside those of `folder` and `group`
#   folder       the options that name the folder to work in
#   development  the options that mark a package as one for tests and tools
#   group        the options that name a group, which may be one for development
#   first_only   true if the words after the first package are not packages
installers:
  - ecosystem: js
    commands: [npm install, npm i, npm add]
    valued: [-w, --workspace, --registry, --tag, --omit, --include, --cache, --loglevel, --before]
    folder: [--prefix, -C]
    development: [-D, --save-dev, --dev]
  - ecosystem: js
    commands: [pnpm add, pnpm install, pnpm i, yarn add, yarn workspace * add, bun add, bun install, bun i, bun a]
    valued: [-F, --filter, --registry, --reporter, --store-dir, --network-timeout, --mode, --backend]
    folder: [-C, --dir, --cwd]
    development: [-D, -d, --save-dev, --dev, --development]
  - ecosystem: js
    commands: [expo install]
    development: [-D, --dev]
  - ecosystem: python
    commands: [pip install, pip3 install, uv pip install, pipenv install]
    valued: [-r, -c, -e, -i, -f, -t, -p, -C, --requirement, --requirements, --constraint, --editable, --index-url, --extra-index-url, --index,
      --find-links, --target, --prefix, --root, --python, --platform, --python-version, --only-binary, --no-binary, --upgrade-strategy,
      --trusted-host, --cache-dir, --timeout, --retries, --proxy, --config-settings, --progress-bar, --root-user-action, --group, --extra]
    development: [-d, --dev]
  - ecosystem: python
    commands: [uv add, poetry add, pdm add, rye add, pixi add]
    valued: [-r, -c, -p, -m, -E, --requirements, --constraints, --python, --marker, --extra, --extras, --package, --index, --default-index,
      --source, --platform, --branch, --tag, --rev, --script, --bounds]
    folder: [-C, --directory, --project]
    development: [-D, -d, --dev]
    group: [-G, -dG, --group, --optional, --feature]
  - ecosystem: python
    commands: [conda install, mamba install, micromamba install]
    valued: [-c, -n, -p, -f, --channel, --name, --prefix, --file]
  - ecosystem: go
    commands: [go get]
    valued: [-tags, -modfile]
    folder: [-C]
    development: [-tool]
  - ecosystem: rust
    commands: [cargo add]
    valued: [-F, -p, --features, --package, --rename, --registry, --git, --branch, --tag, --rev, --target, --manifest-path, --path]
    development: [--dev, --build]
  - ecosystem: ruby
    commands: [bundle add, gem install]
    valued: [-v, -s, -r, -i, --version, --source, --require, --install-dir, --git, --github, --branch, --ref, --path]
    group: [--group]
  - ecosystem: php
    commands: [composer require, composer req, composer.phar require]
    folder: [-d, --working-dir]
    development: [--dev]
  - ecosystem: dotnet
    commands: [dotnet add package, dotnet add * package, dotnet package add]
    valued: [-v, -f, -s, --version, --framework, --source, --project, --package-directory]
    first_only: true

# By ecosystem: how a command names a package, and how a manifest declares one.
#   argument     a pattern with the groups `name` and `version`; paths and addresses must not match it
#   file, entry  the manifest and the line to add to it. `development_file` and `development_entry` replace them for development
#   empty        a manifest with nothing in it
#   after        the entry goes after the first occurrence of this, and not at the end
#   any_version  what stands for a version that the command does not give
#   tools        packages that belong to the installer itself
ecosystems:
  js:
    argument: '(?:[\w.-]+@npm:)?(?P<name>(?:@[\w.-]+/)?[a-z0-9][\w.-]*)(?<!\.tgz)(?:@(?P<version>[^:/]+))?'
    file: package.json
    entry: '"dependencies": {"$name": "$version"},'
    development_entry: '"devDependencies": {"$name": "$version"},'
    empty: '{"private": true}'
    after: "{"
    any_version: "*"
  python:
    argument: '(?:[\w-]+::)?(?P<name>[A-Za-z0-9][\w.-]*)(?<!\.whl)(?<!\.gz)(?<!\.zip)(?<!\.txt)(?:\[[\w, .-]*\])? *(?:(?P<version>[<>=!~][^;]*)(?:;.*)?|@.*)?'
    file: requirements.txt
    development_file: requirements-dev.txt
    entry: $name$version
    tools: [pip, setuptools, wheel, python]
  go:
    argument: '(?P<name>[\w-]+(?:\.[\w-]+)+(?:/\w[\w.~-]*)+)(?:/\.\.\.)?(?:@(?:(?P<version>v\d[\w.+-]*)|(?!none)[\w.-]+))?'
    file: go.mod
    entry: require $name $version
    any_version: v0
  rust:
    argument: '(?P<name>[A-Za-z][\w-]*)(?:@(?P<version>[\w.^~=<>*+-]+))?'
    file: Cargo.toml
    entry: "[dependencies.$name]\nversion = \"$version\""
    development_entry: "[dev-dependencies.$name]\nversion = \"$version\""
    any_version: "*"
  ruby:
    argument: '(?P<name>[A-Za-z][\w.-]*)(?<!\.gem)(?::(?P<version>[\d.]+))?'
    file: Gemfile
    entry: gem "$name", "$version"
    development_entry: 'gem "$name", "$version", group: :development'
    any_version: ">= 0"
    tools: [bundler]
  php:
    argument: '(?P<name>\w[\w.-]*/[\w.-]+)(?:[:=](?P<version>[\w.^~=<>*|@ -]+))?'
    file: composer.json
    entry: '"require": {"$name": "$version"},'
    development_entry: '"require-dev": {"$name": "$version"},'
    empty: '{"type": "project"}'
    after: "{"
    any_version: "*"
  dotnet:
    argument: '(?P<name>[A-Za-z][\w.-]*)(?:@(?P<version>[\w.*-]+))?'
    file: packages.config
    entry: '<package id="$name" version="$version"/>'
    empty: <packages></packages>
    after: <packages>
