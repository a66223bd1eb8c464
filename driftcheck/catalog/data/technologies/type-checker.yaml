label: type checker
subjects: [type checker, type checking, type check, typechecker, typechecking, typecheck, static typing, static type,
  类型检查, 型チェック]
hints: [type, typing, static analysis, type safety, code quality]
tooling: true
technologies:
  mypy:
    name: mypy
    packages: {python: [mypy]}
    files: [mypy.ini, .mypy.ini]
    settings: [tool:mypy, command:mypy, pre-commit:mypy]
  pyright:
    name: Pyright
    packages: {python: [pyright]}
    files: [pyrightconfig.json]
    settings: [tool:pyright, command:pyright, pre-commit:pyright, action:jakebailey/pyright-action]
  basedpyright:
    name: basedpyright
    packages: {python: [basedpyright]}
    settings: [tool:basedpyright, command:basedpyright]
    companions: [pyright]
  ty:
    name: ty
    packages: {python: [ty]}
    files: [ty.toml]
    settings: [tool:ty, command:ty check]
  pyrefly:
    name: Pyrefly
    packages: {python: [pyrefly]}
    files: [pyrefly.toml]
    settings: [tool:pyrefly, command:pyrefly]
  pyre:
    name: Pyre
    words: [pyre]
    packages: {python: [pyre-check]}
    files: [.pyre_configuration]
    settings: [command:pyre]
  pytype:
    name: pytype
    packages: {python: [pytype]}
    settings: [tool:pytype, command:pytype]
  tsc:
    name: tsc
    ecosystems: [js]
  flow-js:
    name: Flow
    words: [flow]
    packages: {js: [flow-bin]}
    files: [.flowconfig]
  sorbet:
    name: Sorbet
    words: [sorbet]
    packages: {ruby: [sorbet, sorbet-runtime]}
  steep:
    name: Steep
    words: [steep]
    packages: {ruby: [steep]}
    files: [Steepfile]
  phpstan:
    name: PHPStan
    aka: [larastan]
    packages: {php: [phpstan/phpstan, larastan/larastan]}
    files: [phpstan.neon, phpstan.neon.dist]
    settings: [command:phpstan]
  psalm:
    name: Psalm
    words: [psalm]
    packages: {php: [vimeo/psalm]}
    files: [psalm.xml]
    settings: [command:psalm]
