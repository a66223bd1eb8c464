label: terminal styling library
subjects: [coloured text, colored text, terminal output, terminal color, terminal colour, terminal styling,
  terminal formatting, console output, console color, console colour, cli output, cli color, cli colour,
  cli styling, colored output, coloured output, color output, colour output, output formatting, ansi color, 终端输出]
hints: [output, terminal, color, colour, console]
bans: [color library, colour library]
interchangeable: true
technologies:
  rich:
    name: Rich
    words: [rich]
    packages: {python: [rich]}
    can_be: [progress-bars, terminal-ui, logging, prompts]
  # Frozen requirements list it for other packages, so only an import counts.
  colorama:
    name: Colorama
    imports: {python: [colorama]}
  termcolor:
    name: termcolor
    packages: {python: [termcolor], rust: [termcolor]}
    companions: [colorama]
  blessings:
    name: Blessings
    words: [blessings]
    packages: {python: [blessings]}
  yachalk:
    name: yachalk
    packages: {python: [yachalk]}
  chalk:
    name: Chalk
    words: [chalk]
    packages: {js: [chalk]}
  picocolors:
    name: picocolors
    packages: {js: [picocolors]}
  kleur:
    name: kleur
    packages: {js: [kleur]}
  colorette:
    name: Colorette
    packages: {js: [colorette]}
  # Listing the package would make "ANSI colors" a spelling of it.
  ansi-colors:
    name: ansi-colors package
    imports: {js: [ansi-colors]}
  colors-js:
    name: colors.js
    words: [colors]
    packages: {js: [colors, "@colors/colors"]}
  ansis:
    name: Ansis
    packages: {js: [ansis]}
  yoctocolors:
    name: yoctocolors
    packages: {js: [yoctocolors]}
  fatih-color:
    name: fatih/color
    packages: {go: [github.com/fatih/color]}
  lip-gloss:
    name: Lip Gloss
    packages: {go: [github.com/charmbracelet/lipgloss, charm.land/lipgloss]}
  gookit-color:
    name: gookit/color
    packages: {go: [github.com/gookit/color]}
  pterm:
    name: PTerm
    packages: {go: [github.com/pterm/pterm]}
    can_be: [progress-bars]
  colored-rust:
    name: colored
    words: [colored]
    packages: {rust: [colored]}
  owo-colors:
    name: owo-colors
    packages: {rust: [owo-colors]}
  yansi:
    name: yansi
    packages: {rust: [yansi]}
  ansi-term:
    name: ansi_term
    packages: {rust: [ansi_term]}
  nu-ansi-term:
    name: nu-ansi-term
    packages: {rust: [nu-ansi-term]}
  colorize:
    name: Colorize
    words: [colorize]
    packages: {ruby: [colorize]}
  rainbow:
    name: Rainbow
    words: [rainbow]
    packages: {ruby: [rainbow]}
  pastel:
    name: Pastel
    words: [pastel]
    packages: {ruby: [pastel]}
