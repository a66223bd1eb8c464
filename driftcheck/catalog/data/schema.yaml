# The schema kind. Patterns are regular expressions over lower-case text.

# grammar.yaml has the concepts that all kinds share.
concepts:
  schema: [schema, data model, database model, db model, data structure, database structure, db structure, table structure, data layout,
    database layout, db layout, table layout, table definition, database design, db design, structural]
  table: [table]
  column: [column, field]
  ddl: [ddl, alter table, alter statement]
  migration: [migration, alembic revision, migrate]
  database: [database, db, sql]
  storage: [storage, persistence]
  index: [index, indices]
  existing: [existing, current]
  new: [new, additional, extra, further, more]
  add: [gain~, add~, addition, create~, introduce~, write, writing, generate~, grow, grows, extend~, expand~]
  change: [change~, alter~, alteration, modify~, modification, touch~, edit~, update~, mess with]
  drop: [drop~, remove~, removal, delete~, deletion, take away, taken away, lose, lost, losing, shrink~]
  rename: [rename~]
  narrow: [retype~, narrow~, type change, change type, change a type, change column type, change the type]
  destructive: [destructive, breaking, break, lossy, data loss, lose data, destroy~, incompatible, backward incompatible]
  additive: [additive, additively, add only, expand only, expansion only, non destructive, nondestructive, non breaking,
    backward compatible, back compatible, backward compat, grow only]
  append_only: [append only]
  frozen: [frozen, freeze, locked, locked down, fixed, final, immutable, stable, unchanged, unmodified, untouched, intact, identical,
    the same, as is, as it is, as they are, as it stands, alone, off limits, set in stone, read only]
  # "No changes without a migration" says how to change, and "done without a migration" not to.
  unmigrated: [without a migration, without migration, without any migration]
  kept: [keep, kept, retain~, preserve~, survive~]
  needed: [needed, required, necessary, planned, expected]
  # Exceptions that the check makes by itself.
  spared: [down, downgrade, rollback]
  # One of these takes a promise back, or shows it to be about something else.
  veto: [no longer, expand and contract, expand contract, expand then contract, expand migrate contract, manual, manually, by hand, ad hoc,
    direct, directly, at runtime, at startup, outside, in the same, in one, applied migration,
    merged migration, shipped migration, released migration, committed migration, old migration, past migration, existing migration,
    previous migration, data migration, sql file, sql script, rename migration,
    migration history, migration tool, migration tooling, migration framework, migration library, row, record,
    soft delete, table lock, table component, table header, database lock, database engine, database driver, database connection,
    db engine, db driver, db connection, frozen dataclass, immutable data structure, frozen model, frozen column, frozen header, locked to]
  # Schemas, tables and migrations that are not a database's.
  unseen: [json, graphql, zod, yup, pydantic, openapi, api, avro, protobuf, proto, xml, yaml, config, configuration, validation, event,
    message, payload, response, request, tool, form, csv, output, manifest, ui, grid, mongo, mongodb, mongoose, firestore, dynamodb]
  until: [for v1, for v2, within, across, through, per]
  filler: [postgres, postgresql, mysql, sqlite, prisma, alembic, django, drizzle, knex, rails, flyway, production, prod, shared, legacy,
    nullable, optional, type, operation, statement, file, old, running, deployed, code, app, application, data, scope, constraint, deploy, deployment, rollout,
    strategy, compatibility, zero downtime, layer, evolution, stability, design, safety, approach, style, management, versioning, use~,
    reuse~, anything, everything, one, thing, what, today, run, ship~, include~, involve~, work with, model, structure, shape, treat~]

# A name in a row that ends in one of these is a file that stands for the whole schema, or just that file. Else it is a table.
whole_schema_endings: [.sql, .prisma]
file_endings: [.py, .rb, .js, .ts]

