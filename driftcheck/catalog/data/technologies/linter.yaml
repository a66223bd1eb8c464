label: linter
subjects: [linter, lint, linting, lint tool, code linting, 代码检查, リンター, リント]
hints: [code quality, static analysis, code style, quality, tooling, style, 代码规范]
tooling: true
technologies:
  # Ruff is often only the linter beside Black; its formatter has an entry of its own.
  ruff:
    name: Ruff
    packages: {python: [ruff]}
    files: [ruff.toml, .ruff.toml]
    settings: [tool:ruff, command:ruff, pre-commit:ruff, pre-commit:ruff-check, action:astral-sh/ruff-action,
      action:chartboost/ruff-action]
    can_be: [formatter]
    companions: [ruff-format]
  flake8:
    name: Flake8
    packages: {python: [flake8, "flake8-*"]}
    files: [.flake8]
    settings: [tool:flake8, command:flake8, pre-commit:flake8]
    companions: [pycodestyle, pyflakes]
  pylint:
    name: Pylint
    packages: {python: [pylint, pylint-django]}
    files: [.pylintrc, pylintrc]
    settings: [tool:pylint, command:pylint, pre-commit:pylint]
  pycodestyle:
    name: pycodestyle
    packages: {python: [pycodestyle]}
    settings: [command:pycodestyle, pre-commit:pycodestyle]
  pyflakes:
    name: Pyflakes
    packages: {python: [pyflakes]}
    settings: [command:pyflakes, pre-commit:pyflakes]
  prospector:
    name: Prospector
    words: [prospector]
    packages: {python: [prospector]}
    files: [.prospector.yaml]
    companions: [pylint, pyflakes, pycodestyle]
  pylama:
    name: Pylama
    packages: {python: [pylama]}
    files: [pylama.ini]
    companions: [pylint, pyflakes, pycodestyle]
  eslint:
    name: ESLint
    packages: {js: [eslint, "@eslint/js", typescript-eslint, "@typescript-eslint/eslint-plugin"]}
    files: [.eslintrc, ".eslintrc.*", "eslint.config.*"]
    settings: [package-json:eslintConfig, command:eslint, pre-commit:eslint]
    can_be: [formatter]
  biome:
    name: Biome
    aka: [biomejs]
    packages: {js: ["@biomejs/biome"]}
    files: [biome.json, biome.jsonc]
    settings: [command:biome, pre-commit:biome-check, pre-commit:biome-ci, action:biomejs/setup-biome]
    also: [formatter]
  rome:
    name: Rome
    words: [rome]
    packages: {js: [rome]}
    files: [rome.json]
    also: [formatter]
  oxlint:
    name: Oxlint
    packages: {js: [oxlint]}
    files: [.oxlintrc.json]
    settings: [command:oxlint]
  tslint:
    name: TSLint
    packages: {js: [tslint]}
    files: [tslint.json]
    settings: [command:tslint]
  jshint:
    name: JSHint
    packages: {js: [jshint]}
    files: [.jshintrc]
    settings: [command:jshint]
  standardjs:
    name: StandardJS
    aka: [javascript standard style]
    words: [standard]
    packages: {js: [standard, ts-standard]}
    can_be: [formatter]
    companions: [eslint]
  xo:
    name: XO
    packages: {js: [xo]}
    settings: [command:xo]
    companions: [eslint]
  deno-lint:
    name: deno lint
    settings: [command:deno lint]
    ecosystems: [js]
    builtin: true
  golangci-lint:
    name: golangci-lint
    files: [.golangci.yml, .golangci.yaml, .golangci.toml]
    settings: [command:golangci-lint, pre-commit:golangci-lint, action:golangci/golangci-lint-action]
    ecosystems: [go]
    companions: [staticcheck, revive]
  staticcheck:
    name: Staticcheck
    files: [staticcheck.conf]
    settings: [command:staticcheck]
    ecosystems: [go]
  revive:
    name: revive
    words: [revive]
    files: [revive.toml]
    settings: [command:revive]
    ecosystems: [go]
  golint:
    name: golint
    settings: [command:golint]
    ecosystems: [go]
  clippy:
    name: Clippy
    files: [clippy.toml, .clippy.toml]
    settings: [command:cargo clippy]
    ecosystems: [rust]
    builtin: true
  rubocop:
    name: RuboCop
    packages: {ruby: [rubocop, "rubocop-*"]}
    files: [.rubocop.yml]
    settings: [command:rubocop]
    can_be: [formatter]
  standard-ruby:
    name: Standard Ruby
    aka: [standardrb]
    words: [standard ruby]
    files: [.standard.yml]
    settings: [command:standardrb]
    ecosystems: [ruby]
    can_be: [formatter]
    companions: [rubocop]
  checkstyle:
    name: Checkstyle
    packages: {jvm: [com.puppycrawl.tools:checkstyle, org.apache.maven.plugins:maven-checkstyle-plugin]}
    files: [checkstyle.xml]
  pmd:
    name: PMD
    packages: {jvm: [org.apache.maven.plugins:maven-pmd-plugin]}
    companions: [checkstyle]
  detekt:
    name: detekt
    packages: {jvm: ["io.gitlab.arturbosch.detekt:*"]}
    files: [detekt.yml]
  php-codesniffer:
    name: PHP_CodeSniffer
    aka: [phpcs]
    packages: {php: [squizlabs/php_codesniffer]}
    files: [phpcs.xml, phpcs.xml.dist]
    settings: [command:phpcs]
  swiftlint:
    name: SwiftLint
    ecosystems: [swift]
    files: [.swiftlint.yml]
