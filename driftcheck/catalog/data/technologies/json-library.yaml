label: JSON library
subjects: [json, json library, json parser, json parsing, json serialization, json serialisation,
  json serializer, json encoding, json handling, json mapper, json mapping, json codec]
hints: [serialization, serialisation, parsing, encoding, 序列化]
bans: [json library, json parser]
interchangeable: true
technologies:
  # A bare "JSON" names the format, not this module.
  python-json:
    name: stdlib json
    aka: [json module, built-in json, standard json, json stdlib]
    ecosystems: [python]
    builtin: true
  orjson:
    name: orjson
    packages: {python: [orjson]}
  ujson:
    name: UltraJSON
    packages: {python: [ujson]}
  simplejson:
    name: simplejson
    packages: {python: [simplejson]}
  python-rapidjson:
    name: python-rapidjson
    aka: [rapidjson]
    packages: {python: [python-rapidjson]}
    imports: {python: [rapidjson]}
  encoding-json:
    name: encoding/json
    ecosystems: [go]
    builtin: true
  jsoniter:
    name: json-iterator
    aka: [jsoniter]
    packages: {go: [github.com/json-iterator/go]}
  goccy-go-json:
    name: goccy/go-json
    aka: [go-json]
    packages: {go: [github.com/goccy/go-json]}
  bytedance-sonic:
    name: Sonic
    words: [sonic]
    packages: {go: [github.com/bytedance/sonic]}
  easyjson:
    name: easyjson
    packages: {go: [github.com/mailru/easyjson]}
  serde-json:
    name: serde_json
    packages: {rust: [serde_json]}
    companions: [serde]
  simd-json:
    name: simd-json
    packages: {rust: [simd-json]}
    companions: [serde-json]
  sonic-rs:
    name: sonic-rs
    packages: {rust: [sonic-rs]}
    companions: [serde-json]
  json-rust:
    name: json-rust
    packages: {rust: [jzon]}
    imports: {rust: [json, jzon]}
  tinyjson:
    name: tinyjson
    packages: {rust: [tinyjson]}
  jackson:
    name: Jackson
    packages: {jvm: ["com.fasterxml.jackson.core:*", "tools.jackson.core:*"]}
    imports: {jvm: [com.fasterxml.jackson, tools.jackson]}
  gson:
    name: Gson
    packages: {jvm: ["com.google.code.gson:gson"]}
    imports: {jvm: [com.google.gson]}
  moshi:
    name: Moshi
    packages: {jvm: ["com.squareup.moshi:*"]}
    imports: {jvm: [com.squareup.moshi]}
  fastjson:
    name: Fastjson
    packages: {jvm: ["com.alibaba:fastjson", "com.alibaba.fastjson2:*"]}
    imports: {jvm: [com.alibaba.fastjson, com.alibaba.fastjson2]}
  kotlinx-serialization:
    name: kotlinx.serialization
    packages: {jvm: ["org.jetbrains.kotlinx:kotlinx-serialization*"]}
    imports: {jvm: [kotlinx.serialization]}
  org-json:
    name: org.json
    packages: {jvm: ["org.json:json"]}
    imports: {jvm: [org.json]}
  json-b:
    name: JSON-B
    aka: [yasson]
    words: [jsonb]
    packages: {jvm: ["org.eclipse:yasson"]}
    imports: {jvm: [jakarta.json.bind, javax.json.bind]}
  oj:
    name: Oj
    packages: {ruby: [oj]}
  yajl-ruby:
    name: yajl-ruby
    packages: {ruby: [yajl-ruby]}
    imports: {ruby: [yajl]}
  system-text-json:
    name: System.Text.Json
    packages: {dotnet: [System.Text.Json]}
    builtin: true
  newtonsoft-json:
    name: Newtonsoft.Json
    aka: [json.net, newtonsoft]
    packages: {dotnet: [Newtonsoft.Json, Microsoft.AspNetCore.Mvc.NewtonsoftJson]}
  codable:
    name: Codable
    ecosystems: [swift]
    builtin: true
  swiftyjson:
    name: SwiftyJSON
    packages: {swift: [SwiftyJSON]}
