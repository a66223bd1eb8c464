label: time zone library
subjects: [time zone, timezone, time zone library, time zone handling, timezone handling, 时区, タイムゾーン,
  zona horaria]
interchangeable: true
by_subject: true
technologies:
  zoneinfo:
    name: zoneinfo
    packages: {python: [backports.zoneinfo]}
    imports: {python: [zoneinfo, backports.zoneinfo]}
    builtin: true
  pytz:
    name: pytz
    packages: {python: [pytz]}
