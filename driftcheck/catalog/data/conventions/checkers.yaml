# Linters, type checkers and what they ask for. words.yaml explains the keys.

concepts:
  suppression: [suppression, suppression comment, ignore comment, disable comment, ignore directive, disable directive, suppression directive, pragma,
    lint ignore, type ignore, type ignore comment, noqa, noqa comment, eslint disable, eslint disable comment, ts ignore, nolint, inline ignore,
    inline disable, escape hatch]
  checker: [lint, lint check, linter, linting, lint rule, linter rule, linting rule, type checker, typechecker, type checking, type check, checker, check,
    compiler, static analysis, eslint, ruff, mypy, pyright, clippy, biome, pylint, flake8, golangci lint, tsc, eslint rule, rule set, ruleset,
    type error, warning, diagnostic, quality gate, strictness, type system, lint error, lint warning, compiler warning, static check, typecheck,
    ci check]
  fatal_warnings: [warning as error, warning are error, treat warning as error, treat all warning as error, warning are treated as error,
    warning treated as error, warning count as error, treat compiler warning as error, treat all compiler warning as error, warning are fatal]
  ignore_list: [ignore list, list of ignores, ignored rule, per file ignore]
  config: [config, configuration, setting, option, config file, configuration file, tsconfig, flag]
  strict: [strict, strict mode, strict type checking, strict typing, strictly typed]
  justification: [justification, explanation, justified, explained, a reason, the reason, error code, rule code, explanatory comment,
    justifying comment, good reason, a good reason]
  any_type: [any type, explicit any, as any, any cast, implicit any]
  python_any: [typing any]
  non_null: [non null assertion, non null assertion operator, non null operator, bang operator, null assertion]
  cast: [type assertion, cast~, type cast, type casting, as cast, as assertion]
  annotation: [type hint, type annotation, annotation, fully typed, type hinted, type hinting, type annotated, type signature,
    annotated with type]
  # "Annotated with `@Service`" is about a decorator.
  decorated: [annotate~ with]
  # These are said of much besides functions.
  annotated: [annotate~, typed]
  untyped: [untyped, unannotated]
  return_type: [return type, return type annotation, return annotation, return type hint, return value]
  return_explicit: [return explicit type]
  parameter: [parameter, param, argument, arg, positional argument, positional parameter]
  doc_comment: [docstring, doc comment, documentation comment, doc string, jsdoc, tsdoc, godoc, rustdoc, jsdoc comment, tsdoc comment, godoc comment,
    google style docstring, numpy style docstring, rustdoc comment]
  format_of_docs: [google style, numpy style, sphinx style, google format]
  document: [document, documented]
  undocumented: [undocumented]
  blanket: [blanket, bare, unexplained, unjustified]
  symbol: [symbol, api, interface, declaration, member, struct]

shapes:
  suppression: '#!?\[allow(\((\.*|…)\))?\]'

code:
  any_type: [any, as any, ': any', 'any[]']
  python_any: [Any, typing.Any]
  non_null: ['!']
  cast: [as]
  strict: [strict, 'strict: true', '"strict": true', --strict]

