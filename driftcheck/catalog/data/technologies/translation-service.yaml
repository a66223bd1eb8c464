label: translation service
subjects: [machine translation, translation api, translation provider]
spans_ecosystems: true
by_subject: true
technologies:
  deepl:
    name: DeepL
    packages: {python: [deepl], js: [deepl-node]}
    hosts: [api.deepl.com, api-free.deepl.com]
  google-translate:
    name: Google Translate
    aka: [google cloud translation]
    packages: {python: [google-cloud-translate, googletrans], js: ["@google-cloud/translate"]}
    imports: {python: [google.cloud.translate, googletrans]}
    hosts: [translation.googleapis.com, translate.googleapis.com]
  azure-translator:
    name: Azure Translator
    hosts: [api.cognitive.microsofttranslator.com]
  libretranslate:
    name: LibreTranslate
    images: [libretranslate/libretranslate]
    hosts: [libretranslate.com/translate]
