label: front matter parser
subjects: [front matter parser, frontmatter parser]
interchangeable: true
technologies:
  gray-matter:
    name: gray-matter
    packages: {js: [gray-matter]}
  jxson-front-matter:
    name: jxson/front-matter
    imports: {js: [front-matter]}
  vfile-matter:
    name: vfile-matter
    packages: {js: [vfile-matter]}
