label: HTML to Markdown converter
subjects: [html to markdown, html to markdown conversion, markdown conversion]
interchangeable: true
technologies:
  markdownify:
    name: markdownify
    packages: {python: [markdownify]}
  html2text:
    name: html2text
    packages: {python: [html2text]}
  turndown:
    name: Turndown
    words: [turndown]
    packages: {js: [turndown]}
  node-html-markdown:
    name: node-html-markdown
    packages: {js: [node-html-markdown]}
