label: load testing tool
subjects: [load test, load testing, stress test, stress testing, performance test, performance testing, 压测, 負荷テスト]
tooling: true
spans_ecosystems: true
technologies:
  k6:
    name: k6
    aka: [grafana k6]
    imports: {js: [k6]}
    images: [grafana/k6]
    settings: [command:k6 run, action:grafana/setup-k6-action, action:grafana/k6-action]
  locust:
    name: Locust
    words: [locust]
    packages: {python: [locust]}
    files: [locustfile.py]
    settings: [command:locust]
  artillery:
    name: Artillery
    words: [artillery]
    packages: {js: [artillery]}
    settings: [command:artillery]
  gatling:
    name: Gatling
    packages: {jvm: ["io.gatling:*", "io.gatling.highcharts:*"]}
    imports: {jvm: [io.gatling]}
  jmeter:
    name: JMeter
    files: ["*.jmx"]
    settings: [command:jmeter]
