label: ZIP library
subjects: [zip, zip library, zip archive, zip file, zip handling]
hints: [archive, compression]
interchangeable: true
technologies:
  jszip:
    name: JSZip
    packages: {js: [jszip]}
  adm-zip:
    name: ADM-ZIP
    packages: {js: [adm-zip]}
  fflate:
    name: fflate
    packages: {js: [fflate]}
  zip-js:
    name: zip.js
    packages: {js: ["@zip.js/zip.js"]}
  zipfoundation:
    name: ZIPFoundation
    packages: {swift: [ZIPFoundation]}
