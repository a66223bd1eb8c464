label: time mocking library
subjects: [time mocking, clock mocking, date mocking, fake time, fake clock, fake timer, time freezing,
  freezing time, time in tests]
interchangeable: true
tooling: true
technologies:
  freezegun:
    name: FreezeGun
    packages: {python: [freezegun, pytest-freezegun, pytest-freezer]}
  time-machine:
    name: time-machine
    words: [time-machine]
    packages: {python: [time-machine]}
  libfaketime:
    name: libfaketime
    packages: {python: [libfaketime]}
  sinon-fake-timers:
    name: "@sinonjs/fake-timers"
    packages: {js: ["@sinonjs/fake-timers"]}
  mockdate:
    name: MockDate
    packages: {js: [mockdate]}
  timekeeper:
    name: timekeeper
    words: [timekeeper]
    packages: {js: [timekeeper]}
  clockwork-go:
    name: clockwork
    words: [clockwork]
    packages: {go: [github.com/jonboulle/clockwork]}
  benbjohnson-clock:
    name: benbjohnson/clock
    packages: {go: [github.com/benbjohnson/clock]}
