# The words of placement rows.

# Each entry is a regular expression, matched whatever the case. The sentences below use a list as <name>.
words:
  not: ["(?:must|may|should|shall|can|does|do|will) ?(?:not|never)", "(?:mustn|shouldn|can|doesn|don|won)'t", never,
    "(?:is|are) (?:not|never) (?:allowed|permitted) to", "(?:is|are) forbidden (?:to|from)"]
  may: [may, can, must, should, shall, will, "(?:is |are )?(?:allowed|permitted) to", gets to]
  imports: ["import(?:s|ing)?(?: (?:anything|code|modules))?(?: (?:from|in|under))?", "depends? (?:on|upon)", "requires?", "references?",
    "reach(?:es)? into", "knows? (?:about|of)", "(?:has|have|takes?) (?:an? |any )?dependenc(?:y|ies) on"]
  uses: ["uses?", "calls?(?: into)?", "touch(?:es)?", "access(?:es)?", "talks? to", "opens?", "quer(?:y|ies)", "contains?", "reads?",
    "hits?", "runs?", "makes?", "issues?", "executes?", "performs?", "connects? to", "does", "do", "holds?", "writes?"]
  imported: [imported, referenced, required]
  used: [used, called, accessed, read, touched, allowed, permitted, made, done, issued, executed, run, written, opened, "appears?",
    "happens?", "lives?", "stays?", "belongs?", "go(?:es)?", kept, "occurs?", "resides?"]
  be: [is, are, "(?:may|can|must|should|shall|will)(?: be)?", be]
  in: [in, inside, inside of, within, under, below, from, by, from within, from inside]
  via: [via, through, behind]
  only: [only, exclusively, solely, strictly]
  confined: [confined, restricted, limited, isolated, contained, encapsulated, "centrali[sz]ed", quarantined]
  none: ["no", zero, never]
  banned: [forbidden, banned, prohibited, disallowed, not allowed, not permitted]
  reverse: ["(?:but |and )?(?:never|not) (?:the reverse|the other way(?: a?round)?|vice versa|the opposite|back(?:wards)?|in reverse)"]
  each_other: [each other, one another, "(?:other|sibling) (?:features|modules|slices|services|plugins|apps)"]
  own_code: ["(?:any |the )?other (?:layers?|modules?|packages?)", "(?:any |the )?outer layers?", "the rest of the (?:app|project|codebase|code)"]
  exception: ["except(?:ions?)?", apart from, other than, besides, excluding, unless, "exempt(?:ed)?", "(?:is|are) (?:fine|ok|okay)", aside from, save for]
  hedge: ["prefer(?:s|red|ably)?", ideally, "(?:where|when|whenever|wherever|if) (?:possible|practical|feasible)", mostly, generally, usually,
    eventually, no longer, used to, try to, aim to, "not (?:enforced|required)", "\\bwas", previously]
  types: ["types?(?:-only)?(?: only)?(?: imports?)?", TYPE_CHECKING]
  # Subjects under which a name that nothing else explains is taken for a folder or a module.
  boundary: ["layer(?:s|ing|ed)?", "boundar(?:y|ies)", architecture, "dependency (?:direction|rule|flow)s?", "imports?", isolation, coupling,
    sdk, access, hexagonal, structure]

