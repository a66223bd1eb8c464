label: mobile test tool
subjects: [mobile test, mobile testing, mobile e2e]
hints: [e2e, e2e test, end-to-end test, ui test, testing]
tooling: true
technologies:
  detox:
    name: Detox
    words: [detox]
    packages: {js: [detox]}
    files: [".detoxrc.*"]
  maestro:
    name: Maestro
    words: [maestro]
    files: [".maestro/*.yaml", ".maestro/*.yml"]
    ecosystems: [js]
  appium:
    name: Appium
    packages: {js: [appium], python: [appium-python-client]}
    imports: {python: [appium]}
