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
  api-style: API style
  rest-toolkit: REST toolkit
  graphql-server: GraphQL server
  graphql-client: GraphQL client
  database: Database
  orm: ORM
  database-driver: Database driver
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

# Of two rivals, one is the choice if this many times as many files import it, and at least two more.
clear_lead: 1.5
# With more rivals than this in about equal use, the project has made no choice in that role.
most_choices: 4
# Where the second role has a row, the first is a detail of it.
only_without: {database-driver: orm}
# A framework that fills one of these roles too has said so in its own row.
often_built_in: [bundler, web-framework]

# Anything else that is declared and never imported is no decision, unless it is a tool.
used_without_import:
  roles: [database, migrations]  # a driver is loaded by a URL
  manifests: [Gemfile]  # Bundler requires each gem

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
