label: XML library
subjects: [xml, xml parser, xml parsing, xml library, xml handling, xml processing]
hints: [parsing, parser]
bans: [xml library, xml parser]
interchangeable: true
technologies:
  lxml:
    name: lxml
    packages: {python: [lxml]}
  elementtree:
    name: ElementTree
    aka: [xml.etree]
    imports: {python: [xml.etree]}
    builtin: true
    companions: [defusedxml]
  minidom:
    name: minidom
    imports: {python: [xml.dom.minidom]}
    builtin: true
    companions: [defusedxml]
  defusedxml:
    name: defusedxml
    packages: {python: [defusedxml]}
    companions: [elementtree, minidom]
  xmltodict:
    name: xmltodict
    packages: {python: [xmltodict]}
  fast-xml-parser:
    name: fast-xml-parser
    packages: {js: [fast-xml-parser]}
  xml2js:
    name: xml2js
    packages: {js: [xml2js]}
  xmldom:
    name: xmldom
    packages: {js: [xmldom, "@xmldom/xmldom"]}
  xml-js:
    name: xml-js
    packages: {js: [xml-js]}
  quick-xml:
    name: quick-xml
    packages: {rust: [quick-xml]}
  xml-rs:
    name: xml-rs
    packages: {rust: [xml-rs]}
    imports: {rust: [xml]}
  roxmltree:
    name: roxmltree
    packages: {rust: [roxmltree]}
  dom4j:
    name: dom4j
    packages: {jvm: ["org.dom4j:dom4j"]}
    imports: {jvm: [org.dom4j]}
  jdom:
    name: JDOM
    packages: {jvm: ["org.jdom:*"]}
    imports: {jvm: [org.jdom2]}
  xstream:
    name: XStream
    packages: {jvm: ["com.thoughtworks.xstream:xstream"]}
    imports: {jvm: [com.thoughtworks.xstream]}
