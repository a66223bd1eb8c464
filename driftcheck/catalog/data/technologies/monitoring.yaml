label: monitoring service
subjects: [monitoring, apm, application monitoring, performance monitoring, observability, observability platform,
  监控, 可观测性, 監視, monitoreo, monitoramento]
hints: [telemetry, alerting]
bans: [apm, monitoring service, monitoring vendor]
spans_ecosystems: true
technologies:
  datadog:
    name: Datadog
    packages:
      python: [ddtrace, datadog]
      js: [dd-trace, "@datadog/browser-rum", "@datadog/browser-logs"]
      go: [gopkg.in/DataDog/dd-trace-go.v1, github.com/DataDog/dd-trace-go, github.com/DataDog/datadog-go]
      jvm: ["com.datadoghq:*"]
      ruby: [ddtrace, datadog]
      dotnet: [Datadog.Trace]
    images: [datadog/agent]
    hosts: [api.datadoghq.com, api.datadoghq.eu, "*intake*.datadoghq.com", "*intake*.datadoghq.eu"]
    also: [metrics]
    can_be: [metrics, tracing, error-tracking]
    companions: [statsd, opentelemetry]
  new-relic:
    name: New Relic
    packages:
      python: [newrelic]
      js: [newrelic, "@newrelic/*"]
      go: [github.com/newrelic/go-agent]
      jvm: ["com.newrelic.agent.java:*"]
      ruby: [newrelic_rpm]
    files: [newrelic.ini, newrelic.yml]
    hosts: ["*api.newrelic.com", insights-collector.newrelic.com, otlp.nr-data.net]
    also: [metrics]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  elastic-apm:
    name: Elastic APM
    packages: {python: [elastic-apm], js: [elastic-apm-node, "@elastic/apm-rum"], go: [go.elastic.co/apm]}
    imports: {python: [elasticapm]}
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  honeycomb:
    name: Honeycomb
    words: [honeycomb]
    packages: {python: [libhoney, honeycomb-beeline], js: ["@honeycombio/*", libhoney]}
    hosts: [api.honeycomb.io, api.eu1.honeycomb.io]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  dynatrace:
    name: Dynatrace
    packages: {js: ["@dynatrace/*"]}
    hosts: ["*.live.dynatrace.com/api"]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  appsignal:
    name: AppSignal
    packages: {python: [appsignal], js: ["@appsignal/*"], ruby: [appsignal]}
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  application-insights:
    name: Application Insights
    aka: [azure monitor]
    packages:
      python: [azure-monitor-opentelemetry, applicationinsights]
      js: [applicationinsights, "@microsoft/applicationinsights-web"]
      dotnet: [Microsoft.ApplicationInsights.AspNetCore]
    hosts: ["*.applicationinsights.azure.com", dc.services.visualstudio.com]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  logfire:
    name: Logfire
    packages: {python: [logfire]}
    hosts: ["logfire-*.pydantic.dev"]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
  signoz:
    name: SigNoz
    images: [signoz/signoz]
    hosts: ["ingest.*.signoz.cloud"]
    can_be: [metrics, tracing, error-tracking]
    companions: [opentelemetry]
