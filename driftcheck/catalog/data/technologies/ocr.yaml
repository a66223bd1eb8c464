label: OCR engine
subjects: [ocr, ocr engine, ocr library, text recognition, optical character recognition, 文字识别]
bans: [ocr]
technologies:
  tesseract:
    name: Tesseract
    packages:
      python: [pytesseract, tesserocr]
      js: [tesseract.js]
      go: [github.com/otiai10/gosseract]
      jvm: ["net.sourceforge.tess4j:tess4j"]
    imports: {jvm: [net.sourceforge.tess4j]}
  easyocr:
    name: EasyOCR
    packages: {python: [easyocr]}
  paddleocr:
    name: PaddleOCR
    packages: {python: [paddleocr]}
    companions: [paddlepaddle]
  rapidocr:
    name: RapidOCR
    packages: {python: [rapidocr, rapidocr-onnxruntime]}
  doctr:
    name: docTR
    packages: {python: [python-doctr]}
    imports: {python: [doctr]}
  surya:
    name: Surya
    packages: {python: [surya-ocr]}
    imports: {python: [surya]}
  google-document-ai:
    name: Google Document AI
    aka: [document ai]
    packages: {js: ["@google-cloud/documentai"], python: [google-cloud-documentai]}
    imports: {python: [google.cloud.documentai]}
  amazon-textract:
    name: Amazon Textract
    aka: [aws textract]
    packages: {js: ["@aws-sdk/client-textract"], python: [amazon-textract-textractor]}
    imports: {python: [textractor]}
