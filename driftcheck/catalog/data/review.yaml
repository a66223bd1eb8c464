# What code looks like where it bears on a row that no rule decides. A match only ever raises a question.

# By role: code that does the role's job by hand. Each is a regex for one line, in any case.
by_hand:
  client-state: ['\buseReducer\s*[(<]', '\buseSyncExternalStore\(', '\bcreateContext\b.*(store|state)|(store|state)\w*\s*=\s*(React\.)?createContext\b',
    '\bclass \w*Store\b', '\b(listeners|subscribers)\s*(:[^=]+)?=\s*new Set\b']
  server-state: ['\b(fetch|axios\.get)\(.*\.then\(.*\bset[A-Z]', '\bset(Is)?Loading\(true\)']
  forms: ['\bset(Form)?Errors\(', '\bsetForm(Data|Values|State)?\(', '\bnew FormData\(\w+\.(current)?target']
  validation: ['\btypeof \w+(\.\w+)+ !==', '\b(function|def|func|const) (validate|isValid|parse\w*(Body|Input|Payload))', '\bif not isinstance\(\w+(\[|\.get)',
    '\bawait \w+\.json\(\)\)? as [A-Z]']
  task-queue: ['\bthreading\.(Thread|Timer)\(|\bThread\(target', '\bsetInterval\(', '\bBackgroundTasks\b', '\basyncio\.create_task\(',
    '\b(queue|jobs)\s*(:[^=]+)?=\s*(\[\]|deque\(|new (Array|Map))', '\b(queue|asyncio)\.Queue\(', '\bmultiprocessing\.Process\(']
  scheduler: ['\bthreading\.(Thread|Timer)\(', '\bsetInterval\(', '\bsleep\((\d{3,}|\d+ ?\* ?\d+)', '\btime\.(NewTicker|Tick)\(']
  message-broker: ['\bnew EventEmitter\b', '\b(queue|asyncio)\.Queue\(', '\bclass \w*(Event|Message)Bus\b']
  cache: ['cache\w*\s*(:[^=]+)?:?=\s*(\{\}|dict\(|new (Map|WeakMap)|make\(map|HashMap::new)', '\bclass \w*Cache\b']
  rate-limiting: ['\b(function|def|func|const|class|fn) \w*(rate_?limit|throttle)', '\b(hits|buckets|attempts)\s*(:[^=]+)?=\s*(new Map|\{\}|defaultdict)']
  retry: ['\bfor \(?(let |var )?(attempt|retry|tries)\b', '\bwhile \(?(attempts?|retries)\b']
  rest-toolkit: ['\bJsonResponse\(', '\bHttpResponse\(json\.dumps']
  http-client: ['\bhttps?\.request\(', '\bnew XMLHttpRequest\b', '\bsocket\.create_connection\(', '\b(subprocess|exec\w*)\b.*\bcurl\b']
  html-parser: ['\bre\.\w+\(\s*r?["''].*<\w+', '\.match(All)?\(/<\w+']
  cli-framework: ['\bsys\.argv\[[1-9]', '\bprocess\.argv(\.slice|\[[2-9])', '\bos\.Args\[[1-9]', '\benv::args\(\)']
  dates: ['\b(24 ?\* ?60 ?\* ?60|86_?400_?000|1000 ?\* ?60 ?\* ?60)\b', '\.(setDate|setMonth)\(', '\bfunction (format|parse|add)(Date|Days)\w*\(']
  i18n: ['\b(translations|messages|labels)\s*(:[^=]+)?=\s*\{\s*(en\b|$)', '\b(lang|locale) ===? ["'']\w\w["''] \?']
  client-router: ['\bwindow\.location\.(hash|pathname)\b', '\bhistory\.pushState\(', '\bset(Current)?(Page|View|Screen|Route)\(["'']']
  auth: ['\b(function|def|func|const) (log_?in|sign_?in|authenticate|create_?session|verify_?token|hash_?password)\b', '\bsetItem\(["''](token|user|session)']
  payments: ['\b(function|def|func|const) \w*(charge|checkout|refund|process_?payment)\w*\b', '["'']?status["'']?\s*[:=]\s*["''](paid|succeeded)']
  email: ['\b(function|def|func|const) send_?\w*e?mail\w*\b']
  email-library: ['\b(function|def|func|const) send_?\w*e?mail\w*\b']
  object-storage: ['\b(writeFile(Sync)?|open|createWriteStream)\(.*upload', '\bUPLOADS?_(DIR|FOLDER)\b']
  database: ['\b(db|database|users|items|records|store)\w*\s*(:[^=]+)?=\s*(new Map|\{\}$|\[\]$)', '\b(writeFile(Sync)?|open)\(.*\b(db|data|store)\w*\.json']
  search-engine: ['\bI?LIKE\s+["'']?[%$:?]', '\b__icontains\b', '\.toLowerCase\(\)\.includes\(\w*(query|search|term)']
  vector-store: ['\b(function|def|func|const) cosine']
  feature-flags: ['\b(FEATURE|ENABLE)_\w+\b.*(env|environ)|(env|environ)\b.*\b(FEATURE|ENABLE)_\w+', '\b(flags|features)\s*(:[^=]+)?=\s*\{']
  id-generation: ['\bMath\.random\(\)\.toString\(', '\bid\b.*\bDate\.now\(\)', '\bid\b.*\brandom\.\w+\(']
  csv: ['\.(split|join)\(["''],["'']\)', '["''],["'']\.join\(']
  markdown: ['\.replace\(/\^?(\\\*\\\*|#)']
  charts: ['<(polyline|rect)\b', '\bgetContext\(["'']2d']
  icons: ['<svg\b']
  animation: ['@keyframes\b', '\brequestAnimationFrame\(']
  drag-and-drop: ['\bonDragStart=', '\bdataTransfer\b']
  toasts: ['\b(window\.)?alert\(', '\bsetToast\w*\(']
  ui-kit: ['\b(function|const) (Button|Modal|Dialog|Dropdown|Tooltip|Tabs|Select)\b']
  data-table: ['<thead\b']
  realtime: ['\bsetInterval\(.*(fetch|poll|refresh|load)', '\brefetchInterval\b']
  error-tracking: ['\bwindow\.onerror\b', '\bsys\.excepthook\b']
  config-library: ['\bos\.(environ|getenv)\b', '\bos\.Getenv\(']
  templating: ['f["''].*<(html|div|p|table)\b', '`.*<(html|table)\b.*\$\{']
  dependency-injection: ['\bclass \w*(Container|ServiceLocator)\b']
  state-machine: ['\b(transitions|TRANSITIONS)\s*(:[^=]+)?=\s*\{']
  spinners: ['⠋']
  metrics: ['\bclass \w*Metrics\b', '\b(counters|metrics)\s*(:[^=]+)?=\s*(\{\}|new Map|defaultdict)']
  migrations: ['\bcreate_all\(', '\bCREATE TABLE IF NOT EXISTS\b', '\bsynchronize:\s*true', '\bAutoMigrate\(']

