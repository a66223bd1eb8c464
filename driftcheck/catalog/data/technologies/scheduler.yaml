label: job scheduler
subjects: [scheduler, scheduling, job scheduler, job scheduling, task scheduler, task scheduling, scheduled job,
  scheduled task, periodic task, periodic job, recurring task, repeatable job, recurring job, cron, cron job, cron library, 定时任务, 任务调度, スケジューラ, tareas programadas,
  agendamento]
hints: [background job, timer]
bans: [scheduler library, cron library]
overlaps: [task-queue]
technologies:
  apscheduler:
    name: APScheduler
    packages: {python: [apscheduler, flask-apscheduler, django-apscheduler]}
  python-schedule:
    name: schedule
    words: [schedule]
    packages: {python: [schedule]}
  celery-beat:
    name: Celery Beat
    imports: {python: [celery.schedules, celery.beat]}
    implies: [celery]
  aiocron:
    name: aiocron
    packages: {python: [aiocron]}
  rocketry:
    name: Rocketry
    words: [rocketry]
    packages: {python: [rocketry]}
  django-crontab:
    name: django-crontab
    packages: {python: [django-crontab]}
  node-cron:
    name: node-cron
    packages: {js: [node-cron]}
    group: cron-expression
  node-schedule:
    name: node-schedule
    packages: {js: [node-schedule]}
    group: cron-expression
  cron-js:
    name: cron
    words: [cron]
    packages: {js: [cron]}
    group: cron-expression
  croner:
    name: Croner
    packages: {js: [croner]}
    group: cron-expression
  bree:
    name: Bree
    packages: {js: [bree]}
  toad-scheduler:
    name: toad-scheduler
    packages: {js: [toad-scheduler]}
  nestjs-schedule:
    name: NestJS Schedule
    packages: {js: ["@nestjs/schedule"]}
    companions: [cron-js]
  robfig-cron:
    name: robfig/cron
    packages: {go: [github.com/robfig/cron]}
  gocron:
    name: gocron
    packages: {go: [github.com/go-co-op/gocron, github.com/jasonlvhit/gocron]}
    companions: [robfig-cron]
  go-quartz:
    name: go-quartz
    packages: {go: [github.com/reugn/go-quartz]}
  artifex:
    name: Artifex
    packages: {go: [github.com/mborders/artifex]}
  tokio-cron-scheduler:
    name: tokio-cron-scheduler
    packages: {rust: [tokio-cron-scheduler]}
  clokwerk:
    name: clokwerk
    packages: {rust: [clokwerk]}
  quartz:
    name: Quartz
    aka: [quartz.net]
    words: [quartz]
    packages:
      jvm: ["org.quartz-scheduler:quartz", "org.springframework.boot:spring-boot-starter-quartz"]
      dotnet: [Quartz]
    imports: {jvm: [org.quartz]}
  db-scheduler:
    name: db-scheduler
    words: [db scheduler]
    packages: {jvm: ["com.github.kagkarlsson:db-scheduler*"]}
    imports: {jvm: [com.github.kagkarlsson.scheduler]}
  coravel:
    name: Coravel
    packages: {dotnet: [Coravel]}
  whenever-ruby:
    name: whenever
    words: [whenever]
    packages: {ruby: [whenever]}
  rufus-scheduler:
    name: rufus-scheduler
    packages: {ruby: [rufus-scheduler]}
  clockwork:
    name: Clockwork
    words: [clockwork]
    packages: {ruby: [clockwork]}
  spring-scheduled:
    name: Spring Scheduling
    aka: [spring scheduler, "@Scheduled"]
    calls: ["@Scheduled"]
    ecosystems: [jvm]
    builtin: true
