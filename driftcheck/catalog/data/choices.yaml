# How a choice shows in code, and how code says that it goes round one.

# The members of these roles work without being imported, so to declare one is to use it.
ambient_roles: [ui-framework, meta-framework, styling, css-preprocessor, app-server, database-driver, js-runtime, mobile-framework,
  desktop-shell, orm-dialect, async-runtime, redis-client, tls-library, terminal-backend, templating, api-docs]
# A repository need show no trace of these: they are set up elsewhere, or are formats and styles.
traceless_roles: [cloud-provider, hosting, database-host, api-style, config-format, data-format, version-manager, js-runtime, reverse-proxy,
  secrets-manager, password-hash, containers, automation-service, realtime, id-generation]
# A member of the first role may be reached through any of the others, with only a setting to say so.
reached_through:
  database: [orm, backend-service, database-host, migrations]
  cache: [task-queue, rate-limiting]
  message-broker: [task-queue]
  llm-provider: [llm-framework, llm-gateway]
  email: [email-library]
  object-storage: [backend-service]
  auth: [backend-service]
  vector-store: [llm-framework]

# A comment says that its code stands in for a choice by these words. Each is matched by its stems.
stand_ins:
  # Just before the name, or just after it, these say so by themselves.
  before: [stand in for, stands in for, standing in for, stub for, stubs for, stubbed, stub, placeholder for, substitute for, fake,
    mock of, mock for, mocked, mock, simulate, simulates, simulated, simulating, emulate, emulates, pretend, in place of, in lieu of,
    poor man s]
  after: [stub, stubbed, is stubbed, placeholder, stand in, not wired, not wired up, not yet wired, not integrated, not yet integrated,
    not implemented, not yet implemented, not hooked up, goes here, would go here, will go here, comes later, later, is skipped]
  # Before the name, these say so in a comment that also has a word for `pending`.
  swaps: [swap for, swap to, swap in, swap with, swap this for, swap it for, swap out for, replace with, replaced with, replaced by,
    replace by, replace this with, replace it with, instead of, rather than, without, skip, skipping, until]
  # The same, but only while no code uses the choice: beside a real use they plan more of it.
  plans: [switch to, move to, migrate to, upgrade to, port to, use, used, using, integrate, integrate with, integration with, wire up, wire,
    wire in, hook up, hook into, plug in, connect to, connect, call, implement, implement with, add, send via, send with, send through, via,
    through, back with, backed by, persist to, persist in, store in, save to, be]
  pending: [todo, fixme, hack, xxx, for now, later, temporary, temporarily, eventually, in production, real implementation, real app,
    real system, real world, not yet, until we, stub, placeholder, stand in, would]
  # After "until" and the name, these say so.
  awaited: [is wired, is hooked up, is integrated, is added, is implemented, is in place, are wired, lands]
  # These may stand between the cue and the name.
  between: [the, a, an, real, actual, proper, official, our, full]
  # After the name, these and small words change nothing. Any other may narrow it: "Stripe *webhooks*".
  same_thing: [api, sdk, client, integration, library, call, service, instance, later, implementation, queue, backend, database, db, store,
    cache, response, charge, payment, checkout, credential, key]
  # With one of these the code is a fallback beside the choice, or the comment is a warning.
  excuses: [fallback, fall back, falls back, unavailable, not available, not configured, in test, for test, for testing, unit test, dev mode,
    do not, don t, never, offline, demo mode, dry run]
# A file with one of these in its path fakes things for tests or for development, and says so.
test_doubles: [mock, fake, fixture, testutil, testing, storybook]
