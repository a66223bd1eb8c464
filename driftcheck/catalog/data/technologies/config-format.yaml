label: configuration format
subjects: [config, configuration, settings, config format, configuration format, config file,
  configuration file, config file format, configuration file format, settings file, settings format,
  config syntax, config language, 配置格式, 配置文件, 設定ファイル, formato de configuración, formato de configuração,
  konfigurationsformat]
by_subject: true
technologies:
  # A file in one of these formats may belong to any tool, so only a parser is evidence.
  yaml-format:
    name: YAML
    aka: [yml]
  toml-format:
    name: TOML
  json-format:
    name: JSON
  ini-format:
    name: INI
    packages: {python: [configobj], js: [ini], go: [gopkg.in/ini.v1, github.com/go-ini/ini], rust: [rust-ini]}
    imports: {python: [configparser, configobj], rust: [ini]}
  json5:
    name: JSON5
    packages: {python: [json5], js: [json5], rust: [json5]}
  hjson:
    name: Hjson
    packages: {python: [hjson], js: [hjson]}
  hcl-format:
    name: HCL
    packages: {python: [python-hcl2], go: [github.com/hashicorp/hcl]}
    imports: {python: [hcl2]}
