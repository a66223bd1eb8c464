label: monorepo tool
subjects: [monorepo, monorepo tool, monorepo tooling, monorepo manager, build orchestration, build orchestrator, モノレポ]
hints: [workspace, repo structure, repository, build system, build, build tool, task runner, tooling]
bans: [monorepo tool]
tooling: true
technologies:
  turborepo:
    name: Turborepo
    words: [turbo]
    packages: {js: [turbo]}
    files: [turbo.json, turbo.jsonc]
    settings: [command:turbo]
  nx:
    name: Nx
    packages: {js: [nx, "@nx/*", "@nrwl/*"]}
    files: [nx.json]
    settings: [command:nx]
  # Lerna has run on Nx since version 6.
  lerna:
    name: Lerna
    packages: {js: [lerna]}
    files: [lerna.json]
    settings: [command:lerna]
    can_be: [release-tool]
    companions: [nx]
  rush:
    name: Rush
    words: [rush]
    packages: {js: ["@microsoft/rush"]}
    files: [rush.json]
    settings: [command:rush]
  moon:
    name: moon
    aka: [moonrepo]
    words: [moon]
    packages: {js: ["@moonrepo/cli"]}
    files: [.moon/workspace.yml]
  lage:
    name: Lage
    packages: {js: [lage]}
    files: [lage.config.js]
  wireit:
    name: Wireit
    packages: {js: [wireit]}
