"""The naming rule: which style a row gives to what, and which names are the author's to choose."""

import pytest
from support.kinds import is_honoured, rules_of, severities

SNAKE = "Naming | snake_case functions"
CAMEL = "Naming | camelCase functions and variables"
KEBAB = "File naming | kebab-case"

WORDINGS = [
    ("Naming | snake_case", "functions snake_case, variables snake_case"),
    ("Function names | `snake_case`, not camelCase", "functions snake_case"),
    ("Naming | Functions: snake_case; classes: PascalCase", "functions snake_case, classes PascalCase"),
    (
        "Naming | camelCase for functions and variables, PascalCase for types",
        "functions camelCase, variables camelCase, types PascalCase",
    ),
    (
        "Style | Constants in SCREAMING_SNAKE_CASE, files in kebab-case",
        "constants UPPER_SNAKE_CASE, files kebab-case",
    ),
    ("File names | kebab-case (e.g. `user-card.tsx`)", "files kebab-case"),
    (
        "File naming | PascalCase for components, kebab-case for utilities",
        "component files PascalCase, other files kebab-case",
    ),
    ("Component files | PascalCase", "component files PascalCase"),
    ("DB naming | snake_case", "tables snake_case, columns snake_case"),
    ("Naming | snake_case DB columns, camelCase JSON keys", "columns snake_case"),
    ("URL style | kebab-case", "routes kebab-case"),
    ("Naming | PEP 8", "functions snake_case, methods snake_case, classes PascalCase"),
    ("Use kebab-case file names", "files kebab-case"),
    ("JSON keys | camelCase", ""),
    ("API field naming | snake_case", ""),
    ("Branch naming | kebab-case", ""),
    ("Naming | kebab-case CSS classes", ""),
    ("Naming | UPPER_SNAKE_CASE environment variables", ""),
    ("Serialization | Convert keys to camelCase", ""),
    ("Headings | No ALL CAPS", ""),
    ("Country codes | Uppercase", ""),
]
DRIFT = [
    (SNAKE, "a.py", "class A:\n    async def loadAll(self): ..."),
    (SNAKE, "a.rs", "fn loadAll() {}"),
    (SNAKE, "a.rb", "def loadAll; end"),
    (SNAKE, "a.ts", "export const loadAll = () => 1"),
    (CAMEL, "a.ts", "function load_all() {}"),
    (CAMEL, "a.ts", "let user_id = 1"),
    (CAMEL, "a.go", "package a\nfunc load_all() {}"),
    (CAMEL, "A.java", "class A { void load_all() {} }"),
    (CAMEL, "A.vue", "<script setup>\nconst user_id = 1\n</script>"),
    ("Naming | snake_case variables", "a.py", "def f():\n    userId = 1"),
    ("Naming | PascalCase classes", "a.py", "class order_line: ..."),
    ("Naming | PascalCase types", "a.ts", "interface orderLine {}"),
    ("Constants | UPPER_SNAKE_CASE", "a.ts", "export const maxRetries = 3"),
    ("Constants | UPPER_SNAKE_CASE", "a.py", "max_retries = 3"),
    ("Naming | PascalCase components", "components/a.tsx", "export const card = () => <p />"),
    (KEBAB, "src/user_card.ts", "let a"),
    ("File naming | snake_case", "app/UserCard.py", "a = 1"),
    ("Component files | PascalCase", "src/components/user-card.tsx", "let a"),
    ("Folder names | kebab-case", "src/UserCards/a.ts", "let a"),
    ("Table names | snake_case", "a.py", "class A(Base):\n    __tablename__ = 'OrderLines'"),
    ("Column names | snake_case", "migrations/1.sql", "ALTER TABLE a ADD COLUMN placedAt date;"),
    ("Routes | kebab-case", "a.py", "@app.get('/orderLines/{line_id}')\ndef f(): ..."),
]
FINE = [
    (SNAKE, "a.py", "class V(ast.NodeVisitor):\n    def visit_Name(self): ..."),
    (SNAKE, "a.py", "class W(QWidget):\n    def paintEvent(self): ...\n    def __eq__(self): ..."),
    (SNAKE, "a.py", "'''def loadAll(): ...'''\nlogging.getLogger()"),
    (CAMEL, "a.tsx", "export function Card() { return <p /> }\nconst { user_id } = row\nconst MAX = 1"),
    (CAMEL, "route.ts", "export async function GET() {}\nconst Schema = z.object({ user_id: 1 })"),
    (CAMEL, "a_test.go", "package a\nfunc LoadAll() {}\nfunc TestLoad_empty() {}"),
    ("Naming | snake_case in Python, camelCase in TypeScript", "a.ts", "function loadAll() {}"),
    ("Naming | snake_case variables", "a.py", "MAX = 1\nUserId = NewType('U', int)\nf(userId=1)"),
    ("Constants | UPPER_SNAKE_CASE", "a.ts", "export const dynamic = 'auto'\nconst app = express()"),
    ("Constants | UPPER_SNAKE_CASE", "a.py", "__version__ = '1'\nlog = getLogger()\nn = 0\nn = 1"),
    (KEBAB, "app/user_card.py", "a = 1"),
    (KEBAB, "src/routes/$userId.tsx", "let a"),
    (KEBAB, "Dockerfile", "FROM a"),
    (KEBAB, "migrations/AddUsers.ts", "let a"),
    ("Naming | kebab-case files, PascalCase component files", "src/components/UserCard.tsx", "let a"),
    ("Component files | PascalCase", "src/app/page.tsx", "let a"),
    ("Column names | snake_case", "a.sql", "CREATE TABLE a (b numeric(3, 2), CONSTRAINT Pk UNIQUE (b));"),
    ("Routes | kebab-case", "a.ts", "app.get('/order-lines/:lineId', f)\naxios.get('/theirPath')"),
]


@pytest.mark.parametrize(("row", "expected"), WORDINGS)
def test_wording(row, expected):
    assert ", ".join(f"{rule.target} {rule.styles[0]}" for rule in rules_of("naming", row)) == expected


@pytest.mark.parametrize(("row", "path", "code"), DRIFT)
def test_drift(row, path, code):
    assert severities("naming", row, {path: code}) == ["MINOR"]


@pytest.mark.parametrize(("row", "path", "code"), FINE)
def test_fine(row, path, code):
    assert severities("naming", row, {path: code}) == []


def test_old_and_moved_names_are_not_new():
    old = "def loadAll(store):\n    return store.read()\n"
    assert severities("naming", SNAKE, {"a.py": old + "x = 1\n"}, {"a.py": old}) == []
    assert severities("naming", SNAKE, {"a.py": None, "b.py": old}, {"a.py": old}) == []
    assert severities("naming", KEBAB, {"Card.test.tsx": "let a"}, {"Card.tsx": "let b"}) == []


def test_a_style_is_for_the_language_where_it_is_at_home():
    assert severities("naming", SNAKE, {"web/a.ts": "function loadAll() {}"}, {"api/a.py": "x = 1"}) == []


def test_honoured_needs_a_new_name():
    assert is_honoured("naming", SNAKE, {"a.py": "def load_all(): ..."})
    assert not is_honoured("naming", SNAKE, {"a.py": "def f(): return 2"}, {"a.py": "def f(): return 1"})
