label: terminal table library
subjects: [terminal table, cli table, console table, table output, ascii table, text table]
hints: [table, output]
interchangeable: true
technologies:
  tabulate:
    name: tabulate
    words: [tabulate]
    packages: {python: [tabulate]}
  prettytable:
    name: PrettyTable
    packages: {python: [prettytable]}
  texttable:
    name: texttable
    words: [texttable]
    packages: {python: [texttable]}
  terminaltables:
    name: terminaltables
    packages: {python: [terminaltables]}
  cli-table:
    name: cli-table
    packages: {js: [cli-table, cli-table3]}
  console-table-printer:
    name: console-table-printer
    packages: {js: [console-table-printer]}
  tablewriter:
    name: tablewriter
    packages: {go: [github.com/olekukonko/tablewriter]}
  go-pretty:
    name: go-pretty
    packages: {go: [github.com/jedib0t/go-pretty]}
  comfy-table:
    name: comfy-table
    packages: {rust: [comfy-table]}
  tabled:
    name: tabled
    words: [tabled]
    packages: {rust: [tabled]}
  prettytable-rs:
    name: prettytable-rs
    packages: {rust: [prettytable-rs]}
    imports: {rust: [prettytable]}
