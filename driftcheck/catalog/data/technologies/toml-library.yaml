label: TOML library
subjects: [toml, toml library, toml parser, toml parsing, toml handling]
hints: [config, configuration, parsing, serialization]
bans: [toml library, toml parser]
interchangeable: true
technologies:
  tomllib:
    name: tomllib
    packages: {python: [tomli]}
    imports: {python: [tomllib, tomli]}
    builtin: true
    implies: [toml-format]
    companions: [tomli-w]
  tomli-w:
    name: Tomli-W
    packages: {python: [tomli-w]}
    implies: [toml-format]
    companions: [tomllib]
  tomlkit:
    name: TOML Kit
    packages: {python: [tomlkit]}
    implies: [toml-format]
  # Listing the package would make "TOML" a spelling of it.
  uiri-toml:
    name: uiri/toml
    imports: {python: [toml]}
    implies: [toml-format]
  rtoml:
    name: rtoml
    packages: {python: [rtoml]}
    implies: [toml-format]
  smol-toml:
    name: smol-toml
    packages: {js: [smol-toml]}
    implies: [toml-format]
  iarna-toml:
    name: "@iarna/toml"
    packages: {js: ["@iarna/toml"]}
    implies: [toml-format]
  toml-node:
    name: toml-node
    imports: {js: [toml]}
    implies: [toml-format]
  burntsushi-toml:
    name: BurntSushi/toml
    packages: {go: [github.com/BurntSushi/toml]}
    implies: [toml-format]
  go-toml:
    name: go-toml
    packages: {go: [github.com/pelletier/go-toml]}
    implies: [toml-format]
  toml-rs:
    name: toml-rs
    aka: [toml crate]
    packages: {rust: [toml_edit]}
    imports: {rust: [toml, toml_edit]}
    implies: [toml-format]
  tomlyn:
    name: Tomlyn
    packages: {dotnet: [Tomlyn]}
    implies: [toml-format]
