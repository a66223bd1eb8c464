label: library for containers in tests
subjects: [test container library]
tooling: true
technologies:
  testcontainers:
    name: Testcontainers
    packages:
      python: [testcontainers]
      js: [testcontainers, "@testcontainers/*"]
      go: [github.com/testcontainers/testcontainers-go]
      rust: [testcontainers]
      jvm: ["org.testcontainers:*"]
      dotnet: [Testcontainers, "Testcontainers.*"]
    imports: {jvm: [org.testcontainers]}
  dockertest:
    name: dockertest
    packages: {go: [github.com/ory/dockertest]}
  pytest-docker:
    name: pytest-docker
    packages: {python: [pytest-docker]}
