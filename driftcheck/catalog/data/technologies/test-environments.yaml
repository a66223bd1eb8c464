label: test environment runner
subjects: [test automation, test matrix, test orchestration, test environment, multi-version testing]
hints: [task runner, test, testing, automation, tooling]
tooling: true
interchangeable: true
technologies:
  tox:
    name: tox
    packages: {python: [tox, tox-uv, tox-gh-actions]}
    files: [tox.toml]
    settings: [tool:tox, command:tox]
    can_be: [task-runner]
  nox:
    name: Nox
    packages: {python: [nox]}
    files: [noxfile.py]
    settings: [command:nox]
    can_be: [task-runner]
