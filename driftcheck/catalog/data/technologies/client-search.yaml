label: in-process search library
subjects: [search, search engine, search library, fuzzy search, fuzzy matching, client-side search, site search,
  full-text search, local search, 搜索]
technologies:
  lunr:
    name: Lunr
    aka: [lunr.js]
    packages: {js: [lunr]}
  elasticlunr:
    name: Elasticlunr
    packages: {js: [elasticlunr]}
  flexsearch:
    name: FlexSearch
    packages: {js: [flexsearch]}
  minisearch:
    name: MiniSearch
    packages: {js: [minisearch]}
  orama:
    name: Orama
    packages: {js: ["@orama/orama"]}
  pagefind:
    name: Pagefind
    packages: {js: [pagefind]}
