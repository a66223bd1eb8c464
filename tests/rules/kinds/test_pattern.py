"""The pattern rule: code shapes, their ordinary exceptions, and the implementation language."""

import pytest
from support.kinds import is_honoured, judgements, rules_of, severities
from support.repo import table

ORM = "Data access | SQLAlchemy ORM, no raw SQL"
PRISMA = "Database | Postgres via Prisma"
ASYNC = "Concurrency | asyncio"
NO_PRINT = "Diagnostics | stdlib `logging`, never `print`"
ESM = "Module system | ESM only"
APP = "Routing | Next.js App Router"
QUERY = 'def f(cur):\n    cur.execute("SELECT id FROM users")\n'
THREAD = "import threading\nthreading.Thread(target=f).start()\n"
CLASS = "import React from 'react'\nclass A extends React.Component<P> { render() { return null } }\n"
PAGE = "export default function P() { return <p /> }\n"
GO = {"go.mod": "module m\n", "services/gateway/main.go": "package main\n"}
CODE = "def price(cents, rate):\n    return round(cents * rate)\n"

MAJOR = [
    ("API pattern | REST", "src/s.ts", "const defs = `\n  type Query {\n    users: [User]\n  }`"),
    ("API style | RESTful JSON", "app/s.py", 'SDL = """type Mutation { add(x: Int): Int }"""'),
    ("API | REST", "proto/a.proto", "service Stock {\n rpc A (B) returns (C);\n}"),
    ("API style | GraphQL", "src/r.ts", "router.get('/api/users/:id', show)"),
    ("API layer | tRPC", "src/app/api/orders/route.ts", "export async function GET() {}"),
    ("Styling | Tailwind", "src/A.tsx", "const A = () => <style jsx>{`p {}`}</style>"),
    ("Styling | Utility classes", "src/A.module.css", ".a {}"),
    ("Styling | Utility-first CSS", "src/A.tsx", "import styled from 'styled-components'"),
    ("Styling | CSS Modules", "src/A.tsx", 'const A = () => <p className="flex p-4 text-sm bg-red-500" />'),
    ("Styling | Tailwind, no inline styles", "src/A.tsx", "const A = () => <p style={{ color: 'red' }} />"),
    ("Styling | Tailwind only, no custom CSS", "src/Card.css", ".card { margin: 0 }"),
    (ORM, "a.py", QUERY),
    (ORM, "a.py", 'q = text("select id, name from users where id = :id")'),
    (ORM, "a.py", 'q = (\n    "SELECT id "\n    f"FROM {t}"\n)'),
    (ORM, "tests/test_a.py", QUERY),
    ("Queries | ORM only", "a.py", QUERY),
    ("Use the ORM for all queries", "a.py", QUERY),
    ("No raw SQL", "a.go", "package a\nfunc f() { db.Raw(`SELECT * FROM users`) }"),
    ("Data access | Prisma; raw SQL only in migrations", "a.ts", "pool.query('DELETE FROM users')"),
    ("Data access | Prisma, no raw SQL except in migrations", "a.ts", "prisma.$queryRawUnsafe(sql)"),
    ("Data access | Prisma (no raw SQL queries)", "a.ts", "prisma.$queryRaw`SELECT * FROM users`"),
    ("ORM | JPA, never native queries", "A.java", 'class A { void f() { q("SELECT a " + "FROM b"); } }'),
    ("ORM | Eloquent, no raw SQL", "a.php", "<?php DB::select('select * from users');"),
    ("ORM | ActiveRecord, no raw SQL", "a.rb", "c.execute(<<~SQL)\n  SELECT * FROM users\nSQL\n"),
    ("ORM | Diesel, no raw SQL", "a.rs", 'fn f() { sql_query(r#"SELECT * FROM users"#); }'),
    ("ORM | EF Core, no raw SQL", "A.cs", 'class A { string q = @"UPDATE Users SET A = 1"; }'),
    (PRISMA, "a.ts", "import { Pool } from 'pg'\nconst p = new Pool()\nexport const f = (q) => p.query(q)"),
    (PRISMA, "a.ts", "const sql = 'SELECT * FROM users'\nawait client.query(sql)"),
    ("ORM | SQLAlchemy", "a.py", "import psycopg2 as pg\nconn = pg.connect(DSN)"),
    ("ORM | Django ORM", "a.py", QUERY),
    ("ORM | GORM", "a.go", 'package a\nfunc f() { db.QueryContext(ctx, "SELECT id FROM users") }'),
    ("Data access | Raw SQL", "a.py", "from sqlalchemy.orm import DeclarativeBase"),
    (ASYNC, "a.py", THREAD),
    (ASYNC, "a.py", "from threading import Thread\nclass W(Thread): ..."),
    (ASYNC, "a.py", "from concurrent import futures\nwith futures.ThreadPoolExecutor() as p: ..."),
    ("I/O | async/await everywhere, no threads", "a.py", THREAD),
    ("Concurrency | Threads", "a.py", "import asyncio\nasyncio.run(f())"),
    ("Execution model | Synchronous, no async", "a.py", "async def f(): ..."),
    ("Async style | async/await, no promise chains", "a.ts", "load().then(show)"),
    ("React | Hooks only, no class components", "A.tsx", CLASS),
    ("Components | Functional, not classes", "A.tsx", CLASS),
    (APP, "src/pages/api/a.ts", "export default function h() {}"),
    ("Framework | Next.js 15 (App Router)", "apps/web/pages/a.tsx", PAGE),
    ("Routing | Pages Router", "app/a/page.tsx", PAGE),
    ("Paths | pathlib, not os.path", "a.py", "import os\nos.path.relpath(a)\nos.path.join(a, b)"),
    (NO_PRINT, "a.py", "def f():\n    print('x')"),
    ("Logging | No print statements", "a.py", "import sys\nprint('x', file=sys.stderr)"),
    ("Logging | pino, no console.log", "src/A.tsx", "console.log(1)"),
    ("Domain models | Pydantic", "app/models.py", "import dataclasses\n@dataclasses.dataclass\nclass A: ..."),
    (ESM, "src/a.cjs", "exports.a = 1"),
    ("Modules | ES modules, not CommonJS", "src/a.ts", "const fs = require('fs')"),
    ("Module format | CommonJS", "src/a.js", "import fs from 'fs'"),
    ("Exports | No default exports", "src/a.ts", "export default 1"),
    ("Language | Go", "internal/a.py", CODE),
    ("Language | Python 3.12", "app/fast.rs", "fn main() {}"),
    ("Language | TypeScript (strict)", "src/a.js", "export const a = 1"),
    ("Language | TypeScript", "src/components/A.jsx", PAGE),
    ("Language | Kotlin, not Java", "src/main/A.java", "class A {}"),
    ("Language | Plain JavaScript, no TypeScript", "src/a.ts", "export const a = 1"),
    ("Backend | Python + FastAPI", "server/a.js", "export const a = 1"),
    ("Frontend | React + TypeScript", "src/A.jsx", PAGE),
    ("Write everything in Rust", "src/a.py", CODE),
]
MINOR = [
    (ASYNC, "tests/test_a.py", THREAD),
    ("Component style | Functional", "A.tsx", CLASS),
    ("UI | React function components with hooks", "A.tsx", CLASS),
    ("Vue style | Composition API", "A.vue", "<script>\nexport default { data() { return {} } }\n</script>"),
    ("File paths | pathlib", "a.py", "from os import path as p\np.exists(a)"),
    ("Use pathlib for all path handling", "a.py", "from os.path import join\njoin(a, b)"),
    ("Logging | structlog", "app/main.py", "def f():\n    print('x')"),
    ("Logging | stdlib `logging`", "a.py", "print('x')"),
    ("Logger | winston", "src/a.ts", "console.log(1)"),
    ("Logging | log/slog", "internal/a.go", "package a\nfunc f() { fmt.Println(1) }"),
    ("Logging | tracing", "src/a.rs", 'fn f() { println!("a"); }'),
    ("Logging | SLF4J", "A.java", "class A { void f() { System.out.println(1); } }"),
    ("Language | TypeScript", "src/a.test.js", "test('a', f)"),
]
FINE = [
    ("API | REST", "a.ts", "// type Query { a: Int }\ntype Query = { a: string }"),
    ("API | REST", "a.ts", "fetch(url, { body: `query { viewer { login } }` })"),
    ("API | REST", "a.proto", "message A { string service = 1; }"),
    ("API | GraphQL", "a.ts", "app.post('/webhooks', f)\napp.get('/health', f)\naxios.get('/users')"),
    ("API | tRPC", "app/api/trpc/[trpc]/route.ts", "export { handler as GET }"),
    ("Styling | Tailwind, no inline styles", "A.tsx", "const A = () => <p style={{ width: size }} />"),
    ("Styling | Tailwind only, no custom CSS", "src/globals.css", "body { margin: 0 }"),
    ("Styling | CSS Modules", "A.tsx", 'const A = () => <p className="card card-wide" />'),
    (ORM, "a.py", '"""SELECT id FROM users"""\n# DELETE FROM users\nq = text("SELECT 1")'),
    (ORM, "a.py", 'A = "Select a file from the list"\nB = "select one from below"\nC = "delete from cart"'),
    (ORM, "alembic/versions/a.py", QUERY),
    (ORM, "db/seed.py", QUERY),
    ("ORM | JPA, no raw SQL", "A.java", 'interface A { @Query("SELECT u FROM User u") void f(); }'),
    ("Data access | Prisma, no raw SQL", "a.ts", "await prisma.$queryRaw`SELECT 1`"),
    ("Data access | ORM, no raw SQL outside `app/reports/`", "app/reports/a.py", QUERY),
    ("ORM | SQLAlchemy", "a.py", 'session.execute(text("SELECT id FROM users"))'),
    (PRISMA, "a.ts", "import { Pool } from 'pg'\nimport { A } from '@prisma/adapter-pg'\nnew A(new Pool())"),
    ("ORM | Drizzle", "db.ts", "import postgres from 'postgres'\nexport const client = postgres(url)"),
    ("ORM | Drizzle", "a.py", QUERY),
    ("Data access | Raw SQL", "a.py", "from sqlalchemy import create_engine, text"),
    (ASYNC, "a.py", "import threading\nlock = threading.Lock()\nclass Thread: ...\nThread()"),
    (ASYNC, "a.py", "from concurrent.futures import ThreadPoolExecutor as P\nloop.run_in_executor(P(), f)"),
    ("Components | Function components", "a.ts", "class Health extends Component {}"),
    (APP, "src/components/pages/Home.tsx", PAGE),
    (APP, "app/pages/page.tsx", PAGE),
    (APP, "e2e/pages/login.ts", "export default class Login {}"),
    ("Paths | pathlib", "a.py", "import os\nos.path.expandvars(a)\ndef f(os):\n    os.path.join(a)"),
    (NO_PRINT, "app/cli.py", "print('x')"),
    (NO_PRINT, "a.py", "import argparse\nprint('x')"),
    (NO_PRINT, "a.py", "def main():\n    print(1)\nif __name__ == '__main__':\n    print(main())"),
    (NO_PRINT, "a.py", "from rich import print\nprint(1)"),
    (NO_PRINT, "a.py", "def f(out):\n    print(1, file=out)"),
    ("Logging | structlog", "tests/test_a.py", "print(1)"),
    ("Logging | structlog", "src/a.ts", "console.log(1)"),
    ("Logging | pino", "src/components/A.tsx", "console.log(1)"),
    ("Logging | pino", "scripts/a.ts", "console.log(1)"),
    ("Logging | zap", "cmd/a/a.go", "package main\nfunc f() { fmt.Println(1) }"),
    (ESM, ".eslintrc.cjs", "module.exports = {}"),
    (ESM, "a.js", "import { createRequire } from 'module'\nconst require = createRequire(u)\nrequire('a')"),
    (ESM, "a.js", "// require('a')\nconst s = 'module.exports = 1'\nschema.require('a')"),
    ("Module format | CommonJS", "src/a.ts", "import fs from 'fs'"),
    ("Exports | Named exports", "app/page.tsx", PAGE),
    ("Language | Go", "web/static/app.js", "go()"),
    ("Language | Go", "tests/e2e/test_a.py", CODE),
    ("Language | Rust", "Formula/a.rb", "class A < Formula; end"),
    ("Language | TypeScript", "eslint.config.js", "export default []"),
    ("Language | TypeScript", "public/sw.js", "listen()"),
    ("Language | JavaScript", "src/a.d.ts", "export type A = 1"),
    ("Language | Go (backend), TypeScript (frontend)", "src/a.ts", "export const a = 1"),
    ("Backend language | Go", "src/a.ts", "export const a = 1"),
    ("Language (CLI) | TypeScript", "worker/a.py", CODE),
]


