label: money library
subjects: [money, money library, money handling, money type, currency handling, monetary value, 金额]
hints: [currency, amount, price]
bans: [money library]
interchangeable: true
technologies:
  dinero:
    name: Dinero.js
    packages: {js: [dinero.js, "@dinero.js/*"]}
  currency-js:
    name: currency.js
    packages: {js: [currency.js]}
  py-moneyed:
    name: py-moneyed
    packages: {python: [py-moneyed, django-money]}
    imports: {python: [moneyed, djmoney]}
  stockholm:
    name: stockholm
    words: [stockholm]
    packages: {python: [stockholm]}
  joda-money:
    name: Joda-Money
    packages: {jvm: ["org.joda:joda-money"]}
    imports: {jvm: [org.joda.money]}
  moneta:
    name: Moneta
    aka: [javamoney]
    packages: {jvm: ["org.javamoney:moneta"]}
    imports: {jvm: [org.javamoney]}
  moneyphp:
    name: MoneyPHP
    packages: {php: [moneyphp/money]}
  brick-money:
    name: brick/money
    packages: {php: [brick/money]}
    imports: {php: [Brick\Money]}
