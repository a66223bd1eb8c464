# Ways of writing code that a row can choose or reject.
#
# A pattern has `subjects` that a row may name, and `sides`. A row takes a side by its `phrases`, `technologies` or
# `categories`, or by its `words` if the subject fits. That side `rules_out` others, and its `sign` shows it honoured.
# A denial that has one of the side's `narrowed_by` rejects only a way of using it.
# With `under_any_subject`, a short row takes a side whatever its subject.
# A side is `minor` or not, and is let be in the `places` that it lists under `spare` (`also_spare`: unless rejected).
#
# Each entry of a side's `evidence` is a detector. It has one matcher:
#   import       Modules from outside the project, and those below them. `*` is a wildcard.
#   package      Packages, declared in a manifest or imported.
#   technology   Technologies by id, imported or seen by a file. `category` takes all the members of categories.
#   call         A regex for the whole name called. Python's is resolved: `builtins.print`.
#   reference    The same for any use of a name, in Python only.
#   string       A regex within a string literal. `lead` and `not_lead` are for the code just before it.
#   code         An ast-grep rule.
#   line         A regex within one line, outside comments. In Python it may not begin or end inside a string.
#   text         A regex anywhere in a file of any type, over several lines and within comments too.
#   comment      A regex within one line of a comment or a docstring.
#   option       A regex within the dotted keys of an option in a tool's configuration. `value` is one for its whole value.
#   node         A query on the tree of syntax/node.py, in any language. A node fits if it fits every key:
#                  kind, text, name, modifier   Regexes for the whole of it. `name` is resolved through imports.
#                  source                       A regex within its code, where `^` is the start of the node.
#                  receiver, first, parent      A query for that node. What is absent has the kind `nothing`.
#                  item, decorator, has, inside A query for one of its items, decorators, descendants or ancestors.
#                  items                        A query for every item but comments.
#                  named                        By a regex for its name, a query for an entry of `named`.
#                  not, any, all                A query, or a list of them.
#   path         With no other matcher: the file itself.
# Conditions on the file, tested before it is parsed. Every matcher that parses needs `words`, `holding` or `path`.
#   in           Its ecosystems.
#   path         A regex for its path; `not_path` is the opposite. Without `path`, only source code is searched.
#   project      A regex for the package.json in the folder that `path` captures as the group `project`.
#   words        It holds one of these, in any case. Write them in lower case.
#   holding      It holds all these regexes. `not_holding` is one that it lacks, outside comments.
# Conditions on the code around a match, all regexes but the last:
#   on_line      Its own line; `not_on_line` is the opposite. `not_above` is for the four lines before it, with their comments.
#   near         That line, the next two and the name of their function. `not_near` also sees the path.
#   not_around   Its function, up to 20 lines each way.
#   not_in_main  `true` spares `main` and what runs only when the file is the program.
# And:
#   found        What a finding is called; by default the name that matched. It is hashed into the ids that waivers hold.
#                `{name}` stands for that name, or for a regex's group `name`, and `{value}` for an option's value.
#   when         Only if the side is `rejected`, or only if it is `implied` by the choice of another.
#
# Regular expressions are verbose: spaces and line breaks in them mean nothing.

