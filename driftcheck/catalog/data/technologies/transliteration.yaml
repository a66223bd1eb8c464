label: transliteration library
subjects: [transliteration library]
interchangeable: true
technologies:
  unidecode:
    name: Unidecode
    packages: {python: [unidecode]}
  anyascii:
    name: AnyAscii
    packages: {python: [anyascii]}
