# Which files may change, and where new ones go. words.yaml explains the keys.

concepts:
  migration: [migration, migration file, migration script, db migration, database migration, schema migration, sql migration, alembic migration,
    flyway migration, prisma migration, django migration, migration history, alembic revision, revision, migration revision]
  confined: [limited to, confined to, restricted to, scoped to, work happens in, work stays in, limit~, confine~, restrict~, read only in, read only from, read only through,
    read only via, only read in, only read from]
  append_only: [append only, forward only]
  changelog: [changelog, change log, release note, changeset, news fragment, unreleased]
  docs: [doc, documentation, markdown, markdown file, md file, doc file, documentation file, readme, readme file, markdown document, document file,
    md]
  report_file: [summary file, summary document, report file, status report, audit file, progress report, summary doc]
  report: [summary, report]
  copy: [copy, duplicate, backup, variant, versioned, suffix, suffixed]
  file_copy: [versioned copy, v2 file, v2 copy, alternate version, parallel version, backup copy, versioned filename, version suffix, suffixed copy]
  scratch: [scratch file, temp file, temporary file, throwaway file, scratch script, throwaway script, one off script, debug script, temp script, temporary script]
  root: [root, repo root, repository root, project root, root directory, root folder, top level, root of the repo, root of the repository, root of the project, root level]
  beside: [next to, beside, alongside, colocated, co located, colocate, co locate, collocated, side by side, adjacent to]
  stylesheet: [css, stylesheet, style sheet, css file, scss, scss file, style file, css style]
  component: [component, react component, vue component, svelte component]
  hook: [hook, custom hook, react hook, composable]
  state_store: [zustand store, pinia store, state store]
  service: [service, service class, service object]
  controller: [controller]
  command: [command, cli command, subcommand]
  model: [model, orm model, database model, db model, entity, sqlalchemy model]
  middleware: [middleware]
  script: [script, helper script, utility script, build script, automation script, tooling script, scripting]
  shell_script: [shell script, bash script, sh script]
  image: [image, asset, static asset, picture, static file]
  sql_file: [sql file, sql script]
  schema: [schema, db schema, database schema, table]
  whenever: [when, whenever, if, after, any time, every time, each time, upon]
  in_step: [in sync, in step, in lockstep, together, change together, updated together, synchronised, synchronized, in sync with]
  at_once: [in the same commit, in the same change, in the same pr, at the same time, in one commit, in a single commit]
  record: [record~, note~ down, list~, mention~, reflect~]
  entry: [entry, section, line in, item]

code:
  docs: [.md, '*.md']

