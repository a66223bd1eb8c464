label: snapshot testing library
subjects: [snapshot testing library, snapshot library]
interchangeable: true
tooling: true
technologies:
  syrupy:
    name: Syrupy
    packages: {python: [syrupy]}
  pytest-snapshot:
    name: pytest-snapshot
    packages: {python: [pytest-snapshot]}
  inline-snapshot:
    name: inline-snapshot
    words: [inline snapshot]
    packages: {python: [inline-snapshot]}
  snapshottest:
    name: snapshottest
    words: [snapshottest]
    packages: {python: [snapshottest]}
