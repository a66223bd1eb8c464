label: time-series database
subjects: [time-series database, timeseries database, time-series store, time-series storage, tsdb, 时序数据库]
hints: [time series, timeseries, database, storage]
spans_ecosystems: true
technologies:
  influxdb:
    name: InfluxDB
    words: [influx]
    packages:
      python: [influxdb, influxdb-client]
      js: ["@influxdata/influxdb-client", influx]
      go: [github.com/influxdata/influxdb-client-go]
    images: [influxdb]
    hosts: ["*.cloud2.influxdata.com"]
    can_be: [database]
  questdb:
    name: QuestDB
    packages: {python: [questdb], js: ["@questdb/nodejs-client"]}
    images: [questdb/questdb]
    can_be: [database]
    companions: [postgresql]
  tdengine:
    name: TDengine
    packages: {python: [taospy]}
    imports: {python: [taos]}
    images: [tdengine/tdengine]
    can_be: [database]
