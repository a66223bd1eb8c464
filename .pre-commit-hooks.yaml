- id: driftcheck
  name: driftcheck
  description: Checks that the staged change agrees with the decisions in decisions.md.
  entry: driftcheck verify --staged --no-log --allow-decision-changes
  language: python
  pass_filenames: false
  always_run: true
  # A hook that passes is otherwise silent, also about minor drift and about having nothing to check.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