# A row with one of the words before the colon is also about those after it.
topics:
  pagination paging paginate cursor keyset: page offset cursor limit skip
  retry backoff: retry attempt backoff sleep delay
  timeout: timeout deadline abort
  expiry expire ttl lifetime retention: expire ttl age duration purge
  password: password hash salt
  session: session cookie token
  auth authentication login: login token session cookie bearer credential
  authorization permission rbac: role permission admin forbidden owner
  soft: deleted delete archived destroy
  idempotent idempotency: idempotency duplicate dedupe
  transaction atomic: transaction commit rollback atomic
  cache caching: cache ttl invalidate stale
  timezone utc timestamp: timezone utc tzinfo datetime locale
  money currency price cents: price amount currency cents total
  upload: upload multipart mime
  cap capped maximum limit most: max limit
  kb mb gb: size bytes
  remove removing removal: delete remove
  webhook: webhook signature hmac
  tenant tenancy: tenant organization org
  concurrency parallel: lock mutex thread parallel concurrent
  polling poll realtime: poll interval subscribe websocket
  encryption encrypted: encrypt decrypt cipher secret
  theme dark: theme dark light scheme
  colour color accent palette: color accent bg hex
  sort sorted ranked ordering: sort order rank
  localization translation language: locale translate lang
  logging log audit: log logger audit

# With one of these, a clause asks something of every use of what its row chooses.
demanding: [every, each, all, always, only, must, never, "no", not, without, under, in]
