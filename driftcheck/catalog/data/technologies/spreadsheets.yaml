label: spreadsheet library
subjects: [excel, spreadsheet, xlsx, excel export, excel import, excel file, excel library, excel parsing,
  spreadsheet export]
hints: [export, import, report]
bans: [excel library, spreadsheet library]
interchangeable: true
technologies:
  openpyxl:
    name: openpyxl
    packages: {python: [openpyxl]}
  xlsxwriter:
    name: XlsxWriter
    packages: {python: [xlsxwriter]}
  xlwt:
    name: xlwt
    packages: {python: [xlwt]}
  pyexcel:
    name: pyexcel
    packages: {python: [pyexcel]}
    companions: [openpyxl]
  sheetjs:
    name: SheetJS
    packages: {js: [xlsx]}
  exceljs:
    name: ExcelJS
    packages: {js: [exceljs]}
  xlsx-populate:
    name: xlsx-populate
    packages: {js: [xlsx-populate]}
  node-xlsx:
    name: node-xlsx
    packages: {js: [node-xlsx]}
    companions: [sheetjs]
  excelize:
    name: Excelize
    packages: {go: [github.com/xuri/excelize, github.com/360EntSecGroup-Skylar/excelize]}
  tealeg-xlsx:
    name: tealeg/xlsx
    packages: {go: [github.com/tealeg/xlsx]}
  apache-poi:
    name: Apache POI
    aka: [poi]
    words: [poi]
    packages: {jvm: ["org.apache.poi:*"]}
    imports: {jvm: [org.apache.poi]}
  easyexcel:
    name: EasyExcel
    packages: {jvm: ["com.alibaba:easyexcel"]}
    imports: {jvm: [com.alibaba.excel]}
    companions: [apache-poi]
  phpspreadsheet:
    name: PhpSpreadsheet
    packages: {php: [phpoffice/phpspreadsheet]}
    imports: {php: [PhpOffice\PhpSpreadsheet]}
  openspout:
    name: OpenSpout
    packages: {php: [openspout/openspout]}
    imports: {php: [OpenSpout]}
  closedxml:
    name: ClosedXML
    packages: {dotnet: [ClosedXML]}
  epplus:
    name: EPPlus
    packages: {dotnet: [EPPlus]}
    imports: {dotnet: [OfficeOpenXml]}
  npoi:
    name: NPOI
    packages: {dotnet: [NPOI]}
