label: property testing library
subjects: [property testing, property test, property-based testing, property-based test, generative testing]
hints: [test, testing, fuzzing]
bans: [property testing, property-based testing]
tooling: true
technologies:
  hypothesis:
    name: Hypothesis
    words: [hypothesis]
    packages: {python: [hypothesis]}
  pytest-quickcheck:
    name: pytest-quickcheck
    packages: {python: [pytest-quickcheck]}
  fast-check:
    name: fast-check
    packages: {js: [fast-check, "@fast-check/*"]}
  jsverify:
    name: JSVerify
    packages: {js: [jsverify]}
  proptest:
    name: proptest
    packages: {rust: [proptest]}
  quickcheck:
    name: QuickCheck
    packages: {rust: [quickcheck]}
  rapid-go:
    name: rapid
    words: [rapid]
    packages: {go: [pgregory.net/rapid]}
  gopter:
    name: gopter
    packages: {go: [github.com/leanovate/gopter]}
  jqwik:
    name: jqwik
    packages: {jvm: ["net.jqwik:*"]}
    imports: {jvm: [net.jqwik]}
  junit-quickcheck:
    name: junit-quickcheck
    packages: {jvm: ["com.pholser:junit-quickcheck-*"]}
    imports: {jvm: [com.pholser.junit.quickcheck]}
  fscheck:
    name: FsCheck
    packages: {dotnet: [FsCheck, FsCheck.Xunit]}
  cscheck:
    name: CsCheck
    packages: {dotnet: [CsCheck]}