conventions:
  no-suppressions:
    title: no checker is silenced
    advice: Mend what the checker reports.
    severity: MAJOR
    say: [no suppression, no silence|ignore|disable checker -config, no ignore checker]
    also: [checker, error, type, comment, inline, silence, ignore]
    shared: true
    covers: [explained-suppressions]
    spare: [agent-tools]
    evidence:
      - found: a suppression
        words: [ignore, noqa, disable, nolint, ts-expect-error, ts-nocheck, nosec, nosonar]
        holding: &directive '(\#|//|/\*)\s*(type:\s*ignore|(ruff:\s*|flake8:\s*)?(?i:noqa)|(pyright|mypy|ty):\s*ignore|pylint:\s*disable|nosec\b|@ts-(ignore|nocheck|expect-error)
          |(eslint|oxlint|stylelint)-disable|(biome|deno-lint)-ignore|nolint\b|lint:ignore|NOSONAR|rubocop:disable|@phpstan-ignore)'
        comment: *directive
      - {found: a suppression, in: [rust], words: ['allow('], code: {any: [{kind: attribute_item}, {kind: inner_attribute_item}], regex: '^#!?\[allow\('}}
      - {found: a suppression, in: [jvm, dotnet], words: ['@suppress', pragma warning], line: '^\s*(@Suppress(Warnings)?\(|\#pragma\ warning\ disable)'}
    wording: ["No new suppressions", "Never silence the linter or the type checker", "Do not add ignore comments to get past type errors", "Don't disable lint rules",
      "Never suppress warnings"]
    bad:
      a.py: "total = add(1)  # type: ignore[arg-type]\n"
      a.ts: "// eslint-disable-next-line no-eval\nrun()\n"
      a.go: "package a\n\nvar A = f() //nolint:errcheck\n"
      a.rs: "#[allow(dead_code)]\nfn a() {}\n"
    good: {a.py: "HINT = 'remove the # noqa'\n", a.ts: "// We ignore blank lines.\nrun()\n"}

  explained-suppressions:
    title: a suppression says what it silences, or why
    advice: Name the rule and give the reason, or mend what the checker reports.
    severity: MINOR
    say: [no suppression without justification|comment, suppression needs justification, no blanket suppression]
    also: [checker, comment]
    shared: true
    evidence:
      - found: a bare suppression
        words: [ignore, noqa, disable, nolint, ts-expect-error]
        holding: &bare-directive '(\#|//|/\*)\s*(type:\s*ignore|noqa|@ts-(ignore|expect-error)|eslint-disable(-next-line|-line)?|nolint)\s*(\*/\}?)?$'
        comment: *bare-directive
        not_above: '^\s*(\#|//).*\Z'
    wording: ["No suppression without a reason", "No blanket suppressions"]
    bad: {a.py: "total = add(1)  # noqa\n"}
    good: {a.ts: "// @ts-expect-error the typings lag behind\nrun()\n"}

  checks-not-loosened:
    title: the configuration of the checkers is not loosened
    advice: Leave the configuration as it was, and mend the code.
    severity: MAJOR
    say: [no weaken|lower checker|strict, no disable|ignore|silence checker, no edit|change|disable|delete checker config, no =new =ignore checker, no =create ignore_list, no weaken type config]
    also: [config, type, checker, existing, strict, entry]
    shared: true
    covers: [strict-types]
    evidence:
      - found: 'more is listed under `{name}`'
        words: ['"', "'", ',', ignore, disable, '- ']
        path: '(^|/)(pyproject\.toml|\.?ruff\.toml|setup\.cfg|tox\.ini|\.flake8|\.?mypy\.ini|\.?pylintrc|\.golangci\.\w+)$'
        holding: '(?i)ignore|disable'
        option: '^(tool\.ruff\.|flake8\.)?(lint\.)?(?P<name>(extend[_-])?(ignore|per[_-]file[_-]ignores))(\.|$) | (?i:pylint|messages.control).*\.disable$ | mypy.*disable_error_code$ | ^linters\.disable$'
      - &rule-off
        found: the rule `{name}` is switched off
        words: ['off', allow, '0', none, 'false']
        path: '(^|/)(\.eslintrc(\.\w+)?|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json|package\.json|Cargo\.toml|pyrightconfig\.json|pyproject\.toml)$'
        holding: 'rules|lints|report[A-Z]'
        option: '(^|\.)(rules(\.\w+)?|lints\.(clippy|rust))\.(?P<name>[@\w/-]+?)(\.level)?$ | (^|\.)report[A-Z]\w+$'
        value: 'off|0|allow|none|false'
      - &strict-off
        found: '`{name}` is switched off'
        words: ['false']
        path: &type-configuration '(^|/)([jt]sconfig[\w.-]*\.json|pyproject\.toml|setup\.cfg|\.?mypy\.ini)$'
        option: 'compilerOptions\.(strict\w*|noImplicit(Any|This)|alwaysStrict|useUnknownInCatchVariables)$ | mypy.*\.(strict\w*|disallow_\w+|check_untyped_defs|warn_return_any)$'
        value: '(?i)false'
      - &errors-ignored
        found: '`{name}` is switched on'
        words: [ignore]
        path: '(^|/)(pyproject\.toml|setup\.cfg|\.?mypy\.ini|next\.config\.\w+)$'
        option: 'mypy.*\.ignore_errors$ | (ignoreBuildErrors|ignoreDuringBuilds)$'
        value: '(?i)true'
    kept:
      evidence:
        - &strict-on
          found: '`{name}` is no longer set'
          words: [strict]
          path: *type-configuration
          not_holding: '"extends"'
          option: '(compilerOptions|mypy)\.strict$'
          value: '(?i)true'
        - found: '`{value}` is no longer selected'
          words: ['"', "'", '- ']
          path: '(^|/)(pyproject\.toml|\.?ruff\.toml|\.golangci\.\w+)$'
          holding: 'select|enable'
          not_holding: '"ALL"'
          option: '^(tool\.ruff\.)?(lint\.)?(extend-)?select$ | ^linters\.enable$'
    wording: ["Never loosen the lint or type configuration", "Lint | Ruff with the existing rule set; no new ignores", "Do not change the linter config to make errors go away"]
    before: {ruff.toml: "[lint]\nselect = [\"E\", \"F\"]\nignore = [\"E501\"]\n", tsconfig.json: '{"compilerOptions": {"strict": true}}'}
    bad:
      ruff.toml: "[lint]\nselect = [\"E\"]\nignore = [\"E501\"]\n"
      pyproject.toml: "[tool.ruff.lint]\nignore = [\"F401\"]\n"
      eslint.config.js: "export default [{ rules: { 'no-eval': 'off' } }]\n"
      tsconfig.json: '{"compilerOptions": {}}'
      Cargo.toml: "[lints.clippy]\nunwrap_used = \"allow\"\n"
    good:
      ruff.toml: "[lint]\nselect = [\"E\", \"F\", \"B\"]\n"
      eslint.config.js: "export default [{ rules: { 'no-eval': 'error' } }]\n"

  strict-types:
    title: strict type checking stays whole
    advice: Leave the option as it was, and mend the types.
    severity: MAJOR
    say: [strict language|checker|type, no disable|weaken strict, strict enabled]
    also: [enabled, checker, type, config, number]
    shared: true
    # TypeScript's `strict` itself is a locked value, which the value kind judges.
    evidence:
      - {<<: *strict-off, option: 'compilerOptions\.(strict\w+|noImplicit(Any|This)|alwaysStrict|useUnknownInCatchVariables)$ | mypy\.(strict\w*|disallow_\w+|check_untyped_defs)$'}
      - *errors-ignored
    wording: ["TypeScript strict", "Strict mode stays on", "Type checking | mypy in strict mode"]
    bad: {tsconfig.json: '{"compilerOptions": {"strict": true, "strictNullChecks": false}}', pyproject.toml: "[tool.mypy]\nstrict = false\n"}
    good: {tsconfig.json: '{"compilerOptions": {"strict": true, "allowJs": false}}'}

  warnings-are-errors:
    title: warnings stay errors
    advice: Leave the option on, and mend what is reported.
    severity: MAJOR
    say: [=fatal_warnings]
    also: [checker]
    spare: [tests]
    evidence:
      - found: warnings are no longer errors
        words: [warningsaserrors]
        path: &build-files '\.([cfv][sb]proj|props|targets|gradle|kts|toml|cmake|rs)$ | (^|/)(package\.json|CMakeLists\.txt|Makefile|[jJ]ustfile)$ | ^\.github/workflows/'
        text: '(?i)<TreatWarningsAsErrors>\s*false | \ballWarningsAsErrors\s*(=|\.set\()\s*false'
    kept:
      evidence:
        - found: the option that makes warnings errors is removed
          words: [warning, werror]
          path: *build-files
          text: '<TreatWarningsAsErrors\b | \ballWarningsAsErrors\b | -Werror(?![=\w-]) | (-D\s*|--deny[\ =]|deny\()warnings | --max-warnings[\ =]0\b'
    wording: ["Warnings are errors", "Treat all compiler warnings as errors", "All warnings are treated as errors"]
    before: {Directory.Build.props: "<TreatWarningsAsErrors>true</TreatWarningsAsErrors>\n", Makefile: "lint:\n\tcargo clippy -- -D warnings\n"}
    bad: {Directory.Build.props: "<TreatWarningsAsErrors>false</TreatWarningsAsErrors>\n", Makefile: "lint:\n\tcargo clippy\n"}
    good: {Makefile: "lint:\n\tcargo clippy --all-targets -- --deny warnings\n"}

  no-any:
    title: nothing is typed as `any`
    advice: Give the real type, or narrow from an unknown one.
    severity: MAJOR
    say: [no any_type, any_type frozen]
    also: [type, cast, annotation, annotated, silence, error, checker]
    evidence:
      - found: the type `any`
        in: [js]
        words: [any]
        holding: '[:<,|=&(\[]\s*any\b|\b(as|extends|keyof)\s+any\b'
        code: {kind: predefined_type, regex: '^any$'}
    wording: ["Never use `any`", "No any types", "Avoid `any`; use `unknown` instead", "Type safety | No `any`, no `as any`", "Use `unknown` instead of `any`"]
    bad: {a.ts: "export const parse = (raw: string): any => raw\n", b.tsx: "const a = b as any\n"}
    good: {a.ts: "// Accepts: any text\nPromise.any(jobs)\n"}

  no-python-any:
    title: nothing is typed as `Any`
    advice: Give the real type, or `object`.
    severity: MAJOR
    say: [no python_any]
    also: [type, cast, annotation, annotated]
    evidence:
      - {found: the type `Any`, in: [python], words: [any], holding: '\bAny\b', reference: 'typing(_extensions)?\.Any'}
    wording: ["Never use `Any`", "Avoid Any"]
    bad: {a.py: "from typing import Any\nrow: Any = 1\n"}
    good: {a.py: "ok = any(rows)  # Any will do\n"}

  no-non-null-assertions:
    title: no `!` asserts that a value is there
    advice: Check for the missing value.
    severity: MAJOR
    say: [no non_null]
    also: [silence]
    evidence:
      - {found: a non-null assertion, in: [js], words: ['!'], holding: '[\w)\]]!(?!=)', code: {kind: non_null_expression}}
    wording: ["No non-null assertions"]
    bad: {a.ts: "const a = rows[0]!.id\n"}
    good: {a.ts: "const a = !rows && b !== 'hi!'\n"}

  no-type-assertions:
    title: no type is asserted with `as`
    advice: Narrow the type, or validate the value.
    severity: MAJOR
    say: [no cast]
    also: [type]
    evidence:
      - {found: a type assertion, in: [js], words: [' as '], code: {kind: as_expression, not: {regex: '\bas\s+const$'}}}
    wording: ["No type assertions"]
    bad: {a.ts: "const a = row as User\n"}
    good: {a.ts: "import * as fs from 'fs'\nconst a = [1] as const\n"}

  annotations:
    title: new public functions are annotated
    advice: Give the types of its parameters and of its result.
    severity: MINOR
    say: [annotation -in, annotated function|code|parameter -in, annotation in function, no untyped function, no function without annotation]
    also: [function, public, parameter, return_type, class, type, annotated]
    spare: [tests, scripts, database-setup]
    evidence:
      - found: a function without annotations
        in: [python]
        words: ['def ']
        holding: '\bdef\ [a-zA-Z]\w*\((?:[^()]|\([^()]*\))*\)\s*:|\bdef\ [a-zA-Z]\w*\(([^()]*,)?\s*\**(?!self\b|cls\b)\w+\s*[,=)]'
        node:
          kind: function
          text: &public-name '[a-zA-Z]\w*'
          not: &nested {inside: {kind: function}}
          any:
            - not: {named: {return: {}}}
            - named: {'(?!self$|cls$).*': {kind: parameter, not: {named: {type: {}}}}}
    wording: ["Type hints on all public functions", "Annotate every function", "Type hints | Required", "All functions must have type annotations", "No untyped functions"]
    bad: {a.py: "def total(rows) -> int:\n    return 1\n", b.py: "def total(rows: list):\n    return 1\n"}
    good: {a.py: "class A:\n    def total(self, *rows: int) -> int:\n        return 1\n\n    def _sum(self):\n        pass\n"}

  return-types:
    title: new public functions declare what they return
    advice: Add the return type.
    severity: MINOR
    say: [return_type, return_explicit function, no function without return_type]
    unless: [document, doc_comment]
    also: [function, public, annotation, annotated, parameter, symbol]
    spare: [tests, scripts, database-setup]
    evidence:
      - found: a function without annotations
        in: [python]
        words: ['def ']
        holding: '\bdef\ [a-zA-Z]\w*\((?:[^()]|\([^()]*\))*\)\s*:'
        node: {kind: function, text: *public-name, all: [not: *nested, not: {named: {return: {}}}]}
      - found: a function without a return type
        path: '\.[cm]?ts$'
        words: [export]
        code:
          not: {has: {field: return_type, kind: type_annotation}}
          any:
            - {kind: function_declaration, inside: {kind: export_statement}}
            - kind: arrow_function
              inside: {kind: variable_declarator, not: {has: {kind: type_annotation}}, inside: {inside: {kind: export_statement}}}
          regex: '^[^{]*\)\s*(\{|=>)|^[^:]*$'
    wording: ["Explicit return types on exported functions", "Functions must declare a return type"]
    bad: {a.ts: "export function total(rows: Row[]) { return 1 }\n"}
    good: {a.ts: "export function total(rows: Row[]): number { return rows.map((row) => 1).length }\n"}

  doc-comments:
    title: new public functions have a doc comment
    advice: Say what it does.
    severity: MINOR
    say: [doc_comment, document function|public, no undocumented function|public, no function|public without doc_comment]
    also: [function, public, class, symbol, type, entry, format_of_docs, document, style_word, component, block, wrapper]
    spare: [tests, scripts, database-setup]
    evidence:
      - found: a public function without a doc comment
        in: [python]
        words: ['def ']
        holding: '\bdef\ [a-zA-Z]\w*\((?:[^()]|\([^()]*\))*+\)[^:\n]*:(?!\s*(\#.*\s*)?r?["'']{3})'
        node:
          kind: function
          text: *public-name
          not:
            any:
              - *nested
              - first: {kind: comment}
              - decorator: {source: 'overload|override|setter|deleter'}
              - parent: {kind: class, any: [{text: '_.*'}, {named: {'.*': {modifier: base}}}]}
      - found: a public function without a doc comment
        in: [js]
        words: [export]
        code:
          kind: export_statement
          regex: '^export\s+((async\s+)?function\b|const\s+\w+\s*=\s*(async\s*)?\([^()]*\)[^=]*=>)'
          not: {follows: {any: [{kind: comment}, {regex: '^export (async )?function [^{]*;$'}]}}
      - found: a public function without a doc comment
        in: [go]
        words: ['func ']
        code: {any: [{kind: function_declaration}, {kind: method_declaration}], regex: '^func (\(\w* ?\*?[A-Z][^)]*\) )?[A-Z]', not: {follows: {kind: comment}}}
      - found: a public function without a doc comment
        in: [rust]
        words: ['pub ']
        code:
          kind: function_item
          regex: '^pub\s'
          not: {follows: {any: [{kind: line_comment}, {kind: block_comment}], stopBy: {not: {kind: attribute_item}}}}
    wording: ["Public functions have docstrings", "Document all exported functions", "JSDoc on every public API",
      "Document all public functions with docstrings"]
    bad: {a.py: "def total():\n    return 1\n", a.ts: "export function total() {}\n", a.go: "package a\n\nfunc Total() {}\n", a.rs: "pub fn total() {}\n"}
    good:
      a.py: "def total():\n    \"\"\"The sum.\"\"\"\n"
      a.ts: "/** The sum. */\nexport function total() {}\n"
      a.go: "package a\n\n// Total is the sum.\nfunc Total() {}\n"
      a.rs: "/// The sum.\n#[inline]\npub fn total() {}\n"
