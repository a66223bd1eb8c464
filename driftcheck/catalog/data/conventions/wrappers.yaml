# Rows that name the project's own way to do a thing. words.yaml explains the keys.

concepts:
  wrapper: [wrapper, wrapper function, helper function, utility, util, client, instance, shared, central, factory, abstraction]
  go_through: [go through, goes through, going through, routed through, route through, pass through, come from, comes from, obtained from, obtain]
  http_call: [http request, http call, api call, api request, network call, network request, outbound request, outbound call, backend call, fetching, data fetching,
    http client, api client, api access]
  printing: [output, printing, cli output, command output, terminal output, console output]
  connection: [connection, database connection, db connection, database session, db session, database access, db access]
  process: [subprocess, shell command, external command, child process, spawning, external process]
  pure: [is pure, are pure, be pure, stay pure, remain pure, pure function, side effect free, free of side effect]
  current_time: [current time, the current date, time source, wall clock]

conventions:
  swapped-name:
    title: "`{name}` is used in place of `{other_name}`"
    advice: Use the name that the row gives.
    # A name that is the row's in one file may be something else in another.
    severity: MINOR
    never_graver: true
    say: [no =name]
    also: [function]
    plain_subject: true
    shared: true
    check: swap
    wording: ["Use `Current.user`, not `current_user`", "Helpers | Call `money.round()` instead of `round_half()`"]
    bad: {app/a.rb: "def show\n  @user = current_user\nend\n", a.py: "show(current_user.name)\n"}
    good: {a.py: "show(session.current_user)  # not current_user\n"}

  http-through-wrapper:
    title: requests go through `{name}`
    advice: &use-it Call the wrapper, or extend it.
    severity: MINOR
    say: [=name http_call|network|request =use|go_through|via|for|wrapper]
    plain_subject: true
    also: &of-wrappers [wrapper, go_through, function, class, symbol]
    shared: true
    spare: &beside-the-product [tests, scripts, config]
    wrapped:
      evidence:
        - {found: '`fetch`', in: [js], words: [fetch(], call: '(window\.|globalThis\.)?fetch'}
        - {found: Axios, in: [js], words: [axios], call: 'axios(\.(get|post|put|patch|delete|request|create))?'}
        - {found: a request of its own, in: [python], words: [requests, httpx, urlopen, aiohttp],
           call: '(requests|httpx)\.(get|post|put|patch|delete|request|Session|(Async)?Client)|urllib\.request\.urlopen|aiohttp\.ClientSession'}
        - {found: a request of its own, in: [go, rust], words: [http., reqwest], call: 'http\.(Get|Post|NewRequest\w*)|reqwest::(get|Client::(new|builder))'}
    wording: ["Use `apiFetch()` for all API calls", "HTTP requests | Always through the `apiFetch` wrapper", "All network calls go through `apiFetch`"]
    before: {src/api.ts: "export function apiFetch(path) { return fetch(path) }\n"}
    bad: {src/cart.ts: "fetch('/cart')\n"}
    good: {src/cart.ts: "apiFetch('/cart')\n", src/api.ts: "export function apiFetch(path) { return fetch(path) || fetch('/') }\n", a.py: "import requests\nrequests.get(url)\n"}

  output-through-wrapper:
    title: output goes through `{name}`
    advice: *use-it
    severity: MINOR
    say: [=name printing =use|go_through|via|for|wrapper]
    plain_subject: true
    also: [wrapper, go_through, function, command, topic]
    shared: true
    spare: *beside-the-product
    wrapped:
      evidence:
        - {found: printing, in: [python], words: [print(, echo(], call: 'builtins\.print|(click|typer)\.s?echo|rich\.print', not_near: 'err\s*=\s*True|stderr'}
        - {found: printing, in: [js, go, rust], words: [console.log, stdout.write, fmt.print, println!], call: 'console\.log|process\.stdout\.write|fmt\.Print(f|ln)?|println!'}
    wording: ["Use `format_output` for all output", "Output | All commands use `format_output(ctx, data)`"]
    before: {app/output.py: "import click\ndef format_output(data):\n    click.echo(data)\n"}
    bad: {app/quota.py: "import click\nclick.echo('10')\n"}
    good: {app/quota.py: "import click\nclick.echo('Failed', err=True)\n"}

  connections-through-wrapper:
    title: connections come from `{name}`
    advice: *use-it
    severity: MINOR
    say: [=name connection =use|go_through|via|for|wrapper, =name =connection]
    plain_subject: true
    also: *of-wrappers
    shared: true
    spare: [tests, scripts, config, database-setup]
    wrapped:
      evidence:
        - {found: a connection of its own, in: [python], words: [connect(, create_], call: '(a?i?o?sqlite3?|psycopg2?|asyncpg|pymysql|duckdb)\.(connect|create_pool)|sqlalchemy\..*create_(async_)?engine'}
        - {found: a connection of its own, in: [js, go, rust], words: [pool(, prismaclient(, database(, .open(, '::open(', '::connect('],
           call: '(pg\.)?Pool|PrismaClient|Database|(sql|gorm|sqlx)\.Open|(\w+::)*(Connection::open|\w*Pool::connect)'}
    wording: ["Get connections from `Database.connect()`"]
    before: {app/db.py: "import sqlite3\nclass Database:\n    def connect(self):\n        return sqlite3.connect('a')\n"}
    bad: {app/cart.py: "import sqlite3\nsqlite3.connect('a')\n"}
    good: {app/cart.py: "Database.connect()\n"}

  processes-through-wrapper:
    title: programs are run through `{name}`
    advice: *use-it
    severity: MINOR
    say: [=name process =use|go_through|via|for|wrapper]
    plain_subject: true
    also: *of-wrappers
    shared: true
    spare: *beside-the-product
    wrapped:
      evidence:
        - {found: a process of its own, in: [python], words: [subprocess, os.system], call: 'subprocess\.(run|call|check_\w+|Popen)|os\.system|asyncio\.create_subprocess_\w+'}
        - {found: a process of its own, in: [js], words: [exec, spawn], holding: child_process, call: '(child_process\.|cp\.)?(exec|execFile|spawn)(Sync)?'}
        - {found: a process of its own, in: [go, rust], words: [exec.command, 'command::new'], call: 'exec\.Command(Context)?|((std|tokio)::)?(process::)?Command::new', not_holding: '\bclap::.*Command'}
    wording: ["Subprocesses go through `run_command`"]
    before: {app/shell.py: "import subprocess\ndef run_command(words):\n    subprocess.run(words)\n"}
    bad: {app/git.py: "import subprocess\nsubprocess.check_output(['git'])\n"}
    good: {app/git.py: "run_command(['git'])\n"}

  time-through-wrapper:
    title: the time comes from `{name}`
    advice: *use-it
    severity: MINOR
    say: [=name current_time =use|go_through|via|for|wrapper]
    plain_subject: true
    also: *of-wrappers
    shared: true
    spare: *beside-the-product
    wrapped:
      evidence:
        - {found: a reading of the clock, words: [now(], call: 'datetime\.datetime\.(utc)?now|Date\.now|time\.Now|(chrono::)?Utc::now'}
    wording: ["Use `utc_now()` for the current time"]
    before: {app/clock.py: "from datetime import UTC, datetime\ndef utc_now():\n    return datetime.now(UTC)\n"}
    bad: {app/cart.py: "from datetime import UTC, datetime\nat = datetime.now(UTC)\n"}
    good: {app/cart.py: "at = utc_now()\n"}

  pure-code:
    title: the code of {paths} is pure
    advice: Take the value as a parameter, and leave the call to the caller.
    severity: MINOR
    say: [=pure path -language]
    also: [function, file, folder]
    shared: true
    spare: *beside-the-product
    evidence:
      - {found: a reading of the clock, words: [now(, time(, today(], call: 'datetime\.(datetime|date)\.((utc)?now|today)|(Date|performance)\.now|time\.(Now|time)|(\w+::)*(Utc|Local|Instant|SystemTime)::now'}
      - {found: a reading of the clock, in: [js], words: [new date()], line: '\bnew\ Date\(\)'}
      - {found: a random value, in: [python, js], words: [random, uuid4], call: 'Math\.random|crypto\.randomUUID|random\.(random|randint|choice|shuffle)|uuid\.uuid4'}
      - {found: input or output, in: [python, js], words: [fetch(, open(, requests., httpx.], call: 'fetch|builtins\.open|(requests|httpx)\.(get|post|put|patch|delete)'}
    wording: ["Functions in `core/` are pure", "`core/` stays pure", "Only pure functions in `core/`", "Code in `core/` is pure: no clock and no network"]
    bad: {core/fees.ts: "export const isLate = (due) => Date.now() > due\n", core/fees.py: "import random\nfee = random.randint(1, 9)\n"}
    good: {core/fees.ts: "export const isLate = (due, now) => now > new Date(due)\n", shell/clock.ts: "export const now = () => Date.now()\n"}