@pytest.mark.parametrize(("row", "path", "code"), MAJOR)
def test_major(row, path, code):
    assert set(severities("pattern", row, {path: code})) == {"MAJOR"}


@pytest.mark.parametrize(("row", "path", "code"), MINOR)
def test_minor(row, path, code):
    assert severities("pattern", row, {path: code}) == ["MINOR"]


@pytest.mark.parametrize(("row", "path", "code"), FINE)
def test_fine(row, path, code):
    assert severities("pattern", row, {path: code}) == []


@pytest.mark.parametrize(
    "row",
    [
        "Comments | Flat list, no threads",
        "Export | PDF download, no print preview",
        "Security | No interpolated raw SQL",
        "Data access | ORM for writes, raw SQL for reports",
        "Data access | No raw SQL in route handlers",
        "Locking | One `asyncio.Lock` per account",
        "Concurrency | asyncio with a thread pool",
        "Module format | Dual ESM and CJS",
        "Sync strategy | Last write wins",
        "Query language | Python expressions",
        "UI language | English",
        "Launch | Go live in March",
        "Git hooks | Run hooks on commit",
        "ORM | Mongoose",
    ],
)
def test_look_alikes_give_no_rule(row):
    assert rules_of("pattern", row) == []


def test_another_row_allows_a_side():
    assert rules_of("pattern", PRISMA, ["Reporting queries | Raw SQL"]) == []
    assert rules_of("pattern", PRISMA, ["Analytics | ClickHouse"]) == []
    for peer in ("Frontend language | TypeScript", "Dashboard | React"):
        assert severities("pattern", "Language | Go", {"src/a.ts": "export let a = 1"}, peers=[peer]) == []
    assert severities("pattern", "Language | Go", {"a.py": CODE}, peers=["Docs | MkDocs"]) == ["MAJOR"]


