label: dataframe library
subjects: [dataframe, data frame, dataframe library, dataframe engine, tabular data, data manipulation,
  data wrangling, 数据处理, データフレーム]
hints: [data processing, data analysis, data, analytics, etl, data transformation, data pipeline]
bans: [dataframe library, dataframe]
technologies:
  pandas:
    name: pandas
    packages: {python: [pandas]}
    companions: [geopandas]
  geopandas:
    name: GeoPandas
    packages: {python: [geopandas]}
    implies: [pandas]
  polars:
    name: Polars
    packages: {python: [polars], rust: [polars], js: [nodejs-polars]}
  dask:
    name: Dask
    packages: {python: [dask]}
    companions: [pandas]
  modin:
    name: Modin
    packages: {python: [modin]}
    companions: [pandas]
  pyspark:
    name: PySpark
    aka: [spark, apache spark]
    words: [spark]
    packages: {python: [pyspark]}
    companions: [pandas]
  vaex:
    name: Vaex
    packages: {python: [vaex]}
  ibis:
    name: Ibis
    packages: {python: [ibis-framework]}
    imports: {python: [ibis]}
    companions: [pandas]
  cudf:
    name: cuDF
    packages: {python: [cudf]}
    companions: [pandas]
  daft:
    name: Daft
    words: [daft]
    packages: {python: [daft, getdaft]}
  danfojs:
    name: Danfo.js
    packages: {js: [danfojs, danfojs-node]}
  arquero:
    name: Arquero
    packages: {js: [arquero]}
