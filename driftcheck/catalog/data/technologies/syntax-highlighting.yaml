label: syntax highlighter
subjects: [syntax highlighting, syntax highlighter, code highlighting, 代码高亮, シンタックスハイライト]
hints: [highlighting, code block]
interchangeable: true
technologies:
  shiki:
    name: Shiki
    packages: {js: [shiki, "@shikijs/*", rehype-pretty-code]}
  prism:
    name: Prism
    aka: [prism.js]
    words: [prism]
    packages: {js: [prismjs, prism-react-renderer, refractor, rehype-prism-plus]}
  highlightjs:
    name: highlight.js
    packages: {js: [highlight.js, lowlight, rehype-highlight]}
  react-syntax-highlighter:
    name: react-syntax-highlighter
    packages: {js: [react-syntax-highlighter]}
    companions: [prism, highlightjs]
  sugar-high:
    name: Sugar High
    packages: {js: [sugar-high]}
  pygments:
    name: Pygments
    packages: {python: [pygments]}
  syntect:
    name: syntect
    packages: {rust: [syntect]}
