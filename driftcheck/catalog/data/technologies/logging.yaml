label: logging library
subjects: [logging, logger, log, logging library, log library, logging framework, structured logging,
  structured log, application log, log output, 日志, ログ, ロギング, registro de logs, protokollierung, journalisation]
hints: [observability, monitoring, diagnostics, telemetry]
bans: [logging library, logging framework, logging package, logger library, third-party logger]
interchangeable: true
technologies:
  python-logging:
    name: logging
    aka: [stdlib logging, python logging, standard logging, logging module]
    words: [logging]
    imports: {python: [logging]}
    builtin: true
    companions: [python-json-logger]
  # Other libraries log through `logging`, so each of these has to import it to capture them.
  structlog:
    name: structlog
    packages: {python: [structlog, django-structlog]}
    companions: [python-logging, python-json-logger]
  loguru:
    name: Loguru
    packages: {python: [loguru]}
    companions: [python-logging]
  logbook:
    name: Logbook
    words: [logbook]
    packages: {python: [logbook]}
    companions: [python-logging]
  eliot:
    name: Eliot
    packages: {python: [eliot]}
    companions: [python-logging]
  picologging:
    name: picologging
    packages: {python: [picologging]}
    companions: [python-logging]
  logzero:
    name: logzero
    packages: {python: [logzero]}
    companions: [python-logging]
  python-json-logger:
    name: python-json-logger
    packages: {python: [python-json-logger]}
    imports: {python: [pythonjsonlogger]}
    companions: [python-logging]
  pino:
    name: Pino
    packages: {js: [pino, pino-http, nestjs-pino, hono-pino]}
  winston:
    name: Winston
    packages: {js: [winston, winston-daily-rotate-file, nest-winston, express-winston]}
  bunyan:
    name: Bunyan
    packages: {js: [bunyan]}
  log4js:
    name: log4js
    packages: {js: [log4js]}
  loglevel:
    name: loglevel
    words: [loglevel]
    packages: {js: [loglevel]}
  consola:
    name: Consola
    packages: {js: [consola]}
  tslog:
    name: tslog
    packages: {js: [tslog]}
  signale:
    name: Signale
    packages: {js: [signale]}
  roarr:
    name: Roarr
    packages: {js: [roarr]}
  logtape:
    name: LogTape
    packages: {js: ["@logtape/*"]}
  npmlog:
    name: npmlog
    packages: {js: [npmlog]}
  zap:
    name: zap
    aka: [uber zap, uber-go/zap]
    words: [zap]
    packages: {go: [go.uber.org/zap]}
  zerolog:
    name: zerolog
    packages: {go: [github.com/rs/zerolog]}
  logrus:
    name: Logrus
    packages: {go: [github.com/sirupsen/logrus, github.com/Sirupsen/logrus]}
  slog:
    name: slog
    aka: [log/slog]
    imports: {go: [log/slog, golang.org/x/exp/slog]}
    builtin: true
  go-log:
    name: log
    words: [log]
    calls: [log.Print]
    ecosystems: [go]
    builtin: true
  glog:
    name: glog
    packages: {go: [github.com/golang/glog]}
  klog:
    name: klog
    packages: {go: [k8s.io/klog]}
  apex-log:
    name: apex/log
    packages: {go: [github.com/apex/log]}
  go-kit-log:
    name: go-kit/log
    packages: {go: [github.com/go-kit/log]}
  hclog:
    name: hclog
    packages: {go: [github.com/hashicorp/go-hclog]}
  log15:
    name: log15
    packages: {go: [github.com/inconshreveable/log15]}
  charm-log:
    name: charmbracelet/log
    packages: {go: [github.com/charmbracelet/log]}
    companions: [slog]
  go-logging:
    name: go-logging
    packages: {go: [github.com/op/go-logging]}
  logbuch:
    name: logbuch
    packages: {go: [github.com/emvi/logbuch]}
  seelog:
    name: Seelog
    packages: {go: [github.com/cihub/seelog]}
  tracing-rust:
    name: tracing
    aka: [tokio tracing]
    words: [tracing]
    packages: {rust: [tracing, tracing-subscriber, tracing-appender]}
    companions: [log-rust]
  log-rust:
    name: log
    words: [log]
    packages: {rust: [log]}
  env-logger:
    name: env_logger
    packages: {rust: [env_logger, pretty_env_logger]}
    implies: [log-rust]
  simplelog:
    name: simplelog
    packages: {rust: [simplelog]}
    implies: [log-rust]
  fern:
    name: fern
    words: [fern]
    packages: {rust: [fern]}
    implies: [log-rust]
  log4rs:
    name: log4rs
    packages: {rust: [log4rs]}
    implies: [log-rust]
  flexi-logger:
    name: flexi_logger
    packages: {rust: [flexi_logger]}
    implies: [log-rust]
  slog-rust:
    name: slog
    packages: {rust: [slog, slog-term, slog-async]}
    companions: [log-rust]
  slf4j:
    name: SLF4J
    packages: {jvm: ["org.slf4j:slf4j-api"]}
    imports: {jvm: [org.slf4j]}
    companions: [logback, log4j, kotlin-logging]
  logback:
    name: Logback
    packages: {jvm: ["ch.qos.logback:*"]}
    imports: {jvm: [ch.qos.logback]}
    files: [logback.xml, logback-spring.xml]
    companions: [slf4j, kotlin-logging]
  log4j:
    name: Log4j
    aka: [log4j2]
    packages:
      jvm: ["org.apache.logging.log4j:log4j-core", "log4j:log4j",
        "org.springframework.boot:spring-boot-starter-log4j2"]
    files: [log4j2.xml, log4j2-spring.xml]
    companions: [slf4j, kotlin-logging]
  # Log4j may be the back end behind SLF4J, but calling it directly goes round SLF4J.
  log4j-api:
    name: Log4j API
    imports: {jvm: [org.apache.logging.log4j, org.apache.log4j]}
    implies: [log4j]
  java-util-logging:
    name: java.util.logging
    imports: {jvm: [java.util.logging.Logger]}
    builtin: true
  tinylog:
    name: tinylog
    packages: {jvm: ["org.tinylog:*"]}
    imports: {jvm: [org.tinylog]}
    companions: [slf4j]
  kotlin-logging:
    name: kotlin-logging
    packages: {jvm: ["io.github.oshai:kotlin-logging*", "io.github.microutils:kotlin-logging*"]}
    imports: {jvm: [io.github.oshai.kotlinlogging, mu.KotlinLogging]}
    companions: [slf4j, logback]
  timber:
    name: Timber
    words: [timber]
    packages: {jvm: ["com.jakewharton.timber:timber"]}
    imports: {jvm: [timber.log]}
  semantic-logger:
    name: Semantic Logger
    words: [semantic logger]
    packages: {ruby: [semantic_logger, rails_semantic_logger]}
  lograge:
    name: Lograge
    packages: {ruby: [lograge]}
  monolog:
    name: Monolog
    packages: {php: [monolog/monolog]}
    imports: {php: [Monolog]}
  serilog:
    name: Serilog
    packages: {dotnet: [Serilog, "Serilog.*"]}
    imports: {dotnet: [Serilog]}
  nlog:
    name: NLog
    packages: {dotnet: [NLog, "NLog.*"]}
    imports: {dotnet: [NLog]}
  log4net:
    name: log4net
    packages: {dotnet: [log4net]}
  oslog:
    name: OSLog
    aka: [os.Logger]
    imports: {swift: [OSLog, os.log]}
    builtin: true
  swift-log:
    name: swift-log
    packages: {swift: [swift-log]}
    imports: {swift: [Logging]}
    companions: [oslog]
  cocoalumberjack:
    name: CocoaLumberjack
    packages: {swift: [CocoaLumberjack]}
    imports: {swift: [CocoaLumberjack, CocoaLumberjackSwift]}
  swiftybeaver:
    name: SwiftyBeaver
    packages: {swift: [SwiftyBeaver]}
  android-log:
    name: android.util.Log
    calls: [android.util.Log]
    ecosystems: [jvm]
    builtin: true
  php-error-log:
    name: error_log
    words: [error_log]
    calls: [error_log]
    ecosystems: [php]
    builtin: true
  nslog:
    name: NSLog
    calls: [NSLog]
    ecosystems: [swift]
    builtin: true
