label: code editor component
subjects: [code editor, source editor, sql editor, 代码编辑器, コードエディタ]
hints: [editor, text editor, markdown editor, 编辑器]
technologies:
  monaco:
    name: Monaco
    aka: [monaco editor]
    packages: {js: [monaco-editor, "@monaco-editor/react", react-monaco-editor]}
  codemirror:
    name: CodeMirror
    packages: {js: [codemirror, "@codemirror/*", "@uiw/react-codemirror", react-codemirror2, vue-codemirror]}
  ace:
    name: Ace
    aka: [ace editor]
    words: [brace, ace]
    packages: {js: [ace-builds, react-ace, brace]}
  react-simple-code-editor:
    name: react-simple-code-editor
    packages: {js: [react-simple-code-editor]}
  codejar:
    name: CodeJar
    packages: {js: [codejar]}
