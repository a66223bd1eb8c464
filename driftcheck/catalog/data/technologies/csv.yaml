label: CSV library
subjects: [csv, csv parsing, csv parser, csv library, csv export, csv import, csv handling]
hints: [export, import, parsing]
bans: [csv library, csv parser]
interchangeable: true
technologies:
  # A bare "CSV" names the format, not this module.
  python-csv:
    name: stdlib csv
    aka: [csv module, built-in csv, standard csv, csv stdlib]
    ecosystems: [python]
    builtin: true
  clevercsv:
    name: CleverCSV
    packages: {python: [clevercsv]}
  unicodecsv:
    name: unicodecsv
    packages: {python: [unicodecsv]}
  papaparse:
    name: Papa Parse
    packages: {js: [papaparse, react-papaparse]}
  node-csv:
    name: node-csv
    packages: {js: [csv-parse, csv-stringify]}
    imports: {js: [csv, csv-parse, csv-stringify]}
  fast-csv:
    name: fast-csv
    packages: {js: [fast-csv, "@fast-csv/*"]}
  csv-parser:
    name: csv-parser
    words: [csv-parser]
    packages: {js: [csv-parser]}
  csvtojson:
    name: csvtojson
    packages: {js: [csvtojson]}
  encoding-csv:
    name: encoding/csv
    ecosystems: [go]
    builtin: true
  gocsv:
    name: gocsv
    packages: {go: [github.com/gocarina/gocsv]}
  csvutil:
    name: csvutil
    packages: {go: [github.com/jszwec/csvutil]}
  opencsv:
    name: opencsv
    packages: {jvm: ["com.opencsv:opencsv"]}
    imports: {jvm: [com.opencsv]}
  commons-csv:
    name: Apache Commons CSV
    aka: [commons csv]
    packages: {jvm: ["org.apache.commons:commons-csv"]}
    imports: {jvm: [org.apache.commons.csv]}
  csvhelper:
    name: CsvHelper
    packages: {dotnet: [CsvHelper]}
