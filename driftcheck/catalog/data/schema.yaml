# The schema kind. Patterns are regular expressions over lower-case text; those under `wording` match whole words.

wording:
  topic: 'schemas?|migrations?|(?<=alembic )revisions?|ddl|tables?|columns?|(?:data|database|db) (?:models?|structure|layout)|database|db'
  aspects: >-
    changes?|evolution|policy|strategy|stability|freeze|compatibility|design|safety|scope|rules?|approach|style|management|versioning|and
  neutral_subjects: >-
    storage|persistence|data|scope|constraints?|releases?|deploy(?:s|ment|ments)?|rollout|refactor(?:ing)?|policy|strategy|hotfix|compatibility|zero downtime|changes?|layer
  questions:
    - {subject: "(?:schema|database|db|ddl|data model) changes?|new migrations", answer: "no|none|never|zero|not (?:allowed|permitted)|forbidden|prohibited|disallowed|banned|out of scope"}
    - {subject: "schema freeze", answer: "yes|in effect|on|active"}
  destructive_questions:
    - {subject: "(?:destructive|breaking) (?:schema changes|migrations)", answer: "no|none|never|not (?:allowed|permitted)|forbidden|prohibited|disallowed|banned"}
  additive:
    - 'additive(?:ly)?|add only|only additions|additions only|expand only|non destructive|non breaking|(?:backwards?|back) compatible'
    - 'only (?:ever )?add(?:ing)?'
    - '(?:no|never|avoid|zero)(?: \w+)? (?:destructive|breaking)'
  # What follows says which operations are meant.
  refusals:
    - '(?:no|never|not|cannot)(?: (?:be|ever|column|table|columns|tables|existing|is|are|may|or))* `?(?:drop|renam|remov|delet)\w*'
  frozen:
    - 'frozen|freeze|locked(?: down)?|unchanged|untouched|off limits|set in stone'
    - '(?:stays?|remains?|keep|kept|use|reuse|leave)(?: [\w`/.]+){0,4}? (?:the same|identical|intact|as is|as it is|as they are|alone)'
    - '(?:no|zero|without) (?:any )?(?:(?:new|further|more|database|db|schema|sql|table|prisma|data|model|structural|ddl|or|migrations) )*(?:changes?|modifications?|alterations?)'
    - '(?:not|never|cannot) (?:be |to be )?(?:chang(?:e|ed)|alter(?:ed)?|modif(?:y|ied)|touch(?:ed)?)'
    - 'no ddl|no (?:new|further|more) (?:\w+ )?migrations?|no (?:database|db|schema) migrations?|no migrations? (?:needed|required|(?:in|for|during) this)|not add (?:any |new )?migrations'
  no_new: 'no (?:new|additional|extra) (?:database |db )?(?:tables?|columns?)'
  vetoes:
    - '(?:not|no longer|never)(?: (?:yet|be|strictly|necessarily))* (?:frozen|locked|additive)|no (?:schema )?freeze|freeze (?:is )?lifted'
    - '(?:where|when|if|as far as) (?:possible|feasible|practical)|prefer(?:red)?|ideally|mostly|try to|(?:after|once) \w+|expand(?:/| and | then | )(?:migrate|contract)'
    - 'manual(?:ly)?|by hand|ad hoc|direct(?:ly)?|at runtime|at startup|outside|in the same|in one|(?:applied|merged|shipped|released|committed|old|past|existing|previous) migrations?|migrations? (?:files?|history|tools?|tooling|framework|library)'
    - '(?:table|row|database|db) (?:locks?|rows?|records?|components?|headers?|engine|driver|connections?|credentials)|rows?|records?|soft delete|frozen (?:dataclass\w*|models?|columns?|header)'
  # Schemas, tables and migrations that are not a database's.
  unseen: >-
    json|graphql|zod|yup|pydantic|openapi|api|avro|protobuf|proto|xml|yaml|config|configuration|validation|events? schema|message|payload|response|request|tool|form|csv|output|manifest|ui|grid|mongo(?:db|ose)?|firestore|dynamodb
  unseen_schemas: '(?:json|graphql|zod|pydantic|openapi|api|avro|protobuf|config|validation|event|message|payload|response|request|tool|output) schemas?'
  # What a freeze must be about.
  structure: 'schemas?|ddl|tables?|columns?|models?|structure|layout|no (?:\w+ ){0,2}migrations?|not add|(?:database|db) changes?|changes to the (?:database|db)'
  unmistakable: 'drop(?:ping)? (?:\w+ )?(?:columns?|tables?)|(?:database|db|sql) (?:schema|migrations?|changes)|migrations?|ddl|schema changes|no new (?:\w+ )?tables?'
  allowances: '(?:new|adding|add) (?:\w+ )?(?:tables|columns|fields)(?: \w+){0,3} (?:allowed|ok|okay|fine|permitted|only)|(?:may|can) add'
  index_allowances: '(?:indexes|indices)(?: \w+){0,2} (?:allowed|ok|okay|fine|permitted|excepted)'
  exceptions: 'indexe?s?|indices|approval|sign off|review|down|downgrades?|rollbacks?'
  known: >-
    sql|postgres|postgresql|mysql|sqlite|prisma|alembic|django|drizzle|knex|rails|flyway|production|prod|shared|legacy|nullable|optional|indexes|drop|drops|dropping|dropped|rename|renames|renaming|renamed|remove|removed|removals|delete|retype|type|types|fields?|destructive|breaking|operations|needed|required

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
table_builders: '(?:pg|mysql|sqlite|singlestore|create)Table'
table_variables: [t, table, tbl, $table]
name_options: [table_name, model_name, name, column_name, old_name, new_name]
size_options: [length, max_length, limit, max_digits, decimal_places]
null_options: ["null", nullable, allowNull]
null_modifiers: {notNullable: false, notNull: false, primaryKey: false, nullable: true}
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
