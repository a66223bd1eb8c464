"""What each kind of migration and model does to the schema, under a freeze and under additive-only."""

import pytest
from support.judging import violations

FROZEN, ADDITIVE = ("Schema", "No schema changes"), ("Migrations", "Additive only")
NOTHING, GROWS, BREAKS = (False, False), (True, False), (True, True)


def verdicts(after, before=None):
    return tuple(bool(violations(*row, after, before)) for row in (FROZEN, ADDITIVE))


def sql(text):
    return {"migrations/0002_next.sql": text}


def alembic(up, down="pass", rest=""):
    return {
        "db/versions/b2.py": (
            f"down_revision = 'a1'\ndef upgrade():\n    {up}\ndef downgrade():\n    {down}\n{rest}"
        )
    }


def django(operation, name="0002_next"):
    return {
        f"crm/migrations/{name}.py": (
            f"class Migration(migrations.Migration):\n    operations = [migrations.{operation}]"
        )
    }


def rails(body):
    return {
        "db/migrate/2024_next.rb": (
            f"class N < ActiveRecord::Migration[7.1]\n  def change\n    {body}\n  end\n"
            "  def down\n    drop_table :z\n  end\nend"
        )
    }


def knex(body):
    return {
        "migrations/2024_next.js": (
            f"exports.up = (knex) => knex.schema.{body}\nexports.down = (knex) => knex.schema.dropTable('z')"
        )
    }


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (sql("CREATE TABLE IF NOT EXISTS a (id int, note text DEFAULT 'drop table b;');"), GROWS),
        (sql("CREATE UNIQUE INDEX CONCURRENTLY i ON a (b);"), GROWS),
        (sql("ALTER TYPE mood ADD VALUE 'ok';"), GROWS),
        (sql("ALTER TABLE a ALTER COLUMN b DROP NOT NULL, ALTER c DROP DEFAULT;"), GROWS),
        (sql("ALTER TABLE a ADD CONSTRAINT f FOREIGN KEY (b) REFERENCES c ON DELETE CASCADE;"), GROWS),
        (sql("ALTER TABLE a DROP CONSTRAINT f;"), GROWS),
        (sql("ALTER TABLE a ALTER b TYPE text;"), GROWS),
        (sql("ALTER TABLE a ADD b int; UPDATE a SET b = 1; ALTER TABLE a ALTER b SET NOT NULL;"), GROWS),
        (sql("ALTER TABLE a ADD b int CHECK (b IS NULL OR c IS NOT NULL);"), GROWS),
        (sql("DROP VIEW IF EXISTS v; CREATE VIEW v AS SELECT 1;"), GROWS),
        (sql('CREATE TABLE "new_a" (id int); DROP TABLE "a"; ALTER TABLE "new_a" RENAME TO "a";'), GROWS),
        (sql("-- +goose Up\nCREATE TABLE a (id int);\n-- +goose Down\nDROP TABLE b;"), GROWS),
        (sql("-- migrate:up\nALTER TABLE a ADD b int;\n-- migrate:down\nALTER TABLE a DROP c;"), GROWS),
        (sql("DROP TABLE IF EXISTS public.a, b CASCADE;"), BREAKS),
        (sql("DROP TABLE a; CREATE TABLE a (id int);"), BREAKS),
        (sql("ALTER TABLE ONLY `a` ADD x int,\n DROP `b`;"), BREAKS),
        (sql("ALTER TABLE [dbo].[a] DROP COLUMN [b]\nGO"), BREAKS),
        (sql("ALTER TABLE a RENAME COLUMN b TO c;"), BREAKS),
        (sql("RENAME TABLE a TO b;"), BREAKS),
        (sql("ALTER TABLE a CHANGE b c int;"), BREAKS),
        (sql("ALTER TABLE a ALTER COLUMN b SET DATA TYPE int USING b::int;"), BREAKS),
        (sql("ALTER TABLE a ALTER COLUMN b SET NOT NULL;"), BREAKS),
        (sql("DO $$ BEGIN IF true THEN ALTER TABLE a DROP COLUMN b; END IF; END $$;"), BREAKS),
        (
            sql(
                "/* DROP TABLE a; */ CREATE TEMP TABLE t (id int); DROP TABLE t; GRANT CREATE ON "
                "SCHEMA s TO u;"
            ),
            NOTHING,
        ),
        (
            {
                "migrations/2/down.sql": "DROP TABLE a;",
                "db/U2__a.sql": "DROP TABLE a;",
                "tests/a.sql": "DROP TABLE a;",
            },
            NOTHING,
        ),
        (
            alembic(
                "op.create_table('a', sa.Column('id', sa.Integer))",
                "undo()",
                "def undo():\n    op.drop_table('b')",
            ),
            GROWS,
        ),
        (alembic("op.alter_column('a', 'b', existing_type=sa.String(9), type_=sa.String(length=20))"), GROWS),
        (alembic("op.alter_column('a', 'b', existing_type=sa.String(20), type_=sa.String(9))"), BREAKS),
        (alembic("op.alter_column('a', 'b', new_column_name='c')"), BREAKS),
        (alembic("op.alter_column('a', 'b', nullable=False)"), BREAKS),
        (alembic("with op.batch_alter_table('a') as batch:\n        batch.drop_column('b')"), BREAKS),
        (alembic("op.execute(sa.text(f'ALTER TABLE {name} DROP COLUMN b'))"), BREAKS),
        (alembic("'''Drop table a'''\n    op.execute('UPDATE a SET b = 1')"), NOTHING),
        (django("RemoveField(model_name='a', name='b')"), BREAKS),
        (django("RunSQL('CREATE INDEX i ON a (b)', reverse_sql='DROP TABLE b')"), GROWS),
        (django("RunSQL('UPDATE a SET b = 1', 'DROP TABLE b')"), NOTHING),
        (django("AlterModelOptions(name='a', options={})"), NOTHING),
        (django("SeparateDatabaseAndState(state_operations=[migrations.DeleteModel('a')])"), NOTHING),
        (rails("add_column :a, :b, :string"), GROWS),
        (rails("create_table :a do |t|\n t.string :b\n end"), GROWS),
        (rails("change_column_null :a, :b, true"), GROWS),
        (rails("change_column_null :a, :b, false"), BREAKS),
        (rails("remove_column :a, :b, :string"), BREAKS),
        (rails("change_table :a do |t|\n t.remove :b\n end"), BREAKS),
        (rails("execute <<~SQL\n DROP TABLE a;\n SQL"), BREAKS),
        (knex("alterTable('a', (t) => { t.string('b').nullable() })"), GROWS),
        (knex("table('a', (t) => t.dropColumn('b'))"), BREAKS),
        (
            {
                "src/migration/1-a.ts": (
                    'class A { async up(q) { await q.query(`ALTER TABLE "a" ADD "b" int`) }\n'
                    "async down(q) { await q.query(`DROP TABLE a`) } }"
                )
            },
            GROWS,
        ),
        (
            {"migrations/1-a.js": "module.exports = { async up(q) { await q.removeColumn('a', 'b') } }"},
            BREAKS,
        ),
        (
            {
                "database/migrations/1_a.php": (
                    "<?php class A { function up() { Schema::table('a', function ($table) { "
                    "$table->dropColumn('b'); }); } }"
                )
            },
            BREAKS,
        ),
        ({"store.go": "package s\nfunc f() { db.Exec(`ALTER TABLE a ADD COLUMN b int`) }"}, GROWS),
        ({"db.py": "conn.execute('DROP TABLE a')"}, BREAKS),
        (
            {"db.py": "log.info('drop table a')\nBANNED = ['DROP TABLE a']\nrun('create table failed here')"},
            NOTHING,
        ),
    ],
)
def test_new_file(files, expected):
    assert verdicts(files) == expected


