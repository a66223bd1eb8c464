# Parts of libraries that do not do the library's job. The most specific entry takes an import, so these are no rivals.
label: helper
by_subject: true
technologies:
  url-helpers:
    name: URL helpers
    builtin: true
    imports:
      python: [urllib.request.pathname2url, urllib.request.url2pathname, urllib.request.getproxies, urllib.request.proxy_bypass,
        urllib.request.parse_http_list, urllib.request.parse_keqv_list]
