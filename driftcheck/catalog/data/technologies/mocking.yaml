label: mocking library
subjects: [mocking, mock, mock library, mocking library, mocking framework, test double, mock generation, モック]
hints: [test, testing, stub]
bans: [mocking library, mocking framework]
tooling: true
interchangeable: true
technologies:
  unittest-mock:
    name: unittest.mock
    words: [mock]
    packages: {python: [mock]}
    imports: {python: [unittest.mock, mock]}
    builtin: true
    companions: [pytest-mock]
  pytest-mock:
    name: pytest-mock
    packages: {python: [pytest-mock]}
    implies: [pytest]
    companions: [unittest-mock]
  flexmock:
    name: flexmock
    packages: {python: [flexmock]}
  mockito-python:
    name: mockito-python
    aka: [mockito]
    packages: {python: [mockito]}
  sinon:
    name: Sinon
    aka: [sinon.js]
    packages: {js: [sinon]}
  testdoublejs:
    name: testdouble.js
    packages: {js: [testdouble]}
  ts-mockito:
    name: ts-mockito
    packages: {js: [ts-mockito]}
  gomock:
    name: GoMock
    aka: [mockgen]
    packages: {go: [go.uber.org/mock, github.com/golang/mock]}
  mockery:
    name: mockery
    aka: [testify mock]
    words: [mockery]
    packages: {go: [github.com/vektra/mockery]}
    imports: {go: [github.com/stretchr/testify/mock]}
    files: [.mockery.yaml, .mockery.yml]
  moq-go:
    name: moq
    packages: {go: [github.com/matryer/moq]}
  counterfeiter:
    name: counterfeiter
    packages: {go: [github.com/maxbrunsfeld/counterfeiter]}
  minimock:
    name: minimock
    packages: {go: [github.com/gojuno/minimock]}
  mockall:
    name: Mockall
    packages: {rust: [mockall]}
  mockito:
    name: Mockito
    packages: {jvm: ["org.mockito:*", "org.mockito.kotlin:*"]}
    imports: {jvm: [org.mockito]}
  mockk:
    name: MockK
    packages: {jvm: ["io.mockk:*"]}
    imports: {jvm: [io.mockk]}
  easymock:
    name: EasyMock
    packages: {jvm: [org.easymock:easymock]}
    imports: {jvm: [org.easymock]}
  jmockit:
    name: JMockit
    packages: {jvm: [org.jmockit:jmockit]}
    imports: {jvm: [mockit]}
  moq:
    name: Moq
    packages: {dotnet: [Moq]}
  nsubstitute:
    name: NSubstitute
    packages: {dotnet: [NSubstitute]}
  fakeiteasy:
    name: FakeItEasy
    packages: {dotnet: [FakeItEasy]}
  mockery-php:
    name: Mockery
    words: [mockery]
    packages: {php: [mockery/mockery]}
  prophecy:
    name: Prophecy
    words: [prophecy]
    packages: {php: [phpspec/prophecy]}
