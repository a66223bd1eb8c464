label: retry library
subjects: [retry, retries, retry library, retry logic, retrying, retry policy, retry strategy, backoff, 重试,
  リトライ, reintentos]
hints: [resilience, fault tolerance]
bans: [retry library]
interchangeable: true
technologies:
  tenacity:
    name: Tenacity
    words: [tenacity]
    packages: {python: [tenacity]}
  # Listing the package would make the strategy a spelling of it.
  backoff-python:
    name: litl/backoff
    aka: [backoff package, backoff library]
    imports: {python: [backoff]}
  stamina:
    name: stamina
    words: [stamina]
    packages: {python: [stamina]}
    companions: [tenacity]
  retrying:
    name: retrying
    words: [retrying]
    packages: {python: [retrying]}
  p-retry:
    name: p-retry
    packages: {js: [p-retry]}
  async-retry:
    name: async-retry
    words: [async-retry]
    packages: {js: [async-retry]}
  # Listing the package would make the strategy a spelling of it.
  exponential-backoff:
    name: exponential-backoff package
    imports: {js: [exponential-backoff]}
  promise-retry:
    name: promise-retry
    packages: {js: [promise-retry]}
  cockatiel:
    name: Cockatiel
    packages: {js: [cockatiel]}
  cenkalti-backoff:
    name: cenkalti/backoff
    packages: {go: [github.com/cenkalti/backoff]}
  retry-go:
    name: retry-go
    packages: {go: [github.com/avast/retry-go]}
  go-retry:
    name: go-retry
    packages: {go: [github.com/sethvargo/go-retry]}
  backon:
    name: backon
    packages: {rust: [backon]}
  backoff-rust:
    name: backoff crate
    imports: {rust: [backoff]}
  tokio-retry:
    name: tokio-retry
    packages: {rust: [tokio-retry]}
  resilience4j:
    name: Resilience4j
    packages: {jvm: ["io.github.resilience4j:*"]}
    imports: {jvm: [io.github.resilience4j]}
  spring-retry:
    name: Spring Retry
    packages: {jvm: ["org.springframework.retry:spring-retry"]}
    imports: {jvm: [org.springframework.retry]}
  failsafe:
    name: Failsafe
    words: [failsafe]
    packages: {jvm: ["dev.failsafe:failsafe"]}
    imports: {jvm: [dev.failsafe]}
  hystrix:
    name: Hystrix
    packages: {jvm: ["com.netflix.hystrix:*"]}
    imports: {jvm: [com.netflix.hystrix]}
  polly:
    name: Polly
    packages: {dotnet: [Polly, Polly.Core]}
