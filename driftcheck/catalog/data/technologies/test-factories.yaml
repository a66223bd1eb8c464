label: test factory library
subjects: [test factory, test factories, factory library, model factory, object factory, test data factory,
  fixture factory]
hints: [test data, fixture, factory, factories]
bans: [factory library]
interchangeable: true
tooling: true
technologies:
  factory-boy:
    name: factory_boy
    packages: {python: [factory-boy, pytest-factoryboy]}
    imports: {python: [factory, pytest_factoryboy]}
    companions: [faker]
  polyfactory:
    name: Polyfactory
    packages: {python: [polyfactory, pydantic-factories]}
    companions: [faker]
  model-bakery:
    name: Model Bakery
    packages: {python: [model-bakery, model-mommy]}
  mixer:
    name: mixer
    words: [mixer]
    packages: {python: [mixer]}
  fishery:
    name: Fishery
    words: [fishery]
    packages: {js: [fishery]}
  rosie:
    name: Rosie
    packages: {js: [rosie]}
  factory-bot:
    name: factory_bot
    aka: [factory girl]
    packages: {ruby: [factory_bot, factory_bot_rails]}
  fabrication:
    name: Fabrication
    words: [fabrication]
    packages: {ruby: [fabrication]}
  autofixture:
    name: AutoFixture
    packages: {dotnet: [AutoFixture]}
  bogus:
    name: Bogus
    words: [bogus]
    packages: {dotnet: [Bogus]}
    can_be: [fake-data]
  instancio:
    name: Instancio
    packages: {jvm: ["org.instancio:*"]}
    imports: {jvm: [org.instancio]}
  easy-random:
    name: Easy Random
    packages: {jvm: ["org.jeasy:easy-random-core"]}
    imports: {jvm: [org.jeasy.random]}
