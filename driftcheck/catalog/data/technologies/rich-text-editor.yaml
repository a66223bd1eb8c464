label: rich-text editor
subjects: [rich text editor, rich text, wysiwyg, wysiwyg editor, text editor, block editor, content editor, 富文本编辑器,
  富文本, リッチテキストエディタ]
hints: [editor, markdown editor, 编辑器]
technologies:
  tiptap:
    name: Tiptap
    packages: {js: ["@tiptap/*", tiptap]}
    implies: [prosemirror]
  prosemirror:
    name: ProseMirror
    packages: {js: [prosemirror-view, prosemirror-state, prosemirror-model]}
  lexical:
    name: Lexical
    words: [lexical]
    packages: {js: [lexical, "@lexical/*"]}
  slate:
    name: Slate
    aka: [slate.js]
    words: [slate]
    packages: {js: [slate, slate-react]}
  plate:
    name: Plate
    words: [plate]
    packages: {js: [platejs, "@platejs/*", "@udecode/plate*"]}
    implies: [slate]
  quill:
    name: Quill
    words: [quill]
    packages: {js: [quill, react-quill, react-quill-new, ngx-quill, "@vueup/vue-quill"]}
  draftjs:
    name: Draft.js
    packages: {js: [draft-js, react-draft-wysiwyg]}
  ckeditor:
    name: CKEditor
    packages: {js: [ckeditor5, ckeditor4, "@ckeditor/*"]}
  tinymce:
    name: TinyMCE
    packages: {js: [tinymce, "@tinymce/*"]}
  editorjs:
    name: Editor.js
    packages: {js: ["@editorjs/*"]}
  blocknote:
    name: BlockNote
    packages: {js: ["@blocknote/*"]}
    implies: [tiptap]
  milkdown:
    name: Milkdown
    packages: {js: ["@milkdown/*"]}
    implies: [prosemirror]
  remirror:
    name: Remirror
    packages: {js: [remirror, "@remirror/*"]}
    implies: [prosemirror]
  mdxeditor:
    name: MDXEditor
    packages: {js: ["@mdxeditor/editor"]}
    implies: [lexical]
  trix:
    name: Trix
    packages: {js: [trix]}
  froala:
    name: Froala
    packages: {js: [froala-editor]}
  wangeditor:
    name: wangEditor
    packages: {js: [wangeditor, "@wangeditor/*"]}
  toast-ui-editor:
    name: Toast UI Editor
    packages: {js: ["@toast-ui/editor", "@toast-ui/react-editor"]}
