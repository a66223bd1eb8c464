label: chart library
subjects: [chart, charting, chart library, charting library, plotting, plot, plotting library, data visualization,
  data visualisation, data viz, dataviz, visualization, visualisation, 图表, 可视化, グラフ, チャート, gráficos, diagramme,
  graphiques]
hints: [graph, graphing, dashboard, figure]
bans: [chart library, charting library, plotting library]
interchangeable: true
technologies:
  recharts:
    name: Recharts
    packages: {js: [recharts]}
  chartjs:
    name: Chart.js
    packages: {js: [chart.js, react-chartjs-2, vue-chartjs, ng2-charts, svelte-chartjs]}
  d3:
    name: D3
    aka: [d3.js]
    packages: {js: [d3, d3-selection, d3-axis]}
  echarts:
    name: ECharts
    aka: [apache echarts]
    packages: {js: [echarts, echarts-for-react, vue-echarts, ngx-echarts], python: [pyecharts]}
  highcharts:
    name: Highcharts
    packages: {js: [highcharts, highcharts-react-official, highcharts-vue, highcharts-angular]}
  apexcharts:
    name: ApexCharts
    packages: {js: [apexcharts, react-apexcharts, vue3-apexcharts, vue-apexcharts, ng-apexcharts]}
  plotly:
    name: Plotly
    aka: [plotly express]
    packages:
      python: [plotly, plotly-express]
      js: [plotly.js, plotly.js-dist, plotly.js-dist-min, react-plotly.js]
      rust: [plotly]
  nivo:
    name: Nivo
    packages: {js: ["@nivo/*"]}
  victory:
    name: Victory
    words: [victory]
    packages: {js: [victory, victory-native]}
  visx:
    name: visx
    packages: {js: ["@visx/*"]}
    companions: [d3]
  tremor:
    name: Tremor
    peers: [headless-ui]
    words: [tremor]
    packages: {js: ["@tremor/react"]}
    can_be: [ui-kit]
    companions: [recharts]
  mui-x-charts:
    name: MUI X Charts
    peers: [mui, emotion]
    packages: {js: ["@mui/x-charts"]}
  mantine-charts:
    name: Mantine Charts
    peers: [mantine]
    packages: {js: ["@mantine/charts"]}
    implies: [recharts]
  observable-plot:
    name: Observable Plot
    packages: {js: ["@observablehq/plot"]}
    companions: [d3]
  vega:
    name: Vega
    aka: [vega-lite]
    words: [vega]
    packages: {js: [vega, vega-lite, vega-embed, react-vega]}
  antv-g2:
    name: AntV G2
    aka: [ant design charts]
    packages: {js: ["@antv/g2", "@antv/g2plot", "@ant-design/charts", "@ant-design/plots"]}
  amcharts:
    name: amCharts
    packages: {js: ["@amcharts/*"]}
  ag-charts:
    name: AG Charts
    packages: {js: [ag-charts-community, ag-charts-react]}
  lightweight-charts:
    name: Lightweight Charts
    aka: [tradingview lightweight charts]
    words: [lightweight charts]
    packages: {js: [lightweight-charts]}
  uplot:
    name: uPlot
    packages: {js: [uplot]}
  c3js:
    name: C3.js
    packages: {js: [c3]}
    companions: [d3]
  billboardjs:
    name: billboard.js
    packages: {js: [billboard.js]}
    companions: [d3]
  chartist:
    name: Chartist
    packages: {js: [chartist]}
  react-vis:
    name: react-vis
    packages: {js: [react-vis]}
  ngx-charts:
    name: ngx-charts
    packages: {js: ["@swimlane/ngx-charts"]}
    companions: [d3]
  google-charts:
    name: Google Charts
    packages: {js: [react-google-charts, vue-google-charts]}
  frappe-charts:
    name: Frappe Charts
    packages: {js: [frappe-charts]}
  unovis:
    name: Unovis
    packages: {js: ["@unovis/*"]}
  layerchart:
    name: LayerChart
    packages: {js: [layerchart]}
    companions: [d3]
  matplotlib:
    name: Matplotlib
    aka: [pyplot]
    packages: {python: [matplotlib]}
    companions: [seaborn]
  seaborn:
    name: seaborn
    packages: {python: [seaborn]}
    companions: [matplotlib]
  bokeh:
    name: Bokeh
    packages: {python: [bokeh]}
  altair:
    name: Altair
    aka: [vega-altair]
    packages: {python: [altair]}
  plotnine:
    name: plotnine
    packages: {python: [plotnine]}
    companions: [matplotlib]
  holoviews:
    name: HoloViews
    packages: {python: [holoviews, hvplot]}
    companions: [bokeh, matplotlib]
  pygal:
    name: Pygal
    packages: {python: [pygal]}
  pyqtgraph:
    name: PyQtGraph
    packages: {python: [pyqtgraph]}
  plotters:
    name: Plotters
    words: [plotters]
    packages: {rust: [plotters]}
  go-echarts:
    name: go-echarts
    packages: {go: [github.com/go-echarts/go-echarts]}
  gonum-plot:
    name: Gonum Plot
    packages: {go: [gonum.org/v1/plot]}
  jfreechart:
    name: JFreeChart
    packages: {jvm: [org.jfree:jfreechart]}
    imports: {jvm: [org.jfree.chart]}
  xchart:
    name: XChart
    packages: {jvm: [org.knowm.xchart:xchart]}
    imports: {jvm: [org.knowm.xchart]}
  scottplot:
    name: ScottPlot
    packages: {dotnet: [ScottPlot]}
  oxyplot:
    name: OxyPlot
    packages: {dotnet: [OxyPlot.Core]}
    imports: {dotnet: [OxyPlot]}
  swift-charts:
    name: Swift Charts
    imports: {swift: [Charts]}
    builtin: true
  # Its older releases are imported as `Charts` too.
  dgcharts:
    name: DGCharts
    imports: {swift: [DGCharts]}
    companions: [swift-charts]