# Tried in order on each clause. `here` holds places, and `what` holds things or places. Where a part is missing, the
# subject stands in for it. `forbid` keeps what out of here, `confine` keeps what inside here, `allow` lets here import only what.
# `home` is a looser `confine`, which holds only for a kind of work.
sentences:
  - [reverse, "(?P<what>.+?) (?:<may> )?(?:<imports>|<uses>) (?P<here>.+?),? <reverse>"]
  - [confine, "(?:nothing|no code|no module|no file) outside(?: of)? (?P<here>.+?) (?:<may> )?(?:<imports>|<uses>) (?P<what>.+)"]
  - [confine, "(?:<none>|<not>) (?:<imports> |<uses> )?(?P<what>.+?)(?: (?:<imported>|<used>))? outside(?: of)? (?P<here>.+)"]
  - [confine, "(?:(?P<what>.+?),? )?(?:(?:<be> )?(?:<not>|not)(?: be)?(?: (?:<imported>|<used>))?|(?:<be> )?<banned>) outside(?: of)? (?P<here>.+)"]
  - [confine, "<only> (?P<here>.+?) (?:<may> )?(?:<imports>|<uses>) (?P<what>.+)"]
  - [confine, "(?P<here>.+?) (?:is|are) the (?:only|sole|single) \\w+ (?:that |which )?(?:<may> )?(?:<imports>|<uses>) (?P<what>.+)"]
  - [forbid, "(?:(?P<what>.+?),? )?(?:(?:<be> )?(?:<not>|not)(?: be)?(?: (?:<imported>|<used>))?|(?:<be> )?<banned>)(?: directly)? <in> (?P<here>.+)"]
  - [forbid, "(?:(?P<here>.+?) )?<not> (?:directly )?(?:<imports>|<uses>)(?: (?:or|nor) (?:<imports>|<uses>))? (?P<what>.+)"]
  - [forbid, "(?:nothing|no code|no module|no file) <in> (?P<here>.+?) (?:<may> )?(?:<imports>|<uses>) (?P<what>.+)"]
  - [forbid, "<none> (?:direct )?(?:imports?|dependenc(?:y|ies)) from (?P<here>.+?) (?:to|into|on) (?P<what>.+)"]
  - [forbid, "<none> (?:direct )?(?:imports?|dependenc(?:y|ies)) (?:from|of|on) (?P<what>.+?) <in> (?P<here>.+)"]
  - [forbid, "(?:(?P<here>.+?) )?(?:(?:has|have|with) )?<none> (?:direct )?(?:imports?|dependenc(?:y|ies)|knowledge) (?:from|of|on) (?P<what>.+)"]
  - [forbid, "(?:(?P<here>.+?) )?(?:<may> )?(?:<imports>|<uses>|has|have) (?:no|zero|nothing from|neither) (?P<what>.+)"]
  - [forbid, "(?:(?P<here>.+?) )?(?:<may> )?(?:is|are|be|stays?|remains?|kept) (?:free (?:of|from)|independent (?:of|from)) (?P<what>.+)"]
  - [forbid, "(?:keep )?(?P<what>.+?)(?: stays?| kept| is kept)? out of (?P<here>.+)"]
  - [forbid, "(?:<none>|<not>) (?:<imports> |<uses> )?(?P<what>.+?)(?: (?:<imported>|<used>))?(?: directly)? <in> (?P<here>.+)"]
  - [forbid, "<none> (?P<what>.+ imports?)"]
  - [forbid, "(?:(?P<here>.+?) )?(?:<may> )?(?:(?:is|are|be|stays?|remains?) )?(?P<what>\\S+)-(?:free|agnostic|independent)"]
  - [allow, "(?:(?P<here>.+?) )?(?:<may> )?(?:<only> <imports>|(?:<imports>) <only>(?: from| on)?|depends? <only> on) (?P<what>.+)"]
  - [allow, "(?P<here>.+?) (?:<may> )?<imports> (?P<what>.+) <only>"]
  - [confine, "(?:(?P<what>.+?),? )?(?:<be> )?(?:(?:<imported>|<used>) )?<only> (?:be )?(?:(?:<imported>|<used>) )?(?:<in>|<via>) (?P<here>.+)"]
  - [confine, "(?:(?P<what>.+?),? )?(?:<be> )?(?:(?:<imported>|<used>) )?(?:<in>|<via>) (?P<here>.+?),? (?:<only>|(?:and )?nowhere else)"]
  - [confine, "(?:(?:keep )?(?P<what>.+?),? )?(?:<be> )?<confined> (?:to|<in>|behind) (?P<here>.+)"]
  - [confine, "(?:keep )?(?:all|every) (?P<what>.+?) (?:<be> )?(?:(?:<imported>|<used>) )?(?:<in>|<via>) (?P<here>.+)"]
  - [home, "(?P<what>.+?) (?:<may> )?(?:always )?(?:stays?|go(?:es)? through|belongs?|lives?)(?: <in>| behind)? (?P<here>.+)"]
  - [home, "(?P<here>[^`]+|.+/.*) <only>"]

# Words around a name that add nothing to it.
before_name: [the, a, an, any, all, our, direct, "code (?:in|under)", "(?:modules?|files?|anything|everything) (?:in|from|under)", from, "on", import, use, other]
after_name: [directly, at all, ever, itself, themselves, code, "imports?", usage, use, "librar(?:y|ies)", "libs?", sdk, "types?", "dependenc(?:y|ies)",
  "v?\\d[\\d.x]*\\+?", boundary, rule, policy, purity, isolation, placement, location, "and (?:its )?sub(?:packages|modules|folders)", "and below"]
# After one of these, any word names a place.
place_nouns: ["layers?", "modules?", "packages?", "folders?", "director(?:y|ies)", dir, "crates?", process, "files?"]
# Words that name no place, however they stand.
no_place: [external, internal, internals, anything, everything, nothing, others, outward, upward, upwards, circular, cyclic, relative, third-party, new, runtime,
  private, public, them, it, this, that, same, one, single, own, each, wildcard, star, barrel, deep, default, dynamic, lazy, unused, side-effect]
