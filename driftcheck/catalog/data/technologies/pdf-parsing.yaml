label: PDF reader
subjects: [pdf parsing, pdf parser, pdf extraction, pdf text extraction, pdf reading, pdf reader,
  pdf processing, pdf 解析]
hints: [pdf, pdf library, text extraction, document parsing]
bans: [pdf parser]
technologies:
  pypdf:
    name: pypdf
    packages: {python: [pypdf, pypdf2]}
    imports: {python: [pypdf, PyPDF2]}
  pymupdf:
    name: PyMuPDF
    aka: [fitz]
    packages: {python: [pymupdf, pymupdf4llm]}
    imports: {python: [pymupdf, fitz, pymupdf4llm]}
  pdfplumber:
    name: pdfplumber
    packages: {python: [pdfplumber]}
    companions: [pdfminer, pypdfium2]
  pdfminer:
    name: pdfminer.six
    packages: {python: [pdfminer.six, pdfminer]}
    imports: {python: [pdfminer]}
  pypdfium2:
    name: pypdfium2
    packages: {python: [pypdfium2]}
  pikepdf:
    name: pikepdf
    packages: {python: [pikepdf]}
  docling:
    name: Docling
    packages: {python: [docling]}
    companions: [pypdfium2]
  pdfjs:
    name: PDF.js
    packages: {js: [pdfjs-dist]}
  pdf-parse:
    name: pdf-parse
    packages: {js: [pdf-parse]}
  unpdf:
    name: unpdf
    packages: {js: [unpdf]}
    companions: [pdfjs]
  pdf2json:
    name: pdf2json
    packages: {js: [pdf2json]}
  pdfbox:
    name: Apache PDFBox
    aka: [pdfbox]
    packages: {jvm: ["org.apache.pdfbox:*"]}
    imports: {jvm: [org.apache.pdfbox]}
    can_be: [pdf-generation]
