# The words of placement rows. A sentence says who uses what, or where; grammar.yaml has the concepts that all kinds share.

concepts:
  # Verbs, whose subject is a place. After a name they may be nouns: "Stripe calls".
  imports: [import, cross import, importing, depend on, depend upon, depending on, depend, rely on, relying on, require, reference, referencing,
    reach into, reaches into, reaches, reaching into, reach for, reach, know about, know of, know, knowing about, aware of, dependency on, dependency from,
    dependency of, dependency, deps on, knowledge of, awareness of, see, pull in, pull from, link to, link against, point to, point at,
    refer to, reference to, coupled to, couple to, import statement, runtime import, value import, runtime dependency on]
  uses: [use, using, usage, call, calling, call into, calling into, touch, touches, touching, access, accessing, access to, talk to, talking to,
    speak to, open, contain, read, hit, run, issue, execute, perform, connect to, hold, write, invoke, interact with, interaction,
    interaction with, integration, deal with]
  # The subject of these is what is used.
  imported: [imported, referenced, required, depended on, depended upon]
  used: [used, called, accessed, touched, done, issued, executed, written, opened, invoked, handled, routed, reached]
  lives: [live, living, stay, staying, belong, go, goes, kept, appear, happen, occur, reside, sit, pass, flow, route through]
  # These say "only" by themselves.
  confined: [confined, confine, restricted, restrict, limited, limit, isolated, isolate, contained, encapsulated, encapsulate, centralised,
    centralized, quarantined, hidden, wrapped, scoped, private, exclusive, fenced, walled off, nowhere else, and nowhere else, not anywhere else]
  owns: [own, wrap, is the only gateway to, is the sole gateway to, is the single gateway to, is the only entry point to,
    is the only entry point for, is the single entry point for, is the sole owner of, is the only user of, is the only importer of,
    is the sole importer of, is the only caller of, is the sole caller of, is the only consumer of, is the sole consumer of]
  only: [only, exclusively, solely, strictly, just, alone, sole, single, the one]
  # These say "does not use".
  free: [free of, free from, independent of, independent from, decoupled from, isolated from, unaware of, ignorant of, agnostic of,
    agnostic to, oblivious to, clear of, away from]
  keep: [keep]
  out_of: [out of]
  not: [not, "no", never, nothing, none, zero, without, avoid, neither, nobody, no one]
  banned: [off limits, invisible]
  in: [in, inside, inside of, within, under, below, from within, from inside, by, anywhere in, anywhere under]
  from: [from]
  to: [to, into, "on", for]
  via: [via, through, behind]
  outside: [outside, outside of, anywhere outside, anywhere but, anywhere except, except, except in, except for, except from, except through,
    except via, other than, apart from, besides]
  all: [all, every, always, everything]
  may: [may, can, must, should, shall, will, allowed to, permitted to, gets to, has, have, does, do]
  be: [is, are, be]
  reverse: [the reverse, the other way, the other way round, the other way around, vice versa, the opposite, back, backwards, in reverse,
    the inverse]
  each_other: [each other, one another, other features, other modules, other slices, other services, other plugins, other apps,
    sibling features, sibling modules, sibling slices, sibling services, sibling plugins, sibling apps]
  own_code: [other layers, other packages, outer layers, the rest of the app, the rest of the project, the rest of the codebase,
    the rest of the code]
  elsewhere: [elsewhere, anywhere else, in other files, in other modules]
  between: [between, across]
  arrow: ["→", "⟶", "->", "=>", ">"]
  back_arrow: ["←"]
  types: [type, type only, type imports, type only imports, type_checking]
  # Alone, these name nothing: "code in `core/`". After a name they are part of it: "the domain layer".
  generic: [code, module, file, anything, place, package, folder, directory, layer, part, one, spot, location, thing, symbol, logic]
  filler: [in repo, in this repo, directly, direct, indirectly, itself, themselves, library, lib, sdk, boundary, purity, isolation, placement, which, who, about,
    other, and below, and its subpackages, and its submodules, and its subfolders, where, related, specific, one way, raw, bare]

# Subjects under which a word that nothing else explains is taken for a folder or a module.
boundary_subjects: [layer, layering, layered, boundary, architecture, direction, dependency, import, isolation, coupling, sdk, access,
  hexagonal, structure]
# An import of these sorts is one that the program makes, so a type may still be imported.
runtime_imports: [runtime, value]
# Endings of a hyphenated word that deny what it starts with: "framework-free".
denying_endings: [free, agnostic, independent]
standard_library: [stdlib, std, standard, standard library, builtins]
# After "keep X", these say "only".
enclosing: [inside, inside of, within, behind]
# A row with one of these objects to calls, and not to importing a type or an error.
calling: [call, calls, calling, called]
# Before an object, these are the verb: "never query the database".
querying: [query, queries]
# Exceptions that every placement rule makes by itself.
spared: [test, migration, script]
# Roles whose use no import shows.
unimported_roles: [styling, containers, container-orchestration, hosting, ci, api-style, config-format, data-format, package-manager, js-runtime, reverse-proxy]
# After a technology's name.
technology_nouns: [client, call, access, api, query, session, orm, code, module, package, request]

