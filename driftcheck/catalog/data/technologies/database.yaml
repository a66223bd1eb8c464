label: database
subjects: [database, db, datastore, data store, primary database, main database, database engine, database layer,
  dbms, rdbms, relational database, sql database, nosql database, document database, document store,
  embedded database, local database, persistence, persistence layer, data storage, storage engine, storage backend,
  primary store, system of record, 数据库, 資料庫, データベース, base de datos, banco de dados, base de données, datenbank,
  데이터베이스, база данных]
hints: [storage, store, data, data layer, data access, orm, local storage, 存储, 持久化, almacenamiento, armazenamento]
bans: [database, db, database server, external database, datastore]
spans_ecosystems: true
technologies:
  postgresql:
    name: PostgreSQL
    aka: [postgres, psql, pgsql, postgre, pg, postgis]
    packages: {js: ["@prisma/adapter-pg", "@prisma/adapter-ppg", "@db/postgres", "@mikro-orm/postgresql"]}
    imports: {python: [django.contrib.postgres]}
    images: [postgres, bitnami/postgresql, postgis/postgis]
    urls: [postgres, postgresql, postgis]
    settings: ["dialect:postgresql", "dialect:postgres", "dialect:pg", "dialect:postgis",
      "django:django.db.backends.postgresql*", "django:django.contrib.gis.db.backends.postgis"]
    can_be: [task-queue, search-engine, vector-store, message-broker, cache]
  mysql:
    name: MySQL
    packages: {js: ["@prisma/adapter-mariadb", "@mikro-orm/mysql"]}
    images: [mysql, bitnami/mysql, mysql/mysql-server, percona]
    urls: [mysql, mysql2]
    settings: ["dialect:mysql", "dialect:mysql2", "dialect:trilogy", "django:django.db.backends.mysql"]
  mariadb:
    name: MariaDB
    packages: {js: ["@mikro-orm/mariadb"]}
    images: [mariadb, bitnami/mariadb]
    urls: [mariadb]
    settings: ["dialect:mariadb"]
    implies: [mysql]
  sqlite:
    name: SQLite
    aka: [sqlite3]
    packages: {js: ["@prisma/adapter-better-sqlite3", "@mikro-orm/sqlite", "@mikro-orm/better-sqlite", "@db/sqlite"]}
    urls: [sqlite, sqlite3]
    settings: ["dialect:sqlite", "dialect:sqlite3", "dialect:better-sqlite3", "django:django.db.backends.sqlite3"]
    can_be: [message-broker, search-engine, vector-store, cache]
  sql-server:
    name: SQL Server
    aka: [mssql, microsoft sql server, azure sql]
    packages: {go: [gorm.io/driver/sqlserver], js: ["@prisma/adapter-mssql", "@mikro-orm/mssql"]}
    imports: {python: [sqlalchemy.dialects.mssql]}
    images: [mssql/server]
    urls: [sqlserver, mssql]
    settings: ["dialect:sqlserver", "dialect:mssql", "django:mssql"]
  oracle:
    name: Oracle Database
    aka: [oracle, oracle db]
    words: [oracle]
    imports: {python: [sqlalchemy.dialects.oracle]}
    images: [gvenzl/oracle-xe, gvenzl/oracle-free]
    urls: [oracle]
    settings: ["dialect:oracle", "dialect:oracledb", "django:django.db.backends.oracle"]
  cockroachdb:
    name: CockroachDB
    packages: {python: [sqlalchemy-cockroachdb, django-cockroachdb]}
    images: [cockroachdb/cockroach]
    urls: [cockroachdb]
    settings: ["dialect:cockroachdb"]
    implies: [postgresql]
  timescaledb:
    name: TimescaleDB
    aka: [timescale]
    words: [timescale]
    images: [timescale/timescaledb, timescale/timescaledb-ha]
    can_be: [time-series-database]
    implies: [postgresql]
  tidb:
    name: TiDB
    packages: {js: ["@tidbcloud/serverless"]}
    images: [pingcap/tidb]
    implies: [mysql]
  mongodb:
    name: MongoDB
    aka: [mongo]
    images: [mongo, bitnami/mongodb, mongodb/mongodb-community-server]
    urls: [mongodb, mongodb+srv]
    settings: ["dialect:mongodb", "django:djongo", "django:django_mongodb_backend"]
    can_be: [vector-store]
  dynamodb:
    name: DynamoDB
    aka: [amazon dynamodb, aws dynamodb, dynamo]
    words: [dynamo]
    packages:
      python: [pynamodb]
      js: ["@aws-sdk/client-dynamodb", "@aws-sdk/lib-dynamodb", dynamoose, electrodb]
      go: [github.com/aws/aws-sdk-go-v2/service/dynamodb]
      rust: [aws-sdk-dynamodb]
      jvm: ["software.amazon.awssdk:dynamodb"]
      ruby: [aws-sdk-dynamodb]
      dotnet: [AWSSDK.DynamoDBv2]
    imports: {python: [pynamodb, boto3.dynamodb], jvm: [software.amazon.awssdk.services.dynamodb]}
    images: [amazon/dynamodb-local]
    hosts: ["dynamodb.*.amazonaws.com"]
    companions: [aws]
  firestore:
    name: Firestore
    aka: [cloud firestore]
    packages:
      python: [google-cloud-firestore]
      js: ["@google-cloud/firestore", "@react-native-firebase/firestore"]
      go: [cloud.google.com/go/firestore]
    imports:
      python: [google.cloud.firestore, firebase_admin.firestore]
      js: ["@google-cloud/firestore", "@react-native-firebase/firestore", firebase/firestore,
        firebase-admin/firestore]
    files: [firestore.rules]
    hosts: [firestore.googleapis.com]
    companions: [firebase, google-cloud]
  firebase-realtime-database:
    name: Firebase Realtime Database
    imports: {js: [firebase/database, firebase-admin/database], python: [firebase_admin.db]}
    hosts: ["*.firebaseio.com", "*.firebasedatabase.app"]
    companions: [firebase]
  cosmos-db:
    name: Cosmos DB
    aka: [azure cosmos db]
    packages: {python: [azure-cosmos], js: ["@azure/cosmos"], dotnet: [Microsoft.Azure.Cosmos]}
    imports: {python: [azure.cosmos]}
    hosts: ["*.documents.azure.com"]
    companions: [mongodb, azure]
  cassandra:
    name: Cassandra
    aka: [apache cassandra, scylladb]
    packages:
      python: [cassandra-driver, scylla-driver]
      js: [cassandra-driver]
      go: [github.com/gocql/gocql]
      rust: [scylla]
    imports: {python: [cassandra]}
    images: [cassandra, scylladb/scylla]
  couchdb:
    name: CouchDB
    aka: [pouchdb]
    packages: {python: [couchdb], js: [pouchdb]}
    images: [couchdb]
  couchbase:
    name: Couchbase
    packages: {python: [couchbase], js: [couchbase]}
    images: [couchbase]
  rethinkdb:
    name: RethinkDB
    packages: {python: [rethinkdb], js: [rethinkdb]}
    images: [rethinkdb]
  surrealdb:
    name: SurrealDB
    packages: {python: [surrealdb], js: [surrealdb], rust: [surrealdb]}
    images: [surrealdb/surrealdb]
  gel:
    name: Gel
    aka: [edgedb]
    words: [gel]
    packages: {python: [edgedb, gel], js: [edgedb, gel]}
  fauna:
    name: Fauna
    aka: [faunadb]
    words: [fauna]
    packages: {js: [faunadb, fauna]}
    hosts: [db.fauna.com]
  spanner:
    name: Spanner
    aka: [cloud spanner]
    words: [spanner]
    packages:
      python: [google-cloud-spanner]
      js: ["@google-cloud/spanner"]
      go: [cloud.google.com/go/spanner]
    imports: {python: [google.cloud.spanner]}
    hosts: [spanner.googleapis.com]
  lowdb:
    name: lowdb
    packages: {js: [lowdb]}
  nedb:
    name: NeDB
    packages: {js: [nedb, "@seald-io/nedb"]}
  lokijs:
    name: LokiJS
    packages: {js: [lokijs]}
  tinydb:
    name: TinyDB
    packages: {python: [tinydb]}
  litedb:
    name: LiteDB
    packages: {dotnet: [LiteDB]}
  bbolt:
    name: bbolt
    aka: [boltdb, bolt, etcd-io/bbolt, github.com/etcd-io/bbolt]
    words: [bolt]
    packages: {go: [go.etcd.io/bbolt, github.com/boltdb/bolt]}
  badger:
    name: Badger
    aka: [badgerdb]
    words: [badger]
    packages: {go: [github.com/dgraph-io/badger]}
  leveldb:
    name: LevelDB
    packages: {python: [plyvel], js: [classic-level, leveldown, levelup], go: [github.com/syndtr/goleveldb]}
  rocksdb:
    name: RocksDB
    packages: {python: [rocksdict], rust: [rocksdb], jvm: ["org.rocksdb:rocksdbjni"]}
    imports: {jvm: [org.rocksdb]}
  lmdb:
    name: LMDB
    words: [heed]
    packages: {python: [lmdb], js: [lmdb], rust: [heed]}
  sled:
    name: sled
    words: [sled]
    packages: {rust: [sled]}
  redb:
    name: redb
    packages: {rust: [redb]}
  h2-database:
    name: H2
    words: [h2]
    packages: {jvm: ["com.h2database:h2"]}
    urls: [h2]
