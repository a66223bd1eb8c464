label: YAML library
subjects: [yaml, yaml library, yaml parser, yaml parsing, yaml loader, yaml handling]
hints: [config, configuration, parsing, serialization, front matter]
bans: [yaml library, yaml parser]
interchangeable: true
technologies:
  pyyaml:
    name: PyYAML
    packages: {python: [pyyaml]}
    imports: {python: [yaml]}
    implies: [yaml-format]
  ruamel-yaml:
    name: ruamel.yaml
    aka: [ruamel]
    packages: {python: [ruamel.yaml]}
    imports: {python: [ruamel.yaml, ruamel_yaml]}
    implies: [yaml-format]
  strictyaml:
    name: StrictYAML
    packages: {python: [strictyaml]}
    implies: [yaml-format]
  js-yaml:
    name: js-yaml
    packages: {js: [js-yaml]}
    implies: [yaml-format]
  # Listing the package would make "YAML" a spelling of it.
  eemeli-yaml:
    name: eemeli/yaml
    aka: [yaml package]
    imports: {js: [yaml]}
    implies: [yaml-format]
  yamljs:
    name: yamljs
    packages: {js: [yamljs]}
    implies: [yaml-format]
  go-yaml:
    name: go-yaml
    aka: [yaml.v3, yaml.v2]
    packages: {go: [gopkg.in/yaml.v2, gopkg.in/yaml.v3, go.yaml.in/yaml]}
    implies: [yaml-format]
  goccy-go-yaml:
    name: goccy/go-yaml
    packages: {go: [github.com/goccy/go-yaml]}
    implies: [yaml-format]
  k8s-yaml:
    name: sigs.k8s.io/yaml
    packages: {go: [sigs.k8s.io/yaml, github.com/ghodss/yaml]}
    implies: [yaml-format]
    companions: [go-yaml]
  serde-yaml:
    name: serde_yaml
    packages: {rust: [serde_yaml, serde_yml, serde_yaml_ng, serde_norway]}
    implies: [yaml-format]
    companions: [serde]
  yaml-rust:
    name: yaml-rust
    packages: {rust: [yaml-rust, yaml-rust2, saphyr]}
    implies: [yaml-format]
  snakeyaml:
    name: SnakeYAML
    packages: {jvm: ["org.yaml:snakeyaml"]}
    imports: {jvm: [org.yaml.snakeyaml]}
    implies: [yaml-format]
  yamldotnet:
    name: YamlDotNet
    packages: {dotnet: [YamlDotNet]}
    implies: [yaml-format]
  yams:
    name: Yams
    words: [yams]
    packages: {swift: [Yams]}
