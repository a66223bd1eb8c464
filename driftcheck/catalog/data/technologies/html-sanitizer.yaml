label: HTML sanitiser
subjects: [html sanitization, html sanitisation, html sanitizer, html sanitiser, html sanitizing, sanitizer,
  sanitiser]
hints: [sanitization, sanitisation, xss]
interchangeable: true
technologies:
  dompurify:
    name: DOMPurify
    packages: {js: [dompurify, isomorphic-dompurify]}
  sanitize-html:
    name: sanitize-html
    words: [sanitize-html]
    packages: {js: [sanitize-html]}
  js-xss:
    name: js-xss
    words: [xss]
    packages: {js: [xss]}
  bleach:
    name: Bleach
    words: [bleach]
    packages: {python: [bleach]}
  nh3:
    name: nh3
    packages: {python: [nh3]}
