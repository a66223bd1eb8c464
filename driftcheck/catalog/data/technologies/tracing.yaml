label: tracing system
subjects: [distributed tracing, request tracing, trace backend, tracing, 链路追踪, トレーシング]
hints: [observability, telemetry, instrumentation, monitoring, trace]
bans: [distributed tracing]
spans_ecosystems: true
technologies:
  opentelemetry:
    name: OpenTelemetry
    aka: [otel, otlp]
    packages:
      python: ["opentelemetry-*"]
      js: ["@opentelemetry/*", "@vercel/otel"]
      go: [go.opentelemetry.io/otel]
      rust: [opentelemetry, opentelemetry_sdk, opentelemetry-otlp, tracing-opentelemetry]
      jvm: ["io.opentelemetry:*"]
      ruby: [opentelemetry-sdk]
      dotnet: [OpenTelemetry, "OpenTelemetry.*"]
    imports: {python: [opentelemetry], jvm: [io.opentelemetry]}
    images: [otel/opentelemetry-collector, otel/opentelemetry-collector-contrib]
    can_be: [metrics]
    companions: [jaeger, zipkin, grafana-tempo, prometheus]
  jaeger:
    name: Jaeger
    packages: {python: [jaeger-client], js: [jaeger-client], go: [github.com/uber/jaeger-client-go]}
    images: [jaegertracing/all-in-one, jaegertracing/jaeger]
    companions: [opentelemetry, opentracing]
  zipkin:
    name: Zipkin
    packages: {python: [py-zipkin], js: [zipkin], go: [github.com/openzipkin/zipkin-go]}
    images: [openzipkin/zipkin]
    companions: [opentelemetry]
  grafana-tempo:
    name: Grafana Tempo
    aka: [tempo]
    words: [tempo]
    images: [grafana/tempo]
    companions: [opentelemetry]
  opentracing:
    name: OpenTracing
    packages: {python: [opentracing], js: [opentracing], go: [github.com/opentracing/opentracing-go]}
    companions: [jaeger, zipkin]
  opencensus:
    name: OpenCensus
    packages: {python: [opencensus], go: [go.opencensus.io]}
  aws-x-ray:
    name: AWS X-Ray
    packages: {python: [aws-xray-sdk], js: [aws-xray-sdk, aws-xray-sdk-core]}
    companions: [opentelemetry, aws]
