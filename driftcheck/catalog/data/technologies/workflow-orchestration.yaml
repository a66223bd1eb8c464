label: workflow orchestrator
subjects: [workflow engine, workflow orchestration, workflow orchestrator, pipeline orchestration,
  data orchestration, durable execution, durable workflow, etl orchestration, job orchestration, 工作流引擎]
hints: [workflow, orchestration, orchestrator, pipeline, data pipeline, etl, scheduler, scheduling, background job]
bans: [workflow engine, workflow orchestrator]
spans_ecosystems: true
overlaps: [task-queue, scheduler]
technologies:
  airflow:
    name: Airflow
    aka: [apache airflow]
    words: [airflow]
    packages: {python: [apache-airflow]}
    imports: {python: [airflow]}
    images: [apache/airflow]
    companions: [celery]
  prefect:
    name: Prefect
    words: [prefect]
    packages: {python: [prefect]}
    images: [prefecthq/prefect]
  dagster:
    name: Dagster
    packages: {python: [dagster]}
  luigi:
    name: Luigi
    packages: {python: [luigi]}
  flyte:
    name: Flyte
    packages: {python: [flytekit]}
  metaflow:
    name: Metaflow
    packages: {python: [metaflow]}
  temporal-io:
    name: Temporal
    aka: [temporal.io]
    words: [temporal]
    packages:
      python: [temporalio]
      js: ["@temporalio/*"]
      go: [go.temporal.io/sdk]
      jvm: ["io.temporal:*"]
      dotnet: [Temporalio]
    imports: {jvm: [io.temporal]}
    images: [temporalio/auto-setup, temporalio/server]
    can_be: [task-queue]
  cadence:
    name: Cadence
    words: [cadence]
    packages: {go: [go.uber.org/cadence]}
  restate:
    name: Restate
    words: [restate]
    packages: {js: ["@restatedev/restate-sdk"], python: [restate-sdk]}
    imports: {python: [restate]}
  hatchet:
    name: Hatchet
    words: [hatchet]
    packages: {python: [hatchet-sdk], js: ["@hatchet-dev/typescript-sdk"]}
    can_be: [task-queue]
  dbos:
    name: DBOS
    packages: {python: [dbos], js: ["@dbos-inc/dbos-sdk"]}
    can_be: [task-queue]
  aws-step-functions:
    name: AWS Step Functions
    packages: {js: ["@aws-sdk/client-sfn"]}
    files: ["*.asl.json"]
    companions: [aws]
  argo-workflows:
    name: Argo Workflows
    words: [hera]
    packages: {python: [hera]}
  camunda:
    name: Camunda
    aka: [zeebe]
    packages:
      python: [pyzeebe]
      js: ["@camunda8/sdk", zeebe-node]
      jvm: ["io.camunda:*", "org.camunda.bpm:*"]
    imports: {jvm: [io.camunda, org.camunda]}
  kestra:
    name: Kestra
    images: [kestra/kestra]