# Roles whose use no import shows.
unimported_roles: [styling, containers, container-orchestration, hosting, ci, api-style, config-format, data-format, package-manager, js-runtime, reverse-proxy]
# After a technology's name.
technology_nouns: [client, "calls?", access, api, "quer(?:y|ies)", "sessions?", orm]

# Layers as sentences name them: the folders that they stand for, and how far from the core they lie.
layers:
  - {rank: 3, say: [routes, route, routers, route handlers, endpoints], folders: [routes, route, routers, endpoints]}
  - {rank: 3, say: [handlers, handler, http handlers], folders: [handlers, handler]}
  - {rank: 3, say: [controllers, controller], folders: [controllers, controller]}
  - {rank: 3, say: [views, view], folders: [views]}
  - {rank: 3, say: [components, component, ui components, react components], folders: [components]}
  - {rank: 3, say: [ui], folders: [ui, components]}
  - {rank: 3, say: [pages], folders: [pages]}
  - {rank: 3, say: [presentation], folders: [presentation]}
  - {rank: 3, say: [renderer], folders: [renderer]}
  - {rank: 3, say: [frontend], folders: [frontend]}
  - {rank: 3, say: [resolvers], folders: [resolvers, resolver]}
  - {rank: 3, say: [transport], folders: [transport]}
  - {rank: 3, say: [cli], folders: [cli]}
  - {rank: 3, say: [web], folders: [web]}
  - {rank: 3, say: [api], folders: [api], vague: true}
  - {rank: 3, say: [backend], folders: [backend], vague: true}
  - {rank: 3, say: [server], folders: [server], vague: true}
  - {rank: 2, say: [services, service], folders: [services, service]}
  - {rank: 2, say: [application], folders: [application], vague: true}
  - {rank: 2, say: [use cases, usecases, use-cases, usecase], folders: [usecases, use_cases, use-cases, usecase]}
  - {rank: 2, say: [features, feature], folders: [features]}
  - {rank: 2, say: [hooks], folders: [hooks], vague: true}
  - {rank: 1, say: [repositories, repository, repos, repo, repository classes], folders: [repositories, repository, repos, repo]}
  - {rank: 1, say: [data layer, data access layer, data-access layer, dal, persistence layer, db layer, database layer, storage layer],
     folders: [db, database, data, dal, dao, daos, persistence, repositories, repository, repos, repo, storage, store, crud, queries]}
  - {rank: 1, say: [db], folders: [db]}
  - {rank: 1, say: [store], folders: [store, stores], vague: true}
  - {rank: 1, say: [adapters, adapter], folders: [adapters, adapter]}
  - {rank: 1, say: [infrastructure, infra], folders: [infrastructure, infra]}
  - {rank: 0, say: [domain], folders: [domain]}
  - {rank: 0, say: [core], folders: [core]}
  - {rank: 0, say: [models, model], folders: [models, model], vague: true}
  - {rank: 0, say: [entities], folders: [entities]}
  - {rank: 0, say: [ports], folders: [ports]}
  - {rank: 0, say: [shared], folders: [shared]}
  - {rank: 0, say: [utils], folders: [utils]}

# Kinds of work that a row may place, and what shows each. `homes` are folders that may import it under any row that confines it.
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
  HTTP:
    say: [http]
    categories: [web-framework, http-client]
    modules: [net/http]
  I/O:
    say: [i/o, io]
    categories: [orm, database, database-driver, http-client, redis-client, kafka-client, amqp-client, object-storage, websocket-library]
    modules: [socket, subprocess, shutil, smtplib, fs, child_process, net/http, os/exec, "std::fs", "std::net"]
  the environment:
    say: [env, env vars, env variables, environment, environment variables, env access, env reads]
    symbols: [os.environ, os.getenv, process.env, import.meta.env, os.Getenv, os.LookupEnv, "env::var", System.getenv]

# Names in backticks that are called or read, and not imported.
symbols: [fetch, print, open, console, console.log, process.env, process.exit, import.meta.env, localStorage, sessionStorage, window, document,
  Date.now, Math.random, os.Getenv, os.Exit, time.Now, fmt.Println, log.Fatal, panic]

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

# Code that serves the project and is no part of any layer.
tooling_folders: [scripts, examples, docs, seeds, seeders, prisma]
tooling_files: [setup.py, noxfile.py, seed.py, seed.ts, seed.js, knexfile.js, knexfile.ts, gulpfile.js, build.rs, magefile.go, tools.go]
