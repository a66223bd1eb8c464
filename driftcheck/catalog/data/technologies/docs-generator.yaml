label: documentation generator
subjects: [documentation generator, docs generator, doc generator, docs site, documentation site, docs tool,
  documentation tool, docs framework, documentation, docs, static site generator, site generator, 文档, ドキュメント,
  documentación, documentação, dokumentation]
hints: [site, website, blog, ssg]
tooling: true
spans_ecosystems: true
technologies:
  sphinx:
    name: Sphinx
    packages: {python: [sphinx, sphinx-rtd-theme, furo, pydata-sphinx-theme, myst-parser]}
    settings: [command:sphinx-build]
  mkdocs:
    name: MkDocs
    aka: [material for mkdocs]
    packages: {python: [mkdocs, mkdocs-material]}
    imports: {python: [mkdocs]}
    files: [mkdocs.yml, mkdocs.yaml]
    settings: [command:mkdocs]
  zensical:
    name: Zensical
    packages: {python: [zensical]}
    files: [zensical.toml]
    companions: [mkdocs]
  jupyter-book:
    name: Jupyter Book
    packages: {python: [jupyter-book]}
    companions: [sphinx]
  quarto:
    name: Quarto
    files: [_quarto.yml]
    settings: [command:quarto]
  pelican:
    name: Pelican
    words: [pelican]
    packages: {python: [pelican]}
    files: [pelicanconf.py]
  docusaurus:
    name: Docusaurus
    packages: {js: ["@docusaurus/*"]}
    files: ["docusaurus.config.*"]
    settings: [command:docusaurus]
    companions: [react]
  vitepress:
    name: VitePress
    packages: {js: [vitepress]}
    settings: [command:vitepress]
    companions: [vue, vite]
  vuepress:
    name: VuePress
    packages: {js: [vuepress]}
    companions: [vue]
  starlight:
    name: Starlight
    aka: [astro starlight]
    words: [starlight]
    packages: {js: ["@astrojs/starlight"]}
    implies: [astro]
  nextra:
    name: Nextra
    packages: {js: [nextra, nextra-theme-docs]}
    companions: [nextjs]
  fumadocs:
    name: Fumadocs
    packages: {js: [fumadocs-core, fumadocs-ui]}
    companions: [nextjs]
  docsify:
    name: Docsify
    packages: {js: [docsify, docsify-cli]}
  rspress:
    name: Rspress
    packages: {js: [rspress, "@rspress/core"]}
  mintlify:
    name: Mintlify
    packages: {js: [mintlify]}
    files: [mint.json]
  gitbook:
    name: GitBook
    packages: {js: [gitbook-cli]}
    files: [.gitbook.yaml]
  antora:
    name: Antora
    files: [antora.yml]
    ecosystems: [js]
  mdbook:
    name: mdBook
    files: [book.toml]
    settings: [command:mdbook]
  hugo:
    name: Hugo
    words: [hugo]
    files: [hugo.toml, hugo.yaml]
    settings: [action:peaceiris/actions-hugo, command:hugo]
    can_be: [meta-framework]
  jekyll:
    name: Jekyll
    packages: {ruby: [jekyll]}
    settings: [command:jekyll]
    can_be: [meta-framework]
  zola:
    name: Zola
    settings: [command:zola]
    can_be: [meta-framework]
  docfx:
    name: DocFX
    files: [docfx.json]
