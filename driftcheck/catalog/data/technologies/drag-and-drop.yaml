label: drag-and-drop library
subjects: [drag and drop, drag & drop, drag-drop, drag-n-drop, dnd, 拖拽, ドラッグ&ドロップ]
hints: [drag, reordering, kanban]
bans: [drag and drop library, dnd library]
interchangeable: true
technologies:
  dnd-kit:
    name: dnd kit
    packages: {js: ["@dnd-kit/*"]}
  react-dnd:
    name: React DnD
    packages: {js: [react-dnd, react-dnd-html5-backend]}
  react-beautiful-dnd:
    name: react-beautiful-dnd
    packages: {js: [react-beautiful-dnd, "@hello-pangea/dnd"]}
  pragmatic-drag-and-drop:
    name: Pragmatic drag and drop
    packages: {js: ["@atlaskit/pragmatic-drag-and-drop*"]}
  sortablejs:
    name: SortableJS
    packages: {js: [sortablejs, react-sortablejs, vuedraggable, vue-draggable-plus]}
  react-sortable-hoc:
    name: react-sortable-hoc
    packages: {js: [react-sortable-hoc]}
  dragula:
    name: Dragula
    packages: {js: [dragula]}
  svelte-dnd-action:
    name: svelte-dnd-action
    packages: {js: [svelte-dnd-action]}
  formkit-drag-and-drop:
    name: FormKit Drag and Drop
    packages: {js: ["@formkit/drag-and-drop"]}
