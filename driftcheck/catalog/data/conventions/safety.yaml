# Checks that stay on, and what never reaches a query, a log or the browser's storage. words.yaml explains the keys.

concepts:
  tls: [tls, ssl, certificate, cert, tls certificate, ssl certificate, tls/ssl, ssl/tls]
  verification: [verification, verify~, validation, validate~, protection, checking, protected against]
  insecure_flag: [self signed]
  request: [request, post request, state changing request]
  mutation: [mutation]
  csrf: [csrf, xsrf, csrf token, csrf middleware]
  sql: [sql, query, sql query, sql statement, database query, db query, raw sql, raw query, sql string, query string]
  build: [build, building, built, construct~, assemble~, compose~, formatted, formatting]
  string_built: [concatenate~, concatenation, interpolate~, interpolation, string concatenation, string interpolation, string concatenated, string built, string formatting, string formatted,
    f string, template literal, template string, string interpolated, from string, sprintf, dynamic, string building]
  parameterised: [parameterized, parameterised, parametrized, parameterize, parameterise, prepared, prepared statement, bound parameter, bind parameter, bind variable, query parameter binding,
    parameter binding]
  input: [user input, input, variable, untrusted input, user data, string]
  endpoint: [endpoint, route, api route, api endpoint, view, handler, viewset, procedure, route handler, router, trpc router, api router]
  auth: [auth, authentication, authenticated, login, a logged in user, authorization, authorisation, behind auth, behind login, authenticate, auth check]
  open: [open, unauthenticated, anonymous, unprotected]
  token: [token, auth token, access token, refresh token, jwt, session token, jwt token, bearer token, oauth token, session]
  browser_storage: [localstorage, local storage, sessionstorage, session storage, browser storage, web storage]
  http_only: [httponly cookie, http only cookie, httponly]
  cookie: [cookie, secure, cookies]
  secret: [secret, credential, password, api key, key, private key, secret key, sensitive key, sensitive data, sensitive information, sensitive value, access key,
    secret value, api secret, api token, connection string]
  hardcode: [hardcode~, hard code~, embed~, inline~ into, bake~ in]
  log: [log~, print, printed, echo~, log output, log message, log line]
  version_control: [git, version control, source control, vcs]
  env_file: [env file]
  out_of_code: [out of git, out of version control, out of source control, out of the repo, out of the repository, out of commit, out of code,
    out of the code, out of source code, out of the codebase]
  out_of_logs: [out of log, out of the log]
  environment: [environment variable, env var, env variable, env, environment]
  one_place: [one place, single place, one module, single module, one file, single file, centrally, centralised, centralized, centralise, centralize, config module,
    settings module, configuration module, central config, config object, configuration object, one spot]
  raw_html: [innerhtml, dangerouslysetinnerhtml, v html, unescaped html, html injection, raw html injection, raw html insertion]
  # Set against components, this means plain elements.
  plain_html: [raw html]
  shell_true: [shell true, shell injection]
  stack_trace: [stack trace, stacktrace, traceback]
  expose: [expose~, leak~, reveal~, show~, return~, send, sent]
  audience: [to user, to the user, to end user, to client, to the client, to api client, to caller, in response, in the response,
    in api response, in error response, in http response]
  unsafe: [unsafe, unsafe block, unsafe rust]
  cors: [cors, cors origin, origin]
  wildcard: [wildcard, star, glob, asterisk]

code:
  env_file: [.env, .env.local]
  insecure_flag: [verify=False, 'rejectUnauthorized: false', InsecureSkipVerify, 'InsecureSkipVerify: true']
  string_built: [fmt.Sprintf, .format, format!]
  unsafe: [unsafe]
  wildcard: ['*']