# Kinds of work that a row may place, and what shows each. `homes` are folders that may import it under any row that confines it.
# With `is_work: false`, importing a type counts as much as using it.
concerns:
  database access:
    say: [db, database, db access, database access, data access, db calls, database calls, queries, query, db queries, database queries,
      sql queries, orm, orm calls, orm queries, orm access, persistence]
    categories: [orm, orm-dialect, database, database-driver]
    queries: any
    homes: [db, database, models, model, entities, entity, schema, schemas, orm, tables]
  raw SQL:
    say: [sql, raw sql, inline sql, hand-written sql, handwritten sql, sql strings, raw queries, raw sql queries]
    queries: sql
  HTTP calls:
    say: [http calls, http requests, http client, network calls, network access, network requests, network, api calls, outbound calls, outbound http,
      outbound requests, external api calls]
    categories: [http-client]
    symbols: [fetch]
  a framework:
    say: [framework, frameworks, web framework, web frameworks]
    categories: [web-framework, meta-framework, ui-framework, rest-toolkit]
    is_work: false
  HTTP:
    say: [http]
    categories: [web-framework, http-client]
    modules: [net/http]
  I/O:
    say: [i/o, io]
    categories: [orm, database, database-driver, http-client, redis-client, kafka-client, amqp-client, object-storage, websocket-library]
    modules: [socket, subprocess, shutil, smtplib, fs, child_process, net/http, os/exec, "std::fs", "std::net"]
    homes: [adapters, adapter, infrastructure, infra]
  the environment:
    say: [env, env vars, env variables, environment, environment variables, env access, env reads]
    symbols: [os.environ, os.getenv, process.env, import.meta.env, os.Getenv, os.LookupEnv, "env::var", System.getenv]

# Types of source file that belong to no layer.
unlayered_files: [css, notebook]

# Folders that may also do the work itself.
query_homes: [db, database]

# Names in backticks that are called or read, and not imported.
symbols: [fetch, print, open, console, console.log, process.env, process.exit, import.meta.env, localStorage, sessionStorage, window, document,
  Date.now, Math.random, os.Getenv, os.Exit, time.Now, fmt.Println, log.Fatal, panic]
# Those of the plain words among them that need no backticks.
bare_symbols: [fetch]

# Imports that only name a type or an error. Under a row that places a kind of work, they count only beside the work itself.
harmless_imports: '(?i)[./:](?:exc|exceptions?|errors?|\w*error|\w*session|connection|engine)(?:$|[.:])'
# A call that sends a query. Its receiver must look like a database handle, since `query` and `execute` are everyday names.
query_calls:
  - '(?:\b|_)(?:db|DB|database|conn|cursor|cur|pool|tx|trx|txn|knex|sequelize|session|connection)(?:\(\))?\.(?:query|Query(?:Row)?x?|Exec|QueryContext|QueryRowContext|ExecContext|executemany|executescript|scalars?|fetchrow|fetchval|selectFrom|insertInto)\b'
  - '(?:\b|_)(?:db|DB|cursor|cur|db_session|knex)(?:\(\))?\.(?:execute|exec|select|prepare|Where|First|Raw|Preload|collection)\b'
  - '\bsession\.(?:execute|exec|add_all)\b'
  - '\b(?:prisma|db|tx)\.(?:\w+\.){1,2}(?:findMany|findUnique|findFirst|findUniqueOrThrow|findFirstOrThrow|upsert|createMany|updateMany|deleteMany|find_one|insert_one|findOne|insertOne)\b'
  - '\bprisma\.(?:\w+\.(?:create|update|delete|count|aggregate)|\$(?:queryRaw|executeRaw)\w*)\b'
  - '\b[A-Z]\w+\.(?:objects\.(?:filter|get|all|create|exclude|raw|get_or_create|select_related|values)|query\.(?:filter|filter_by|get|all|first|get_or_404))\b'
  - '\bsqlx::query\w*'
# A call that sends a query if it is given SQL.
sql_calls: '(?i)\b(?:execute\w*|exec\w*|query\w*|prepare\w*|raw|text|fetch\w*|run|all|get|select|read_sql\w*)'
sql: '(?is)["''`]\s*(?:(?-i:SELECT\s[^`;]{1,400}?\bFROM)\s|select\s+(?:[^\s,]+,\s*)*[^\s,]+\s+from\s+(?!the\b|an?\s)|insert\s+into\s|update\s+[\w."]+\s+set\s|delete\s+from\s)'
