label: CLI framework
subjects: [cli, cli framework, cli library, cli parser, cli parsing, cli argument, cli argument parser,
  cli tool, cli toolkit, command line, command-line interface, command line parser, command line parsing,
  argument parser, argument parsing, arg parsing, arg parser, option parsing, flag parsing, command framework,
  命令行, コマンドライン, línea de comandos, linha de comando, kommandozeile]
hints: [framework, interface, command, argument, terminal]
bans: [cli framework, cli library, argument parsing library]
technologies:
  argparse:
    name: argparse
    imports: {python: [argparse]}
    builtin: true
  optparse:
    name: optparse
    imports: {python: [optparse]}
    builtin: true
  click:
    name: Click
    words: [click]
    packages: {python: [click, rich-click, asyncclick, cloup]}
  typer:
    name: Typer
    packages: {python: [typer, typer-slim]}
    companions: [click]
  python-fire:
    name: Python Fire
    aka: [fire, google fire]
    words: [fire]
    packages: {python: [fire]}
  docopt:
    name: docopt
    packages: {python: [docopt, docopt-ng], js: [docopt], rust: [docopt], go: [github.com/docopt/docopt-go]}
  cyclopts:
    name: Cyclopts
    packages: {python: [cyclopts]}
  cleo:
    name: Cleo
    packages: {python: [cleo]}
  cement:
    name: Cement
    words: [cement]
    packages: {python: [cement]}
  cliff:
    name: cliff
    words: [cliff]
    packages: {python: [cliff]}
    companions: [argparse]
  argh:
    name: argh
    words: [argh]
    packages: {python: [argh]}
    companions: [argparse]
  plac:
    name: plac
    packages: {python: [plac]}
  tyro:
    name: tyro
    words: [tyro]
    packages: {python: [tyro]}
  jsonargparse:
    name: jsonargparse
    packages: {python: [jsonargparse]}
    companions: [argparse]
  configargparse:
    name: ConfigArgParse
    packages: {python: [configargparse]}
    companions: [argparse]
  commander:
    name: Commander
    aka: [commander.js]
    words: [commander]
    packages: {js: [commander, "@commander-js/extra-typings", nest-commander]}
  yargs:
    name: yargs
    packages: {js: [yargs]}
  oclif:
    name: oclif
    packages: {js: [oclif, "@oclif/*"]}
  cac:
    name: CAC
    packages: {js: [cac]}
  meow:
    name: meow
    words: [meow]
    packages: {js: [meow]}
  minimist:
    name: minimist
    packages: {js: [minimist]}
  mri:
    name: mri
    packages: {js: [mri]}
  vercel-arg:
    name: arg
    words: [arg]
    packages: {js: [arg]}
  citty:
    name: citty
    packages: {js: [citty]}
  clipanion:
    name: Clipanion
    packages: {js: [clipanion]}
  sade:
    name: sade
    packages: {js: [sade]}
  cleye:
    name: Cleye
    packages: {js: [cleye]}
  gluegun:
    name: Gluegun
    packages: {js: [gluegun]}
  stricli:
    name: Stricli
    packages: {js: ["@stricli/core"]}
  caporal:
    name: Caporal
    packages: {js: [caporal, "@caporal/core"]}
  # Listing the package would make the phrase a spelling of it.
  command-line-args:
    name: command-line-args package
    imports: {js: [command-line-args]}
  node-parseargs:
    name: util.parseArgs
    aka: [parseArgs]
    calls: [parseArgs]
    ecosystems: [js]
    builtin: true
  cobra:
    name: Cobra
    words: [cobra]
    packages: {go: [github.com/spf13/cobra]}
    companions: [pflag, go-flag]
  pflag:
    name: pflag
    packages: {go: [github.com/spf13/pflag]}
    companions: [go-flag]
  urfave-cli:
    name: urfave/cli
    packages: {go: [github.com/urfave/cli, github.com/codegangsta/cli, gopkg.in/urfave/cli.v1]}
    companions: [go-flag]
  kong-go:
    name: Kong
    packages: {go: [github.com/alecthomas/kong]}
  kingpin:
    name: Kingpin
    words: [kingpin]
    packages: {go: [github.com/alecthomas/kingpin, gopkg.in/alecthomas/kingpin.v2]}
  go-flags:
    name: go-flags
    packages: {go: [github.com/jessevdk/go-flags]}
  go-arg:
    name: go-arg
    packages: {go: [github.com/alexflint/go-arg]}
  # Tests and helper programs take flags through it beside any framework.
  go-flag:
    name: flag
    words: [flag]
    calls: [flag.Parse]
    ecosystems: [go]
    builtin: true
  clap:
    name: clap
    words: [clap]
    packages: {rust: [clap, clap_derive]}
  structopt:
    name: StructOpt
    packages: {rust: [structopt]}
  argh-rust:
    name: argh
    words: [argh]
    packages: {rust: [argh]}
  pico-args:
    name: pico-args
    packages: {rust: [pico-args]}
  lexopt:
    name: lexopt
    packages: {rust: [lexopt]}
  bpaf:
    name: bpaf
    packages: {rust: [bpaf]}
  gumdrop:
    name: gumdrop
    words: [gumdrop]
    packages: {rust: [gumdrop]}
  getopts:
    name: getopts
    packages: {rust: [getopts]}
  picocli:
    name: picocli
    packages: {jvm: ["info.picocli:*"]}
    imports: {jvm: [picocli]}
  jcommander:
    name: JCommander
    packages: {jvm: ["com.beust:jcommander", "org.jcommander:jcommander"]}
    imports: {jvm: [com.beust.jcommander]}
  commons-cli:
    name: Apache Commons CLI
    aka: [commons cli]
    packages: {jvm: ["commons-cli:commons-cli"]}
    imports: {jvm: [org.apache.commons.cli]}
  clikt:
    name: Clikt
    packages: {jvm: ["com.github.ajalt.clikt:*"]}
    imports: {jvm: [com.github.ajalt.clikt]}
  args4j:
    name: args4j
    packages: {jvm: ["args4j:args4j"]}
    imports: {jvm: [org.kohsuke.args4j]}
  thor:
    name: Thor
    packages: {ruby: [thor]}
  gli:
    name: GLI
    packages: {ruby: [gli]}
  dry-cli:
    name: dry-cli
    packages: {ruby: [dry-cli]}
    imports: {ruby: [dry/cli]}
  symfony-console:
    name: Symfony Console
    packages: {php: [symfony/console]}
    imports: {php: [Symfony\Component\Console]}
  system-commandline:
    name: System.CommandLine
    packages: {dotnet: [System.CommandLine]}
  commandlineparser:
    name: CommandLineParser
    words: [commandlineparser]
    packages: {dotnet: [CommandLineParser]}
    imports: {dotnet: [CommandLine]}
  spectre-console-cli:
    name: Spectre.Console.Cli
    packages: {dotnet: [Spectre.Console.Cli]}
  cocona:
    name: Cocona
    packages: {dotnet: [Cocona]}
  swift-argument-parser:
    name: Swift Argument Parser
    packages: {swift: [swift-argument-parser]}
    imports: {swift: [ArgumentParser]}
