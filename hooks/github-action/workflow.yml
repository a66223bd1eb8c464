# Save as .github/workflows/driftcheck.yml, with a copy or a submodule of driftcheck in tools/driftcheck.
name: Decisions
on: pull_request
permissions:
  contents: read
jobs:
  driftcheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: true
      - uses: ./tools/driftcheck/hooks/github-action
        with:
          strict: false
