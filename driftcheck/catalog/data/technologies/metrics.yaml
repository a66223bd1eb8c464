label: metrics system
subjects: [metric, metrics collection, metrics backend, metrics library, application metrics, 指标, メトリクス, métricas,
  metriken]
hints: [monitoring, observability, telemetry, instrumentation, 监控]
spans_ecosystems: true
technologies:
  prometheus:
    name: Prometheus
    packages:
      python: [prometheus-client, prometheus-fastapi-instrumentator, prometheus-flask-exporter, django-prometheus]
      js: [prom-client]
      go: [github.com/prometheus/client_golang]
      rust: [prometheus, prometheus-client, metrics-exporter-prometheus]
      jvm: ["io.prometheus:*", "io.micrometer:micrometer-registry-prometheus"]
      ruby: [prometheus-client]
      dotnet: [prometheus-net, prometheus-net.AspNetCore]
    imports: {jvm: [io.prometheus], dotnet: [Prometheus]}
    files: [prometheus.yml]
    images: [prom/prometheus]
    can_be: [monitoring]
    companions: [opentelemetry]
  statsd:
    name: StatsD
    aka: [dogstatsd]
    packages:
      python: [statsd]
      js: [hot-shots, node-statsd]
      go: [github.com/cactus/go-statsd-client]
      ruby: [statsd-instrument]
  victoriametrics:
    name: VictoriaMetrics
    packages: {go: [github.com/VictoriaMetrics/metrics]}
    images: [victoriametrics/victoria-metrics]
    companions: [prometheus]
  graphite:
    name: Graphite
    words: [graphite]
    packages: {python: [graphyte]}
    images: [graphiteapp/graphite-statsd]
    companions: [statsd]
  amazon-cloudwatch:
    name: Amazon CloudWatch
    aka: [cloudwatch, aws cloudwatch]
    packages: {python: [aws-embedded-metrics], js: ["@aws-sdk/client-cloudwatch", aws-embedded-metrics]}
    can_be: [monitoring]
    companions: [aws]
