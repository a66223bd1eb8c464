# Imports, styles, sizes and idioms. words.yaml explains the keys.

concepts:
  import: [import~, import statement]
  top: [top, top of the file, top of file, top of the module, module top, module level, file top, module scope, beginning of the file, start of the file, top of each file, top of module]
  inline: [inline, local, nested, function level, function local, lazy, deferred, mid file, function scoped]
  barrel: [barrel, barrel file, barrel export, barrel module, re export, reexport, re exporting, index re export, barrel index]
  relative: [relative]
  absolute: [absolute]
  import_star: [import star]
  colour: [color, colour, color value, colour value, color code, hex, hex code, hex value, hex color, hex colour, rgb, color literal,
    hex color code, hex literal, rgb value, hex string, colors]
  raw: [raw, arbitrary, literal value, magic, ad hoc]
  design_token: [design token, theme token, css variable, css custom property, theme variable, theme color, theme colour, color token, colour token,
    design system token]
  semantic_token: [semantic token, semantic color, semantic colour, semantic color token, semantic design token, functional token, semantic color class]
  palette: [palette color, palette colour, palette class, tailwind color, tailwind colour, tailwind color class, tailwind palette, tailwind palette color]
  css_class: [css class name]
  style_block: [style block, style tag, scoped style, style element]
  block: [block]
  style_word: [style, styling, style attribute]
  important: [important flag]
  line: [line, loc, lines of code, lines long]
  limit: [at most, max, maximum, up to, no more than, no longer than, less than, fewer than, shorter than, cap, capped at, or fewer, or less, "<",
    "<=", "≤", "~", long, not more than, keep under, or below, each at most]
  size: [size, length, size limit]
  split: [split, break up, broken up, split up]
  var: [var, var keyword, var declaration]
  enum: [enum, typescript enum, ts enum]
  optional: [optional type hint]
  interface_keyword: [interface declaration]
  mutable_default: [mutable default, mutable default argument, mutable default value]
  nested_ternary: [nested ternary, nested ternary operator, nested ternary expression, nested conditional expression]
  em_dash: [em dash, emdash, long dash, dash heavy prose, em dash character]
  emoji: [emoji, emojis, emoticon]
  prose: [prose, text, copywriting, string literal, message, user facing text, ui text, writing style]

shapes:
  css_class: '(bg|text|border|ring|fill|stroke|divide)-(white|black|[a-z]+-\d{2,3}|[a-z]+-\*)'

code:
  import_star: [import *, from x import *, from module import *, from ... import *]
  style_block: ['<style>', '<style scoped>']
  important: ['!important']
  var: [var]
  enum: [enum]
  optional: [Optional, 'Optional[X]', 'Optional[T]', 'Optional[str]', 'Optional[...]', typing.Optional, Union, 'Union[X, None]', 'Union[X, Y]']
  interface_keyword: [interface]