# Where an ordinary exception applies, by path or by what the file holds.
places:
  scripts: {path: '(^|/)(scripts?|tools?|tooling|bin|hack|examples?|samples?|demos?|docs?|notebooks?|xtask|generators|\.[\w-]+)/ | \.ipynb$'}
  config: {path: '(^|/)(\.[^/]*|[^/]*[.-](config|conf|setup|preset)\.[^/]*|(gulp|Grunt|knex|danger|nox)file\.\w+|(eslint|babel|prettier|stylelint)rc\.\w+|setup\.py|build\.rs)$'}
  database-setup: {path: '(?i)migrat|(^|[/_.-])(seeds?|seeders?|alembic|health\w*|(init|create|reset|setup)[_-]?(db|database))([/_.-]|$)'}
  command-line:
    path: '(^|[/_.-])(cli|cmd|commands?|console|repl|tui|manage|__main__|seeds?|migrat\w+)([/_.-]|$) | (^|/)main\.(go|rs)$'
    holding: '\A\#! | ^package\ main\b | \b(argparse|sys\.argv|process\.argv|spf13/cobra|urfave/cli|clap::|picocli|static\ void\ [mM]ain)
      | ^(import|from)\ (click|typer|fire|docopt)\b | ["''](commander|yargs|cac|citty|@oclif/core|chalk|picocolors)["'']'
  entry-points: {path: '(^|/)(main\.(go|rs)|__main__\.py)$ | (^|/)(cmd|bin)/'}
  browser: {path: '\.([jt]sx|vue|svelte|astro)$ | (^|/)(frontend|client|web|ui|public|static|components|renderer)/ | (^|/)hooks/use',
    holding: '\b(window|document|navigator)\.\w | ^["'']use\ client'}
  # What tools, and the habits of any project, write beside a change to the code.
  bookkeeping: {path: '(?i)(^|/)(\.gitignore|\.driftcheck\.ya?ml|go\.sum|[^/]*[.-]lock(b|\.json|\.yaml)?|[^/]*\.snap)$ | ^\.(planning|claude|specify|kiro|cursor)/'}
  # Go keeps a test in the package that it tests.
  tests-in-packages: {path: '_test\.go$'}
  agent-tools: {path: '^\.(gsd|claude|cursor|codex|agents?|gemini|opencode|specify|planning|kiro|bmad[\w-]*)/ | ^_bmad'}
  instructions: {path: '(^|/)(AGENTS|CLAUDE|GEMINI|(?i:decisions))\.md$'}
  logger: {path: '(?i)(^|[/_.-])log(ger|ging)?(\.\w+$|/)'}
# In `src/main/java/com/example/`, the folders after the group name a package, and are no place.
namespace_folders: '(/(?:java|kotlin|scala)/)(?:com|org|net|io|dev)/[^/]+/'
# The folders that may be a `project` although no manifest in them lists dependencies.
project_roots: '\A((apps|packages)/[^/]+/|web/|frontend/)?\Z'

# Words beside a rejected phrase that leave it whole: "no raw SQL *queries*".
filler: [statement, model, layer, query, string, syntax, style, based, debugging, stray, manual, token, auth, cookie, file, react, anywhere]
# Words of a scope that only repeat what any row is about: "for all data *access*".
topical: [access, handling, operation, manipulation, management, work, layer, output, user, web, service, server, side, model]

