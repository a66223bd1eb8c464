label: QR and barcode scanner
subjects: [qr scanner, qr scanning, qr code scanner, qr code scanning, barcode scanner, barcode scanning]
interchangeable: true
technologies:
  html5-qrcode:
    name: html5-qrcode
    packages: {js: [html5-qrcode]}
  nimiq-qr-scanner:
    name: qr-scanner
    words: [qr scanner]
    packages: {js: [qr-scanner]}
  zxing-js:
    name: ZXing
    packages: {js: ["@zxing/library", "@zxing/browser", react-zxing]}
  jsqr:
    name: jsQR
    packages: {js: [jsqr]}
  quagga:
    name: Quagga
    packages: {js: [quagga, "@ericblade/quagga2"]}
  react-qr-reader:
    name: react-qr-reader
    packages: {js: [react-qr-reader, "@yudiel/react-qr-scanner"]}
