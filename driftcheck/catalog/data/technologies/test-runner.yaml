label: test runner
subjects: [test runner, test framework, testing framework, unit test, unit testing, testing, test, test suite,
  test tool, integration test, integration testing, 测试, 测试框架, 单元测试, テスト, テストフレームワーク, pruebas, testes, testframework,
  tests unitaires]
hints: [qa, quality, component test, tooling]
bans: [test framework, testing framework]
tooling: true
technologies:
  pytest:
    name: pytest
    aka: [py.test]
    packages: {python: [pytest, "pytest-*"]}
    imports: {python: [pytest, pytest_asyncio]}
    files: [pytest.ini]
    settings: [tool:pytest, command:pytest]
  # Only the runner's own names count: pytest suites import unittest for its mocks.
  unittest:
    name: unittest
    aka: [pyunit]
    imports: {python: [unittest.TestCase, unittest.IsolatedAsyncioTestCase, unittest.main]}
    settings: [command:unittest]
    builtin: true
  nose:
    name: nose
    aka: [nosetests]
    words: [nose]
    packages: {python: [nose, pynose]}
    imports: {python: [nose]}
    settings: [command:nosetests]
    companions: [unittest]
  nose2:
    name: nose2
    packages: {python: [nose2]}
    settings: [command:nose2]
    companions: [unittest]
  ward:
    name: Ward
    words: [ward]
    packages: {python: [ward]}
    settings: [tool:ward]
  jest:
    name: Jest
    packages:
      js: [jest, ts-jest, babel-jest, "@jest/globals", "@swc/jest", jest-environment-jsdom, jest-expo,
        jest-preset-angular]
    files: ["jest.config.*"]
    settings: [package-json:jest, command:jest]
    can_be: [assertions, mocking]
  vitest:
    name: Vitest
    packages: {js: [vitest, "@vitest/ui", "@vitest/browser"]}
    files: ["vitest.config.*", "vitest.workspace.*"]
    settings: [command:vitest]
    can_be: [assertions, mocking]
    companions: [vite]
  mocha:
    name: Mocha
    packages: {js: [mocha, ts-mocha]}
    files: [".mocharc.*", mocha.opts]
    settings: [package-json:mocha, command:mocha]
    companions: [karma]
  jasmine:
    name: Jasmine
    packages: {js: [jasmine, jasmine-core]}
    files: [jasmine.json]
    settings: [command:jasmine]
    companions: [karma]
  karma:
    name: Karma
    words: [karma]
    packages: {js: [karma]}
    files: ["karma.conf.*"]
    settings: [command:karma]
    companions: [jasmine, mocha, qunit]
  ava:
    name: AVA
    packages: {js: [ava]}
    files: ["ava.config.*"]
    settings: [package-json:ava, command:ava]
  tape:
    name: tape
    words: [tape]
    packages: {js: [tape]}
  node-tap:
    name: node-tap
    words: [tap]
    packages: {js: [tap]}
    files: [.taprc]
  uvu:
    name: uvu
    packages: {js: [uvu]}
  qunit:
    name: QUnit
    packages: {js: [qunit, ember-qunit]}
  node-test:
    name: node:test
    aka: [node test runner, node.js test runner, node --test]
    imports: {js: [node:test]}
    settings: [command:node --test]
    builtin: true
  bun-test:
    name: bun:test
    imports: {js: [bun:test]}
    settings: [command:bun test]
    builtin: true
  deno-test:
    name: deno test
    settings: [command:deno test]
    ecosystems: [js]
    builtin: true
  web-test-runner:
    name: Web Test Runner
    packages: {js: ["@web/test-runner"]}
    companions: [mocha]
  japa:
    name: Japa
    packages: {js: ["@japa/runner"]}
  rstest-js:
    name: Rstest
    packages: {js: ["@rstest/core"]}
  go-test:
    name: go test
    aka: [go testing, stdlib testing, testing package]
    ecosystems: [go]
    builtin: true
    can_be: [assertions]
  ginkgo:
    name: Ginkgo
    packages: {go: [github.com/onsi/ginkgo]}
    settings: [command:ginkgo]
    companions: [gomega]
  goconvey:
    name: GoConvey
    packages: {go: [github.com/smartystreets/goconvey]}
  gocheck:
    name: gocheck
    packages: {go: [gopkg.in/check.v1]}
  cargo-test:
    name: cargo test
    ecosystems: [rust]
    builtin: true
    companions: [cargo-nextest]
  cargo-nextest:
    name: cargo-nextest
    aka: [nextest]
    files: [.config/nextest.toml]
    settings: [command:cargo nextest]
    ecosystems: [rust]
  junit:
    name: JUnit
    aka: [junit jupiter, junit5, junit4]
    packages: {jvm: [junit:junit, "org.junit.jupiter:*"]}
    imports: {jvm: [org.junit]}
  testng:
    name: TestNG
    packages: {jvm: [org.testng:testng]}
    imports: {jvm: [org.testng]}
  spock:
    name: Spock
    packages: {jvm: ["org.spockframework:*"]}
    imports: {jvm: [spock.lang]}
    companions: [junit]
  kotest:
    name: Kotest
    packages: {jvm: ["io.kotest:kotest-runner-*"]}
    imports: {jvm: [io.kotest.core]}
    companions: [junit]
  scalatest:
    name: ScalaTest
    packages: {jvm: ["org.scalatest:*"]}
    imports: {jvm: [org.scalatest]}
  rspec:
    name: RSpec
    packages: {ruby: [rspec, rspec-rails, rspec-core]}
    files: [.rspec]
    settings: [command:rspec]
  minitest:
    name: Minitest
    packages: {ruby: [minitest, minitest-rails]}
  test-unit:
    name: test-unit
    packages: {ruby: [test-unit]}
    imports: {ruby: [test/unit]}
  phpunit:
    name: PHPUnit
    packages: {php: [phpunit/phpunit]}
    imports: {php: [PHPUnit]}
    settings: [command:phpunit]
  pest-php:
    name: Pest
    words: [pest]
    packages: {php: [pestphp/pest]}
    settings: [command:pest]
    companions: [phpunit]
  codeception:
    name: Codeception
    packages: {php: [codeception/codeception]}
    files: [codeception.yml]
    settings: [command:codecept]
    companions: [phpunit]
  phpspec:
    name: phpspec
    packages: {php: [phpspec/phpspec]}
  xunit:
    name: xUnit
    aka: [xunit.net]
    packages: {dotnet: [xunit, xunit.v3]}
    imports: {dotnet: [Xunit]}
  nunit:
    name: NUnit
    packages: {dotnet: [NUnit]}
  mstest:
    name: MSTest
    packages: {dotnet: [MSTest, MSTest.TestFramework]}
    imports: {dotnet: [Microsoft.VisualStudio.TestTools.UnitTesting]}
  tunit:
    name: TUnit
    packages: {dotnet: [TUnit]}
  xctest:
    name: XCTest
    imports: {swift: [XCTest]}
    builtin: true
  # Tests of the user interface and of performance still need XCTest.
  swift-testing:
    name: Swift Testing
    packages: {swift: [swift-testing]}
    imports: {swift: [Testing]}
    builtin: true
    companions: [xctest]
