label: query string library
subjects: [query string, query string parsing, query string library]
interchangeable: true
technologies:
  urlsearchparams:
    name: URLSearchParams
    ecosystems: [js]
    builtin: true
  qs:
    name: qs
    packages: {js: [qs]}
  sindresorhus-query-string:
    name: query-string package
    imports: {js: [query-string]}
