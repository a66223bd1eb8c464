# What `driftcheck init` writes.

# The roles that are worth a row, in the table's order, each with the row's subject.
subjects:
  meta-framework: App framework
  web-framework: Web framework
  ui-framework: UI framework
  mobile-framework: Mobile framework
  desktop-shell: Desktop shell
  gui-toolkit: GUI toolkit
  game-engine: Game engine
  cli-framework: CLI framework
  terminal-ui: Terminal UI
  async-runtime: Async runtime
  database: Database
  orm: ORM
  migrations: Migration tool
  cache: Cache
  search-engine: Search engine
  vector-store: Vector store
  task-queue: Task queue
  message-broker: Message broker
  auth: Authentication provider
  payments: Payment provider
  client-state: State management
  server-state: Data fetching
  client-router: Client router
  styling: Styling
  ui-kit: Component library
  forms: Forms
  charts: Charts
  i18n: Internationalisation
  validation: Validation
  http-client: HTTP client
  dates: Date library
  logging: Logging
  dataframes: Dataframes
  ml-framework: Deep learning framework
  llm-framework: LLM framework
  dependency-injection: Dependency injection
  error-tracking: Error tracking
  test-runner: Test runner
  browser-automation: Browser automation
  linter: Linter
  formatter: Formatter
  type-checker: Type checker
  bundler: Bundler
  build-system: Build system
  package-manager: Package manager
  monorepo: Monorepo tool
  infrastructure-as-code: Infrastructure as code
  ci: CI

# With more members in use than this for each ecosystem, the project has made no choice in that role.
most_choices: 3

# Rows that no repository can be seen to have decided. One that names roles is offered only if the draft has one of them.
suggestions:
  - {subject: Public API, choice: No breaking changes, rationale: Others depend on it}
  - {subject: Database schema, choice: Additive migrations only, rationale: Old code must keep running, roles: [database, orm, migrations]}
  - {subject: Dependencies, choice: No new dependencies, rationale: Each one needs a review}

# Conventions that matter in any unattended loop. `with` is what the project must have: `tests` or `migrations`.
guardrails:
  - {subject: Existing tests, choice: 'Never skip, delete or weaken a test', rationale: A red test is news, with: tests}
  - {subject: Suppressions, choice: No new suppressions, rationale: A silenced checker finds nothing}
  - {subject: Checkers, choice: Never loosen the lint or type configuration, rationale: The bar stays where it is}
  - {subject: Errors, choice: Never swallow an exception, rationale: Faults must show}
  - {subject: Finished work, choice: No placeholders, rationale: Done must mean done}
  - {subject: Past migrations, choice: Never edit an existing migration, rationale: It has run elsewhere already, with: migrations}
  - {subject: Security, choice: TLS verification stays on; no hardcoded secrets, rationale: A shortcut here outlives the task}
