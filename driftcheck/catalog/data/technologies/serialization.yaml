label: serialization library
subjects: [serialization, serialisation, serializer, serialization library, serialization framework,
  deserialization, 序列化, シリアライズ, serialización, serialização, serialisierung]
hints: [encoding, parsing]
bans: [serialization library, serialization framework]
technologies:
  serde:
    name: Serde
    packages: {rust: [serde, serde_derive]}
  rkyv:
    name: rkyv
    packages: {rust: [rkyv]}
  nanoserde:
    name: nanoserde
    packages: {rust: [nanoserde]}
  miniserde:
    name: miniserde
    packages: {rust: [miniserde]}
  rustc-serialize:
    name: rustc-serialize
    packages: {rust: [rustc-serialize]}
  cattrs:
    name: cattrs
    packages: {python: [cattrs]}
    imports: {python: [cattrs, cattr]}
    companions: [attrs]
  dataclasses-json:
    name: dataclasses-json
    packages: {python: [dataclasses-json]}
  mashumaro:
    name: mashumaro
    packages: {python: [mashumaro]}
  dacite:
    name: dacite
    words: [dacite]
    packages: {python: [dacite]}
  pyserde:
    name: pyserde
    packages: {python: [pyserde]}
    imports: {python: [serde]}
  superjson:
    name: SuperJSON
    packages: {js: [superjson]}
  devalue:
    name: devalue
    words: [devalue]
    packages: {js: [devalue]}
  active-model-serializers:
    name: "ActiveModel::Serializers"
    packages: {ruby: [active_model_serializers]}
  blueprinter:
    name: Blueprinter
    packages: {ruby: [blueprinter]}
  alba:
    name: Alba
    packages: {ruby: [alba]}
  jsonapi-serializer:
    name: jsonapi-serializer
    packages: {ruby: [jsonapi-serializer, fast_jsonapi]}
  jms-serializer:
    name: JMS Serializer
    packages: {php: [jms/serializer, jms/serializer-bundle]}
    imports: {php: [JMS\Serializer]}
  symfony-serializer:
    name: Symfony Serializer
    packages: {php: [symfony/serializer]}
    imports: {php: [Symfony\Component\Serializer]}
