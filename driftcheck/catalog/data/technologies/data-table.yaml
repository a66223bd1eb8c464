label: data table library
subjects: [data table, data grid, datagrid, datatable, table library, table component, grid component, 表格]
hints: [table, grid]
bans: [table library, grid library]
technologies:
  tanstack-table:
    name: TanStack Table
    aka: [react table]
    packages:
      js: ["@tanstack/react-table", "@tanstack/vue-table", "@tanstack/svelte-table", "@tanstack/table-core",
        react-table]
  ag-grid:
    name: AG Grid
    packages: {js: ["ag-grid-*", "@ag-grid-community/*"]}
  mui-x-data-grid:
    name: MUI X Data Grid
    peers: [mui, emotion]
    aka: [mui data grid]
    packages: {js: ["@mui/x-data-grid", "@mui/x-data-grid-pro", "@mui/x-data-grid-premium", "@material-ui/data-grid"]}
  material-react-table:
    name: Material React Table
    peers: [mui, emotion]
    packages: {js: [material-react-table]}
    implies: [tanstack-table]
  mantine-react-table:
    name: Mantine React Table
    peers: [mantine]
    packages: {js: [mantine-react-table]}
    implies: [tanstack-table]
  mantine-datatable:
    name: Mantine DataTable
    peers: [mantine]
    packages: {js: [mantine-datatable]}
  material-table:
    name: material-table
    peers: [mui, emotion]
    packages: {js: [material-table, "@material-table/core"]}
  mui-datatables:
    name: mui-datatables
    peers: [mui, emotion]
    packages: {js: [mui-datatables]}
  handsontable:
    name: Handsontable
    packages: {js: [handsontable, "@handsontable/*"]}
  react-data-grid:
    name: React Data Grid
    packages: {js: [react-data-grid]}
  react-data-table-component:
    name: react-data-table-component
    packages: {js: [react-data-table-component]}
  glide-data-grid:
    name: Glide Data Grid
    packages: {js: ["@glideapps/glide-data-grid"]}
  tabulator:
    name: Tabulator
    words: [tabulator]
    packages: {js: [tabulator-tables]}
  datatables:
    name: DataTables
    words: [datatables]
    packages: {js: [datatables.net, "datatables.net-*"]}
  gridjs:
    name: Grid.js
    packages: {js: [gridjs]}
  vxe-table:
    name: vxe-table
    packages: {js: [vxe-table]}
