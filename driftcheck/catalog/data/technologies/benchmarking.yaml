label: benchmark harness
subjects: [benchmark, benchmarking, microbenchmark, benchmark harness, benchmark framework]
hints: [performance]
interchangeable: true
tooling: true
technologies:
  pytest-benchmark:
    name: pytest-benchmark
    packages: {python: [pytest-benchmark]}
    implies: [pytest]
  pyperf:
    name: pyperf
    packages: {python: [pyperf]}
  asv:
    name: airspeed velocity
    aka: [asv]
    packages: {python: [asv]}
    files: [asv.conf.json]
  tinybench:
    name: Tinybench
    packages: {js: [tinybench]}
  mitata:
    name: mitata
    packages: {js: [mitata]}
  benchmark-js:
    name: Benchmark.js
    imports: {js: [benchmark]}
  criterion:
    name: Criterion
    words: [criterion]
    packages: {rust: [criterion]}
  divan:
    name: Divan
    words: [divan]
    packages: {rust: [divan]}
