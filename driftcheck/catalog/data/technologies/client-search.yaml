label: in-process search library
subjects: [search, search engine, search library, fuzzy search, fuzzy matching, client-side search, site search,
  full-text search, local search, 搜索]
technologies:
  lunr:
    name: Lunr
    aka: [lunr.js]
    packages: {js: [lunr]}
    can_be: [search-engine]
  elasticlunr:
    name: Elasticlunr
    packages: {js: [elasticlunr]}
    can_be: [search-engine]
  flexsearch:
    name: FlexSearch
    packages: {js: [flexsearch]}
    can_be: [search-engine]
  minisearch:
    name: MiniSearch
    packages: {js: [minisearch]}
    can_be: [search-engine]
  orama:
    name: Orama
    packages: {js: ["@orama/orama"]}
    can_be: [search-engine]
  pagefind:
    name: Pagefind
    packages: {js: [pagefind]}
    can_be: [search-engine]
