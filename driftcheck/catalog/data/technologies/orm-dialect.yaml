# Modules that prove both an ORM and a database.
label: ORM dialect
subjects: [orm dialect]
by_subject: true
technologies:
  sqlalchemy-postgresql:
    name: sqlalchemy.dialects.postgresql
    imports: {python: [sqlalchemy.dialects.postgresql]}
    implies: [sqlalchemy, postgresql]
  drizzle-postgresql:
    name: drizzle-orm/pg-core
    imports: {js: [drizzle-orm/pg-core, drizzle-orm/node-postgres, drizzle-orm/postgres-js]}
    implies: [drizzle, postgresql]
  gorm-postgresql:
    name: gorm.io/driver/postgres
    packages: {go: [gorm.io/driver/postgres]}
    implies: [gorm, postgresql]
  sqlx-postgresql:
    name: "sqlx::postgres"
    imports: {rust: ["sqlx::postgres", "sqlx::PgPool", "sqlx::Postgres"]}
    implies: [sqlx, postgresql]
  diesel-postgresql:
    name: "diesel::pg"
    imports: {rust: ["diesel::pg", "diesel::PgConnection"]}
    implies: [diesel, postgresql]
  sqlalchemy-mysql:
    name: sqlalchemy.dialects.mysql
    imports: {python: [sqlalchemy.dialects.mysql]}
    implies: [sqlalchemy, mysql]
  drizzle-mysql:
    name: drizzle-orm/mysql-core
    imports: {js: [drizzle-orm/mysql-core, drizzle-orm/mysql2]}
    implies: [drizzle, mysql]
  gorm-mysql:
    name: gorm.io/driver/mysql
    packages: {go: [gorm.io/driver/mysql]}
    implies: [gorm, mysql]
  sqlx-mysql:
    name: "sqlx::mysql"
    imports: {rust: ["sqlx::mysql", "sqlx::MySqlPool", "sqlx::MySql"]}
    implies: [sqlx, mysql]
  diesel-mysql:
    name: "diesel::mysql"
    imports: {rust: ["diesel::mysql", "diesel::MysqlConnection"]}
    implies: [diesel, mysql]
  sqlalchemy-sqlite:
    name: sqlalchemy.dialects.sqlite
    imports: {python: [sqlalchemy.dialects.sqlite]}
    implies: [sqlalchemy, sqlite]
  drizzle-sqlite:
    name: drizzle-orm/sqlite-core
    imports: {js: [drizzle-orm/sqlite-core, drizzle-orm/better-sqlite3, drizzle-orm/bun-sqlite]}
    implies: [drizzle, sqlite]
  gorm-sqlite:
    name: gorm.io/driver/sqlite
    packages: {go: [gorm.io/driver/sqlite, github.com/glebarez/sqlite]}
    implies: [gorm, sqlite]
  sqlx-sqlite:
    name: "sqlx::sqlite"
    imports: {rust: ["sqlx::sqlite", "sqlx::SqlitePool", "sqlx::Sqlite"]}
    implies: [sqlx, sqlite]
  diesel-sqlite:
    name: "diesel::sqlite"
    imports: {rust: ["diesel::sqlite", "diesel::SqliteConnection"]}
    implies: [diesel, sqlite]
