label: date library
subjects: [time, date, date library, date handling, date formatting, date parsing, date time, datetime,
  date and time, dates and times, date utility, date math, time library, time handling, time zone, timezone, 日期,
  日期处理, 日付, fecha, datum]
hints: [calendar, formatting, utility]
bans: [date library, datetime library, date-time library, time library]
interchangeable: true
technologies:
  date-fns:
    name: date-fns
    packages: {js: [date-fns, date-fns-tz, "@date-fns/*"]}
  dayjs:
    name: Day.js
    packages: {js: [dayjs]}
  moment:
    name: Moment.js
    aka: [moment]
    words: [moment]
    packages: {js: [moment, moment-timezone]}
  luxon:
    name: Luxon
    packages: {js: [luxon]}
  temporal-api:
    name: Temporal
    aka: [temporal api]
    words: [temporal]
    packages: {js: ["@js-temporal/polyfill", temporal-polyfill]}
  js-joda:
    name: js-joda
    packages: {js: [js-joda, "@js-joda/*"]}
  spacetime:
    name: spacetime
    words: [spacetime]
    packages: {js: [spacetime]}
  formkit-tempo:
    name: Tempo
    words: [tempo]
    packages: {js: ["@formkit/tempo"]}
  dateformat:
    name: dateformat
    words: [dateformat]
    packages: {js: [dateformat]}
  native-date:
    name: Intl
    aka: [native date, Intl.DateTimeFormat]
    words: [intl]
    ecosystems: [js]
    builtin: true
  python-datetime:
    name: datetime
    aka: [zoneinfo, stdlib datetime]
    words: [datetime]
    ecosystems: [python]
    builtin: true
  arrow-python:
    name: Arrow
    words: [arrow]
    packages: {python: [arrow]}
  pendulum:
    name: Pendulum
    words: [pendulum]
    packages: {python: [pendulum]}
  whenever:
    name: whenever
    words: [whenever]
    packages: {python: [whenever]}
  maya:
    name: Maya
    words: [maya]
    packages: {python: [maya]}
  delorean:
    name: Delorean
    packages: {python: [delorean]}
  chrono:
    name: Chrono
    packages: {rust: [chrono, chrono-tz]}
  time-rust:
    name: time
    words: [time]
    packages: {rust: [time]}
  jiff:
    name: Jiff
    words: [jiff]
    packages: {rust: [jiff]}
  java-time:
    name: java.time
    aka: [jsr-310]
    ecosystems: [jvm]
    builtin: true
  joda-time:
    name: Joda-Time
    aka: [joda]
    packages: {jvm: ["joda-time:joda-time"]}
    imports: {jvm: [org.joda.time]}
  kotlinx-datetime:
    name: kotlinx-datetime
    packages: {jvm: ["org.jetbrains.kotlinx:kotlinx-datetime*"]}
    imports: {jvm: [kotlinx.datetime]}
  carbon-php:
    name: Carbon
    words: [carbon]
    packages: {php: [nesbot/carbon]}
    imports: {php: [Carbon]}
  chronos:
    name: Chronos
    packages: {php: [cakephp/chronos]}
    imports: {php: [Cake\Chronos]}
  noda-time:
    name: Noda Time
    packages: {dotnet: [NodaTime]}
  swiftdate:
    name: SwiftDate
    packages: {swift: [SwiftDate]}
