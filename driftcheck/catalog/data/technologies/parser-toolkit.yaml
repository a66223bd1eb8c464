label: parser toolkit
subjects: [parser generator, parser combinator, parser toolkit, parser library, parsing library, grammar]
hints: [parser, parsing]
bans: [parser generator, parser library, parser combinator]
technologies:
  lark:
    name: Lark
    words: [lark]
    packages: {python: [lark, lark-parser]}
  # Frozen requirements list it for other packages, so only an import counts.
  pyparsing:
    name: pyparsing
    imports: {python: [pyparsing]}
  ply:
    name: PLY
    words: [ply]
    packages: {python: [ply]}
  parsimonious:
    name: Parsimonious
    words: [parsimonious]
    packages: {python: [parsimonious]}
  antlr:
    name: ANTLR
    aka: [antlr4]
    packages: {python: [antlr4-python3-runtime], js: [antlr4, antlr4ts], jvm: ["org.antlr:antlr4*"]}
    imports: {python: [antlr4], jvm: [org.antlr]}
    files: ["*.g4"]
  peggy:
    name: Peggy
    packages: {js: [peggy, pegjs]}
  chevrotain:
    name: Chevrotain
    packages: {js: [chevrotain]}
  nearley:
    name: nearley
    packages: {js: [nearley]}
  ohm:
    name: Ohm
    words: [ohm]
    packages: {js: [ohm-js]}
  nom:
    name: nom
    packages: {rust: [nom]}
  pest-rust:
    name: pest
    words: [pest]
    packages: {rust: [pest, pest_derive]}
  winnow:
    name: winnow
    words: [winnow]
    packages: {rust: [winnow]}
  chumsky:
    name: Chumsky
    packages: {rust: [chumsky]}
  lalrpop:
    name: LALRPOP
    packages: {rust: [lalrpop, lalrpop-util]}