suffixes: [sql, ddl, pgsql, psql, prisma]
languages: [python, javascript, typescript, go, rust, ruby, java, php]
# Ways back, seeds and samples.
ignored_paths: '(?:^|[/._-])(?:down|downgrade|rollback|undo|revert)(?:\.\w+$|/)|(?:^|/)(?-i:U)\d[\d._]*__|(?:^|/)(?:examples?|samples?|docs?|seeds?)/'
backward: '^(?:exports\.|module\.exports\.)?(?:down|Down|undo|revert|reverse|rollback|backward)(?:grade|s)?(?:$|_|(?-i:[A-Z0-9]))|_(?:down|downgrades?|reverse|backwards?|rollback)$|^state_operations$'
forward_first: [RunSQL, RunPython]
runs_sql: 'exec|query|^(?:raw|run|sql|text|prepare|statement|unprepared|batch|unsafe|ddl)$'
holds_sql: 'sql|schema|ddl|migration|create|statement|stmt|query'

sql:
  verbs: [create, alter, drop, rename, truncate]
  objects: [table, index, view, type, schema, sequence, trigger, function, procedure, extension, policy, domain, database]
  statement: '\b(?:create|alter|drop|rename)\s+(?:\w+\s+){0,3}?(?:table|index|view|type|schema|sequence|trigger|function|procedure|extension|policy|domain|database)\s|\btruncate\s'
  constraints: [constraint, primary, foreign, unique, check, exclude, fulltext, spatial]
  # Other words that start an entry of CREATE TABLE, and may not be a column's name.
  not_columns: [index, key, like, period]
  before_names: [if, not, exists, only, concurrently]
  after_types: [not, "null", default, references, collate, generated, using, comment, auto_increment, autoincrement, after, first]
  # With one of these in its definition a column gets a value by itself. A lone `_` is text that code puts in.
  fillers: '\b(?:default|generated|identity|\w*serial|auto_?increment|as|rowversion|primary key|_)\b'
  after_drops: [cascade, restrict, "on", "(", purge]
  other_alterations: [set, enable, disable, force, attach, detach, convert]
  down: '(?:--|#)[-\s]*(?:\+goose down|\+migrate down|migrate:down|create above / drop below|!downs|//@undo|(?:down|rollback)(?: migration)?[\s:-]*$)'
  up: '(?:--|#)[-\s]*(?:\+goose up|\+migrate up|migrate:up|!ups|up(?: migration)?[\s:-]*$)'

prisma:
  scalars: [String, Boolean, Int, BigInt, Float, Decimal, DateTime, Json, Bytes, Unsupported]
  # Prisma's client deals with these; the database knows nothing of them.
  client_only: '@default\((cuid|uuid|ulid|nanoid)\(\d*\)\)|@updatedAt|@ignore|@map\([^)]*\)'