conventions:
  imports-at-top:
    title: imports stand at the top of the module
    advice: Move the import up.
    severity: MINOR
    say: [import top|root, no =inline import, no import in =function]
    also: [lives, file, function, class]
    evidence:
      - found: an import inside a function
        in: [python]
        words: ['import ']
        holding: '^[ \t]*(async\ )?def\ [\s\S]*?^[ \t]+(from\ [\w.]+\ )?import\ \w'
        node: {kind: import, inside: {kind: function}}
      - {found: an import inside a function, in: [js], words: [require(], node: {kind: call, name: '(builtins\.)?require', inside: {kind: function}}}
      - found: an import inside a function
        in: [rust]
        words: ['use ']
        code: {kind: use_declaration, inside: {kind: block}}
    wording: ["Imports go at the top of the file", "Imports | At module top only, never inside functions", "No inline imports", "Never import inside a function"]
    bad: {a.py: "def load():\n    import json\n"}
    good: {a.py: "if TYPE_CHECKING:\n    from pathlib import Path\n"}

  no-barrel-files:
    title: no file only passes on the exports of others
    advice: Import from the module itself.
    severity: MAJOR
    say: [no barrel]
    also: [file, path, import, public]
    evidence:
      - {found: a re-export from an index file, in: [js], words: [' from '], path: '(^|/)index\.[cm]?[jt]sx?$', code: {kind: export_statement, has: {field: source, regex: '^.\.'}}}
    wording: ["No barrel files", "Avoid barrel exports"]
    bad: {src/ui/index.ts: "export * from './button'\n"}
    good: {src/ui/index.ts: "export const size = 1\n"}

  no-wildcard-imports:
    title: no import takes every name
    advice: Import the names that you use.
    severity: MAJOR
    say: [no wildcard import, no import_star]
    evidence:
      - {found: a wildcard import, in: [python, jvm], words: ['*'], line: '^\s*(from\s+[\w.]+\s+import\s+\*|import\s+[\w.]+\.\*)',
         not_path: '(^|/)settings(/|\w*\.py$)'}  # Django's settings build on each other in this way
      - {found: a wildcard import, in: [rust], words: ['::*'], line: '^\s*use\ (?!super::\*|.*prelude)[\w:]+::\*;'}
    wording: ["No wildcard imports"]
    bad: {a.py: "from os.path import *\n"}
    good: {a.py: "from os.path import join\n", shop/settings/live.py: "from .base import *\n"}

  absolute-imports:
    title: imports are absolute
    advice: Import it by its full name.
    severity: MINOR
    say: [absolute import, no relative import]
    evidence:
      - {found: a relative import, in: [python], words: [from .], line: '^\s*from\s+\.[\w.]*\s+import\b'}
      - {found: a relative import, in: [js], words: [../], line: '^(import|export|\})\s.*\bfrom\s+["'']\.\./|^\}\ from\ ["'']\.\./'}
    wording: ["Use absolute imports", "No relative imports"]
    bad: {app/a.py: "from .b import c\n", src/a.ts: "import { c } from '../b'\n"}
    good: {app/a.py: "from app.b import c\n"}

  design-tokens:
    title: colours come from the design tokens
    advice: Use a token of the theme.
    severity: MINOR
    say: [no raw|hardcode colour, no =colour -new, design_token|semantic_token]
    also: [colour, component, data, stylesheet, inline, raw, topic]
    shared: true
    spare: [tests, config, scripts]
    evidence:
      - found: a raw colour
        path: '\.(css|scss|less|vue|svelte|[jt]sx|html|erb)$'
        not_path: '(?i)theme|token|palette|colou?rs?\b|variables|globals?\.|tailwind|icon|logo|e?mail|-image\.|/og/|(^|/)(index|app|main|base)\.s?css$'
        words: ['#', rgb, hsl]
        line: '(?i:color|background|border|fill|stroke|outline)[\w-]*["'']?\s*[:=]\s*[^;:]*?(?<![\w&(])(\#([\da-fA-F]{3}|[\da-fA-F]{6}|[\da-fA-F]{8})\b|(rgb|hsl)a?\(\s*\d) | -\[\#[\da-fA-F]{3,8}\]'
        not_on_line: '^\s*(--|\$|@)[\w-]+\s*:|var\(--|<(path|stop|circle|rect|meta)\b'
    wording: ["Use design tokens, not raw colours", "No hardcoded colors", "Colours | Theme tokens only"]
    bad: {src/card.css: ".card { color: #ff0000; }\n", src/Card.tsx: "const a = <p className='bg-[#123456]' />\n"}
    good: {src/card.css: ".card { color: var(--ink); }\n#add { top: 0 }\n", src/theme.css: "a { color: #f00 }\n"}

  no-palette-classes:
    title: colours are named for their use, and not taken from Tailwind's palette
    advice: Use a class of the theme, such as `bg-primary`.
    severity: MINOR
    say: [no palette, semantic_token]
    also: [colour, component, raw, hardcode, stylesheet]
    spare: [tests, config, scripts]
    evidence:
      - found: a colour of the palette
        path: '\.(vue|svelte|astro|[jt]sx|html|erb)$'
        words: ['00', '-50']
        line: '(?<![\w-])(bg|text|border|ring)-(slate|gray|zinc|neutral|stone|red|orange|amber|yellow|lime|green|emerald|teal|cyan|sky|blue|indigo|violet|purple|fuchsia|pink|rose)-\d{2,3}\b'
    wording: ["No raw palette colours", "Use semantic tokens"]
    bad: {src/Card.tsx: "const a = <p className='bg-blue-500' />\n"}
    good: {src/Card.tsx: "const a = <p className='bg-primary text-chart-100' />\n"}

  no-css-class:
    title: a utility class is not used
    advice: Use the class that the row names in its place.
    severity: MINOR
    say: [no css_class]
    also: [component]
    about: {}
    spare: [tests]
    evidence:
      - {found: a utility class that the row rejects, path: '\.(vue|svelte|astro|[jt]sx|html|erb|css|php)$', words: [bg-, text-, border-, ring-, fill-, stroke-, divide-],
         line: '\b(bg|text|border|ring|fill|stroke|divide)-\w'}
    wording: ["Use `bg-surface` in place of `bg-white`"]
    bad: {a.html: "<p class='p-2 bg-white'></p>\n"}
    good: {a.html: "<p class='bg-surface text-white'></p>\n"}

  no-style-blocks:
    title: no component has a style block of its own
    advice: Put the styles in a style sheet.
    severity: MAJOR
    say: [no style_block]
    also: [block, component, comment, inline]
    evidence:
      - {found: a style block, path: '\.(vue|svelte|astro|html|[jt]sx)$', not_path: '(?i)e?mail', words: [<style], text: '^[ \t]*<style\b(?![^>]*\bsrc=)'}
    wording: ["No `<style>` blocks in components"]
    bad: {src/Tag.vue: "<template><b /></template>\n<style scoped>\nb { top: 0 }\n</style>\n"}
    good: {src/Tag.vue: "<template><b class='tag' /></template>\n"}

  no-inline-styles:
    title: no element of a template has a style attribute
    advice: Give it a class.
    severity: MAJOR
    say: [no inline =style_word|stylesheet]
    also: [component]
    shared: true
    # The pattern kind judges JSX.
    evidence:
      - found: an inline style
        path: '\.(vue|svelte|astro|html|erb|jinja2?|j2|twig|hbs|blade\.php)$'
        not_path: '(?i)e?mail'
        words: [style=]
        line: '\sstyle="[^"{<]+:[^"{<]+"'
    wording: ["No inline styles"]
    bad: {src/Tag.vue: "<template><b style=\"color: red\" /></template>\n"}
    good: {src/Tag.vue: "<template><b :style=\"{ width }\" /></template>\n"}

  no-important:
    title: no style is `!important`
    advice: Make the selector say it.
    severity: MAJOR
    say: [no important]
    also: [stylesheet]
    evidence:
      - {found: '`!important`', path: '\.(css|scss|less|vue|svelte)$', words: ['!important'], line: '!important\b'}
    wording: ["Never use `!important`"]
    bad: {a.css: "a { top: 0 !important }\n"}
    good: {a.css: "/* never !important */\n"}

  file-size:
    title: no file has more than {number} lines
    advice: Split it.
    severity: MINOR
    say: [file|code number line limit|in|confined|size -function, no file|code over number line, split file over number line]
    also: [limit, size, confined, file]
    plain_subject: true
    spare: [tests, database-setup]
    size: file lines
    tried_under: Files stay under 3 lines
    wording: ["Files stay under 400 lines", "No file longer than 300 lines", "Max 500 lines per file", "File size | 400 lines at most"]
    bad: {a.py: "A = 1\nB = 2\nC = 3\nD = 4\n"}
    good: {a.py: "A = 1\nB = 2\n"}

  function-size:
    title: no function has more than {number} lines
    advice: Split it.
    severity: MINOR
    say: [function number line limit|in|confined|size, no function over number line, split function over number line]
    also: [limit, size, confined]
    plain_subject: true
    spare: [tests, database-setup]
    size: function lines
    tried_under: Functions stay under 3 lines
    wording: ["Functions stay under 50 lines", "Max 50 lines per function", "Functions must not exceed 40 lines"]
    bad: {a.py: "def a():\n    b()\n    c()\n    d()\n", a.ts: "const a = () => {\n  b()\n  c()\n}\n", a.go: "package a\nfunc a() {\n\tb()\n\tc()\n}\n"}
    good: {a.py: "def a():\n    \"\"\"Long.\n\n    Very.\n    \"\"\"\n    # why\n    b()\n"}

  parameter-count:
    title: no function has more than {number} parameters
    advice: Group them in one value.
    severity: MINOR
    say: [number parameter limit|confined, no over number parameter]
    also: [function, limit]
    plain_subject: true
    spare: [tests]
    size: parameters
    wording: ["At most 5 parameters per function"]
    tried_under: At most 2 parameters per function
    bad: {a.py: "def a(b, c, d): pass\n", a.rs: "fn a(b: u8, c: u8, d: u8) {}\n"}
    good: {a.py: "class A:\n    def a(self, b, c): pass\n"}

  banned-language:
    title: no new file is in {language}
    advice: Write it in the project's own language.
    severity: MAJOR
    say: [no =language -in -for -in_tests]
    also: [script, file]
    plain_subject: true
    shared: true
    spare: [config, agent-tools]
    check: language
    wording: ["No Python scripts", "Helper scripts | Kotlin, never Python", "Do not write JavaScript files"]
    bad: {scripts/tally.py: "A = 1\n"}
    good: {scripts/Tally.kt: "fun main() = Unit\n"}

  no-shell-scripts:
    title: no shell script is added
    advice: Write it in the project's own language.
    severity: MAJOR
    say: [no =shell_script]
    files: shell_script
    frozen: [added]
    wording: ["No shell scripts"]
    bad: {scripts/tally.sh: "wc -l\n"}
    good: {scripts/tally.py: "A = 1\n"}

  no-var:
    title: nothing is declared with `var`
    advice: Use `const` or `let`.
    severity: MAJOR
    say: [no var]
    evidence:
      - {found: a `var`, in: [js], words: ['var '], code: {kind: variable_declaration, not: {inside: {regex: '^declare\s', stopBy: end}}}}
    wording: ["Never use `var`"]
    bad: {a.js: "var a = 1\n"}
    good: {a.ts: "declare global { var a: number }\n"}

  no-enums:
    title: no TypeScript enum is declared
    advice: Use a union of literals.
    severity: MAJOR
    say: [no enum]
    unless: [database, schema]
    plain_subject: true
    evidence:
      - {found: an enum, in: [js], words: ['enum '], code: {kind: enum_declaration}}
    wording: ["No enums"]
    bad: {a.ts: "enum A { B }\n"}
    good: {a.ts: "type A = 'enum '\n"}

  union-syntax:
    title: unions are written with `|`
    advice: Write `X | None`.
    severity: MINOR
    never_graver: true
    say: [no optional]
    evidence:
      - {found: '`Optional` or `Union`', in: [python], words: ['optional[', 'union['], reference: 'typing\.(Optional|Union)'}
    wording: ["Never use `Optional[X]`", "Typing | Use `X | None`, not `Optional[X]`"]
    bad: {a.py: "from typing import Optional\na: Optional[int] = None\n"}
    good: {a.py: "a: int | None = None\n"}

  types-not-interfaces:
    title: types are declared with `type`
    advice: Write it as a type alias.
    severity: MINOR
    never_graver: true
    say: [no interface_keyword]
    evidence:
      - found: an interface
        in: [js]
        words: ['interface ']
        not_path: '\.d\.ts$'
        code: {kind: interface_declaration, not: {inside: {kind: ambient_declaration, stopBy: end}}}
    wording: ["Use `type` instead of `interface`"]
    bad: {a.ts: "interface A { b: 1 }\n"}
    good: {a.ts: "declare global { interface Window { b: 1 } }\n"}

  no-mutable-defaults:
    title: no default argument is mutable
    advice: Default to None.
    severity: MAJOR
    say: [no mutable_default]
    evidence:
      - {found: a mutable default, in: [python], words: ['[]', '{}'], holding: '=\s*(\[\]|\{\})\s*[,)]', node: {kind: parameter, first: {source: '^(\[\]|\{\})$'}}}
    wording: ["No mutable default arguments"]
    bad: {a.py: "def a(b=[]): pass\n"}
    good: {a.py: "a(b=[])\n"}

  no-nested-ternaries:
    title: no conditional expression holds another
    advice: Write the branches as statements.
    severity: MAJOR
    say: [no nested_ternary]
    evidence:
      - {found: a nested ternary, in: [js], words: ['? '], code: {kind: ternary_expression, has: {kind: ternary_expression}}}
    wording: ["No nested ternaries"]
    bad: {a.ts: "const a = b ? 1 : c ? 2 : 3\n"}
    good: {a.ts: "const a = b ? 1 : 2\n"}

  no-em-dashes:
    title: no text has an em dash
    advice: Use a comma, a colon or a full stop.
    severity: MINOR
    never_graver: true
    say: [no em_dash]
    also: [prose, docs, comment, copy, printing]
    in_prose: true
    spare: [agent-tools, bookkeeping, instructions]
    evidence:
      - {found: an em dash, words: ['—'], text: '\w\W{0,2}—\W{0,2}\w'}
    wording: ["No em dashes"]
    bad: {README.md: "Fast — and small.\n"}
    good: {README.md: "Pages 3–4.\n"}

  no-emoji:
    title: no text has an emoji
    advice: Say it in words.
    severity: MINOR
    never_graver: true
    say: [no emoji]
    plain_subject: true
    also: [docs, comment, log]
    in_prose: true
    spare: [agent-tools, bookkeeping, instructions, tests]
    evidence:
      - {found: an emoji, text: '[\U0001F300-\U0001FAFF\u2705\u274C\u2728]'}
    wording: ["No emojis in code or docs"]
    bad: {a.py: "print('Done 🎉')\n"}
    good: {a.py: "print('Café → done')\n"}