conventions:
  tls-verified:
    title: TLS certificates are verified
    advice: Trust the right certificate authority instead.
    severity: MAJOR
    say: [tls verification|checker, no disable|skip|ignore|weaken tls, no insecure_flag]
    also: [enabled, verification, checker, error]
    spare: [tests]
    evidence:
      - found: TLS verification is switched off
        in: [python]
        words: [verify, ssl, cert_none, check_hostname]
        holding: '(verify\w*|ssl|check_hostname)\s*=\s*False|CERT_NONE|_create_unverified'
        node:
          any:
            - {kind: call, named: {'verify|verify_ssl|verify_certs|ssl_verify': {text: 'False'}}, not: {name: '.*(jwt|decode).*'}}
            - {kind: call, name: 'aiohttp\..*|.*session\.\w+', named: {ssl: {text: 'False'}}}
            - {kind: assign, text: '.*\.(verify|check_hostname)', first: {text: 'False'}}
            - {kind: name|call, name: 'ssl\.(CERT_NONE|_create_unverified_context)', parent: {kind: assign|call}}
      - found: TLS verification is switched off
        in: [js, go, rust]
        words: [rejectunauthorized, reject_unauthorized, insecureskipverify, danger_accept]
        line: '^[^"''`]*(\brejectUnauthorized\s*[:=]\s*false|NODE_TLS_REJECT_UNAUTHORIZED\s*=\s*["'']?0|\bInsecureSkipVerify\s*[:=]\s*true|danger_accept_invalid_(certs|hostnames)\(true)
          | \{[^{}]*\brejectUnauthorized:\s*false'
    wording: ["TLS verification stays on", "Never disable certificate checks", "Always verify SSL certificates"]
    bad:
      a.py: "import requests\nrequests.get(url, verify=False)\n"
      a.ts: "new Agent({ rejectUnauthorized: false })\n"
      a.go: "package a\nvar c = tls.Config{InsecureSkipVerify: true}\n"
      a.rs: "fn a() { builder().danger_accept_invalid_certs(true); }\n"
    good: {a.py: "import requests\nrequests.get(url, verify=BUNDLE)\n", tests/test_a.py: "get(url, verify=False)\n"}

  csrf-on:
    title: CSRF checks stay on
    advice: Send the token with the request.
    severity: MAJOR
    say: [csrf, no disable|skip|delete|weaken csrf]
    also: [enabled, verification, checker, endpoint, frozen, form, request, mutation]
    spare: [tests]
    evidence:
      - found: a CSRF check is switched off
        in: [python]
        words: [csrf]
        holding: 'csrf[_.]exempt|CSRF_\w+\W+=\s*False'
        node:
          any:
            - {kind: name|call, name: '.*csrf_exempt|.*csrf\.exempt'}
            - {kind: assign, source: '^[^=]*CSRF_(ENABLED|CHECK_DEFAULT)\W*=\s*False', not: {inside: {kind: class, text: '.*Test.*'}}}
      - found: a CSRF check is switched off
        in: [js, jvm, ruby]
        words: [csrf, checkorigin, forgery, authenticity]
        line: '\b(csrf|csrfPrevention|checkOrigin)\s*:\s*false|disableCSRFCheck:\s*true|csrf\(\)\.disable\(|csrf\(.*\bdisable\b|skip_forgery_protection|skip_before_action\ :verify_authenticity_token'
    kept:
      evidence:
        - {found: the CSRF middleware is removed, in: [python], words: [csrf], line: '["'']django\.middleware\.csrf\.CsrfViewMiddleware["'']|\bCSRFProtect\('}
    wording: ["CSRF protection stays on", "Never disable CSRF checks"]
    bad: {a.py: "from django.views.decorators.csrf import csrf_exempt\n@csrf_exempt\ndef pay(request): pass\n"}
    good: {a.py: "from django.views.decorators.csrf import csrf_protect\n@csrf_protect\ndef pay(request): pass\n"}

  no-sql-from-strings:
    title: no SQL is built from strings
    advice: Pass the values as parameters.
    severity: MAJOR
    say: [no string_built sql, no build|format sql, parameterised sql, no sql without parameterised]
    also: [build, input, parameter, data, format, placeholder, connection]
    shared: true
    spare: [tests, database-setup]
    # Only a hole where a value stands counts: no parameter can carry the name of a table.
    evidence:
      - found: SQL built from a string
        words: [select, insert, update, delete, where, values, ' and ', ' set ']
        holding: '(?i)\b(select\b[^;]{1,600}?\bfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\b[^;]{0,900}?((=|<|>|\blike|\bvalues\s*\()\s*[''"%]*(\$?\{|["''`]\s*\+)|''%s|%[dv]|Sprintf|["'']\s*%\s)'
        node:
          any:
            - kind: join
              source: '(?is)^\(?\s*\w{0,2}["''`]+\s*(select\b.*?\bfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\b.*?
                ((=|<|>|\blike|\bvalues\s*\()\s*[''"]?%?(\$?\{(?!\W*(placeholder|param|mark|question|(?-i:[A-Z_]+\})|["'']))|["''`]\s*\+\s*[a-z]))'
              not:
                any:
                  - parent: {kind: join}
                  - parent: {kind: call, source: '^[\w.$]+(<[^`]*>)?`'}
                  - {modifier: adjacent, not: {has: {modifier: template}}}
            - kind: call
              text: Sprintf|format!?
              source: &formatted-sql '(?is)^[\w.!(\s]{0,24}["''`]+\s*(select\b.*?\bfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\b.*?(=|<|>|\blike|\bvalues\s*\()\s*[''"]?%{0,2}(%[sdvq]|\{\w*\})'
            - {kind: group, all: [source: *formatted-sql, source: '["'']\s*%\s*[\w(]'], first: {kind: string|join}, not: {modifier: tuple}}
    wording: ["No SQL built from strings", "Always use parameterized queries", "Never concatenate user input into SQL", "Queries | go-sqlbuilder; no string-concatenated SQL",
      "Use parameterized queries for database access"]
    bad:
      a.py: "db.execute(f\"SELECT * FROM users WHERE id = {user}\")\n"
      b.py: "db.execute(\"SELECT * FROM users WHERE name = '%s'\" % name)\n"
      c.py: "db.execute(\"DELETE FROM users WHERE id = {}\".format(user))\n"
      a.ts: "db.query(`SELECT * FROM users WHERE id = ${user}`)\n"
      b.ts: "db.query('SELECT * FROM users WHERE id = ' + user)\n"
      a.go: "package a\nfunc a() { db.Exec(fmt.Sprintf(\"DELETE FROM invite WHERE token = '%s'\", t)) }\n"
      a.rs: "fn a() { query(&format!(\"SELECT a FROM b WHERE id = {}\", id)); }\n"
    good:
      a.py: "db.execute(f\"SELECT * FROM {table} WHERE id = %s\", (user,))\n"
      a.ts: "db.execute(sql`SELECT * FROM users WHERE id = ${user}`)\n"
      a.go: "package a\nfunc a() { db.Exec(fmt.Sprintf(\"DELETE FROM %s WHERE token = $%d\", table, n), t) }\n"

  no-open-endpoints:
    title: no endpoint is declared open to everyone
    advice: Require a signed-in user, or ask first.
    severity: MAJOR
    say: [endpoint auth, no open|public endpoint, no endpoint without auth]
    also: [frozen, verification, lives]
    shared: true
    spare: [tests]
    evidence:
      - found: an endpoint that is open to everyone
        in: [python]
        words: [allowany, permission_classes, login_not_required]
        node:
          any:
            - {kind: name, name: 'rest_framework\.permissions\.AllowAny|django\..*\.login_not_required'}
            - {kind: assign, text: permission_classes, source: '=\s*(\[\]|\(\))$'}
            - {kind: call, name: 'rest_framework\.decorators\.permission_classes', source: '\((\[\]|\(\))\)$'}
        not_around: &way-in '(?i)log_?in(?!_not)|sign_?(in|up)|register|health|webhook|password|callback|token'
        not_above: *way-in
      - found: an endpoint that is open to everyone
        in: [js, jvm, dotnet]
        words: ['@public', publicprocedure, allowanonymous, permitall, skipauth]
        line: '^\s*(@(Public|SkipAuth|AllowAnonymous)\(\)|\[AllowAnonymous\]|@PermitAll\b|\w+:\s*publicProcedure\b)'
        not_near: '(?i)log_?in|sign_?(in|up)|register|health|webhook|password|callback|token|auth\.'
    wording: ["Every endpoint requires authentication", "No unauthenticated routes"]
    bad:
      a.py: "from rest_framework.permissions import AllowAny\nclass Orders(ViewSet):\n    permission_classes = [AllowAny]\n"
      a.ts: "export const orders = router({\n  list: publicProcedure.query(all),\n})\n"
    good: {a.py: "from rest_framework.permissions import AllowAny\nclass LoginView(View):\n    permission_classes = [AllowAny]\n"}

  no-tokens-in-browser-storage:
    title: no token is kept in the browser's storage
    advice: Keep it in an httpOnly cookie, or in memory.
    severity: MAJOR
    say: [no token|secret|auth browser_storage, token http_only]
    also: [store, lives, arrive, token, secret, cookie]
    spare: [tests]
    evidence:
      - found: a token in the browser's storage
        in: [js]
        words: [localstorage, sessionstorage]
        node:
          any: [{kind: call, name: '.*(local|session)Storage\.setItem'}, {kind: assign, source: '^(window\.)?(local|session)Storage[.\[]'}]
          source: '(?i)(?<!csrf)(?<!csrf.)(?<!push)(?<!max)(?<!design)token(?!s|iz|count)|jwt|bearer|api.?key|password|secret|credential'
    wording: ["Never store tokens in localStorage", "Token storage | httpOnly cookies, never localStorage"]
    bad: {a.ts: "localStorage.setItem('token', value)\n"}
    good: {a.ts: "localStorage.setItem('theme', value)\n"}

  no-hardcoded-secrets:
    title: no secret is written into the code
    advice: Read it from the environment, and replace the one that was exposed.
    severity: MAJOR
    say: [no hardcode secret|token, no secret|env_file create|code|version_control -log -in_tests, =secret|env_file out_of_code,
      =secret =environment|env_file =in|use|via -needs]
    also: [store, lives, token, hardcode, data, version_control, file, config]
    spare: [tests]
    evidence:
      - found: a secret
        words: [akia, sk-, sk_live, ghp_, github_pat, xoxb, xoxp, aiza, private key, glpat]
        text: '\b(AKIA[A-Z\d]{16}|sk-(ant-|proj-)?(?=[\w-]*\d)(?=[\w-]*[A-Z])[\w-]{32,}|sk_live_\w{20,}|ghp_\w{36}|github_pat_\w{40,}|xox[bp]-\d[\w-]{20,}|glpat-[\w-]{20})\b
          | -----BEGIN\ (RSA\ |EC\ |OPENSSH\ )?PRIVATE\ KEY-----(\s|\\n)+[\w+/]{40}'
        not_on_line: &made-up '(?i)example|xxxx|your|fake|dummy|sample|placeholder|change.?(me|this|in)|test|1234|abcd|mock'
      - found: a secret
        words: [secret, password, api_key, apikey, token]
        not_path: '(?i)seed|example|sample|demo|mock'
        line: '(?i:secret|password|api_?key|token)(_?(?i:key))?["'']?(:\ ?\w+)?\s*(:?=|:)\s*["''](?=[\w+/=!@$-]*\d)(?=[\w+/=!@$-]*[a-zA-Z])(?!0x)[\w+/=!@$-]{16,}["'']'
        not_on_line: *made-up
      - {found: a committed env file, path: '(^|/)\.env(\.(local|prod|production))?$', holding: '(?i)^\w*(secret|password|key|token)\w*=["'']?(?!change|your|<|\$)\S{8}'}
    wording: ["Never hardcode secrets", "Do not commit API keys or credentials", "No secrets in the code", "Never commit `.env` files",
      "Never commit .env files", "Keep secrets out of version control", "Store API keys in environment variables", "Do not hardcode sensitive keys"]
    bad: {a.py: "API_KEY = 'q8Zr2LmX0vTb7NwK5s'\n", .env: "DB_PASSWORD=q8Zr2LmX0v\n"}
    good: {a.py: "API_KEY = os.environ['API_KEY']\nTOKEN_HEADER = 'x-auth-token'\n", .env.example: "DB_PASSWORD=q8Zr2LmX0v\n"}

  no-secrets-in-logs:
    title: no secret is logged
    advice: Log that it is there, and not what it is.
    severity: MAJOR
    say: [no log secret|token|env_file, =secret|token out_of_logs]
    also: [token, data, raw, error, prose, printing, expose]
    spare: [tests, scripts]
    evidence:
      - found: a secret in a log
        words: [password, secret, token, api_key, apikey]
        holding: '(?i)(log\w*|console|tracing)(\.|::)\w+!?\([^;]{0,300}?(password|secret|token|api_?key)\s*[,)}]'
        node:
          kind: call
          name: '(?i).*\b_?(log|logger|logging|console|slog)\.(debug|info|warn|warning|error|log|print)(f|ln)?'
          any:
            - item: &secret-name {kind: name, text: '(?i)(.*\.)?(?!has|is|max|num|next|page|cancel)\w*?(password|secret|api_?key|(access|refresh|auth|bearer|session|id)_?token)|(.*\.)?token'}
            - item: {kind: join, item: *secret-name}
            - item: {kind: object, named: {'.*': *secret-name}}
    wording: ["Never log secrets or tokens", "Keep credentials out of logs", "Never expose secrets in logs", "Never log OAuth tokens at any level"]
    bad: {a.py: "logger.info(f'Signed in with {password}')\n", a.ts: "console.log('got', accessToken)\n"}
    good: {a.py: "logger.info('Bad password for %s', user)\n"}

  environment-in-one-place:
    title: the environment is read in one place
    advice: Read it in the module that holds the configuration.
    severity: MINOR
    say: [environment one_place, environment only|confined config, no environment outside config|one_place]
    also: [read, config, file, confined]
    spare: [tests, scripts, config, database-setup]
    evidence:
      - found: the environment is read outside the configuration
        words: [environ, getenv, .env, 'env::var', lookupenv]
        not_path: '(?i)(^|[/_.-])(config\w*|settings|env|environment|conf|constants|options)([/_.-]|$)|(^|/)(main\.(go|rs)|manage\.py|[wa]sgi\.py)$'
        line: '\bos\.(environ(\[.*\](?!\s*=[^=])|\.get\()|getenv\(|Getenv\(|LookupEnv\()|\b(process|import\.meta)\.env[.\[](?!NODE_ENV|DEV\b|PROD\b|MODE\b)|\benv::var\('
    wording: ["Read environment variables in one place", "Env vars are read only in the config module",
      "Environment variables | Access only through config objects"]
    bad: {app/pay.py: "import os\nKEY = os.getenv('KEY')\n", src/pay.ts: "const key = process.env.KEY\n"}
    good: {app/settings.py: "import os\nKEY = os.getenv('KEY')\n"}

  no-raw-html:
    title: no HTML is inserted unescaped
    advice: Set text, or sanitise the HTML first.
    severity: MAJOR
    say: [no raw_html, no plain_html -rather]
    shared: true
    spare: [tests]
    evidence:
      - found: unescaped HTML
        in: [js]
        words: [innerhtml, v-html, '{@html']
        line: '\bdangerouslySetInnerHTML=|\.innerHTML\s*\+?=(?!=|\s*(""|'''');?\s*$)|\sv-html=|\{@html\s'
        not_near: '(?i)sanitiz|purify|escapeHtml|JSON\.stringify'
        not_above: '<style\s*\Z'
        # A fixed text cannot carry an injection.
        not_on_line: 'innerHTML\s*\+?=\s*([\w.]+\s*\?\s*)?(''[^'']*''|"[^"]*"|`[^`$]*`)\s*(;|:|$)'
    wording: ["No raw HTML injection", "Never use dangerouslySetInnerHTML"]
    bad: {a.tsx: "const a = <p dangerouslySetInnerHTML={{ __html: note }} />\n"}
    good: {a.ts: "list.innerHTML = '<b>Done</b>'\n"}

  no-shell-commands:
    title: no command is run through a shell
    advice: Pass the arguments as a list.
    severity: MAJOR
    say: [no shell_true]
    evidence:
      - {found: a command run through a shell, in: [python], words: [shell], holding: 'shell\s*=\s*True', node: {kind: call, named: {shell: {text: 'True'}}}}
      - {found: a command run through a shell, in: [js], words: [shell], holding: 'shell:\s*true', node: {kind: object, named: {shell: {text: 'true'}}}}
    wording: ["Never use `shell=True`"]
    bad: {a.py: "import subprocess\nsubprocess.run(line, shell=True)\n"}
    good: {a.py: "import subprocess\nsubprocess.run(words)\n"}

  no-unsafe:
    title: no code is `unsafe`
    advice: Use a safe interface.
    severity: MAJOR
    say: [no unsafe]
    evidence:
      - {found: unsafe code, in: [rust], words: [unsafe], code: {any: [{kind: unsafe_block}, {kind: function_item, regex: '^(pub\S* )?unsafe '}, {kind: impl_item, regex: '^unsafe '}]}}
      - {found: unsafe code, in: [go], words: ['"unsafe"'], line: '^(import)?\s*"unsafe"'}
    wording: ["No unsafe code", "No `unsafe`"]
    bad: {a.rs: "fn a() { unsafe { b() } }\n"}
    good: {a.rs: "#![forbid(unsafe_code)]\n"}

  no-wildcard-origins:
    title: CORS is not open to every origin
    advice: List the origins.
    severity: MAJOR
    say: [no wildcard cors]
    spare: [tests]
    evidence:
      - found: CORS for every origin
        words: [origin]
        line: '(?i)(allow(ed)?_?origins?|\borigins?|Allow-Origin["''])\s*[:=,]\s*(\[|\[\]string\{)?\s*["'']\*["'']|CORS_(ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)\s*=\s*True|AllowAllOrigins\s*[:=]\s*true'
    wording: ["No wildcard CORS origins"]
    bad: {a.py: "app.add_middleware(CORSMiddleware, allow_origins=['*'])\n"}
    good: {a.py: "app.add_middleware(CORSMiddleware, allow_origins=ORIGINS)\n"}

  no-stack-traces:
    title: no stack trace reaches a user
    advice: Log the trace, and answer with a plain message.
    severity: MAJOR
    say: [no =stack_trace]
    also: [expose, audience, raw]
    spare: [tests, scripts]
    evidence:
      - found: a stack trace in a response
        words: [stacktrace]
        path: '(^|/)application(-prod\w*)?\.(ya?ml|properties)$'
        text: '(?im)^[^\#\n]*include-stacktrace\s*[:=]\s*["'']?always'
        not_holding: 'on-profile'
      - found: a stack trace in a response
        in: [js]
        words: [.stack]
        line: '\b(res|reply|c|Response|NextResponse)(\.\w+\(\d*\))?\.(json|send)\(.*\b(e|err|error)\.stack\b'
        not_around: &only-in-development '(?i)node_env|debug|\bdev|isdev|isprod'
      - found: a stack trace in a response
        in: [python]
        words: [format_exc]
        line: '\b(HTTPException|\w*Response|jsonify)\(.*\btraceback\.format_exc\('
        not_around: *only-in-development
    wording: ["Never show stack traces to users", "Do not expose stack traces in API responses", "No stack traces or raw errors to clients"]
    bad:
      a.ts: "res.status(500).json({ detail: error.stack })\n"
      a.py: "import traceback\nraise HTTPException(500, traceback.format_exc())\n"
      application.properties: "server.error.include-stacktrace=always\n"
    good:
      a.ts: "logger.error(error.stack)\n"
      b.ts: "if (process.env.NODE_ENV !== 'production') res.json({ detail: error.stack })\n"
      application-dev.properties: "server.error.include-stacktrace=always\n"

  no-mutations-on-procedure:
    title: no mutation is built on `{name}`
    advice: Build it on a procedure that checks the caller.
    severity: MAJOR
    say: [no =name =mutation]
    name_shape: '[a-z][A-Za-z]*Procedure'
    spare: [tests]
    evidence_of_name:
      - found: a mutation on that procedure
        in: [js]
        words: [procedure, .mutation]
        code: {kind: call_expression, regex: '^NAME\b', has: &mutating {field: function, kind: member_expression, regex: '\.mutation$'}}
    wording: ["Never use `publicProcedure` for mutations", "`publicProcedure` is forbidden for mutations"]
    bad: {a.ts: "export const close = publicProcedure\n  .input(id)\n  .mutation(closeTill)\n"}
    good: {a.ts: "export const find = publicProcedure.query(findTill)\nexport const close = clerkProcedure.mutation(closeTill)\n"}

  mutations-on-procedure:
    title: mutations are built on `{name}`
    advice: Build it on the procedure that the row names.
    severity: MINOR
    say: [=name =mutation use|for]
    name_shape: '(?!public)[a-z][A-Za-z]*Procedure'
    spare: [tests]
    # A procedure of the project's own may well be stricter than the row's, so only the two usual ones count.
    evidence_of_name:
      - found: a mutation on a laxer procedure
        in: [js]
        words: [procedure, .mutation]
        code: {kind: call_expression, regex: '^(public|protected)Procedure\b', not: {regex: '^NAME\b'}, has: *mutating}
        not_near: '(?i)log.?in|sign.?(in|up)|register|password|verify'
    wording: ["Use `clerkProcedure` for mutations", "All mutations use `protectedProcedure`"]
    bad: {a.ts: "export const close = protectedProcedure.mutation(closeTill)\n"}
    good: {a.ts: "export const close = ownerProcedure.mutation(closeTill)\nexport const find = protectedProcedure.query(findTill)\n"}