TABLE = {"schema.sql": "CREATE TABLE a (\n id int PRIMARY KEY,\n b varchar(20),\n c text\n);"}
PRISMA = {"schema.prisma": "model A {\n id Int @id\n b String?\n r Role\n}\nenum Role {\n X\n Y\n}"}
MODELS = {
    "crm/models.py": (
        "class A(models.Model):\n    b = models.CharField(max_length=9)\n    c = models.TextField()\n"
    )
}
ALCHEMY = {
    "models.py": "class A(Base):\n    __tablename__ = 'a'\n    b = Column(Text)\n    c = Column(Text)\n"
}
DRIZZLE = {"schema.ts": "export const a = pgTable('a', { b: text('b'), c: text('c').notNull() })"}


@pytest.mark.parametrize(
    ("files", "old", "new", "expected"),
    [
        (TABLE, "id int", '"id"  INTEGER', NOTHING),
        (TABLE, "c text", "c text,\n d int", GROWS),
        (TABLE, "(20)", "(40)", GROWS),
        (TABLE, "(20)", "(10)", BREAKS),
        (TABLE, ",\n c text", "", BREAKS),
        (TABLE, "c text", "c text NOT NULL", BREAKS),
        (PRISMA, " b String?", ' note String? @map("b")', NOTHING),
        (PRISMA, " r Role", " r Role\n posts Post[]", NOTHING),
        (PRISMA, " r Role", " r Role\n @@index([b])", GROWS),
        (PRISMA, "String?", "String", BREAKS),
        (PRISMA, "String?", "Int?", BREAKS),
        (PRISMA, " Y\n", "", BREAKS),
        (MODELS, "=9", "=9, help_text='x'", NOTHING),
        (
            MODELS,
            "A(models.Model):\n",
            "M(models.Model):\n    class Meta:\n        abstract = True\n"
            "    c = models.TextField()\nclass A(M):\n",
            NOTHING,
        ),
        (MODELS, "=9", "=9, null=True", GROWS),
        (MODELS, "    c = models.TextField()\n", "", BREAKS),
        (ALCHEMY, "b = Column(Text)", "b: Mapped[str | None]", NOTHING),
        (ALCHEMY, "c = ", "d = ", BREAKS),
        (DRIZZLE, "b: text", "bee: text", NOTHING),
        (DRIZZLE, "b: text('b'), ", "", BREAKS),
    ],
)
def test_edited_declaration(files, old, new, expected):
    assert verdicts({path: text.replace(old, new) for path, text in files.items()}, files) == expected


