label: task queue
subjects: [task queue, job queue, background job, background task, background worker, background processing,
  background work, async task, async job, job processing, job runner, job system, work queue, worker queue, queue,
  queueing, 任务队列, 异步任务, ジョブキュー, cola de tareas, fila de tarefas, hintergrundjobs]
hints: [job, task, worker, async, messaging, 队列]
bans: [task queue, job queue, queue, queue system, background worker]
overlaps: [scheduler, workflow-orchestration]
technologies:
  celery:
    name: Celery
    words: [celery]
    packages: {python: [celery, django-celery-beat, django-celery-results]}
    can_be: [scheduler]
    companions: [redis, rabbitmq, celery-beat]
  rq:
    name: RQ
    aka: [redis queue, python-rq]
    words: [redis queue]
    packages: {python: [rq, django-rq, flask-rq2]}
    companions: [redis]
  dramatiq:
    name: Dramatiq
    packages: {python: [dramatiq, django-dramatiq]}
    companions: [redis, rabbitmq]
  huey:
    name: Huey
    packages: {python: [huey]}
    can_be: [scheduler]
    companions: [redis]
  arq:
    name: arq
    packages: {python: [arq]}
    can_be: [scheduler]
    companions: [redis]
  taskiq:
    name: Taskiq
    packages: {python: [taskiq]}
    companions: [redis, rabbitmq]
  saq:
    name: SAQ
    packages: {python: [saq]}
    companions: [redis]
  procrastinate:
    name: Procrastinate
    words: [procrastinate]
    packages: {python: [procrastinate]}
    implies: [postgresql]
  django-q:
    name: Django Q
    packages: {python: [django-q, django-q2]}
    imports: {python: [django_q]}
  django-background-tasks:
    name: django-background-tasks
    packages: {python: [django-background-tasks]}
    imports: {python: [background_task]}
  fastapi-backgroundtasks:
    name: FastAPI BackgroundTasks
    aka: [backgroundtasks]
    calls: [BackgroundTasks]
    ecosystems: [python]
    builtin: true
  bullmq:
    name: BullMQ
    packages: {js: [bullmq, "@nestjs/bullmq"], python: [bullmq]}
    can_be: [scheduler]
    companions: [redis]
  bull:
    name: Bull
    words: [bull]
    packages: {js: [bull, "@nestjs/bull"]}
    companions: [redis]
  bee-queue:
    name: Bee-Queue
    packages: {js: [bee-queue]}
    companions: [redis]
  kue:
    name: Kue
    packages: {js: [kue]}
    companions: [redis]
  agenda:
    name: Agenda
    words: [agenda]
    packages: {js: [agenda, "@hokify/agenda"]}
    can_be: [scheduler]
  pg-boss:
    name: pg-boss
    packages: {js: [pg-boss]}
    can_be: [scheduler]
    implies: [postgresql]
  graphile-worker:
    name: Graphile Worker
    packages: {js: [graphile-worker]}
    can_be: [scheduler]
    implies: [postgresql]
  inngest:
    name: Inngest
    packages: {js: [inngest], python: [inngest]}
    hosts: [inn.gs, api.inngest.com]
    can_be: [scheduler, workflow-orchestration]
  triggerdev:
    name: Trigger.dev
    packages: {js: ["@trigger.dev/sdk"]}
    hosts: [api.trigger.dev]
    can_be: [scheduler, workflow-orchestration]
  qstash:
    name: QStash
    packages: {js: ["@upstash/qstash"], python: [qstash]}
    hosts: ["qstash*.upstash.io"]
    can_be: [scheduler, message-broker]
  cloud-tasks:
    name: Cloud Tasks
    packages: {python: [google-cloud-tasks], js: ["@google-cloud/tasks"]}
    imports: {python: [google.cloud.tasks_v2]}
    hosts: [cloudtasks.googleapis.com]
    companions: [google-cloud]
  asynq:
    name: Asynq
    packages: {go: [github.com/hibiken/asynq]}
    companions: [redis]
  river:
    name: River
    words: [river]
    packages: {go: [github.com/riverqueue/river]}
    implies: [postgresql]
  machinery:
    name: Machinery
    words: [machinery]
    packages: {go: [github.com/RichardKnop/machinery]}
    companions: [redis, rabbitmq]
  apalis:
    name: apalis
    packages: {rust: [apalis]}
  jobrunr:
    name: JobRunr
    packages: {jvm: ["org.jobrunr:*"]}
    imports: {jvm: [org.jobrunr]}
    can_be: [scheduler]
  sidekiq:
    name: Sidekiq
    packages: {ruby: [sidekiq]}
    companions: [redis]
  resque:
    name: Resque
    packages: {ruby: [resque]}
    companions: [redis]
  delayed-job:
    name: Delayed Job
    words: [delayed job]
    packages: {ruby: [delayed_job, delayed_job_active_record]}
  goodjob:
    name: GoodJob
    words: [good job]
    packages: {ruby: [good_job]}
    implies: [postgresql]
  solid-queue:
    name: Solid Queue
    packages: {ruby: [solid_queue]}
  hangfire:
    name: Hangfire
    packages: {dotnet: [Hangfire, "Hangfire.*"]}
    can_be: [scheduler]
