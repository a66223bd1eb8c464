label: NLP library
subjects: [nlp, nlp library, natural language processing, nlp toolkit, nlp pipeline, named entity recognition,
  ner, 自然语言处理, 自然言語処理]
hints: [text processing, tokenization, text analysis]
bans: [nlp library]
technologies:
  spacy:
    name: spaCy
    packages: {python: [spacy]}
  nltk:
    name: NLTK
    packages: {python: [nltk]}
  stanza:
    name: Stanza
    words: [stanza]
    packages: {python: [stanza]}
  textblob:
    name: TextBlob
    packages: {python: [textblob]}
    companions: [nltk]
  flair:
    name: Flair
    words: [flair]
    packages: {python: [flair]}
  natural-js:
    name: natural
    words: [natural]
    packages: {js: [natural]}
  compromise:
    name: compromise
    words: [compromise]
    packages: {js: [compromise]}
  wink-nlp:
    name: winkNLP
    packages: {js: [wink-nlp]}
  corenlp:
    name: Stanford CoreNLP
    aka: [corenlp]
    packages: {jvm: ["edu.stanford.nlp:*"]}
    imports: {jvm: [edu.stanford.nlp]}
  opennlp:
    name: Apache OpenNLP
    aka: [opennlp]
    packages: {jvm: ["org.apache.opennlp:*"]}
    imports: {jvm: [opennlp]}