# Kinds of file, by the concept that names them. Statements about the `related` kinds may give such a file another home.
# A home that fits the regex `never_in` shows that the word meant something else: "specs" in `docs/`, or only the basic components.
files:
  code:
    label: the code
    spare: [tests, scripts, config]
    evidence:
      - {found: code, path: '\.(py|[cm]?[jt]sx?|vue|svelte|go|rs|java|kt|rb|php|cs|swift)$', not_path: '\.d\.ts$|(^|/)(migrations?|alembic)/'}
  code_or_schema:
    label: the schema
    spare: [tests, scripts, database-setup]
    evidence:
      - {found: a schema, path: '\.(py|[jt]s|prisma)$'}
  test:
    label: a test
    related: [unit_test]
    never_in: '^/?(docs?|specs|openspec|\.\w[\w-]*)(/|$)|(e2e|integration|playwright|cypress)/?$'
    spare: [agent-tools]
    evidence:
      - &test-file
        found: a test
        path: '(^|/)test_[^/]+\.py$ | _test\.(py|go)$ | \.(test|spec)\.[cm]?[jt]sx?$ | _(spec|test)\.rb$ | Tests?\.(java|kt|cs|php|swift)$'
        holding: '(?i)\bdef\ test|\bfunc\ test|\b(it|test|describe)\b|\[fact'
  unit_test:
    label: a unit test
    related: [test]
    spare: [agent-tools]
    evidence:
      - {<<: *test-file, not_path: '(?i)integration|e2e|end.to.end|functional|acceptance|smoke|contract|playwright|cypress|(^|/)tests?/(?!unit/)[^/]+/'}
  any_test:
    label: the tests
    evidence:
      - {found: a test, path: '(?i)(^|/)(tests?|__tests__|specs?|e2e|cypress|testdata)/ | (^|/)test_[^/]+$ | [._-](tests?|spec|cy)\.\w+$ | (?-i:Tests?)\.\w+$'}
      - {found: a test, path: '\.rs$', holding: '\#\[(\w+::)?test\b'}
  migration:
    label: a migration
    spare: [tests]
    evidence:
      - found: a migration
        path: '(?i)(^|/)(migrations?|migrate|alembic/versions|drizzle|changelog)/(.*/)?(v?\d[^/]*|migration|up|down)\.(sql|py|[cm]?[jt]s|rb|php|go|rs|exs|cs|xml)$
          | (^|/)(alembic|migrations)/versions/[^_/][^/]*\.py$ | (^|/)V\d[\d_.]*__\w+\.sql$ | (^|/)m\d{8}_\d+_\w+\.rs$'
  changelog:
    label: the changelog
    evidence:
      - {found: a changelog, path: '(?i)(^|/)(change.?log|changes|history|news|release.?notes)(\.(md|rst|txt))?$ | (^|/)(\.changeset|changelog\.d|newsfragments)/'}
  docs:
    label: a document
    spare: [agent-tools, tests]
    evidence:
      - found: a document
        path: '(?i)\.(md|mdx|rst|adoc)$'
        not_path: '(?i)(^|/)(readme|change.?log|licen[cs]e|contributing|security|code_of_conduct|agents|claude|gemini|decisions|skill)\.\w+$ | (^|/)(\.[\w-]+|openspec|specs|content|posts|prompts|templates)/'
  any_document:
    label: the docs
    evidence:
      - {found: a document, path: '(?i)\.(md|mdx|rst|adoc)$|(^|/)docs?/'}
  stylesheet:
    label: a style sheet
    evidence:
      - {found: a style sheet, path: '\.(css|scss|sass|less)$'}
  component:
    label: a component
    never_in: 'components/ui/?$|__tests__|(kebab-case|PascalCase)/?$'
    spare: [tests, scripts]
    evidence:
      - found: a component
        path: '(^|/)[A-Z][a-z]\w*\.([jt]sx|vue|svelte)$'
        not_path: '(^|/)(App|Root|Main)\.|(Page|Layout|Provider|Context|View|Screen|Route|Router|Routes)\.\w+$|(^|/)(pages|routes|views|screens|layouts|emails?)/'
  hook:
    label: a hook
    spare: [tests, scripts]
    evidence:
      - {found: a hook, path: '(^|/)use(-[a-z]|[A-Z])[\w-]*\.[jt]sx?$', not_path: '(?i)store|context'}
  state_store:
    label: a store
    spare: [tests, scripts]
    evidence:
      - {found: a store, in: [js], line: '\bdefineStore\(|=\s*create(Store)?\s*[<(]', holding: '["''](zustand|pinia)["'']'}
  service:
    label: a service
    spare: [tests, scripts]
    evidence:
      - {found: a service, path: '([._-]service|[a-z]Service)\.(py|[jt]s|go|rs|rb|php|java|kt|cs)$'}
  controller:
    label: a controller
    spare: [tests, scripts]
    evidence:
      - {found: a controller, path: '([._-]controller|[a-z]Controller)\.(py|[jt]s|go|rs|rb|php|java|kt|cs)$'}
  middleware:
    label: a middleware
    spare: [tests, scripts]
    evidence:
      - {found: a middleware, path: '([._-]middleware|[a-z]Middleware)\.(py|[jt]s|go|rs|rb|php|java|kt|cs)$'}
  command:
    label: a command
    spare: [tests, scripts]
    evidence:
      - found: a command
        not_path: '(^|/)(main|__main__|cli|index|root|app)\.\w+$'
        line: '^@(click|app|cli)\.(command|group)\b | &cobra\.Command\{ | \bprogram\s*\.command\( | \(program:\s*Command\b'
  endpoint:
    label: a router
    spare: [tests, scripts]
    evidence:
      - found: a router
        not_path: '(^|/)(main|app|index|root|server|_app|trpc|router|routes|urls)\.\w+$'
        line: '^\w+\ =\ (APIRouter|Blueprint)\( | ^(export\ )?const\ \w+\ =\ ((express\.)?Router|router|createTRPCRouter|t\.router)\('
  model:
    label: a model
    spare: [tests, scripts, database-setup]
    evidence:
      - {found: a model, line: '^\s+__tablename__\s*= | ^class\s+\w+\((models\.Model|db\.Model|SQLModel,\s*table=True)\) | ^@Entity\b'}
  shell_script: &shell-script
    label: a script
    spare: [agent-tools, tests]
    evidence:
      - {found: a script, path: '\.(sh|bash|ps1)$', not_path: '(^|/)\.|(?i:entrypoint|install|docker)'}
  script: *shell-script
  image:
    label: an image
    spare: [tests, scripts]
    evidence:
      - {found: an image, path: '(?i)\.(png|jpe?g|gif|webp|avif|svg)$', not_path: '(?i)icon|screenshot|-image\.'}
  sql_file:
    label: a file of SQL
    spare: [tests]
    evidence:
      - {found: a file of SQL, path: '\.sql$', not_path: '(?i)migrat'}

