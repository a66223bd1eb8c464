label: glob library
subjects: [glob, globbing, glob library, file globbing, file discovery]
bans: [glob library]
interchangeable: true
technologies:
  node-glob:
    name: node-glob
    imports: {js: [glob]}
  fast-glob:
    name: fast-glob
    packages: {js: [fast-glob]}
  globby:
    name: globby
    packages: {js: [globby]}
  tinyglobby:
    name: tinyglobby
    packages: {js: [tinyglobby]}
  tiny-glob:
    name: tiny-glob
    packages: {js: [tiny-glob]}
