label: database driver
subjects: [database driver, db driver, sql driver, postgres driver, postgresql driver, mysql driver, sqlite driver,
  mongodb driver, database client, db client, postgres client, database adapter, db adapter, sqlite library,
  sqlite binding, driver, 数据库驱动]
by_subject: true
technologies:
  psycopg:
    name: psycopg
    aka: [psycopg3]
    packages: {python: [psycopg, psycopg-binary, psycopg-pool]}
    implies: [postgresql]
    group: postgresql
  psycopg2:
    name: psycopg2
    packages: {python: [psycopg2, psycopg2-binary]}
    implies: [postgresql]
    group: postgresql
  asyncpg:
    name: asyncpg
    packages: {python: [asyncpg]}
    implies: [postgresql]
    group: postgresql
  aiopg:
    name: aiopg
    packages: {python: [aiopg]}
    implies: [postgresql]
    companions: [psycopg2]
    group: postgresql
  pg8000:
    name: pg8000
    packages: {python: [pg8000]}
    implies: [postgresql]
    group: postgresql
  node-postgres:
    name: node-postgres
    packages: {js: [pg, pg-pool]}
    implies: [postgresql]
    group: postgresql
  postgresjs:
    name: Postgres.js
    packages: {js: [postgres]}
    implies: [postgresql]
    group: postgresql
  pg-promise:
    name: pg-promise
    packages: {js: [pg-promise]}
    implies: [postgresql]
    companions: [node-postgres]
    group: postgresql
  slonik:
    name: Slonik
    packages: {js: [slonik]}
    implies: [postgresql]
    group: postgresql
  pglite:
    name: PGlite
    packages: {js: ["@electric-sql/pglite"]}
    implies: [postgresql]
    group: postgresql
  pgx:
    name: pgx
    packages: {go: [github.com/jackc/pgx]}
    implies: [postgresql]
    group: postgresql
  lib-pq:
    name: lib/pq
    packages: {go: [github.com/lib/pq]}
    implies: [postgresql]
    group: postgresql
  tokio-postgres:
    name: tokio-postgres
    packages: {rust: [tokio-postgres, postgres, deadpool-postgres]}
    implies: [postgresql]
    group: postgresql
  pgjdbc:
    name: pgJDBC
    packages: {jvm: ["org.postgresql:postgresql", "org.postgresql:r2dbc-postgresql"]}
    imports: {jvm: [org.postgresql]}
    implies: [postgresql]
    group: postgresql
  ruby-pg:
    name: ruby-pg
    packages: {ruby: [pg]}
    implies: [postgresql]
    group: postgresql
  npgsql:
    name: Npgsql
    packages: {dotnet: [Npgsql, "Npgsql.*"]}
    implies: [postgresql]
    group: postgresql
  pymysql:
    name: PyMySQL
    packages: {python: [pymysql]}
    implies: [mysql]
    group: mysql
  mysqlclient:
    name: mysqlclient
    packages: {python: [mysqlclient, mysql-python]}
    imports: {python: [MySQLdb]}
    implies: [mysql]
    group: mysql
  mysql-connector:
    name: MySQL Connector
    packages:
      python: [mysql-connector-python, mysql-connector]
      jvm: ["com.mysql:mysql-connector-j", "mysql:mysql-connector-java"]
      dotnet: [MySql.Data, MySqlConnector, Pomelo.EntityFrameworkCore.MySql, MySql.EntityFrameworkCore]
    imports: {python: [mysql.connector], jvm: [com.mysql]}
    implies: [mysql]
    group: mysql
  aiomysql:
    name: aiomysql
    packages: {python: [aiomysql]}
    implies: [mysql]
    companions: [pymysql]
    group: mysql
  asyncmy:
    name: asyncmy
    packages: {python: [asyncmy]}
    implies: [mysql]
    group: mysql
  mysql2:
    name: mysql2
    packages: {js: [mysql2], ruby: [mysql2]}
    implies: [mysql]
    group: mysql
  mysqljs:
    name: mysqljs
    packages: {js: [mysql]}
    implies: [mysql]
    group: mysql
  go-sql-driver-mysql:
    name: go-sql-driver/mysql
    packages: {go: [github.com/go-sql-driver/mysql]}
    implies: [mysql]
    group: mysql
  mysql-async:
    name: mysql_async
    packages: {rust: [mysql_async, mysql]}
    implies: [mysql]
    group: mysql
  mariadb-connector:
    name: MariaDB Connector
    packages: {python: [mariadb], js: [mariadb], jvm: ["org.mariadb.jdbc:mariadb-java-client"]}
    implies: [mariadb]
    group: mysql
  python-sqlite3:
    name: sqlite3
    imports: {python: [sqlite3]}
    builtin: true
    implies: [sqlite]
    group: sqlite
  aiosqlite:
    name: aiosqlite
    packages: {python: [aiosqlite]}
    implies: [sqlite]
    companions: [python-sqlite3]
    group: sqlite
  apsw:
    name: APSW
    packages: {python: [apsw]}
    implies: [sqlite]
    group: sqlite
  better-sqlite3:
    name: better-sqlite3
    packages: {js: [better-sqlite3]}
    implies: [sqlite]
    group: sqlite
  node-sqlite3:
    name: node-sqlite3
    packages: {js: [sqlite3]}
    implies: [sqlite]
    companions: [node-sqlite]
    group: sqlite
  node-sqlite:
    name: "node:sqlite"
    imports: {js: [sqlite]}
    builtin: true
    implies: [sqlite]
    group: sqlite
  bun-sqlite:
    name: "bun:sqlite"
    imports: {js: ["bun:sqlite"]}
    builtin: true
    implies: [sqlite]
    group: sqlite
  sqljs:
    name: sql.js
    packages: {js: [sql.js]}
    implies: [sqlite]
    group: sqlite
  expo-sqlite:
    name: expo-sqlite
    packages: {js: [expo-sqlite]}
    implies: [sqlite]
    group: sqlite
  go-sqlite3:
    name: go-sqlite3
    aka: [mattn/go-sqlite3]
    packages: {go: [github.com/mattn/go-sqlite3]}
    implies: [sqlite]
    group: sqlite
  modernc-sqlite:
    name: modernc.org/sqlite
    aka: [modernc]
    packages: {go: [modernc.org/sqlite]}
    implies: [sqlite]
    group: sqlite
  rusqlite:
    name: rusqlite
    packages: {rust: [rusqlite]}
    implies: [sqlite]
    group: sqlite
  sqlite-jdbc:
    name: sqlite-jdbc
    packages: {jvm: ["org.xerial:sqlite-jdbc"]}
    imports: {jvm: [org.sqlite]}
    implies: [sqlite]
    group: sqlite
  sqlite3-ruby:
    name: sqlite3-ruby
    packages: {ruby: [sqlite3]}
    implies: [sqlite]
    group: sqlite
  microsoft-data-sqlite:
    name: Microsoft.Data.Sqlite
    packages: {dotnet: [Microsoft.Data.Sqlite, Microsoft.EntityFrameworkCore.Sqlite, System.Data.SQLite]}
    implies: [sqlite]
    group: sqlite
  pymongo:
    name: PyMongo
    packages: {python: [pymongo, flask-pymongo]}
    implies: [mongodb]
    group: mongodb
  motor:
    name: Motor
    words: [motor]
    packages: {python: [motor]}
    implies: [mongodb]
    companions: [pymongo]
    group: mongodb
  mongodb-driver:
    name: MongoDB driver
    packages:
      js: [mongodb]
      go: [go.mongodb.org/mongo-driver]
      rust: [mongodb]
      jvm: ["org.mongodb:mongodb-driver*", "org.springframework.boot:spring-boot-starter-data-mongodb*"]
      ruby: [mongo]
      php: [mongodb/mongodb]
      dotnet: [MongoDB.Driver]
    imports: {jvm: [com.mongodb, org.springframework.data.mongodb], php: [MongoDB]}
    implies: [mongodb]
    group: mongodb
  mgo:
    name: mgo
    packages: {go: [gopkg.in/mgo.v2, github.com/globalsign/mgo]}
    implies: [mongodb]
    group: mongodb
  sql-server-driver:
    name: SQL Server driver
    words: [tedious]
    packages:
      python: [pymssql, mssql-django]
      js: [mssql, tedious]
      go: [github.com/microsoft/go-mssqldb, github.com/denisenkom/go-mssqldb]
      rust: [tiberius]
      jvm: ["com.microsoft.sqlserver:mssql-jdbc"]
      dotnet: [Microsoft.Data.SqlClient, System.Data.SqlClient, Microsoft.EntityFrameworkCore.SqlServer]
    implies: [sql-server]
  oracle-driver:
    name: Oracle driver
    packages:
      python: [oracledb, cx-oracle]
      js: [oracledb]
      go: [github.com/godror/godror]
      jvm: ["com.oracle.database.jdbc:*"]
      dotnet: [Oracle.ManagedDataAccess.Core]
    imports: {python: [oracledb, cx_Oracle]}
    implies: [oracle]
  postgres-nio:
    name: PostgresNIO
    packages: {swift: [postgres-nio, postgres-kit, fluent-postgres-driver]}
    imports: {swift: [PostgresNIO, PostgresKit, FluentPostgresDriver]}
    implies: [postgresql]
    group: postgresql
  mysql-nio:
    name: MySQLNIO
    packages: {swift: [mysql-nio, mysql-kit, fluent-mysql-driver]}
    imports: {swift: [MySQLNIO, MySQLKit, FluentMySQLDriver]}
    implies: [mysql]
    group: mysql
  mongokitten:
    name: MongoKitten
    packages: {swift: [MongoKitten, fluent-mongo-driver]}
    imports: {swift: [MongoKitten, FluentMongoDriver]}
    implies: [mongodb]
    group: mongodb