@pytest.mark.parametrize(
    ("field", "expected"),
    [("max_length=9, choices=X", NOTHING), ("max_length=20", GROWS), ("max_length=5", BREAKS)],
)
def test_a_field_is_compared_with_its_last_migration(field, expected):
    first = django("CreateModel(name='A', fields=[('b', models.CharField(max_length=9))])", "0001_first")
    assert (
        verdicts(django(f"AlterField(model_name='a', name='b', field=models.CharField({field}))"), first)
        == expected
    )


@pytest.mark.parametrize(
    "statement", ["TRUNCATE TABLE a, audit_log;", "RENAME TABLE a TO b, audit_log TO c;"]
)
def test_a_statement_may_name_several_tables(statement):
    assert len(violations("Migrations", "No destructive migrations", sql(statement))) == 2


def test_old_and_moved_migrations_are_not_drift():
    before = sql("DROP TABLE a;")
    assert verdicts(sql("-- tidy\ndrop table a;"), before) == NOTHING
    assert verdicts({"migrations/0002_next.sql": None, "db/0002.sql": "DROP TABLE a;"}, before) == NOTHING


@pytest.mark.parametrize(
    ("choice", "lines"),
    [
        ("Frozen", [1, 2, 3, 4]),
        ("Frozen, except indexes", [1, 2, 3]),
        ("The `users` table is frozen", [1]),
        ("No changes to the orders table", [2, 4]),
        ("No new tables", [3]),
        ("No changes to existing tables", [1, 2]),
    ],
)
def test_the_row_says_what(choice, lines):
    files = sql(
        "ALTER TABLE users ADD a int;\nALTER TABLE orders DROP b;\nCREATE TABLE c (id int);\n"
        "CREATE INDEX i ON orders (d);"
    )
    assert [each.line for each in violations("Schema", choice, files)] == lines


