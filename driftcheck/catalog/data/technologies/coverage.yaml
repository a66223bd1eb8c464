label: coverage tool
subjects: [coverage, code coverage, test coverage, coverage tool, coverage provider, 覆盖率, カバレッジ,
  cobertura de código, testabdeckung]
bans: [coverage tool]
interchangeable: true
tooling: true
technologies:
  coverage-py:
    name: Coverage.py
    words: [coverage]
    packages: {python: [coverage, pytest-cov]}
    files: [".coveragerc"]
    settings: ["tool:coverage"]
  slipcover:
    name: SlipCover
    packages: {python: [slipcover]}
  istanbul:
    name: Istanbul
    packages: {js: [nyc, istanbul]}
    files: [".nycrc", ".nycrc.json"]
    settings: [command:nyc]
    companions: [vitest-coverage-istanbul]
  c8-coverage:
    name: c8
    packages: {js: [c8]}
    files: [".c8rc", ".c8rc.json"]
    settings: [command:c8]
    companions: [vitest-coverage-v8]
  vitest-coverage-v8:
    name: "@vitest/coverage-v8"
    aka: [v8, v8 coverage]
    words: [v8]
    packages: {js: ["@vitest/coverage-v8"]}
    implies: [vitest]
  vitest-coverage-istanbul:
    name: "@vitest/coverage-istanbul"
    packages: {js: ["@vitest/coverage-istanbul"]}
    implies: [vitest]
  tarpaulin:
    name: Tarpaulin
    aka: [cargo-tarpaulin]
    files: [tarpaulin.toml, ".tarpaulin.toml"]
    settings: ["command:cargo tarpaulin"]
    ecosystems: [rust]
  cargo-llvm-cov:
    name: cargo-llvm-cov
    aka: [llvm-cov]
    settings: ["command:cargo llvm-cov"]
    ecosystems: [rust]
  grcov:
    name: grcov
    settings: ["command:grcov"]
    ecosystems: [rust]
  jacoco:
    name: JaCoCo
    packages: {jvm: ["org.jacoco:*"]}
  kover:
    name: Kover
    packages: {jvm: ["org.jetbrains.kotlinx:kover-*"]}
  simplecov:
    name: SimpleCov
    packages: {ruby: [simplecov]}
  coverlet:
    name: Coverlet
    packages: {dotnet: [coverlet.collector, coverlet.msbuild]}
