label: assertion library
subjects: [assertion, assertion library, test assertion, matcher library, 断言]
hints: [test, testing, unit test, matcher]
bans: [assertion library]
tooling: true
interchangeable: true
technologies:
  chai:
    name: Chai
    packages: {js: [chai, chai-as-promised, sinon-chai]}
  shouldjs:
    name: Should.js
    words: [should]
    packages: {js: [should]}
  expectjs:
    name: expect.js
    packages: {js: [expect.js]}
  power-assert:
    name: power-assert
    packages: {js: [power-assert]}
  # Application code uses node:assert for its invariants, so importing it proves no choice.
  node-assert:
    name: node:assert
    ecosystems: [js]
    builtin: true
  testify:
    name: Testify
    words: [testify]
    packages: {go: [github.com/stretchr/testify]}
    can_be: [test-runner, mocking]
    companions: [mockery]
  gomega:
    name: Gomega
    packages: {go: [github.com/onsi/gomega]}
  gotest-tools:
    name: gotest.tools
    packages: {go: [gotest.tools]}
  quicktest:
    name: quicktest
    packages: {go: [github.com/frankban/quicktest, github.com/go-quicktest/qt]}
  matryer-is:
    name: matryer/is
    packages: {go: [github.com/matryer/is]}
  assertj:
    name: AssertJ
    packages: {jvm: ["org.assertj:*"]}
    imports: {jvm: [org.assertj]}
  # Spring's MockMvc takes Hamcrest matchers whichever library asserts.
  hamcrest:
    name: Hamcrest
    ecosystems: [jvm]
  google-truth:
    name: Google Truth
    packages: {jvm: [com.google.truth:truth]}
    imports: {jvm: [com.google.common.truth]}
  fluent-assertions:
    name: Fluent Assertions
    packages: {dotnet: [FluentAssertions]}
  awesomeassertions:
    name: AwesomeAssertions
    packages: {dotnet: [AwesomeAssertions]}
  shouldly:
    name: Shouldly
    packages: {dotnet: [Shouldly]}
  assertpy:
    name: assertpy
    packages: {python: [assertpy]}
  pyhamcrest:
    name: PyHamcrest
    packages: {python: [pyhamcrest]}
    imports: {python: [hamcrest]}
