label: validation library
subjects: [validation, validator, validation library, schema validation, input validation, data validation,
  request validation, runtime validation, form validation, payload validation, schema library,
  validation schema, data model, data modelling, data modeling, data class, dto, 校验, 验证, 数据验证, バリデーション,
  validación, validação, validierung]
hints: [schema, model, type, serialization, parsing, contract, form]
bans: [validation library, schema library, validation framework]
technologies:
  pydantic:
    name: Pydantic
    packages: {python: [pydantic, pydantic-core, pydantic-extra-types]}
    also: [data-classes]
    can_be: [serialization, config-library]
    companions: [pydantic-settings]
  marshmallow:
    name: marshmallow
    words: [marshmallow]
    packages: {python: [marshmallow, marshmallow-sqlalchemy, flask-marshmallow, marshmallow-dataclass, webargs]}
    also: [serialization]
  msgspec:
    name: msgspec
    packages: {python: [msgspec]}
    also: [data-classes, serialization]
    can_be: [json-library]
  cerberus:
    name: Cerberus
    packages: {python: [cerberus]}
  voluptuous:
    name: Voluptuous
    words: [voluptuous]
    packages: {python: [voluptuous]}
  schematics:
    name: Schematics
    words: [schematics]
    packages: {python: [schematics]}
  colander:
    name: Colander
    words: [colander]
    packages: {python: [colander]}
  trafaret:
    name: Trafaret
    packages: {python: [trafaret]}
  zod:
    name: Zod
    packages: {js: [zod, zod-validation-error, nestjs-zod, drizzle-zod, "@hono/zod-validator", "@zod/zod"]}
    imports: {js: [zod, nestjs-zod, drizzle-zod, "@hono/zod-validator", "@hookform/resolvers/zod", "@zod/zod"]}
  yup:
    name: Yup
    words: [yup]
    packages: {js: [yup]}
    imports: {js: [yup, "@hookform/resolvers/yup"]}
  joi:
    name: Joi
    words: [celebrate]
    packages: {js: [joi, "@hapi/joi", celebrate]}
  valibot:
    name: Valibot
    packages: {js: [valibot]}
  arktype:
    name: ArkType
    packages: {js: [arktype]}
  superstruct:
    name: Superstruct
    packages: {js: [superstruct]}
  io-ts:
    name: io-ts
    packages: {js: [io-ts]}
  runtypes:
    name: Runtypes
    packages: {js: [runtypes]}
  typebox:
    name: TypeBox
    packages: {js: ["@sinclair/typebox", typebox]}
    companions: [ajv]
  # It is often declared only to settle a build tool's peer dependency.
  ajv:
    name: Ajv
    imports: {js: [ajv]}
    companions: [typebox]
  class-validator:
    name: class-validator
    packages: {js: [class-validator]}
  express-validator:
    name: express-validator
    packages: {js: [express-validator]}
  typia:
    name: typia
    packages: {js: [typia]}
  vinejs:
    name: VineJS
    packages: {js: ["@vinejs/vine"]}
  effect-schema:
    name: Effect Schema
    packages: {js: ["@effect/schema"]}
    imports: {js: ["@effect/schema", effect/Schema]}
  vest:
    name: Vest
    words: [vest]
    packages: {js: [vest]}
  go-playground-validator:
    name: go-playground/validator
    aka: [validator]
    words: [validator]
    packages: {go: [github.com/go-playground/validator, gopkg.in/go-playground/validator.v9]}
  ozzo-validation:
    name: ozzo-validation
    packages: {go: [github.com/go-ozzo/ozzo-validation]}
  govalidator:
    name: govalidator
    packages: {go: [github.com/asaskevich/govalidator]}
  validator-rust:
    name: validator
    words: [validator]
    packages: {rust: [validator]}
  garde:
    name: garde
    packages: {rust: [garde]}
  bean-validation:
    name: Bean Validation
    aka: [hibernate validator, jakarta validation]
    packages:
      jvm: ["org.hibernate.validator:hibernate-validator", "jakarta.validation:jakarta.validation-api",
        "org.springframework.boot:spring-boot-starter-validation"]
    imports: {jvm: [jakarta.validation, javax.validation]}
  konform:
    name: Konform
    packages: {jvm: ["io.konform:*"]}
    imports: {jvm: [io.konform]}
  dry-validation:
    name: dry-validation
    packages: {ruby: [dry-validation, dry-schema]}
    imports: {ruby: [dry/validation, dry/schema]}
  symfony-validator:
    name: Symfony Validator
    packages: {php: [symfony/validator]}
    imports: {php: [Symfony\Component\Validator]}
  respect-validation:
    name: Respect/Validation
    packages: {php: [respect/validation]}
    imports: {php: [Respect\Validation]}
  fluentvalidation:
    name: FluentValidation
    packages: {dotnet: [FluentValidation, "FluentValidation.*"]}
    imports: {dotnet: [FluentValidation]}
