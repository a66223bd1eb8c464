label: HTTP mocking library
subjects: [http mocking, http mock, api mocking, api mock, network mocking, request mocking, mock server, http stub,
  http stubbing]
hints: [mocking, mock, test, testing]
tooling: true
interchangeable: true
technologies:
  msw:
    name: MSW
    aka: [mock service worker]
    packages: {js: [msw]}
  nock:
    name: Nock
    packages: {js: [nock]}
  fetch-mock:
    name: fetch-mock
    packages: {js: [fetch-mock, jest-fetch-mock, vitest-fetch-mock]}
  axios-mock-adapter:
    name: axios-mock-adapter
    packages: {js: [axios-mock-adapter]}
  mirage-js:
    name: Mirage JS
    packages: {js: [miragejs]}
  pollyjs:
    name: Polly.js
    packages: {js: ["@pollyjs/core"]}
  responses:
    name: responses
    words: [responses]
    packages: {python: [responses]}
  respx:
    name: RESPX
    packages: {python: [respx]}
  requests-mock:
    name: requests-mock
    packages: {python: [requests-mock]}
  pytest-httpx:
    name: pytest-httpx
    packages: {python: [pytest-httpx]}
    implies: [pytest]
  aioresponses:
    name: aioresponses
    packages: {python: [aioresponses]}
  httpretty:
    name: HTTPretty
    packages: {python: [httpretty]}
  vcr-py:
    name: VCR.py
    aka: [vcr]
    packages: {python: [vcrpy, pytest-recording, pytest-vcr]}
    imports: {python: [vcr]}
  betamax:
    name: Betamax
    packages: {python: [betamax]}
  pook:
    name: pook
    packages: {python: [pook]}
  httpmock-go:
    name: httpmock
    words: [httpmock]
    packages: {go: [github.com/jarcoal/httpmock]}
  gock:
    name: gock
    packages: {go: [github.com/h2non/gock, gopkg.in/h2non/gock.v1]}
  wiremock-rs:
    name: wiremock-rs
    aka: [wiremock]
    packages: {rust: [wiremock]}
  mockito-rust:
    name: mockito
    packages: {rust: [mockito]}
  httpmock-rust:
    name: httpmock
    words: [httpmock]
    packages: {rust: [httpmock]}
  wiremock:
    name: WireMock
    packages: {jvm: ["org.wiremock:*", "com.github.tomakehurst:wiremock*"], dotnet: [WireMock.Net]}
    imports: {jvm: [com.github.tomakehurst.wiremock], dotnet: [WireMock]}
  mockwebserver:
    name: MockWebServer
    packages: {jvm: [com.squareup.okhttp3:mockwebserver]}
    imports: {jvm: [okhttp3.mockwebserver]}
  mockserver:
    name: MockServer
    words: [mockserver]
    packages: {jvm: ["org.mock-server:*"]}
    imports: {jvm: [org.mockserver]}
  webmock:
    name: WebMock
    packages: {ruby: [webmock]}
    companions: [vcr-ruby]
  vcr-ruby:
    name: VCR
    packages: {ruby: [vcr]}
    companions: [webmock]