patterns:
  api-style:
    subjects: [api, interface, rpc, protocol, endpoint, communication, backend]
    sides:
      rest:
        name: REST
        technologies: [rest]
        rules_out: [graphql, grpc]
        sign: '^\s*(@\w+|app|\w*[rR]outer|r)\.(?i:get|post|put|patch|delete|route)\(\s*["'']/ | ^\s*@(Get|Post|Put|Delete)(Mapping)?\('
        spare: [tests, scripts]
        evidence:
          - found: a REST route
            words: [get, post, put, patch, delete]
            holding: &serves '((\b(app|r|e|fastify|\w*[rR]outer)\.|@\w+\.)(?i:get|post|put|patch|delete)|@(Get|Post|Put|Patch|Delete)Mapping)\('
            string: '^(/api)?(/v\d+)?/[a-z-]+s(/[:{<][^/]+)?/?$'
            lead: *serves
            not_near: &plumbing '(?i)hook|health|status|metrics|auth|session|upload|download|files|images|assets|docs|events|cron|callback|trpc|
              graphql|stream|render|html|template'
          - found: a REST route
            path: '(^|/)app/api/(v\d+/)?[a-z-]+s(/\[\w+\])?/route\.[jt]s$'
            not_near: *plumbing
      graphql:
        name: GraphQL
        technologies: [graphql]
        rules_out: [rest]
        evidence:
          - found: a GraphQL schema
            words: [type query, type mutation, type subscription]
            string: '(^|[\s}])(extend\s+)?type\s+(Query|Mutation|Subscription)\s*\{\s*("[^{}]*"\s*|\#.*\s*)*\w+\s*[(:]'
      grpc:
        name: gRPC
        technologies: [grpc, connect-rpc, twirp]
        evidence:
          - {found: an RPC service definition, path: '\.proto$', line: '^\s*service\s+\w+\s*(\{|$)'}
      trpc:
        name: tRPC
        technologies: [trpc]
        rules_out: [rest, graphql, grpc]

  styling:
    subjects: [styling, style, css, stylesheet, ui, frontend, design]
    sides:
      tailwind:
        name: Tailwind
        technologies: [tailwind]
        rules_out: [style-tags]
        sign: &utilities '\bclass(Name)?=["''] ([^"'']*? (?<![\w-]) ([pm][xytblr]?-\d+|gap-\d+|[wh]-(\d+|full)|(bg|text|border)-[a-z]+-\d{2,3}|
          text-(xs|sm|lg|\d?xl)|rounded-(md|lg|xl|full)|items-center|justify-between|font-(semi)?bold) (?![\w-]) ){3}'
        evidence:
          - found: Tailwind's directives
            path: '\.(css|scss|pcss)$'
            line: '^\s*@(tailwind\s+\w+|import\s+["'']tailwindcss)'
          - {found: utility classes, in: [js], words: ['class=', 'classname='], line: *utilities}
      utility-classes:
        name: utility classes
        phrases: [utility class, utility first, utility css, atomic css]
        rules_out: [style-tags, component-styles]
        sign: *utilities
      component-styles:
        name: CSS Modules or CSS-in-JS
        technologies: [css-modules, css-in-js]
        rules_out: [tailwind]
        evidence:
          - {technology: [css-modules, css-in-js], when: implied}
      style-tags:
        name: CSS-in-JS
        technologies: [css-in-js]
        evidence:
          - found: a `<style jsx>` block
            in: [js]
            words: [<style jsx]
            code: {kind: jsx_opening_element, regex: '^<style jsx'}
      inline-styles:
        name: inline styles
        phrases: [inline style, inline styling, inline css, style prop, style attribute]
        count: each
        evidence:
          # A value that is computed cannot be a class.
          - found: an inline style
            in: [js]
            words: ['style={{']
            not_path: '(?i)e?mail|-image\.|/og/'
            code: {kind: jsx_attribute, regex: '^style=\{\{(\s*\w+:\s*("[^"]*"|''[^'']*''|[\d.]+),?)+\s*\}\}$'}
      stylesheets:
        name: custom style sheets
        phrases: [custom css, custom css file, css file, separate css file, custom stylesheet, plain css, handwritten css]
        evidence:
          - found: a style sheet
            path: '\.(css|scss|less)$'
            not_path: '(^|/)(globals?|index|app|main|styles?|tailwind|theme|tokens|reset|fonts)\.\w+$'
            not_holding: '@(tailwind|theme|layer|apply|utility)\b'

  data-access:
    subjects: [orm, data, model, database, db, datastore, persistence, query, sql, storage, repository, backend, stack, 数据库]
    exceptions: [migration, seed, script]
    sides:
      orm:
        name: an ORM
        phrases: [orm only]
        words: [orm]
        technologies: [sqlalchemy, sqlmodel, django-orm, peewee, tortoise-orm, pony-orm, piccolo, ormar, prisma, drizzle, typeorm, sequelize,
          mikroorm, objectionjs, lucid, gorm, ent, bun-orm, xorm, diesel, seaorm, hibernate, exposed, active-record, eloquent, doctrine,
          ef-core, nhibernate]
        rules_out: [raw-sql]
        evidence:
          # SQLAlchemy's engine and Drizzle's `sql` also carry hand-written SQL, so only the mapping halves count.
          - when: implied
            technology: [sqlmodel, peewee, tortoise-orm, pony-orm, piccolo, ormar, prisma, typeorm, sequelize, mikroorm, objectionjs,
              gorm, ent, xorm, diesel, seaorm, hibernate, doctrine, ef-core, nhibernate]
          - when: implied
            found: SQLAlchemy's ORM
            in: [python]
            words: [sqlalchemy]
            import: [sqlalchemy.orm.Mapped, sqlalchemy.orm.mapped_column, sqlalchemy.orm.Declarative*, sqlalchemy.orm.declarative_base,
              sqlalchemy.orm.relationship, sqlalchemy.ext.declarative]
          - {when: implied, found: Drizzle, in: [js], words: [drizzle-orm], import: drizzle-orm/*-core}
      raw-sql:
        name: raw SQL
        words: [written by hand, hand written, by hand]
        narrow_subjects: [sql, query]
        narrowed_by: [interpolate, interpolated, interpolating, concatenate, concatenated, concatenating, formatted, splice, spliced, input]
        phrases: [raw sql, plain sql, hand written query, handwritten query, write sql ourselves, write the sql ourselves, write our own sql, our own sql, write sql by hand, sql by hand,
          sql is written by hand, sql written by hand, write sql directly, hand rolled sql, hand coded sql, straight sql, bare sql, pure sql,
          sql only, just sql, only sql, manual sql, explicit sql,
          handwritten sql, hand written sql, raw query, sql string, inline sql, direct sql, native query,
          native sql, pure sql, queryraw, sql puro, 原生 sql]
        technologies: [sqlx, sqlc, database-sql, dapper, jdbi, mybatis]
        # A second store is reached through its own driver.
        excused_by: [analytics-database, time-series-database]
        rules_out: [orm]
        worded: true
        count: each
        spare: [database-setup, scripts]
        sign: '(?i:execute|query|exec|fetch|prepare)\w*!?\((ctx,)?\s*f?["''`]+\s*(SELECT|INSERT|UPDATE|DELETE)\s'
        evidence:
          - &sql
            when: rejected
            found: raw SQL
            words: [select, insert into, update, delete from]
            holding: '(?i)["''`\n]\s*\(?(select\s[^;]{1,2000}?\bfrom\s|insert\s+into\s|update\s+\S+\s+set\s|delete\s+from\s)'
            string: '(?s)^\s*\(?(WITH\s.+)?(SELECT\s.+?\sFROM\s+\S|INSERT\s+(OR\s+\w+\s+)?INTO\s+\S|UPDATE\s+\S+\s+SET\s|DELETE\s+FROM\s+\S)
              | ^\s*(select\s+(distinct\s+)?(\*|(count|sum|max|min|avg)\(|[\w.]+\s*,|[\w.]+(?=\s+from\s+[\w.]+\s+(where|order|limit|join)\s)).*\sfrom\s
              |insert\s+into\s+\S+\s*(\(|values)|update\s+\S+\s+set\s+\w+\s*=|delete\s+from\s+\w+\s+where\s)'
            # JPQL and HQL are the ORM's own languages.
            not_lead: '(@Query|createQuery|NamedQuery|(?i:log\w*\.\w+|assert\w*|expect|toContain|placeholder|Error))\W[^()]*$'
          # Beside an ORM, only SQL that goes round it counts. Its own way to run SQL is a use of it.
          - <<: *sql
            when: implied
            lead: '(?i)\b(cur|curs|cursor|c|pool|client|conn|connection|db|pg|stmt|statement|jdbc\w*|pdo|cursor\(\))(\.|->)
              (execute|exec|query|fetch|prepare|run|all|get|update)\w*\((ctx,\s*)?$'
            not_holding: 'gorm\.io|jinzhu/gorm|uptrace/bun|xorm\.io|ActiveRecord|["''](typeorm|sequelize|@mikro-orm/\w+)["'']'
          - when: rejected
            found: raw SQL
            words: [raw]
            holding: 'Raw'
            call: '.*\.\$(query|execute)Raw(Unsafe)?|.*\.(FromSqlRaw|ExecuteSqlRaw(Async)?)|django\.db\.models\..*RawSQL'
            not_near: '(?i)select\s+1\b'
          - when: implied
            found: a driver's own connection
            in: [python]
            words: [psycopg, asyncpg, pymysql, mysqldb, mysql.connector, aiomysql]
            call: '(psycopg2?|asyncpg|pymysql|MySQLdb|aiomysql|mysql\.connector)\.(connect|create_pool|(Async)?Connection\.connect)'
            not_holding: 'creator\s*= | (?i:add_listener|\blisten\b)'
          - when: implied
            found: a driver's own connection
            in: [js]
            words: [pg, postgres, mysql]
            holding:
              - '["''](pg|postgres|mysql2?(/promise)?)["'']'
              - '\.(query|execute)\(|\bsql`'
            call: '(\w+\.)?(Pool|Client|postgres|createPool|createConnection)'
            not_holding: 'drizzle|[kK]ysely|@prisma/adapter|connect-pg|\bLISTEN\b'

  concurrency:
    subjects: [concurrency, async, asynchronous, threading, parallelism, i/o, io, execution model, programming model, 并发]
    sides:
      async:
        name: asyncio
        phrases: [asyncio, async/await]
        words: [async, asynchronous, coroutine]
        technologies: [asyncio, trio, anyio]
        rules_out: [threads]
        sign: '^\s*(async\s+def|import\s+asyncio)\b'
        evidence:
          - {in: [python], words: [asyncio], call: 'asyncio\.(run|gather|create_task|ensure_future|TaskGroup|(new|get)_event_loop)'}
          - {when: rejected, found: an `async def`, in: [python], words: [async def], code: {kind: function_definition, regex: ^async}}
      threads:
        name: threads
        phrases: [threading, multithreading, multi threading, threadpoolexecutor]
        words: [thread, threaded, multithreaded, thread pool, worker thread, os thread]
        rules_out: [async]
        sign: '^\s*(import\s+threading|from\s+threading\s)|ThreadPoolExecutor\('
        evidence:
          - {in: [python], words: [thread], holding: 'Thread|Timer|start_new', reference: 'threading\.(Thread|Timer)|_thread\.start_new_thread',
             not_near: '(:|->|\|)\s*(Optional\[|list\[)?threading\.Thread\b(?!\()'}
          # An executor is how asyncio itself runs blocking calls.
          - {in: [python], words: [threadpool], call: '.*\.(ThreadPoolExecutor|ThreadPool)',
             not_holding: 'run_in_executor|set_default_executor|wrap_future'}
          - {when: rejected, in: [rust], words: ['thread::spawn'], call: '(std::)?thread::spawn'}
      synchronous:
        name: synchronous code
        words: [synchronous, sync, blocking i/o]
        rules_out: [async]
      promise-chains:
        name: promise chains
        phrases: [then chain, promise chain, then chaining, promise chaining]
        count: each
        evidence:
          - {found: a `.then` chain, in: [js], words: [.then(], call: '(?!import\().*\.then'}

  components:
    subjects: [component, react, vue, ui, frontend, view]
    exceptions: [error, boundary]
    sides:
      function-components:
        name: function components
        phrases: [function component, functional component, hooks only]
        words: [functional]
        narrow_subjects: &component-style [components, component style, component pattern, component type, component model, react component,
          react pattern, react style]
        rules_out: [class-components]
        sign: '^(export\s+)?(default\s+)?(function\s+[A-Z]\w*\(|const\s+[A-Z][a-z]\w*(:.*)?\s=\s\(.*=>)'
        sign_path: '\.[jt]sx$'
      class-components:
        name: class components
        phrases: [class component, class based component]
        words: [class, class based]
        narrow_subjects: *component-style
        minor: true
        count: each
        evidence:
          - found: a class component
            in: [js]
            words: [component]
            holding:
              - 'extends\s+(\w+\.)?(Pure)?Component\b'
              - '["''](p?react|preact/compat|react-native)["'']|\bReact\.|render\(\)'
            not_holding: '@(glimmer|ember)/component'
            code:
              any: [{kind: class_declaration}, {kind: class}]
              has: {kind: class_heritage, regex: '^extends\s+(\w+\.)?(Pure)?Component\b'}
              not: {regex: 'componentDidCatch|getDerivedStateFromError'}
      composition-api:
        name: the Composition API
        phrases: [composition api, script setup]
        rules_out: [options-api]
        sign: '^<script\b[^>]*\bsetup\b'
      options-api:
        name: the Options API
        phrases: [options api]
        minor: true
        evidence:
          - found: an Options API component
            path: '\.vue$'
            holding: 'export\s+default'
            code:
              any: [{kind: method_definition}, {kind: pair}]
              regex: '^(data|methods|computed)\b'
              inside: {kind: object, inside: {any: [{kind: export_statement}, {kind: arguments, follows: {regex: ^defineComponent$}}]}}

  next-router:
    subjects: [routing, router, framework, frontend, next.js, nextjs, web, stack, rendering, architecture, app, ui, fullstack, page, route handler]
    sides:
      app-router:
        name: the App Router
        phrases: [app router]
        rules_out: [pages-router]
        sign: '^export\s'
        sign_path: &app '^(?P<project>(?:(?!pages/)[^/]+/)*?)(src/)?app/(.*/)?(page|layout|route)\.[jt]sx?$'
        evidence:
          - {found: an App Router file, path: *app, project: '"next"'}
      pages-router:
        name: the Pages Router
        phrases: [pages router, pages directory]
        rules_out: [app-router]
        spare: [tests]
        sign: '^export\s'
        sign_path: &pages '^(?P<project>(?:[^/]+/)*?)(src/)?pages/.*(?<!\.d)\.[jt]sx?$'
        evidence:
          - {found: a Pages Router file, path: *pages, project: '"next"', holding: 'export\s+default|as\s+default|\{\s*default\b'}

  paths:
    subjects: [path, filesystem, file system, file, stdlib, style, convention]
    sides:
      pathlib:
        name: pathlib
        phrases: [pathlib]
        rules_out: [os-path]
        minor: true
        sign: '^\s*(from|import)\s+pathlib\b|\bPath\('
        sign_path: '\.py$'
        evidence:
          - {found: pathlib, in: [python], words: [pathlib], import: pathlib}
      os-path:
        name: os.path
        phrases: [os.path]
        rules_out: [pathlib]
        minor: true
        evidence:
          # pathlib has nothing for the others.
          - in: [python]
            words: [path]
            holding: '\bos\.path\b|from\s+os\s+import\s[^\n]*(\bpath\b|\()|import\s+os\s+as\b'
            reference: 'os\.path\.(?!(expandvars|relpath|normpath|normcase|common\w+|sep|pathsep|devnull|lexists)$).*'

  test-style:
    subjects: [test, testing, pytest]
    sides:
      pytest:
        name: pytest
        technologies: [pytest]
        rules_out: [test-cases]
      test-cases:
        name: unittest
        technologies: [unittest]
        minor: true
        about_tests: true
        evidence:
          - {found: unittest, in: [python], words: [unittest], holding: 'unittest\.\w*TestCase',
             reference: 'unittest\.\w*TestCase'}

  logging:
    subjects: [logging, log, logger, diagnostic, observability, debugging, debug output, 日志]
    exceptions: [cli, script, command, line, entry, point, main]
    sides:
      logger:
        name: a logger
        phrases: [logging module, structured logging, structured logger, stdlib logging]
        words: [logger, logging, structured log, json log]
        categories: [logging]
        rules_out: [print, console, console-errors, println]
        sign: '\b_?(log|logger|logging|LOGGER|slog)\.(?i:debug|info|warn|warning|error|exception)\('
      print:
        name: print
        phrases: [print statement, print call]
        words: [print]
        minor: true
        spare: [command-line, scripts, config]
        also_spare: [tests, logger]
        evidence:
          - {found: '`print`', in: [python], words: [print], holding: '(?<![\w.])print\s*\(|builtins', call: 'builtins\.print',
             not_near: '\bfile\s*=\s*(?!sys\.std)', not_in_main: true}
      console:
        name: console.log
        phrases: [console.log]
        words: [console]
        minor: true
        spare: [command-line, scripts, config, logger]
        also_spare: [tests, browser]
        evidence:
          - {in: [js], words: [console.log, console.info, console.debug], call: '((window|globalThis)\.)?console\.(log|info|debug)'}
      # Many a project that bans `console.log` keeps these, so only a chosen logger or their own name rules them out.
      console-errors:
        name: console.error
        phrases: [console.error, console.warn]
        words: [console]
        excused_by: [console]
        minor: true
        spare: [command-line, scripts, config, logger]
        also_spare: [tests, browser]
        evidence:
          # A program that fails to start may have no logger yet.
          - {in: [js], words: [console.error, console.warn], call: '((window|globalThis)\.)?console\.(error|warn)', not_near: 'process\.exit'}
      println:
        name: printing to standard output
        phrases: [println, fmt.print, fmt.printf, system.out, console.writeline]
        minor: true
        spare: [command-line, scripts, config, logger]
        also_spare: [tests]
        evidence:
          - {in: [go], words: [fmt.print], call: 'fmt\.Print(f|ln)?'}
          - {in: [rust], words: [println!], call: 'e?println!', not_holding: '\#\[cfg\(test\)\]'}
          - {in: [jvm], words: [print], call: 'System\.(out|err)\.print(f|ln)?|println', not_holding: '\bfun\ main\('}
          - {in: [dotnet], words: [console.write], call: '(System\.)?Console\.Write(Line)?', not_path: 'Program\.cs$'}

  data-classes:
    subjects: [data model, domain model, data class, dataclass, model class, dto]
    sides:
      pydantic:
        name: Pydantic
        technologies: [pydantic]
        rules_out: [dataclasses]
      dataclasses:
        name: dataclasses
        technologies: [dataclasses]
        count: each
        sign: '^\s*@(dataclasses\.)?dataclass\b'
        evidence:
          # Private records are dataclasses beside any library, so only the models' own modules count.
          - {found: a dataclass, in: [python], words: [dataclass], reference: 'dataclasses\.dataclass',
             path: '(^|[/_])(models?|schemas?|domain|entities|dtos?)[/_.]', not_near: 'class\s+_'}

  modules:
    under_any_subject: true
    subjects: [module, import, format, runtime, language, node, javascript, typescript, package type, stack, 模块]
    exceptions: [config, configuration, file, tool, tooling, script]
    sides:
      esm:
        name: ES modules
        phrases: [esm, es module, es6 module, ecmascript module, esmodule, type module, es6 import]
        rules_out: [commonjs]
        spare: [config, scripts]
        also_spare: [tests, browser]
        sign: '^(import\s.*\sfrom\s+["'']|export\s+(const|function|class|default|async)\s)'
        sign_path: '\.m?[jt]sx?$'
        evidence:
          # TypeScript is written with `import` whatever it compiles to.
          - found: ES module syntax
            path: '\.m?js$'
            words: [import, export]
            code: {any: [{kind: import_statement}, {kind: export_statement}]}
      commonjs:
        name: CommonJS
        phrases: [commonjs, cjs, module.exports]
        words: [require]
        rules_out: [esm]
        count: file
        spare: [config, scripts]
        also_spare: [tests]
        sign: '^module\.exports\s*='
        evidence:
          - found: CommonJS
            in: [js]
            words: [require(, exports]
            holding: '(?<![\w.])(require\(|module\.exports\b|exports\.\w+\s*=)'
            not_path: '(?i)preload|migrat|seeders/'
            not_holding: 'createRequire|typeof\s+(module|exports|require)\b'
            code:
              any:
                - {kind: assignment_expression, regex: '^(module\.exports|exports\.\w+)\b'}
                - {kind: call_expression, regex: '^require\([^()]*\)$', not: {regex: '\.(png|jpe?g|gif|svg|webp|ttf|otf|mp[34]|wav|node).\)$'}}

  exports:
    subjects: [export]
    exceptions: [page, route, layout, config, framework, story, next.js, nextjs]
    sides:
      named-exports:
        name: named exports
        phrases: [named export]
        words: [named]
        rules_out: [default-exports]
        sign: '^export\s+(const|function|class|async)\s'
      default-exports:
        name: default exports
        phrases: [default export]
        minor: true
        spare: [config, scripts]
        also_spare: [tests]
        evidence:
          - found: a default export
            in: [js]
            words: [export default]
            not_path: '(^|/)(app|pages|routes|api|workers?|plugins|convex|i18n)/|(^|/)(App|middleware|proxy|worker|index)\.|\.(d\.ts|vue|svelte|stories\.\w+)$'
            code: {kind: export_statement, regex: '^export default'}
