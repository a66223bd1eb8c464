label: browser automation tool
subjects: [e2e, e2e test, e2e testing, e2e framework, end-to-end, end-to-end test, end-to-end testing,
  browser automation, browser test, browser testing, headless browser, browser driver, ui test, ui testing, 端到端测试,
  e2e テスト]
hints: [test, testing, browser, crawler, scraper, scraping, automation, integration test, acceptance test, screenshot,
  fetcher]
bans: [headless browser, browser automation]
tooling: true
technologies:
  playwright:
    name: Playwright
    packages:
      js: [playwright, playwright-core, "@playwright/test", playwright-extra]
      python: [playwright, pytest-playwright]
      go: [github.com/playwright-community/playwright-go]
      jvm: [com.microsoft.playwright:playwright]
      dotnet: [Microsoft.Playwright]
    imports: {jvm: [com.microsoft.playwright]}
    files: ["playwright.config.*"]
    settings: [command:playwright]
  cypress:
    name: Cypress
    packages: {js: [cypress]}
    files: ["cypress.config.*", cypress.json]
    settings: [command:cypress, action:cypress-io/github-action]
  puppeteer:
    name: Puppeteer
    packages:
      js: [puppeteer, puppeteer-core, puppeteer-extra, jest-puppeteer]
      python: [pyppeteer]
      dotnet: [PuppeteerSharp]
  selenium:
    name: Selenium
    aka: [selenium webdriver]
    packages:
      python: [selenium, selenium-wire, seleniumbase, undetected-chromedriver, pytest-selenium]
      js: [selenium-webdriver]
      jvm: ["org.seleniumhq.selenium:*"]
      ruby: [selenium-webdriver]
      dotnet: [Selenium.WebDriver]
    imports:
      python: [selenium, seleniumwire, seleniumbase, undetected_chromedriver]
      jvm: [org.openqa.selenium]
      dotnet: [OpenQA.Selenium]
    images: [selenium/standalone-chrome, selenium/standalone-firefox, selenium/hub]
  webdriverio:
    name: WebdriverIO
    aka: [wdio]
    packages: {js: [webdriverio, "@wdio/cli"]}
    files: ["wdio.conf.*"]
    settings: [command:wdio]
  testcafe:
    name: TestCafe
    packages: {js: [testcafe]}
    files: [".testcaferc.*"]
    settings: [command:testcafe]
  nightwatch:
    name: Nightwatch
    packages: {js: [nightwatch]}
    files: ["nightwatch.conf.*"]
    settings: [command:nightwatch]
    companions: [selenium]
  protractor:
    name: Protractor
    packages: {js: [protractor]}
    files: [protractor.conf.js]
    companions: [selenium]
  codeceptjs:
    name: CodeceptJS
    packages: {js: [codeceptjs]}
    companions: [playwright, puppeteer, webdriverio]
  nightmare:
    name: Nightmare
    words: [nightmare]
    packages: {js: [nightmare]}
  phantomjs:
    name: PhantomJS
    packages: {js: [phantomjs, phantomjs-prebuilt, casperjs]}
  splinter:
    name: Splinter
    words: [splinter]
    packages: {python: [splinter]}
    companions: [selenium]
  nodriver:
    name: nodriver
    packages: {python: [nodriver]}
  drissionpage:
    name: DrissionPage
    packages: {python: [drissionpage]}
    imports: {python: [DrissionPage]}
  chromedp:
    name: chromedp
    packages: {go: [github.com/chromedp/chromedp]}
  rod:
    name: Rod
    aka: [go-rod]
    words: [rod]
    packages: {go: [github.com/go-rod/rod]}
  fantoccini:
    name: fantoccini
    packages: {rust: [fantoccini]}
  thirtyfour:
    name: thirtyfour
    packages: {rust: [thirtyfour]}
  headless-chrome:
    name: headless_chrome
    packages: {rust: [headless_chrome]}
  chromiumoxide:
    name: chromiumoxide
    packages: {rust: [chromiumoxide]}
  selenide:
    name: Selenide
    packages: {jvm: [com.codeborne:selenide]}
    imports: {jvm: [com.codeborne.selenide]}
    implies: [selenium]
  capybara:
    name: Capybara
    packages: {ruby: [capybara]}
    companions: [selenium]
  laravel-dusk:
    name: Laravel Dusk
    packages: {php: [laravel/dusk]}
