label: formatter
subjects: [formatter, code formatter, code formatting, formatting, auto-formatter, import sorting, import sorter,
  代码格式化, フォーマッター, formateador, formatador]
hints: [format, code style, code quality, style, tooling, 代码规范]
tooling: true
technologies:
  black:
    name: Black
    words: [black]
    packages: {python: [black]}
    settings: [tool:black, command:black, pre-commit:black, pre-commit:black-jupyter, action:psf/black]
    companions: [isort]
  ruff-format:
    name: Ruff formatter
    aka: [ruff format]
    settings: [tool:ruff.format, command:ruff format, pre-commit:ruff-format]
    ecosystems: [python]
    implies: [ruff]
  yapf:
    name: YAPF
    packages: {python: [yapf]}
    files: [.style.yapf]
    settings: [tool:yapf, command:yapf, pre-commit:yapf]
    companions: [isort]
  autopep8:
    name: autopep8
    packages: {python: [autopep8]}
    settings: [tool:autopep8, command:autopep8, pre-commit:autopep8]
    companions: [isort, pycodestyle]
  pyink:
    name: Pyink
    packages: {python: [pyink]}
    settings: [tool:pyink, pre-commit:pyink]
    companions: [isort]
  # isort only orders imports, so it sits beside any formatter that does not.
  isort:
    name: isort
    packages: {python: [isort]}
    files: [.isort.cfg]
    settings: [tool:isort, command:isort, pre-commit:isort]
    companions: [black, yapf, autopep8, pyink]
  prettier:
    name: Prettier
    words: [prettier]
    packages: {js: [prettier]}
    files: [.prettierrc, ".prettierrc.*", "prettier.config.*"]
    settings: [package-json:prettier, command:prettier]
  dprint:
    name: dprint
    packages: {js: [dprint]}
    files: [dprint.json, .dprint.json]
    settings: [command:dprint]
  oxfmt:
    name: Oxfmt
    packages: {js: [oxfmt]}
    files: [.oxfmtrc.json]
    settings: [command:oxfmt]
  deno-fmt:
    name: deno fmt
    settings: [command:deno fmt]
    ecosystems: [js]
    builtin: true
  gofmt:
    name: gofmt
    aka: [go fmt, goimports]
    ecosystems: [go]
    builtin: true
    companions: [gofumpt]
  gofumpt:
    name: gofumpt
    settings: [command:gofumpt]
    ecosystems: [go]
  rustfmt:
    name: rustfmt
    aka: [cargo fmt]
    files: [rustfmt.toml, .rustfmt.toml]
    ecosystems: [rust]
    builtin: true
  google-java-format:
    name: google-java-format
    packages: {jvm: [com.google.googlejavaformat:google-java-format]}
  spotless:
    name: Spotless
    words: [spotless]
    packages: {jvm: ["com.diffplug.spotless:*"]}
    companions: [google-java-format, ktlint, ktfmt]
  ktlint:
    name: ktlint
    packages: {jvm: ["com.pinterest.ktlint:*"]}
    settings: [command:ktlint]
    can_be: [linter]
  ktfmt:
    name: ktfmt
    packages: {jvm: [com.facebook:ktfmt]}
  php-cs-fixer:
    name: PHP CS Fixer
    packages: {php: [friendsofphp/php-cs-fixer]}
    files: [.php-cs-fixer.php, .php-cs-fixer.dist.php]
    settings: [command:php-cs-fixer]
  laravel-pint:
    name: Laravel Pint
    packages: {php: [laravel/pint]}
    files: [pint.json]
    settings: [command:pint]
  csharpier:
    name: CSharpier
    packages: {dotnet: [CSharpier.MsBuild]}
    files: [.csharpierrc]
    settings: [command:csharpier, command:dotnet csharpier]
