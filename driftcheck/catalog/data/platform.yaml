# How code goes to a service or to the platform with no library to import.
# Regular expressions are verbose: spaces and line breaks in them mean nothing.

# What the code before a web address says of it. Each pattern is matched up to the string's opening quote, in any case.
addresses:
  # It is the address of a request, or the base of a client's requests.
  request: '(?:(?:fetch\w*|axios|\bky|\bgot|request\w*|urlopen|\burl|\buri|\bclient|connection|websocket|eventsource|sendbeacon|curl_init
      |(?<!environ)(?<!env)(?<!config)(?<!settings)(?:\.|::|->)(?:get|post|put|patch|delete|stream|send)\w*|baseurl|uri\.(?:create|parse))
      (?:<[^()]*>)?\(\s*(?:[\w."'']+\s*,\s*){0,2}(?:(?:url|string)\s*[=:]\s*)?(?:&?format!\(|fmt\.Sprintf\()?
    |(?:openai|anthropic|client|create)\w*\([^()]{0,200}?(?:\([^()]*\)[^()]{0,200}?)?\bbase_?url\s*[=:]\s*)'
  # It is kept under a name that says that it will be called, perhaps as the default of a variable.
  kept: '(?:url|uri|endpoint|base|host|hostname|api|dsn|address|server|origin|src)\w*["'']?\]?(?:\s*:\s*[\w&''.<>\[\]\ ]+?)?
      \s*(?::=|=>|[=:,])\s*(?:[^\n]*(?:\|\||\?\?|\bor\b|\?|:|,|Sprintf\(|format!?\()\s*|\(\s*)?
    |\breturn\s+'
  # It is for a person to follow, or names what is allowed or blocked.
  link: '(?:href|link|docs?(?![a-z])|docs?url|documentation|help|website|homepage|signup|dashboard|console\w*url|pricing|logo|icon|image|avatar|placeholder|example
      |allow|whitelist|trusted|block|deny|csp|cors|mock|\bto=)[^\n]*'
  # After this, a host needs no scheme.
  host: '(?:\bhost(?:name)?["'']?\s*[=:]|Connection\()\s*'

# Here an address is that of a mock, as it is in tests.
mocks: '(?i)(?<![a-z])(?:mock|fake|stub|fixture)s?(?![a-z])'

# Where a quick call of the platform is usual, whatever the product uses. Tests are left out too.
spared: '(?i)(?:^|/)(?:scripts?|tools?|bin|hack|examples?|demos?|docs?|public|\.[\w-]+)/ | \.config\.\w+$'

# By ecosystem, the means that technologies list under `calls`.
#   word      A file without it is not searched.
#   code      What shows its use, outside comments and strings.
#   holding   The file must hold this too. `unless` is what it must lack.
#   global    `true` if the name is the platform's only while the file neither imports nor declares it.
calls:
  js:
    WebSocket: {word: WebSocket, code: '\bnew\s+(?:window\.|globalThis\.)?WebSocket(?:Pair)?\( | \b(?:Deno\.)?upgradeWebSocket\(', global: true}
    EventSource: {word: EventSource, code: '\bnew\s+(?:window\.|globalThis\.)?EventSource\('}
    fetch:
      word: fetch(
      code: '(?:(?<![\w$.\#])|\bwindow\.|\bglobalThis\.)(?<!async\ )fetch\((?!\s*\)|\s*\w+\??:)(?![^()]*\)\s*\{)'
      global: true
      # Most clients cannot stream a response, outlive a page or run in a service worker.
      unless: '\.getReader\(|\bkeepalive\b|\brespondWith\(|text/event-stream'
    # Only it reports the progress of an upload.
    XMLHttpRequest: {word: XMLHttpRequest, code: '\bnew\s+(?:window\.)?XMLHttpRequest\b', unless: '\.upload\b'}
    https.request: {word: http, code: '(?<![\w$.])https?\.(?:request|get)\(', holding: '(?:from\s|require\()["''](?:node:)?https?["'']'}
    http.createServer:
      word: createServer
      code: '\bcreateServer\(\s*(?:async\s*)?(?:function\s*)?\(\s*_?req'
      holding: '["''](?:node:)?https?["'']'
      unless: &plumbing '(?i)oauth|callback|redirect_?uri|pprof|/metrics|promhttp|/health|/ready|/livez|proxy|websocket|modelcontextprotocol|["'']next["'']'
    parseArgs: {word: parseArgs, code: '(?<!function\ )\bparseArgs\(\s*\{', holding: '["''](?:node:)?util["'']'}
    child_process: {word: child_process, code: '(?<![\w$.])(?:exec|execFile|spawn)(?:Sync)?\('}
    EventEmitter: {word: EventEmitter, code: '\b(?:new|extends)\s+EventEmitter\b', holding: '(?:from\s|require\()["''](?:node:)?events["'']'}
    DOMParser: {word: DOMParser, code: '\bnew\s+DOMParser\(', holding: 'text/html', global: true}
    # UUIDs also name requests and temporary files, so only a record's `id` counts.
    randomUUID: {word: randomUUID, code: '(?<![\w$])id\s*[:=]\s*(?:crypto\.)?randomUUID\('}
    indexedDB.open: {word: indexedDB.open, code: '\bindexedDB\.open\('}
  python:
    WebSocket: {word: .websocket, code: '@\w+\.websocket(?:_route)?\('}
    http.client: {word: http.client, code: '\bhttp\.client\.HTTPS?Connection\('}
    html.parser: {word: html.parser, code: '\bfrom\s+html\.parser\s+import\s+HTMLParser\b | \bhtml\.parser\.HTMLParser\b'}
    BaseHTTPRequestHandler: {word: BaseHTTPRequestHandler, code: '\bclass\s+\w+\((?:http\.server\.)?BaseHTTPRequestHandler\)', unless: *plumbing}
    uuid4: {word: uuid4, code: '(?<!\w)id\b(?::[^=\n]+)?\s*=[^\n]*?\buuid4\b'}
    smtplib: {word: smtplib, code: '\b(?:smtplib\.)?SMTP(?:_SSL)?\('}
    BackgroundTasks: {word: BackgroundTasks, code: '\b\w+\.add_task\(', holding: '\bfrom\s+(?:fastapi|starlette)'}
  go:
    # `log.Fatal`, and any of it in `main`, may come before a logger exists.
    log.Print: {word: log.Print, code: '(?<![\w.])log\.Print(?:f|ln)?\(', holding: '^(?:import)?\s*"log"', unless: '^package\ main\b|\blog\.SetOutput\('}
    http.Get: {word: net/http, code: '(?<![\w.])http\.(?:Get|Post|PostForm|Head|DefaultClient\.Do|NewRequest(?:WithContext)?)\('}
    http.HandleFunc: {word: net/http, code: '(?<![\w.])http\.(?:HandleFunc|NewServeMux)\(', unless: *plumbing}
    flag.Parse: {word: flag.Parse, code: '(?<![\w.])flag\.Parse\(', holding: '^(?:import)?\s*"flag"', unless: 'spf13/|go:build\ ignore'}
    smtp.SendMail: {word: net/smtp, code: '(?<![\w.])smtp\.(?:SendMail|Dial|NewClient)\('}
  jvm:
    HttpURLConnection: {word: URLConnection, code: '\.openConnection\(', holding: '\bHttps?URLConnection\b'}
    android.util.Log: {word: android.util.Log, code: '(?<![\w.])Log\.[vdiwe]\(', unless: '\bTimber\.(?:Debug)?Tree\b'}
    "@Scheduled": {word: "@Scheduled", code: '@Scheduled\(', holding: 'org\.springframework\.scheduling'}
  dotnet:
    HttpClient: {word: HttpClient, code: '\bnew\s+(?:System\.Net\.Http\.)?HttpClient\s*[({]', unless: '\bRestClient\b'}
    SmtpClient: {word: System.Net.Mail, code: '\bnew\s+(?:System\.Net\.Mail\.)?SmtpClient\b'}
  ruby:
    Net::HTTP: {word: "Net::HTTP", code: '\bNet::HTTP\.(?:get|get_response|post|post_form|start|new)\b'}
  php:
    curl_init: {word: curl_init, code: '(?<![\w>:$])curl_init\('}
    error_log: {word: error_log, code: '(?<![\w>:$])error_log\('}
  swift:
    URLSession: {word: URLSession, code: '\bURLSession\.shared\.(?:data|upload|download)'}
    NSLog: {word: NSLog, code: '\bNSLog\('}