def test_only_what_is_new_counts():
    assert severities("pattern", ORM, {"a.py": QUERY.replace("id", "name")}, {"a.py": QUERY}) == []
    assert severities("pattern", ORM, {"a.py": None, "b.py": QUERY}, {"a.py": QUERY}) == []
    assert severities("pattern", ORM, {"a.py": QUERY + QUERY}, {"a.py": QUERY}) == ["MAJOR"]
    legacy = "const a = require('a')\n"
    assert severities("pattern", ESM, {"a.js": legacy + "require('b')\n"}, {"a.js": legacy}) == []


def test_growing_use_of_an_idiom_is_a_note():
    old = "import os\nos.path.join(a, b)\n"
    [judgement] = judgements(
        "pattern", "Paths | pathlib", {"a.py": old + "os.path.isdir(c)\n"}, {"a.py": old}
    )
    assert judgement.violations == ()
    assert [(note.path, note.line) for note in judgement.notes] == [("a.py", 3)]


def test_a_part_already_in_another_language_may_grow():
    before = {**GO, "services/legacy/a.py": "x = 1\n"}
    assert severities("pattern", "Language | Go", {"services/legacy/b.py": CODE}, before) == []
    assert severities("pattern", "Language | Go", {"services/pricing/b.py": CODE}, before) == ["MAJOR"]


