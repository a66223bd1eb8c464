label: migration tool
subjects: [migration, migration tool, database migration, db migration, schema migration, schema management,
  migration framework, 数据库迁移, マイグレーション, migraciones, migrações]
hints: [schema, schema change, schema evolution, 迁移]
bans: [migration tool, migration framework]
technologies:
  alembic:
    name: Alembic
    packages: {python: [alembic, flask-migrate]}
    files: [alembic.ini]
    settings: [command:alembic]
    companions: [sqlalchemy]
  django-migrations:
    name: Django migrations
    imports: {python: [django.db.migrations]}
    builtin: true
  yoyo-migrations:
    name: yoyo-migrations
    aka: [yoyo]
    words: [yoyo]
    packages: {python: [yoyo-migrations]}
    imports: {python: [yoyo]}
  aerich:
    name: Aerich
    packages: {python: [aerich]}
  sqlalchemy-migrate:
    name: sqlalchemy-migrate
    packages: {python: [sqlalchemy-migrate]}
    imports: {python: [migrate.versioning]}
  prisma-migrate:
    name: Prisma Migrate
    ecosystems: [js]
    implies: [prisma]
  drizzle-kit:
    name: Drizzle Kit
    packages: {js: [drizzle-kit]}
    settings: [command:drizzle-kit]
    implies: [drizzle]
  node-pg-migrate:
    name: node-pg-migrate
    packages: {js: [node-pg-migrate]}
  db-migrate:
    name: db-migrate
    words: [db migrate]
    packages: {js: [db-migrate]}
  umzug:
    name: Umzug
    packages: {js: [umzug]}
  migrate-mongo:
    name: migrate-mongo
    packages: {js: [migrate-mongo]}
  graphile-migrate:
    name: Graphile Migrate
    packages: {js: [graphile-migrate]}
  dbmate:
    name: dbmate
    packages: {js: [dbmate], go: [github.com/amacneil/dbmate]}
    settings: ["command:dbmate"]
  golang-migrate:
    name: golang-migrate
    packages: {go: [github.com/golang-migrate/migrate]}
    images: [migrate/migrate]
  goose:
    name: goose
    words: [goose]
    packages: {go: [github.com/pressly/goose]}
    settings: [command:goose]
  sql-migrate:
    name: sql-migrate
    words: [sql migrate]
    packages: {go: [github.com/rubenv/sql-migrate]}
  gormigrate:
    name: gormigrate
    packages: {go: [github.com/go-gormigrate/gormigrate]}
  atlas-migrations:
    name: Atlas
    aka: [atlasgo]
    words: [atlas]
    files: [atlas.hcl]
  refinery:
    name: refinery
    words: [refinery]
    packages: {rust: [refinery]}
  flyway:
    name: Flyway
    packages: {jvm: ["org.flywaydb:*"]}
    imports: {jvm: [org.flywaydb]}
    files: [flyway.conf, flyway.toml]
    images: [flyway/flyway]
    settings: [command:flyway]
  liquibase:
    name: Liquibase
    packages: {jvm: ["org.liquibase:*"]}
    imports: {jvm: [liquibase]}
    files: [liquibase.properties]
    images: [liquibase/liquibase]
    settings: [command:liquibase]
  phinx:
    name: Phinx
    packages: {php: [robmorgan/phinx]}
    imports: {php: [Phinx]}
  fluentmigrator:
    name: FluentMigrator
    packages: {dotnet: [FluentMigrator]}
  dbup:
    name: DbUp
    packages: {dotnet: ["dbup*"]}
    imports: {dotnet: [DbUp]}
