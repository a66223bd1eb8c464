label: decimal library
subjects: [decimal, decimal arithmetic, decimal library, decimal math, big number, arbitrary precision,
  money arithmetic, money math]
hints: [money, currency, amount, precision, arithmetic]
bans: [decimal library]
interchangeable: true
technologies:
  python-decimal:
    name: Decimal
    aka: [decimal.Decimal]
    words: [decimal]
    ecosystems: [python]
    builtin: true
  decimal-js:
    name: decimal.js
    packages: {js: [decimal.js, decimal.js-light]}
  big-js:
    name: big.js
    packages: {js: [big.js]}
  bignumber-js:
    name: bignumber.js
    packages: {js: [bignumber.js]}
  shopspring-decimal:
    name: shopspring/decimal
    packages: {go: [github.com/shopspring/decimal]}
  apd:
    name: apd
    packages: {go: [github.com/cockroachdb/apd]}
  govalues-decimal:
    name: govalues/decimal
    packages: {go: [github.com/govalues/decimal]}
  rust-decimal:
    name: rust_decimal
    packages: {rust: [rust_decimal]}
  bigdecimal-rs:
    name: bigdecimal-rs
    packages: {rust: [bigdecimal]}
