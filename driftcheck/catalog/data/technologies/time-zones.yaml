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
  # Frozen requirements list it for other packages, so only an import counts.
  pytz:
    name: pytz
    imports: {python: [pytz]}
