label: Markdown parser
subjects: [markdown, markdown parser, markdown parsing, markdown renderer, markdown rendering, markdown library,
  markdown processor, markdown 渲染]
bans: [markdown library, markdown parser]
interchangeable: true
technologies:
  marked:
    name: marked
    words: [marked]
    packages: {js: [marked]}
  markdown-it:
    name: markdown-it
    packages: {js: [markdown-it]}
  remark:
    name: remark
    words: [remark]
    packages: {js: [remark, remark-parse, remark-html, remark-rehype]}
    companions: [react-markdown, mdx]
  react-markdown:
    name: react-markdown
    packages: {js: [react-markdown]}
    companions: [remark]
  mdx:
    name: MDX
    packages: {js: ["@mdx-js/*", "@next/mdx", next-mdx-remote, mdx-bundler]}
    companions: [remark]
  showdown:
    name: Showdown
    words: [showdown]
    packages: {js: [showdown]}
  markdown-to-jsx:
    name: markdown-to-jsx
    packages: {js: [markdown-to-jsx]}
  markdoc:
    name: Markdoc
    packages: {js: ["@markdoc/markdoc"]}
  remarkable:
    name: Remarkable
    words: [remarkable]
    packages: {js: [remarkable]}
  snarkdown:
    name: Snarkdown
    packages: {js: [snarkdown]}
  streamdown:
    name: Streamdown
    packages: {js: [streamdown]}
    companions: [remark]
  python-markdown:
    name: Python-Markdown
    words: [markdown]
    packages: {python: [markdown]}
  markdown-it-py:
    name: markdown-it-py
    aka: [markdown-it]
    packages: {python: [markdown-it-py]}
    imports: {python: [markdown_it]}
  mistune:
    name: Mistune
    packages: {python: [mistune]}
  markdown2:
    name: markdown2
    packages: {python: [markdown2]}
  mistletoe:
    name: mistletoe
    packages: {python: [mistletoe]}
  commonmark-py:
    name: commonmark.py
    words: [commonmark]
    packages: {python: [commonmark]}
  goldmark:
    name: goldmark
    packages: {go: [github.com/yuin/goldmark]}
  blackfriday:
    name: Blackfriday
    packages: {go: [github.com/russross/blackfriday, gopkg.in/russross/blackfriday.v2]}
  gomarkdown:
    name: gomarkdown
    packages: {go: [github.com/gomarkdown/markdown]}
  pulldown-cmark:
    name: pulldown-cmark
    packages: {rust: [pulldown-cmark]}
  comrak:
    name: Comrak
    packages: {rust: [comrak]}
  markdown-rs:
    name: markdown-rs
    words: [markdown]
    packages: {rust: [markdown]}
  commonmark-java:
    name: commonmark-java
    packages: {jvm: ["org.commonmark:*"]}
    imports: {jvm: [org.commonmark]}
  flexmark:
    name: flexmark
    packages: {jvm: ["com.vladsch.flexmark:*"]}
    imports: {jvm: [com.vladsch.flexmark]}
  redcarpet:
    name: Redcarpet
    packages: {ruby: [redcarpet]}
  kramdown:
    name: kramdown
    packages: {ruby: [kramdown]}
  commonmarker:
    name: Commonmarker
    packages: {ruby: [commonmarker]}
  league-commonmark:
    name: league/commonmark
    packages: {php: [league/commonmark]}
    imports: {php: [League\CommonMark]}
  parsedown:
    name: Parsedown
    packages: {php: [erusev/parsedown]}
  markdig:
    name: Markdig
    packages: {dotnet: [Markdig]}