@pytest.mark.parametrize(
    ("choice", "tables"),
    [
        ("No changes to `src/*/db/`", ["near"]),
        ("No changes to `src/**/db/`", ["audit_log", "near"]),
        ("Frozen, except `src/*/db/`", ["audit_log", "beside"]),
        ("No changes to `a/db/`", ["near"]),
        ("No changes to `db_old/0001`", ["beside"]),
        ("No changes to `audit_*`", ["audit_log"]),
        ("Frozen, except `legacy.sql`", ["audit_log", "beside", "near"]),
    ],
)
def test_paths_are_matched_step_by_step_and_tables_by_their_names(choice, tables):
    files = {
        "src/a/db/0001.sql": "CREATE TABLE near (id int);",
        "src/a/b/db/0001.sql": "CREATE TABLE audit_log (id int);",
        "src/a/db_old/0001.sql": "CREATE TABLE beside (id int);",
    }
    assert sorted(violation.fact for violation in violations("Schema", choice, files)) == tables


def found(after, before=None, row=ADDITIVE):
    return [violation.found for violation in violations(*row, after, before)]


def laravel(body):
    return {"database/migrations/2024_next.php": f"<?php Schema::table('a', function ($table) {{ {body} }});"}


def kysely(builder):
    return knex(f"alterTable('a').addColumn('c', 'text').addColumn('b', 'text', (col) => col.{builder})")


@pytest.mark.parametrize(
    ("required", "filled"),
    [
        (sql("ALTER TABLE a ADD b int NOT NULL"), sql("ALTER TABLE a ADD b int NOT NULL DEFAULT 0")),
        (sql("ALTER TABLE a ADD b int NOT NULL"), sql("ALTER TABLE a ADD b bigserial NOT NULL")),
        (
            sql("ALTER TABLE a ADD b int NOT NULL"),
            sql("ALTER TABLE a ADD b int NOT NULL, ALTER b SET DEFAULT 1"),
        ),
        (
            sql("ALTER TABLE a ADD b int NOT NULL"),
            sql("CREATE TABLE a (c int); ALTER TABLE a ADD b int NOT NULL"),
        ),
        (
            alembic("op.add_column('a', sa.Column('b', sa.Text(), nullable=False, default=''))"),
            alembic("op.add_column('a', sa.Column('b', sa.Text(), nullable=False, server_default=''))"),
        ),
        (
            django("AddField('a', 'b', models.ForeignKey('c'))"),
            django("AddField('a', 'b', models.IntegerField(default=0))"),
        ),
        (
            django("AddField('a', 'b', models.TextField(default=''), preserve_default=False)"),
            django("AddField('a', 'b', models.ManyToManyField('c'))"),
        ),
        (
            rails("add_column :a, :b, :text, null: false"),
            rails("add_column :a, :b, :text, null: false, default: ''"),
        ),
        (
            knex("alterTable('a', (t) => { t.string('b').notNullable() })"),
            knex("alterTable('a', (t) => { t.string('b').notNullable().defaultTo('') })"),
        ),
        (kysely("notNull()"), kysely("notNull().defaultTo('')")),
        (laravel("$table->string('b');"), laravel("$table->string('b')->nullable(); $table->fullText('c');")),
    ],
)
def test_a_new_column_that_old_inserts_cannot_fill_is_not_additive(required, filled):
    assert found(required) == ["required column `a.b` added"]
    assert found(filled) == []
    assert found(required, row=("Schema", "Never drop columns")) == []


@pytest.mark.parametrize(
    ("field", "expected"),
    [("b Int", ["required column `a.b` added"]), ("b Int?", []), ("b Int @default(0)", []), ("b Int[]", [])],
)
def test_a_required_field_in_prisma(field, expected):
    before = {"schema.prisma": "model A {\n id Int @id\n}"}
    assert found({"schema.prisma": f"model A {{\n id Int @id\n {field}\n}}"}, before) == expected