migration_signs: [from alembic import, migrations.Migration, "ActiveRecord::Migration", "ActiveRecord::Schema", exports.up, MigrationInterface]
model_signs: [models.Model, models.CharField, models.ForeignKey, Column(, mapped_column, table=True, pgTable, mysqlTable, sqliteTable, createTable(]
state_signs: [SeparateDatabaseAndState, state_operations, managed]
table_builders: '(?:pg|mysql|sqlite|singlestore|create)Table'
table_variables: [t, table, tbl, $table]
name_options: [table_name, model_name, name, column_name, old_name, new_name]
size_options: [length, max_length, limit, max_digits, decimal_places]
null_options: ["null", nullable, allowNull]
null_modifiers: {notNullable: false, notNull: false, primaryKey: false, nullable: true}
# Calls, keywords and types by which a column gets a value that an insert leaves out, or is no column at all.
fillers: '(?i)default|increment|serial|identity|generated|computed|(?:virtual|stored)As|useCurrent|onUpdate$|auto_now|auto$|^blank$|ManyToMany|^as$'
# SQLAlchemy's own `default` is unknown to the database, and so to older code.
sqlalchemy_fillers: 'server_default|Identity|Computed|Sequence|primary_key'
# Laravel's columns take no null unless they say so.
laravel_types: '(?i)string|char|(?:tiny|medium|long)?text|\w*integer|boolean|decimal|float|double|date|dateTime|time|jsonb?|enum|uuid|ulid|foreign(?:Id|Uuid|Ulid)'
# These calls are given the name of a model, from which the framework makes the table's.
model_creators: [CreateModel]
stored_options: [unique, primary_key, primaryKey, db_index, db_default, server_default, references]

# A migration's calls: what each does, and to what. `open` starts a block about one table; `column` is read further.
calls:
  # Alembic and Rails
  create_table: [add, table]
  drop_table: [drop, table]
  rename_table: [rename, table]
  change_table: [open, table]
  batch_alter_table: [open, table]
  add_column: [add, column]
  add_reference: [add, column]
  add_timestamps: [alter, table]
  drop_column: [drop, column]
  remove_column: [drop, column]
  remove_columns: [drop, column]
  remove_reference: [drop, column]
  remove: [drop, column]
  alter_column: [column, column]
  rename_column: [rename, column]
  change_column: [restate, column]
  change_column_null: [column, column]
  change_column_default: [alter, column]
  create_index: [add, index]
  add_index: [add, index]
  drop_index: [drop, index]
  remove_index: [drop, index]
  create_foreign_key: [add, constraint]
  add_foreign_key: [add, constraint]
  create_unique_constraint: [add, constraint]
  create_check_constraint: [add, constraint]
  create_primary_key: [add, constraint]
  drop_constraint: [drop, constraint]
  remove_foreign_key: [drop, constraint]
  # Django
  CreateModel: [add, table]
  DeleteModel: [drop, table]
  RenameModel: [rename, table]
  AlterModelTable: [rename, table]
  AddField: [add, column]
  RemoveField: [drop, column]
  RenameField: [rename, column]
  AlterField: [restate, column]
  AddIndex: [add, index]
  AddIndexConcurrently: [add, index]
  RemoveIndex: [drop, index]
  RenameIndex: [alter, index]
  AddConstraint: [add, constraint]
  RemoveConstraint: [drop, constraint]
  AlterUniqueTogether: [alter, constraint]
  AlterIndexTogether: [alter, index]
  # Knex, Sequelize, Kysely, TypeORM and Laravel
  createTable: [add, table]
  createTableIfNotExists: [add, table]
  alterTable: [open, table]
  table: [open, table]
  dropTable: [drop, table]
  dropTableIfExists: [drop, table]
  dropIfExists: [drop, table]
  renameTable: [rename, table]
  addColumn: [add, column]
  dropColumn: [drop, column]
  dropColumns: [drop, column]
  removeColumn: [drop, column]
  renameColumn: [rename, column]
  changeColumn: [restate, column]
  dropNullable: [require, column]
  setNullable: [alter, column]
  addIndex: [add, index]
  createIndex: [add, index]
  dropIndex: [drop, index]
  removeIndex: [drop, index]
  dropUnique: [drop, constraint]
  dropForeign: [drop, constraint]
  addConstraint: [add, constraint]
  removeConstraint: [drop, constraint]

synonyms: {int: integer, int4: integer, int8: bigint, biginteger: bigint, int2: smallint, smallinteger: smallint, bool: boolean,
  character varying: varchar, string: varchar, unicode: varchar, unicodetext: text, decimal: numeric,
  timestamp with time zone: timestamptz, timestamp without time zone: timestamp, double precision: double, float8: double}
# Each type holds every value of those before it.
widening:
  - [tinyint, smallint, integer, int, bigint]
  - [serial, bigserial]
  - [auto, bigauto]
  - [real, float, double]
  - [slug, email, url, char, varchar, string, text, mediumtext, longtext]
# SQLite's storage classes, by a part of a type's name. The first that fits counts.
affinities: {integer: [int, bool], text: [char, clob, text], blob: [blob], real: [real, floa, doub]}
# A change to one of these types narrows nothing, even if the old type is not known.
widest: [text, bigint]
