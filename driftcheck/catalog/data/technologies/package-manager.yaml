label: package manager
subjects: [package manager, package management, dependency manager, dependency management, packaging, python packaging, packaging tool,
  package tool, environment manager, environment management, project manager, pkg manager, 包管理, 包管理器, 依赖管理,
  パッケージマネージャー, パッケージ管理, gestor de paquetes, gerenciador de pacotes, paketmanager, gestionnaire de paquets]
hints: [dependency, package, tooling, monorepo, workspace, environment, install, lock file, toolchain, build]
tooling: true
technologies:
  # `npm install -g` and `npm publish` are run whatever the manager is.
  npm:
    name: npm
    aka: [npm workspaces]
    files: [package-lock.json, npm-shrinkwrap.json]
    settings: [package-manager:npm, command:npm ci, command:npm install, command:npm i, command:npm run,
      command:npm run-script, command:npm start, command:npm test, command:npm add, command:npm uninstall,
      command:npm update]
    ecosystems: [js]
  pnpm:
    name: pnpm
    aka: [pnpm workspaces, pnpm workspace]
    files: [pnpm-lock.yaml, pnpm-workspace.yaml]
    settings: [package-manager:pnpm, command:pnpm, action:pnpm/action-setup]
    ecosystems: [js]
  yarn:
    name: Yarn
    aka: [yarn berry, yarn classic, yarn workspaces]
    files: [yarn.lock, .yarnrc.yml, .yarnrc]
    settings: [package-manager:yarn, command:yarn]
    ecosystems: [js]
  bun:
    name: Bun
    aka: [bun workspaces]
    files: [bun.lock, bun.lockb]
    settings: [package-manager:bun, command:bun install, command:bun i, command:bun add, command:bun remove]
    ecosystems: [js]
    can_be: [bundler, test-runner]
    companions: [bun-runtime, bun-test]
  bower:
    name: Bower
    files: [bower.json, .bowerrc]
    settings: [command:bower install]
    ecosystems: [js]
  # Other managers export requirements files, so such a file does not prove it.
  pip:
    name: pip
    aka: [requirements.txt]
    settings: [command:pip install, command:pip3 install]
    ecosystems: [python]
    builtin: true
    companions: [pip-tools]
  pip-tools:
    name: pip-tools
    aka: [pip-compile]
    packages: {python: [pip-tools]}
    imports: {python: []}
    settings: [command:pip-compile, command:pip-sync, tool:pip-tools, pre-commit:pip-compile]
    companions: [pip]
  uv:
    name: uv
    aka: [uv workspaces, astral uv]
    files: [uv.lock, uv.toml]
    settings: [tool:uv, command:uv, action:astral-sh/setup-uv, pre-commit:uv-lock, pre-commit:uv-export]
    ecosystems: [python]
    companions: [uv-build]
  poetry:
    name: Poetry
    aka: [poetry-core]
    files: [poetry.lock, poetry.toml]
    settings: [tool:poetry, command:poetry, build-backend:poetry.core.masonry.api, build-backend:poetry.masonry.api,
      action:snok/install-poetry, action:abatilo/actions-poetry]
    ecosystems: [python]
    also: [build-backend]
  pipenv:
    name: Pipenv
    aka: [pipfile]
    files: [Pipfile, Pipfile.lock]
    settings: [command:pipenv]
    ecosystems: [python]
  pdm:
    name: PDM
    files: [pdm.lock, pdm.toml]
    settings: [command:pdm, tool:pdm.dev-dependencies, action:pdm-project/setup-pdm]
    ecosystems: [python]
    can_be: [build-backend]
    companions: [pdm-backend]
  # `[tool.hatch]` also configures Hatchling, which projects use under any manager.
  hatch:
    name: Hatch
    words: [hatch]
    settings: [command:hatch run, command:hatch env, tool:hatch.envs]
    ecosystems: [python]
    can_be: [build-backend, task-runner]
    companions: [hatchling, uv, pip]
  rye:
    name: Rye
    words: [rye]
    settings: [tool:rye, command:rye, action:eifinger/setup-rye]
    ecosystems: [python]
    companions: [uv]
  conda:
    name: Conda
    aka: [miniconda, anaconda, mamba, micromamba, miniforge]
    words: [anaconda, mamba]
    files: [environment.yml, environment.yaml, conda-lock.yml]
    settings: [command:conda env, command:conda install, command:conda create, command:mamba install,
      command:mamba env, command:micromamba install, command:micromamba create, action:conda-incubator/setup-miniconda,
      action:mamba-org/setup-micromamba, command:conda run, command:mamba create]
    ecosystems: [python]
    companions: [pip]
  pixi:
    name: Pixi
    files: [pixi.toml, pixi.lock]
    settings: [tool:pixi, command:pixi, action:prefix-dev/setup-pixi]
    ecosystems: [python]
    companions: [pip]
  go-modules:
    name: Go modules
    aka: [go mod]
    ecosystems: [go]
    builtin: true
  dep-go:
    name: dep
    words: [dep]
    files: [Gopkg.toml, Gopkg.lock]
    ecosystems: [go]
  glide-go:
    name: Glide
    words: [glide]
    files: [glide.yaml, glide.lock]
    ecosystems: [go]
  cargo:
    name: Cargo
    aka: [cargo workspace, cargo workspaces]
    words: [cargo]
    ecosystems: [rust]
    builtin: true
    can_be: [build-system]
  bundler-ruby:
    name: Bundler
    words: [bundler]
    ecosystems: [ruby]
    builtin: true
  composer:
    name: Composer
    words: [composer]
    ecosystems: [php]
    builtin: true
  nuget:
    name: NuGet
    ecosystems: [dotnet]
    builtin: true
  paket:
    name: Paket
    files: [paket.dependencies, paket.lock]
    settings: [command:paket]
    ecosystems: [dotnet]
  swiftpm:
    name: Swift Package Manager
    aka: [SwiftPM]
    ecosystems: [swift]
    builtin: true
  cocoapods:
    name: CocoaPods
    settings: [command:pod install]
    ecosystems: [swift]
    files: [Podfile]
  carthage:
    name: Carthage
    settings: [command:carthage]
    ecosystems: [swift]
    files: [Cartfile]
