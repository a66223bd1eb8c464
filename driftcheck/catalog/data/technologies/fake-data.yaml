label: fake data library
subjects: [fake data, faker library, mock data, dummy data, fake data generation, 假数据, ダミーデータ]
hints: [test data, seed data, fixture, seeding]
bans: [fake data library]
interchangeable: true
tooling: true
technologies:
  faker:
    name: Faker
    aka: [faker.js]
    packages: {python: [faker], js: ["@faker-js/faker", faker], ruby: [faker], php: [fakerphp/faker]}
    imports: {php: [Faker]}
  mimesis:
    name: Mimesis
    packages: {python: [mimesis]}
  chance:
    name: Chance
    words: [chance]
    packages: {js: [chance]}
  falso:
    name: Falso
    packages: {js: ["@ngneat/falso"]}
  casual:
    name: casual
    words: [casual]
    packages: {js: [casual]}
  gofakeit:
    name: Gofakeit
    packages: {go: [github.com/brianvoe/gofakeit]}
  go-faker:
    name: go-faker
    packages: {go: [github.com/go-faker/faker, github.com/bxcodec/faker]}
  datafaker:
    name: Datafaker
    packages: {jvm: ["net.datafaker:datafaker"]}
    imports: {jvm: [net.datafaker]}
  javafaker:
    name: Java Faker
    packages: {jvm: ["com.github.javafaker:javafaker"]}
    imports: {jvm: [com.github.javafaker]}
  ffaker:
    name: ffaker
    packages: {ruby: [ffaker]}
