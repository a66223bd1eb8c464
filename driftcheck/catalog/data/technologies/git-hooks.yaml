label: Git hook manager
subjects: [git hook, commit hook, pre-commit hook, hook manager, hook runner, git 钩子]
hints: [hook, pre-commit, code quality, tooling]
tooling: true
spans_ecosystems: true
interchangeable: true
technologies:
  pre-commit:
    name: pre-commit
    words: [pre-commit]
    packages: {python: [pre-commit]}
    files: [.pre-commit-config.yaml, .pre-commit-config.yml]
    settings: [action:pre-commit/action, command:pre-commit install, command:pre-commit run]
  prek:
    name: prek
    packages: {python: [prek]}
    files: [prek.toml]
    settings: [action:j178/prek-action]
    companions: [pre-commit]
  husky:
    name: Husky
    packages: {js: [husky]}
    files: [.husky/pre-commit, .husky/pre-push, .husky/commit-msg, .huskyrc, ".huskyrc.*"]
    settings: [package-json:husky, command:husky]
    companions: [pre-commit]
  lefthook:
    name: Lefthook
    packages: {js: [lefthook, "@evilmartians/lefthook"]}
    files: [lefthook.yml, lefthook.yaml, .lefthook.yml]
    settings: [command:lefthook]
  simple-git-hooks:
    name: simple-git-hooks
    packages: {js: [simple-git-hooks]}
    settings: [package-json:simple-git-hooks]
  yorkie:
    name: yorkie
    packages: {js: [yorkie]}
  overcommit:
    name: Overcommit
    words: [overcommit]
    packages: {ruby: [overcommit]}
    files: [.overcommit.yml]
  cargo-husky:
    name: cargo-husky
    packages: {rust: [cargo-husky]}
  grumphp:
    name: GrumPHP
    packages: {php: [phpro/grumphp]}
    files: [grumphp.yml]
  captainhook:
    name: CaptainHook
    packages: {php: [captainhook/captainhook]}
    files: [captainhook.json]
