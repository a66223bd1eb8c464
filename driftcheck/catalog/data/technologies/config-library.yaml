label: configuration library
subjects: [config, configuration, settings, config library, configuration library, config management,
  configuration management, settings management, config loading, config loader, app config,
  application settings, environment config, 配置, 配置管理, 設定, configuración, configuração, konfiguration]
hints: [environment, env, environment variable, env var]
bans: [config library, configuration library, config framework, configuration framework]
technologies:
  pydantic-settings:
    name: pydantic-settings
    aka: [pydantic basesettings, basesettings]
    packages: {python: [pydantic-settings]}
    companions: [pydantic]
  dynaconf:
    name: Dynaconf
    packages: {python: [dynaconf]}
  hydra:
    name: Hydra
    words: [hydra]
    packages: {python: [hydra-core]}
    imports: {python: [hydra]}
    companions: [omegaconf]
  omegaconf:
    name: OmegaConf
    packages: {python: [omegaconf]}
  python-decouple:
    name: python-decouple
    aka: [decouple]
    words: [decouple]
    packages: {python: [python-decouple]}
    imports: {python: [decouple]}
  environs:
    name: environs
    words: [environs]
    packages: {python: [environs]}
    companions: [marshmallow]
  django-environ:
    name: django-environ
    packages: {python: [django-environ]}
    imports: {python: [environ]}
  confuse:
    name: Confuse
    words: [confuse]
    packages: {python: [confuse]}
  gin-config:
    name: gin-config
    packages: {python: [gin-config]}
    imports: {python: [gin]}
  everett:
    name: Everett
    packages: {python: [everett]}
  # Its package is `config`, as is a module in most projects, so nothing proves its use.
  node-config:
    name: node-config
    ecosystems: [js]
  convict:
    name: convict
    words: [convict]
    packages: {js: [convict]}
  nconf:
    name: nconf
    packages: {js: [nconf]}
  cosmiconfig:
    name: cosmiconfig
    packages: {js: [cosmiconfig]}
    group: finder
  lilconfig:
    name: lilconfig
    packages: {js: [lilconfig]}
    group: finder
  c12:
    name: c12
    packages: {js: [c12]}
    group: finder
  envalid:
    name: Envalid
    packages: {js: [envalid]}
    group: env
  t3-env:
    name: T3 Env
    packages: {js: ["@t3-oss/env-*"]}
    group: env
  # Listing the package would make "env var" a spelling of it.
  env-var:
    name: env-var package
    imports: {js: [env-var]}
    group: env
  viper:
    name: Viper
    words: [viper]
    packages: {go: [github.com/spf13/viper]}
  koanf:
    name: koanf
    packages: {go: [github.com/knadh/koanf]}
  envconfig:
    name: envconfig
    packages: {go: [github.com/kelseyhightower/envconfig]}
    group: env
  caarlos0-env:
    name: caarlos0/env
    packages: {go: [github.com/caarlos0/env]}
    group: env
  go-envconfig:
    name: go-envconfig
    packages: {go: [github.com/sethvargo/go-envconfig]}
    group: env
  cleanenv:
    name: cleanenv
    packages: {go: [github.com/ilyakaznacheev/cleanenv]}
    group: env
  configor:
    name: Configor
    packages: {go: [github.com/jinzhu/configor]}
  config-rs:
    name: config-rs
    aka: [config crate]
    imports: {rust: ["config::File", "config::Environment"]}
  figment:
    name: Figment
    words: [figment]
    packages: {rust: [figment]}
  confy:
    name: confy
    packages: {rust: [confy]}
  envy:
    name: envy
    words: [envy]
    packages: {rust: [envy]}
  typesafe-config:
    name: Typesafe Config
    aka: [lightbend config, hocon]
    packages: {jvm: ["com.typesafe:config"]}
    imports: {jvm: [com.typesafe.config]}
  hoplite:
    name: Hoplite
    packages: {jvm: ["com.sksamuel.hoplite:*"]}
    imports: {jvm: [com.sksamuel.hoplite]}
  figaro:
    name: Figaro
    packages: {ruby: [figaro]}
  anyway-config:
    name: Anyway Config
    packages: {ruby: [anyway_config]}
