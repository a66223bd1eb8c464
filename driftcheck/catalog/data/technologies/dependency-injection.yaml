label: dependency injection framework
subjects: [dependency injection, di, di container, di framework, ioc, ioc container, inversion of control,
  service container, 依赖注入, 依存性注入, inyección de dependencias, injeção de dependência]
hints: [wiring, injection]
bans: [di framework, di container, di library, dependency injection framework, dependency injection container,
  dependency injection library, ioc container]
technologies:
  dependency-injector:
    name: Dependency Injector
    packages: {python: [dependency-injector]}
  injector:
    name: Injector
    words: [injector]
    packages: {python: [injector]}
  dishka:
    name: Dishka
    packages: {python: [dishka]}
  punq:
    name: punq
    packages: {python: [punq]}
  lagom:
    name: Lagom
    packages: {python: [lagom]}
  svcs:
    name: svcs
    packages: {python: [svcs]}
  wireup:
    name: Wireup
    packages: {python: [wireup]}
  inversify:
    name: InversifyJS
    packages: {js: [inversify]}
  tsyringe:
    name: TSyringe
    packages: {js: [tsyringe]}
  typedi:
    name: TypeDI
    packages: {js: [typedi]}
  awilix:
    name: Awilix
    packages: {js: [awilix]}
  typed-inject:
    name: typed-inject
    packages: {js: [typed-inject]}
  google-wire:
    name: Wire
    aka: [google wire]
    words: [wire]
    packages: {go: [github.com/google/wire]}
  uber-fx:
    name: Fx
    aka: [uber fx]
    words: [fx]
    packages: {go: [go.uber.org/fx]}
    companions: [uber-dig]
  uber-dig:
    name: dig
    words: [dig]
    packages: {go: [go.uber.org/dig]}
  samber-do:
    name: samber/do
    packages: {go: [github.com/samber/do]}
  guice:
    name: Guice
    aka: [google guice]
    packages: {jvm: ["com.google.inject:guice"]}
    imports: {jvm: [com.google.inject]}
  dagger-di:
    name: Dagger
    aka: [dagger 2]
    words: [dagger]
    packages: {jvm: ["com.google.dagger:dagger", "com.google.dagger:dagger-compiler"]}
    imports: {jvm: [dagger]}
  hilt:
    name: Hilt
    aka: [dagger hilt]
    words: [hilt]
    packages: {jvm: ["com.google.dagger:hilt-*"]}
    imports: {jvm: [dagger.hilt]}
    implies: [dagger-di]
  koin:
    name: Koin
    packages: {jvm: ["io.insert-koin:*"]}
    imports: {jvm: [org.koin]}
  kodein:
    name: Kodein
    packages: {jvm: ["org.kodein.di:*"]}
    imports: {jvm: [org.kodein.di]}
  php-di:
    name: PHP-DI
    packages: {php: [php-di/php-di]}
    imports: {php: [DI]}
  microsoft-di:
    name: Microsoft.Extensions.DependencyInjection
    ecosystems: [dotnet]
    builtin: true
  autofac:
    name: Autofac
    packages: {dotnet: [Autofac, "Autofac.*"]}
    imports: {dotnet: [Autofac]}
  ninject:
    name: Ninject
    packages: {dotnet: [Ninject]}
  simple-injector:
    name: Simple Injector
    packages: {dotnet: [SimpleInjector]}
  swinject:
    name: Swinject
    packages: {swift: [Swinject]}
  # Listing the package would make "factory functions" a choice of it.
  factorykit:
    name: FactoryKit
    imports: {swift: [Factory, FactoryKit]}
