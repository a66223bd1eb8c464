label: accessibility checker
subjects: [accessibility testing, a11y testing]
interchangeable: true
tooling: true
by_subject: true
technologies:
  axe-core:
    name: axe-core
    aka: [axe]
    words: [axe]
    packages: {js: [axe-core, "@axe-core/*", jest-axe, vitest-axe, cypress-axe]}
  pa11y:
    name: Pa11y
    packages: {js: [pa11y, pa11y-ci]}