HISTORY = {
    "migrations/0000_first.sql": "CREATE TABLE a (id int, old text, gone text);",
    "migrations/0001_then.sql": "ALTER TABLE a RENAME old TO b; ALTER TABLE a DROP gone; ALTER TABLE a "
    "ADD c text;",
}


@pytest.mark.parametrize(
    "rebuild",
    [
        "CREATE TABLE __new_a ({}); INSERT INTO __new_a SELECT 1; DROP TABLE a; ALTER TABLE __new_a "
        "RENAME TO a;",
        "CREATE TABLE a_copy AS SELECT * FROM a; DROP TABLE a; CREATE TABLE a ({}); DROP TABLE a_copy;",
        "ALTER TABLE a RENAME TO a_old; CREATE TABLE a ({}); INSERT INTO a SELECT 1; DROP TABLE a_old;",
    ],
)
@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ("id int NOT NULL PRIMARY KEY, b varchar(9), c text, d text", []),
        ("id int, b text", ["column `a.c` dropped"]),
        ("id int, b text NOT NULL, c int", ["column `a.b` made required", "column `a.c` given another type"]),
        ("id int, b text, c text, d text NOT NULL", ["required column `a.d` added"]),
    ],
)
def test_a_rebuilt_table_is_compared_with_what_its_migrations_made_of_it(rebuild, columns, expected):
    assert found(sql(rebuild.format(columns)), HISTORY) == expected


BIKE = "class Bike(models.Model):\n    size = models.IntegerField()\n"
COLOURED = {"crm/models.py": BIKE + "    colour = models.TextField()\n"}
REMOVAL = "migrations.RemoveField('bike', 'colour')"


@pytest.mark.parametrize(
    ("models", "operation", "expected"),
    [
        (BIKE, f"SeparateDatabaseAndState(state_operations=[{REMOVAL}])", []),
        (BIKE, f"RunSQL('SELECT 1', state_operations=[{REMOVAL}])", []),
        ("", "SeparateDatabaseAndState([], [migrations.DeleteModel('Bike')])", []),
        (BIKE + "    class Meta:\n        managed = False", "AlterModelOptions('bike', {})", []),
        ("", f"SeparateDatabaseAndState([], [{REMOVAL}])", ["table `bike` dropped"]),
        (BIKE, f"SeparateDatabaseAndState([{REMOVAL}], [{REMOVAL}])", ["column `bike.colour` dropped"]),
        (
            BIKE + "    tint = models.TextField(db_column='colour')",
            "AlterField('bike', 'colour', models.TextField(db_column='colour')), "
            "migrations.RenameField('bike', 'colour', 'tint')",
            [],
        ),
    ],
)
def test_what_changes_only_djangos_state_leaves_the_schema_alone(models, operation, expected):
    assert found({"crm/models.py": models, **django(operation)}, COLOURED) == expected


@pytest.mark.parametrize(("length", "expected"), [(256, []), (64, ["column `a.b` given another type"])])
def test_a_length_given_by_keyword_is_compared(length, expected):
    [first] = alembic("op.create_table('a', sa.Column('b', sa.String(length=128)))").values()
    after = alembic(f"op.alter_column('a', 'b', type_=sa.String(length={length}))")
    assert found(after, {"db/versions/a1.py": first}) == expected


@pytest.mark.parametrize(
    ("table", "model", "is_drift"),
    [
        ("categories", "Category", True),
        ("addresses", "Address", True),
        ("movies", "Movie", True),
        ("notes", "Not", False),
    ],
)
def test_a_table_is_known_by_the_singular_of_its_model(table, model, is_drift):
    old = f"from django.db import models\nclass {model}(models.Model):\n    a = models.TextField()\n"
    new = f"{old}    b = models.TextField()\n"
    found = violations(
        "Schema", f"The `{table}` table is frozen", {"shop/models.py": new}, {"shop/models.py": old}
    )
    assert bool(found) == is_drift
