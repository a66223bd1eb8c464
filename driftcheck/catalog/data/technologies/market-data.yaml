label: market data provider
subjects: [market data, market data provider, stock data]
spans_ecosystems: true
by_subject: true
technologies:
  finnhub:
    name: Finnhub
    packages: {python: [finnhub-python], js: [finnhub]}
    imports: {python: [finnhub]}
    hosts: [finnhub.io/api, ws.finnhub.io]
  alpha-vantage:
    name: Alpha Vantage
    packages: {python: [alpha-vantage]}
    hosts: [www.alphavantage.co/query]
  polygon-io:
    name: Polygon.io
    packages: {python: [polygon-api-client]}
    hosts: [api.polygon.io]
  yahoo-finance:
    name: Yahoo Finance
    packages: {python: [yfinance], js: [yahoo-finance2]}
    hosts: ["query*.finance.yahoo.com"]
  twelve-data:
    name: Twelve Data
    packages: {python: [twelvedata]}
    hosts: [api.twelvedata.com]
