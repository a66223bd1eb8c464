label: error tracker
subjects: [error tracking, error tracker, error monitoring, error reporting, crash reporting, exception tracking,
  exception monitoring, 错误监控, 错误追踪, エラー監視, seguimiento de errores]
hints: [monitoring, observability, error, alerting, 监控]
bans: [error tracker, error tracking, crash reporting]
spans_ecosystems: true
technologies:
  sentry:
    name: Sentry
    words: [sentry, raven]
    packages:
      python: [sentry-sdk, raven]
      js: ["@sentry/*", raven-js]
      go: [github.com/getsentry/sentry-go]
      rust: [sentry]
      jvm: ["io.sentry:*"]
      ruby: [sentry-ruby, sentry-rails]
      php: [sentry/sentry, sentry/sentry-laravel]
      dotnet: [Sentry, "Sentry.*"]
      swift: [sentry-cocoa, Sentry]
    imports: {jvm: [io.sentry], php: [Sentry], swift: [Sentry]}
    hosts: ["*.ingest.sentry.io", "*.ingest.*.sentry.io", sentry.io/api]
    can_be: [monitoring]
    companions: [opentelemetry]
  glitchtip:
    name: GlitchTip
    images: [glitchtip/glitchtip]
    implies: [sentry]
  rollbar:
    name: Rollbar
    packages:
      python: [rollbar]
      js: [rollbar, "@rollbar/react"]
      go: [github.com/rollbar/rollbar-go]
      ruby: [rollbar]
      php: [rollbar/rollbar]
      dotnet: [Rollbar]
    hosts: [api.rollbar.com]
  bugsnag:
    name: Bugsnag
    packages:
      python: [bugsnag]
      js: ["@bugsnag/*"]
      go: [github.com/bugsnag/bugsnag-go]
      jvm: ["com.bugsnag:*"]
      ruby: [bugsnag]
      php: [bugsnag/bugsnag, bugsnag/bugsnag-laravel]
      dotnet: [Bugsnag]
    imports: {jvm: [com.bugsnag]}
    hosts: [notify.bugsnag.com, sessions.bugsnag.com]
  honeybadger:
    name: Honeybadger
    packages: {python: [honeybadger], js: ["@honeybadger-io/*"], ruby: [honeybadger]}
    hosts: [api.honeybadger.io]
  airbrake:
    name: Airbrake
    packages: {python: [pybrake], js: ["@airbrake/*"], ruby: [airbrake]}
    hosts: [api.airbrake.io]
  raygun:
    name: Raygun
    packages: {python: [raygun4py], js: [raygun, raygun4js]}
    hosts: [api.raygun.com, api.raygun.io]
  crashlytics:
    name: Crashlytics
    aka: [firebase crashlytics]
    packages: {js: ["@react-native-firebase/crashlytics"], jvm: ["com.google.firebase:firebase-crashlytics*"]}
  trackjs:
    name: TrackJS
    packages: {js: [trackjs]}
    hosts: [capture.trackjs.com]
