label: analytical database
subjects: [data warehouse, warehouse, analytics database, analytical database, analytics db, olap, olap database,
  analytics store, analytics engine, query engine, columnar store, 数据仓库]
hints: [analytics, database, reporting, storage]
bans: [data warehouse]
spans_ecosystems: true
technologies:
  duckdb:
    name: DuckDB
    packages:
      python: [duckdb, duckdb-engine]
      js: [duckdb, "@duckdb/node-api", "@duckdb/duckdb-wasm"]
      go: [github.com/marcboeker/go-duckdb]
      rust: [duckdb]
    urls: [duckdb]
    also: [database]
  clickhouse:
    name: ClickHouse
    packages:
      python: [clickhouse-connect, clickhouse-driver]
      js: ["@clickhouse/client"]
      go: [github.com/ClickHouse/clickhouse-go]
      rust: [clickhouse]
    images: [clickhouse/clickhouse-server]
    urls: [clickhouse]
    hosts: ["*.clickhouse.cloud"]
    also: [database]
  bigquery:
    name: BigQuery
    aka: [google bigquery]
    packages:
      python: [google-cloud-bigquery, pandas-gbq]
      js: ["@google-cloud/bigquery"]
      go: [cloud.google.com/go/bigquery]
    imports: {python: [google.cloud.bigquery, pandas_gbq]}
    hosts: [bigquery.googleapis.com]
    can_be: [database]
    companions: [google-cloud]
  snowflake:
    name: Snowflake
    words: [snowflake]
    packages:
      python: [snowflake-connector-python, snowflake-sqlalchemy, snowflake-snowpark-python]
      js: [snowflake-sdk]
      go: [github.com/snowflakedb/gosnowflake]
    imports: {python: [snowflake.connector, snowflake.sqlalchemy, snowflake.snowpark]}
    hosts: ["*.snowflakecomputing.com"]
    can_be: [database]
  amazon-redshift:
    name: Amazon Redshift
    aka: [redshift]
    words: [redshift]
    packages: {python: [redshift-connector], js: ["@aws-sdk/client-redshift-data"]}
    can_be: [database]
    companions: [postgresql]
  databricks:
    name: Databricks
    packages: {python: [databricks-sql-connector], js: ["@databricks/sql"]}
    imports: {python: [databricks.sql]}
    hosts: ["*.cloud.databricks.com/api", "*.azuredatabricks.net/api"]
    can_be: [database]
  trino:
    name: Trino
    packages: {python: [trino]}
    images: [trinodb/trino]
