label: fuzzy matching library
subjects: [fuzzy matching, fuzzy search, fuzzy match, string similarity, string matching]
interchangeable: true
technologies:
  rapidfuzz:
    name: RapidFuzz
    packages: {python: [rapidfuzz]}
  thefuzz:
    name: TheFuzz
    packages: {python: [thefuzz, fuzzywuzzy]}
  fuse-js:
    name: Fuse.js
    packages: {js: [fuse.js]}
    can_be: [search-engine]
  fuzzysort:
    name: fuzzysort
    packages: {js: [fuzzysort]}
  match-sorter:
    name: match-sorter
    packages: {js: [match-sorter]}
  ufuzzy:
    name: uFuzzy
    packages: {js: ["@leeoniya/ufuzzy"]}