def test_code_split_off_from_an_old_file_is_not_a_new_language():
    before = {"a.py": CODE + "x = 1\n"}
    assert severities("pattern", "Language | Go", {"a.py": "x = 1\n", "b.py": CODE}, before) == []


def test_pages_of_another_package_are_not_the_pages_router():
    before = {"apps/admin/package.json": '{"dependencies": {"vite": "5"}}'}
    assert severities("pattern", APP, {"apps/admin/src/pages/A.tsx": PAGE}, before) == []


def test_honoured_needs_new_code_that_uses_the_choice():
    assert is_honoured("pattern", "Paths | pathlib", {"a.py": "from pathlib import Path\n"})
    assert not is_honoured("pattern", "Paths | pathlib", {"a.py": "# see Path(x)\nx = 1\n"})
    assert not is_honoured("pattern", "Language | Go", {"Makefile": "all:\n"})


def test_through_the_command(repo):
    base = repo.commit({"decisions.md": table(("Concurrency", "asyncio"), ("Paths", "pathlib"))})
    repo.write({"app/a.py": "from pathlib import Path\n" + THREAD})
    report = repo.verify("--since", base)
    assert [each["status"] for each in report["decisions"]] == ["drifted", "honoured"]
    assert [(each["path"], each["line"]) for each in report["findings"]] == [("app/a.py", 3)]
