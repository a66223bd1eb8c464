"""The names of tables and columns, as the naming rule gets them from the reading of a schema."""

import pytest
from support.repo import table

from driftcheck.changes.memory import MemoryTree
from driftcheck.inspectors.schema.names import read_database_names


def names_in(path, text):
    names = read_database_names(MemoryTree({path: text}).source(path))
    return [f"{name.noun} {name.text} {name.line}" for name in names]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.sql", 'CREATE TABLE s."Or" (\n aB int,\n KEY k (aB(3)), LIKE x);', ["table Or 1", "column aB 2"]),
        ("a.sql", "ALTER TABLE a ADD COLUMN bC int, ADD PARTITION (p);", ["column bC 1"]),
        ("a.prisma", 'model A {\n b Int @map("bC")\n dE Int\n @@map("As")\n}', ["column bC 2", "table As 4"]),
        ("a.py", "class A(B):\n  __tablename__ = 'As'\n  b = Column('bC')", ["table As 2", "column bC 3"]),
        ("a.py", "op.create_table('As',\n  sa.Column('bC', sa.Text))", ["table As 1", "column bC 2"]),
        ("a.py", "op.add_column('a', sa.Column('bC', sa.Text))", ["column bC 1"]),
        ("a.py", "STEPS = [\n  'CREATE TABLE As ('\n  'bC int)']", ["table As 2", "column bC 3"]),
        ("a.py", "run(f'CREATE TABLE a_{shard}_b (cD int)')", ["column cD 1"]),
        ("a.ts", "const a = pgTable('As', {\n b: text('bC'), dE: text() })", ["table As 1", "column bC 2"]),
        ("a.js", "knex.schema.createTable('As', (t) => { t.engine('InnoDB') })", ["table As 1"]),
        ("a.go", "package a\nconst ddl = `\nCREATE TABLE As (b int)`", ["table As 3", "column b 3"]),
        ("a.kt", 'fun f() { db.execSQL("CREATE TABLE As (b int)") }', ["table As 1", "column b 1"]),
        ("A.cs", 'class A { void F() { Run("CREATE TABLE As (b int)"); } }', ["table As 1", "column b 1"]),
    ],
)
def test_stated_names_keep_their_case_and_line(path, text, expected):
    assert names_in(path, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        '"""CREATE TABLE OrderItems (id int)"""',
        'def f():\n    """CREATE TABLE OrderItems (id int)"""',
        "x = 1  # CREATE TABLE OrderItems (id int)",
        "log('We once ran CREATE TABLE OrderItems (id int)')",
        "class OrderItem(models.Model):\n    placedAt = models.DateField()",
        "migrations.CreateModel('OrderItem', [('id', models.AutoField())])",
        "report.add_column('Placed')",
    ],
)
def test_python_that_states_no_name(text):
    assert names_in("a.py", text) == []


def test_a_docstring_is_no_schema(repo):
    base = repo.commit({"decisions.md": table(("Database naming", "snake_case tables and columns"))})
    statement = "CREATE TABLE OrderItems (id int)"
    repo.write(
        {"app/notes.py": f'"""The old system ran {statement}."""\n', "app/db.py": f"run('{statement}')\n"}
    )
    findings = repo.verify("--since", base)["findings"]
    assert [(finding["path"], finding["found"]) for finding in findings] == [("app/db.py", "`OrderItems`")]