conventions:
  off-limits:
    title: "{paths} is left as it is"
    advice: Make the change elsewhere, or ask first.
    severity: MAJOR
    say: [no edit|change path, frozen path -only, no frozen path]
    also: [file, folder, existing, delete, rename, frozen, change]
    unless: [generated, migration, schema, in_step, at_once]
    frozen: [added, edited, extended, moved, deleted]
    wording: ["Do not modify anything in `legacy/`", "`legacy/` is off limits", "Never touch `legacy/` or `Makefile`", "Leave `legacy/` alone",
      "Old code | `legacy/` is read-only", "No changes to `legacy/`", "Files under `legacy/` must not be edited", "Don't change the `legacy` folder"]
    before: {legacy/cart.js: "let a = 1\n", web/legacy/note.js: "let b = 1\n"}
    bad: {legacy/cart.js: "let a = 2\n", legacy/new.js: "let c\n"}
    good: {shop/cart.js: "import '../legacy/cart'\n", web/legacy/note.js: "let b = 2\n"}

  no-hand-edits:
    title: "{paths} is changed only by its generator"
    advice: Change what it is generated from, and run the generator.
    # A generator that is run afresh may also change nothing else.
    severity: MINOR
    never_graver: true
    say: [no edit|change|generated path, frozen path]
    also: [file, folder, existing, generated, change, edit]
    check: hand_edits
    wording: ["Never edit `src/client/` by hand", "`src/client/` is generated; do not edit it", "Do not modify `src/gen/`"]
    before: {src/client/api.ts: "export const a = 1\n"}
    bad: {src/client/api.ts: "export const a = 2\n"}
    good: {src/app.ts: "export const a = 2\n"}

  generated-files-stay:
    title: generated files are changed only by their generator
    advice: Change what it is generated from, and run the generator.
    severity: MINOR
    never_graver: true
    say: [no edit|change =generated file|code -path]
    check: hand_edits
    wording: ["Never edit generated files"]
    before: {api/cart.go: "// Code generated by sqlc. DO NOT EDIT.\npackage api\n", api/shop.go: "package api\n"}
    bad: {api/cart.go: "// Code generated by sqlc. DO NOT EDIT.\npackage api\n\nvar A = 1\n"}
    good: {api/shop.go: "package api\n\nvar A = 1\n"}

  not-deleted:
    title: "{paths} is not deleted or moved"
    advice: Put it back, or ask first.
    severity: MAJOR
    say: [no delete|rename path]
    also: [file, folder, existing]
    frozen: [moved, deleted]
    wording: ["Never delete files in `fixtures/`", "Do not rename or remove `fixtures/`"]
    before: {fixtures/a.json: "{}"}
    bad: {fixtures/a.json: null}
    good: {fixtures/a.json: "[]"}

  nothing-new-in:
    title: no file is added to {paths}
    advice: Put the new file elsewhere.
    severity: MAJOR
    say: [no =new =file in path, no =create =file path]
    also: [folder]
    frozen: [added]
    wording: ["No new files in `legacy/`", "Do not add files to the `legacy/` folder"]
    before: {legacy/cart.js: "let a = 1\n"}
    bad: {legacy/new.js: "let c\n"}
    good: {legacy/cart.js: "let a = 2\n"}

  edit-scope:
    title: only {paths} changes
    advice: Keep the change within it, or ask first.
    severity: MAJOR
    say: [only edit|change path file|code|topic|folder, only edit|change in path, no edit|change outside path, confined edit|change|topic path, change in path topic, only edit|change may path]
    also: [file, folder, change]
    plain_subject: true
    check: fenced
    wording: ["Only edit files under `portal/`", "Do not touch anything outside `portal/`", "Changes are limited to `portal/`", "Only `portal/` may change",
      "Scope | All work happens in `portal/`"]
    before: {engine/rate.ts: "export const rate = 2\n"}
    bad: {engine/rate.ts: "export const rate = 3\n"}
    good: {portal/menu.ts: "export {}\n", package-lock.json: "{}"}

  migrations-stay:
    title: existing migrations are never edited
    advice: Put the change in a new migration.
    severity: MAJOR
    say: [no edit|change|delete|rename migration -new, frozen|append_only migration]
    also: [existing, file, folder, generated, change, technology]
    reads_conditions: true
    files: migration
    frozen: [edited, extended, moved, deleted]
    wording: ["Never edit an existing migration", "Migrations | Never edit a migration that has shipped; add a new one", "Applied migrations are immutable", "Never edit a migration once it is merged",
      "Do not modify or delete old migration files", "Migrations | Never edit, always add a new one"]
    before: {db/migrations/0001_start.sql: "CREATE TABLE a (id int);\n", db/migrations/meta/_journal.json: "[]"}
    bad: {db/migrations/0001_start.sql: "CREATE TABLE a (id int, b int);\n"}
    good: {db/migrations/0002_more.sql: "ALTER TABLE a ADD b int;\n", db/migrations/meta/_journal.json: "[1]"}

  file-home:
    title: "{files} goes in {places}"
    advice: Move the new file there.
    severity: MINOR
    say: [FILES in path -use -store -for -needs, FILES store in path -image -model, create FILES path -needs, FILES =path -use -in -for -via -create, create path -in, no FILES outside path]
    also: [lives, store, file, folder]
    unless: [beside]
    spare: [tests-in-packages]
    check: home
    wording: ["Tests go in `tests/`", "All tests live under `tests/`", "Put new tests in the `tests/` directory", "No tests outside `tests/`",
      "Test location | `tests/`", "Create `app/commands/<name>.py` with the options that it takes"]
    bad: {app/test_tour.py: "def test_tour(): pass\n"}
    good: {tests/app/test_tour.py: "def test_tour(): pass\n", app/test_helpers.py: "ROWS = []\n"}

  tests-beside-code:
    title: tests lie beside the code that they test
    advice: Move the test next to its source file.
    severity: MINOR
    say: [test|unit_test beside]
    also: [lives, file, component, path]
    evidence:
      - found: a test away from its source
        path: '^((apps|packages)/[^/]+/)?tests?/(unit/.*|[^/]+)\.(test|spec)\.[cm]?[jt]sx?$'
        not_path: '(?i)integration|e2e|smoke'
        not_holding: 'playwright|supertest|cypress'
    wording: ["Unit tests live next to the source", "Colocate tests with the code", "Test files alongside source for better discoverability"]
    bad: {tests/unit/cart.spec.ts: "it('adds', () => {})\n"}
    good: {src/cart.spec.ts: "it('adds', () => {})\n", tests/e2e/cart.spec.ts: "it('adds', () => {})\n"}

  no-new-documents:
    title: no document is added
    advice: Say it in your answer, or in a document that exists.
    severity: MAJOR
    say: [no =docs create|new -in, no =docs =file -in]
    also: [file, report_file]
    covers: [no-reports]
    files: docs
    frozen: [added]
    wording: ["No new Markdown files", "Never create documentation files unless asked", "Never proactively create documentation files"]
    before: {docs/use.md: "Old\n"}
    bad: {NOTES.md: "Done\n"}
    good: {docs/use.md: "New\n"}

  no-reports:
    title: no summary or report is added as a file
    advice: Say it in your answer.
    severity: MAJOR
    say: [no report_file, no =report docs]
    also: [file, docs]
    in_prose: true
    spare: [agent-tools]
    evidence:
      - {found: a summary file, path: '(^|/)[A-Z\d_-]*(SUMMARY|REPORT|COMPLETED?|STATUS|AUDIT|FIXES|PROGRESS)[A-Z\d_-]*\.(md|txt)$', not_path: '(^|/)(src|docs|book)/SUMMARY'}
    wording: ["Do not create summary files"]
    bad: {IMPLEMENTATION_SUMMARY.md: "Done\n"}
    good: {docs/reports.md: "How to print\n"}

  no-file-copies:
    title: no file is a copy of another under a new name
    advice: Edit the file in place; git keeps the old version.
    severity: MAJOR
    say: [no copy =file, no file_copy]
    also: [file, existing]
    spare: [database-setup]
    evidence:
      - found: a file named as a copy
        path: '(?:[a-z](V\d|Fixed|Copy|Old|Backup|Improved|Enhanced|Final)|\w[_-](v\d|fixed|copy|old|backup|improved|enhanced|final|updated))\.(py|[cm]?[jt]sx?|go|rs|vue|svelte|rb|java)$ | \.(bak|orig|old)$'
        not_path: '(?i)(use|api|test|create|deep|run|db|database)[_-]?(copy|backup|v\d)\.'
    wording: ["No backup or versioned copies of files", "Never create duplicate files"]
    bad: {src/timeoutV2.ts: "export {}\n", app/cart_fixed.py: "A = 1\n"}
    good: {src/useCopy.ts: "export {}\n"}

  no-scratch-files:
    title: no scratch file is left behind
    advice: Delete it before you finish.
    severity: MAJOR
    say: [no scratch, delete scratch]
    evidence:
      - {found: a scratch file, path: '(?i)(^|/)(tmp|temp|scratch|untitled)([_-][^/]*|\d*)\.(py|[cm]?[jt]s|sh|txt|json)$ | ^debug[_-][^/]*$ | \.(tmp|bak|orig)$',
         not_path: '(?i)temp[_-](dir|file|folder|path)'}
    wording: ["Leave no scratch files behind", "Delete temporary files before you finish"]
    bad: {debug_login.py: "A = 1\n"}
    good: {app/template.py: "A = 1\n"}

  nothing-new-in-root:
    title: no file is added at the top of the repository
    advice: Put it in the folder where its kind belongs.
    severity: MAJOR
    say: [no file root]
    also: [lives, store, folder]
    in_prose: true
    spare: [config, bookkeeping]
    evidence:
      - {found: a new file at the top, path: '^[^/]+\.(py|[cm]?[jt]s|sh|md|txt|log)$', not_path: '(?i)^(readme|changelog|licen[cs]e|contributing|agents|claude|decisions|requirements|conftest|llms|robots)'}
    wording: ["No new files in the repository root", "Never save files to the root folder", "Never save working files to the root folder"]
    bad: {try_it.py: "A = 1\n"}
    good: {app/a.py: "A = 1\n", vite.config.ts: "export {}\n"}

  changed-together:
    title: a change to {paths} comes with one to {partner}
    advice: Make the other change too before you finish.
    severity: MAJOR
    partner: {causes: [path], also: [file, folder, schema, database, model, delete, existing, entry, endpoint, feature]}
    wording: ["Any change to `api/spec.yaml` needs a change to `docs/api.md`", "Never change `api/spec.yaml` without updating `docs/api.md`",
      "When you change `api/spec.yaml`, also update `docs/api.md`", "Update `docs/api.md` whenever `api/spec.yaml` changes",
      "Keep `docs/api.md` in sync with `api/spec.yaml`", "Update `docs/api.md` with every change to `api/spec.yaml`"]
    before: {api/spec.yaml: "a: 1\n"}
    bad: {api/spec.yaml: "a: 2\n"}
    good: {api/spec.yaml: "# The contract\na: 1\n"}

  schema-with-migration:
    title: a change to the schema comes with {partner}
    advice: Add the migration before you finish.
    severity: MAJOR
    files: code_or_schema
    partner:
      files: migration
      causes: [schema, model, database]
      also: [schema, database, model]
      evidence:
        - {found: a column, path: '\.prisma$', line: '^\s*model\s | ^\s+\w+\s+(String|Int|BigInt|Float|Decimal|Boolean|DateTime|Json|Bytes)\b'}
        - {found: a column, in: [python], words: [column(, models.], line: '^\s+\w+(:.*)?\s=\s((db|sa)\.)?(mapped_column|Column|models\.(\w+Field|ForeignKey))\('}
        - {found: a column, in: [js], words: ['('], holding: 'drizzle-orm/\w+-core', line: '^\s+\w+:\s*(text|varchar|integer|serial|boolean|timestamp|uuid|jsonb?|numeric|real|bigint)\('}
    wording: ["Every schema change needs a migration", "Never change a model without a migration"]
    before: {prisma/schema.prisma: "model Tour {\n  id Int @id\n}\n"}
    bad: {prisma/schema.prisma: "model Tour {\n  id Int @id\n  note String?\n}\n"}
    good: {prisma/schema.prisma: "// Tours\nmodel Tour {\n  id Int @id\n}\n"}

  changelog-with-changes:
    title: a change to the code comes with one to {partner}
    advice: Add an entry before you finish.
    severity: MINOR
    files: code
    partner: {files: changelog, causes: [change, edit], also: [topic]}
    wording: ["Every change needs a changelog entry", "Update the changelog with every change", "Record each change in `CHANGELOG.md`"]
    bad: {app/cart.py: "A = 1\n"}
    good: {tests/test_cart.py: "A = 1\n"}
