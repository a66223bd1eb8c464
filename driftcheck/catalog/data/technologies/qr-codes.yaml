label: QR code library
subjects: [qr code, qr, qr generation, qr code generation, 二维码]
interchangeable: true
technologies:
  python-qrcode:
    name: python-qrcode
    imports: {python: [qrcode]}
  segno:
    name: Segno
    packages: {python: [segno]}
  pyqrcode:
    name: PyQRCode
    packages: {python: [pyqrcode]}
  qrcode-react:
    name: qrcode.react
    packages: {js: [qrcode.react]}
  react-qr-code:
    name: react-qr-code
    packages: {js: [react-qr-code]}
