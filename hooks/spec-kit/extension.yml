schema_version: "1.0"
extension:
  id: driftcheck
  name: driftcheck
  version: 0.1.0
  description: Checks the implementation against the constitution and the feature's plan
requires:
  speckit_version: ">=0.1.0"
provides:
  commands:
    - name: speckit.driftcheck.start
      file: commands/start.md
      description: Lock the plan, and mark where the implementation begins
    - name: speckit.driftcheck.verify
      file: commands/verify.md
      description: Check the implementation against the plan
hooks:
  before_implement:
    command: speckit.driftcheck.start
    optional: false
  after_implement:
    command: speckit.driftcheck.verify
    optional: false
