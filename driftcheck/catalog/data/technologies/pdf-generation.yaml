label: PDF generator
subjects: [pdf generation, pdf generator, pdf export, pdf creation, pdf output, pdf report, pdf writing, pdf 生成]
hints: [pdf, pdf library, report, export, invoice]
bans: [pdf generator]
technologies:
  reportlab:
    name: ReportLab
    packages: {python: [reportlab]}
  weasyprint:
    name: WeasyPrint
    packages: {python: [weasyprint, django-weasyprint]}
  fpdf2:
    name: fpdf2
    aka: [fpdf]
    packages: {python: [fpdf2, fpdf]}
    imports: {python: [fpdf]}
  xhtml2pdf:
    name: xhtml2pdf
    packages: {python: [xhtml2pdf]}
    companions: [reportlab]
  wkhtmltopdf:
    name: wkhtmltopdf
    packages: {python: [pdfkit], js: [wkhtmltopdf], ruby: [wicked_pdf]}
  borb:
    name: borb
    packages: {python: [borb]}
  pdfkit:
    name: PDFKit
    packages: {js: [pdfkit]}
  jspdf:
    name: jsPDF
    packages: {js: [jspdf, jspdf-autotable]}
  pdfmake:
    name: pdfmake
    packages: {js: [pdfmake]}
  pdf-lib:
    name: pdf-lib
    packages: {js: [pdf-lib]}
  react-pdf-renderer:
    name: React-pdf
    packages: {js: ["@react-pdf/renderer"]}
  html2pdf:
    name: html2pdf.js
    packages: {js: [html2pdf.js]}
    companions: [jspdf]
  gofpdf:
    name: gofpdf
    packages: {go: [github.com/jung-kurt/gofpdf, github.com/go-pdf/fpdf]}
  gopdf:
    name: gopdf
    packages: {go: [github.com/signintech/gopdf]}
  maroto:
    name: Maroto
    packages: {go: [github.com/johnfercher/maroto]}
  itext:
    name: iText
    packages: {jvm: ["com.itextpdf:*"], dotnet: [itext7, iTextSharp]}
    imports: {jvm: [com.itextpdf]}
  openpdf:
    name: OpenPDF
    packages: {jvm: ["com.github.librepdf:openpdf"]}
    imports: {jvm: [com.lowagie]}
  prawn:
    name: Prawn
    words: [prawn]
    packages: {ruby: [prawn]}
  dompdf:
    name: Dompdf
    packages: {php: [dompdf/dompdf, barryvdh/laravel-dompdf]}
    imports: {php: [Dompdf]}
  mpdf:
    name: mPDF
    packages: {php: [mpdf/mpdf]}
    imports: {php: [Mpdf]}
  tcpdf:
    name: TCPDF
    packages: {php: [tecnickcom/tcpdf]}
  questpdf:
    name: QuestPDF
    packages: {dotnet: [QuestPDF]}
  pdfsharp:
    name: PDFsharp
    packages: {dotnet: [PDFsharp]}
    imports: {dotnet: [PdfSharp]}
  react-native-html-to-pdf:
    name: react-native-html-to-pdf
    packages: {js: [react-native-html-to-pdf]}
  expo-print:
    name: expo-print
    packages: {js: [expo-print]}
