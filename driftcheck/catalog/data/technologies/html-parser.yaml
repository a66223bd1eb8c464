label: HTML parser
subjects: [scraping, web scraping, html parser, html parsing, html extraction, dom parsing, markup parsing,
  html 解析]
hints: [parsing, parser, html, extraction]
bans: [html parser]
interchangeable: true
technologies:
  beautifulsoup:
    name: Beautiful Soup
    aka: [beautifulsoup4, bs4]
    packages: {python: [beautifulsoup4, bs4]}
    imports: {python: [bs4]}
    can_be: [scraping]
    companions: [lxml, lxml-html, html5lib]
  lxml-html:
    name: lxml.html
    aka: [lxml]
    imports: {python: [lxml.html]}
    companions: [lxml, html5lib]
  selectolax:
    name: selectolax
    packages: {python: [selectolax]}
  parsel:
    name: Parsel
    packages: {python: [parsel]}
    companions: [lxml, lxml-html]
  pyquery:
    name: pyquery
    packages: {python: [pyquery]}
    companions: [lxml, lxml-html]
  html5lib:
    name: html5lib
    packages: {python: [html5lib]}
  cheerio:
    name: Cheerio
    words: [cheerio]
    packages: {js: [cheerio]}
    can_be: [scraping]
    companions: [htmlparser2, parse5]
  node-html-parser:
    name: node-html-parser
    packages: {js: [node-html-parser]}
  htmlparser2:
    name: htmlparser2
    packages: {js: [htmlparser2]}
  parse5:
    name: parse5
    packages: {js: [parse5]}
  linkedom:
    name: LinkeDOM
    packages: {js: [linkedom]}
  goquery:
    name: goquery
    packages: {go: [github.com/PuerkitoBio/goquery]}
    can_be: [scraping]
  htmlquery:
    name: htmlquery
    packages: {go: [github.com/antchfx/htmlquery]}
  scraper-rust:
    name: scraper
    words: [scraper]
    packages: {rust: [scraper]}
  kuchiki:
    name: kuchiki
    packages: {rust: [kuchiki, kuchikiki]}
  jsoup:
    name: jsoup
    packages: {jvm: ["org.jsoup:jsoup"]}
    imports: {jvm: [org.jsoup]}
    can_be: [scraping]
  nokogiri:
    name: Nokogiri
    packages: {ruby: [nokogiri]}
    can_be: [xml-parser, scraping]
  oga:
    name: Oga
    packages: {ruby: [oga]}
  html-agility-pack:
    name: Html Agility Pack
    packages: {dotnet: [HtmlAgilityPack]}
  anglesharp:
    name: AngleSharp
    packages: {dotnet: [AngleSharp]}
  swiftsoup:
    name: SwiftSoup
    packages: {swift: [SwiftSoup]}
  kanna:
    name: Kanna
    packages: {swift: [Kanna]}
  python-html-parser:
    name: html.parser
    calls: [html.parser]
    ecosystems: [python]
    builtin: true
  domparser:
    name: DOMParser
    calls: [DOMParser]
    ecosystems: [js]
    builtin: true
