label: scraping framework
subjects: [scraping, web scraping, scraper, scraping framework, crawler, crawling, web crawler,
  crawling framework, 爬虫, スクレイピング]
bans: [scraping framework, crawler framework, crawling framework]
technologies:
  scrapy:
    name: Scrapy
    packages: {python: [scrapy, scrapy-playwright]}
    companions: [parsel]
  crawlee:
    name: Crawlee
    packages: {python: [crawlee], js: [crawlee, "@crawlee/*"]}
  crawl4ai:
    name: Crawl4AI
    packages: {python: [crawl4ai]}
  firecrawl:
    name: Firecrawl
    packages: {python: [firecrawl-py], js: ["@mendable/firecrawl-js"]}
    imports: {python: [firecrawl]}
    hosts: [api.firecrawl.dev]
  mechanicalsoup:
    name: MechanicalSoup
    packages: {python: [mechanicalsoup]}
  pyspider:
    name: pyspider
    packages: {python: [pyspider]}
  scrapling:
    name: Scrapling
    packages: {python: [scrapling]}
  colly:
    name: Colly
    packages: {go: [github.com/gocolly/colly]}
  geziyor:
    name: Geziyor
    packages: {go: [github.com/geziyor/geziyor]}
