"""Placement rows: the sentences that give a rule, and the changes that break one."""

import pytest
from support.judging import rules_for, violations
from support.repo import table

CORE = "`core/` must not use `web/`"
DB = "database access only in `app/db/`"


def summaries(subject, choice):
    return [rule.summary for rule in rules_for(subject, choice) if rule.kind == "placement"]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("core/ never imports from web/", CORE),
        ("`core/` does not depend on `web/` - enforced in CI", CORE),
        ("`web/` may import `core/`, never the reverse", CORE),
        ("`web/` imports `core/` (not the other way round)", CORE),
        ("No imports from `web/` in `core/`", CORE),
        ("No imports from `core/` to `web/`", CORE),
        ("Nothing in `core/` imports from `web/`", CORE),
        ("`core/` has no dependency on `web/`", CORE),
        ("`web/` must not be imported by `core/`", CORE),
        ("Hexagonal: `core/` imports nothing from `web/`, `cli/` may import both", CORE),
        ("`core/` must not import `web/` (except `core/compat.py`)", f"{CORE}, except `core/compat.py`"),
        ("`core/` cannot import `web/`, `cli/` or Flask", "`core/` must not use `web/`, `cli/` or Flask"),
        ("The domain layer must not depend on the UI layer", "domain layer must not use UI layer"),
        ("Keep React out of `src/core/`", "`src/core/` must not use React"),
        ("`core/` is framework-free", "`core/` must not use a framework"),
        ("api → domain ← infrastructure", "domain must not use api or infrastructure"),
        ("`core` → `cli`", "`core` must not use `cli`"),
        ("`cli` → `core`", "`core` must not use `cli`"),
        ("Features must not import each other", "the folders in Features must not import each other"),
        (
            "`core/` depends only on `shared/` and the standard library",
            "`core/` may import no other folder of the project, except `shared/`",
        ),
        ("DB access only in `app/db/`", DB),
        ("`web/` is off limits to `core/`", CORE),
        ("Others call `app/pay/`, never Stripe directly", "Stripe only in `app/pay/`"),
        ("`core/` knows nothing about `web/`", CORE),
        ("Code in `core/` cannot use `web/`", CORE),
        ("Keep `stripe` inside `app/pay/`", "`stripe` only in `app/pay/`"),
        ("The `stripe` package is restricted to `app/pay/`", "`stripe` only in `app/pay/`"),
        ("All queries live in `app/db/`", DB),
        ("No database access outside `app/db/`", DB),
        ("Only `app/db/` talks to the database", DB),
        ("SQLAlchemy 2.0, confined to `app/db/`", "SQLAlchemy only in `app/db/`"),
        ("`app/db/` is the only package that imports SQLAlchemy", "SQLAlchemy only in `app/db/`"),
        ("`@acme/pay` must not be imported outside `src/pay/**`", "`@acme/pay` only in `src/pay/**`"),
    ],
)
def test_wording(choice, expected):
    assert summaries("Layering", choice) == [expected]


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("Layout", "Components only in `src/components/`"),
        ("Layout", "Source lives in `src/`"),
        ("Storage format", "`json`, not `pickle`"),
        ("Data layer", "Plain SQL, no ORM"),
        ("Config", "Secrets only in `.env`"),
        ("Imports", "Users cannot import CSV"),
        ("Auth", "`user_id` only in `auth/`"),
        ("Database", "SQLite in `data/app.db` only"),
        ("Database", "`sqlite3` only"),
        ("Database access", "`asyncpg` only"),
        ("Frontend", "React lives in `web/`"),
        ("Frontend", "Frontend never calls the backend directly"),
        ("Styling", "Tailwind only in components"),
        ("Layering", "`core/` may import `web/`"),
        ("Layering", "`core/` must not import `web/` unless there is no other way"),
        ("Layering", "~~`core/` must not import `web/`~~ Anything goes"),
        ("Layering", "Features must not import each other's internals"),
        ("Architecture", "ingest → parse → store"),
        ("Fallback", "`cli` → `core`"),
    ],
)
def test_look_alikes_give_no_rule(subject, choice):
    assert summaries(subject, choice) == []


GO = {"go.mod": "module example.com/shop\n", "internal/api/a.go": "package api\n"}
PY = {"core/__init__.py": "", "web/__init__.py": "", "web/urls.py": "A = 1\n"}
WORKSPACE = {
    "packages/core/package.json": '{"name": "@acme/core"}',
    "packages/ui/package.json": '{"name": "@acme/ui"}',
    "packages/ui/src/index.ts": "export const a = 1\n",
}
FEATURES = {"src/features/cart/a.ts": "", "src/features/user/b.ts": "", "src/features/types.ts": ""}
NO_WEB = "`core/` must not import `web/`"
ONLY_DB = "DB access only in `app/db/`"
NO_QUERIES = "Handlers never query the database directly"
USES_WEB = "from web.urls import A\n\nprint(A, 'link')\n"

DRIFT = [
    (NO_WEB, PY, {"core/a.py": "def f():\n    import web.urls\n"}, 2),
    (NO_WEB, PY, {"core/a.py": "import importlib\nimportlib.import_module('web.urls')\n"}, 2),
    (NO_WEB, {}, {"shop/core/a.py": "from shop.web import urls\n"}, 1),
    (NO_WEB, {"shop/web/__init__.py": ""}, {"shop/core/a.py": "from .. import web\n"}, 1),
    (NO_WEB, PY | {"cli/a.py": USES_WEB}, {"cli/a.py": None, "core/a.py": USES_WEB}, 1),
    (NO_WEB, {}, {"src/core/a.ts": "export { a } from '../web/a'\n"}, 1),
    (NO_WEB, {}, {"src/core/a.ts": "import type { A } from '@/web/a'\n"}, 1),
    (NO_WEB, {"src/web/mod.rs": "", "src/lib.rs": ""}, {"src/core/a.rs": "use crate::web::Page;\n"}, 1),
    ("`crate::core` must not use `crate::web`", {"src/web.rs": ""}, {"src/core.rs": "use crate::web::A;"}, 1),
    ("`shop.core` must not import `shop.web`", {"shop/web.py": ""}, {"shop/core.py": "import shop.web"}, 1),
    ("`app/` must not import `app/old/`", {"app/old/a.py": ""}, {"app/b.py": "from app.old import a"}, 1),
    ("`@acme/core` must not import `@acme/ui`", WORKSPACE, {"packages/core/a.ts": "import '@acme/ui'"}, 1),
    ("`core` must not import `ui`", WORKSPACE, {"packages/core/src/a.ts": "import '@acme/ui'"}, 1),
    (
        "`internal/core` must not import `net/http`",
        GO,
        {"internal/core/a.go": 'package a\nimport "net/http"'},
        2,
    ),
    ("api → core", GO, {"internal/core/a.go": 'package a\nimport "example.com/shop/internal/api"'}, 2),
    ("Services must not import controllers", {}, {"src/a/a.service.ts": "import './a.controller'"}, 1),
    ("No cross-feature imports", FEATURES, {"src/features/cart/c.ts": "import '../user/b'"}, 1),
    ("`core/` may only import `shared/`", PY, {"core/a.py": "import os\nfrom web import urls"}, 2),
    ("Renderer never opens SQLite directly", {}, {"src/renderer/a.ts": "import 'better-sqlite3'"}, 1),
    ("`core/` imports no framework", {}, {"core/a.py": "from flask import g"}, 1),
    ("`yaml` only in `app/config.py`", {}, {"app/main.py": "import yaml"}, 1),
    (ONLY_DB, {}, {"app/routes/a.py": "import psycopg\n"}, 1),
    (ONLY_DB, {}, {"app/routes/a.py": "def f(db):\n    return db.query(User).all()\n"}, 2),
    (
        ONLY_DB,
        {},
        {"app/routes/a.py": 'def f(c):\n    c.execute(\n        """\n SELECT a FROM b"""\n    )\n'},
        2,
    ),
    (ONLY_DB, {}, {"app/views.py": "def f():\n    return User.objects.filter(a=1)\n"}, 2),
    (ONLY_DB, {}, {"app/models/a.py": "import sqlalchemy\n\nsession.execute(a)\n"}, 3),
    (NO_QUERIES, {}, {"handlers/a.go": "package a\nfunc f() {\n\ts.db.QueryRowContext(ctx, q)\n}"}, 3),
    (NO_QUERIES, {}, {"src/handlers/a.ts": "await client.query(`SELECT 1 FROM a`)"}, 1),
    (NO_QUERIES, {}, {"src/handlers/a.ts": "await db\n  .select()\n  .from(users)"}, 2),
    (NO_QUERIES, {}, {"src/handlers/a.rs": 'fn f() { sqlx::query!("x"); }'}, 1),
    ("All API calls go through `src/api.ts`", {}, {"src/a.tsx": "\nawait fetch('/a')"}, 2),
    ("Env vars are read only in `src/config.ts`", {}, {"src/a.ts": "use(process.env.A)"}, 1),
    ("`os.environ` only in `app/config.py`", {}, {"app/a.py": "import os as o\no.environ['A']"}, 2),
]
HARMLESS = [
    (NO_WEB, PY, {"core/a.py": "# import web\nTEXT = 'from web import urls'\n"}),
    (NO_WEB, PY | {"core/web/__init__.py": ""}, {"core/a.py": "from .web import x\nimport core.web\n"}),
    (NO_WEB, PY, {"web/core/a.py": "from web import urls\n"}),
    (NO_WEB, PY, {"plugins/core/a.py": "from web import urls\n"}),
    (NO_WEB, PY, {"tests/core/test_a.py": "from web import urls\n"}),
    (NO_WEB, PY, {"core/a.py": "from aiohttp import web\nimport web3\n"}),
    (NO_WEB, PY | {"core/a.py": USES_WEB}, {"core/a.py": None, "core/b.py": USES_WEB}),
    (NO_WEB, PY | {"core/a.py": USES_WEB}, {"core/a.py": f"import os\n{USES_WEB}"}),
    (NO_WEB, {}, {"src/core/a.ts": "import a from 'react-dom/web/a'\nimport '../webhooks/a'"}),
    (f"{NO_WEB} (except `core/compat.py`)", PY, {"core/compat.py": USES_WEB}),
    (f"{NO_WEB}; type imports are fine", {}, {"core/a.ts": "import type { A } from '../web/a'"}),
    (f"{NO_WEB}, except for types", PY, {"core/a.py": "if TYPE_CHECKING:\n    from web import urls\n"}),
    (
        "`internal/core` must not import `internal/api`",
        GO,
        {"internal/core/a.go": 'package a\nimport "k8s.io/api"'},
    ),
    ("No cross-feature imports", FEATURES, {"src/features/cart/c.ts": "import './a'\nimport '../types'"}),
    ("`core/` may only import `web/`", PY, {"core/a.py": "import requests\nfrom web import urls"}),
    ("`redis` only in `app/cache/`", {"app/redis.py": ""}, {"app/a.py": "from . import redis"}),
    ("`sqlalchemy` only in `app/db/`", {}, {"alembic/versions/a.py": "import sqlalchemy"}),
    ("`sqlalchemy` only in `app/db/`", {}, {"tests/conftest.py": "import sqlalchemy"}),
    ("`sqlalchemy` only in `app/db/`", {}, {"requirements.txt": "sqlalchemy\n"}),
    ("`sqlalchemy` only in `app/db/`", {}, {"backend/app/db/a.py": "import sqlalchemy"}),
    ("`sqlalchemy` only in `app/db/`", {}, {"app/db.py": "import sqlalchemy"}),
    ("`sqlalchemy` must not be imported outside `app/db/`", {}, {"app/db/a.py": "import sqlalchemy"}),
    ("Drizzle only in `src/db/`", {}, {"drizzle.config.ts": "import 'drizzle-kit'"}),
    ("Keep React out of `core/`", {}, {"ui/a.ts": "import 'react'\nimport 'vue'"}),
    (
        ONLY_DB,
        {},
        {"app/routes/a.py": "from sqlalchemy.orm import Session\nfrom sqlalchemy.exc import NoResultFound"},
    ),
    (ONLY_DB, {}, {"app/models/a.py": "from sqlalchemy import Column\n"}),
    (
        ONLY_DB,
        {},
        {"app/a.py": "# db.query(a)\nframe.query('a > 1')\nsession.get(url)\nprint('select a from b')"},
    ),
    (ONLY_DB, {}, {"app/a.py": "prompt.run('Select a file from the list')"}),
    (NO_QUERIES, {}, {"handlers/a.go": "package a\nfunc f() { r.URL.Query(); tmpl.Execute(w, a) }"}),
    (NO_QUERIES, {}, {"src/handlers/a.ts": "import type { A } from '@prisma/client'\nuse(req.query.a)"}),
    ("All API calls go through `src/api.ts`", {}, {"src/a.ts": "store.fetch()\nrefetch()\n// fetch(a)"}),
    ("All API calls go through `src/api.ts`", {}, {"src/a.ts": "const { fetch } = useUsers()\nfetch()"}),
]


@pytest.mark.parametrize(("choice", "before", "after", "line"), DRIFT)
def test_drift(choice, before, after, line):
    (found,) = violations("Layering", choice, after, before)
    assert (found.severity, found.path, found.line) == ("MAJOR", list(after)[-1], line)


@pytest.mark.parametrize(("choice", "before", "after"), HARMLESS)
def test_harmless(choice, before, after):
    assert violations("Layering", choice, after, before) == []


def test_what_a_layer_may_not_use_is_not_banned_elsewhere():
    assert violations("Domain", "Must not import Django", {"domain/a.py": "import django"})
    assert violations("Domain", "Must not import Django", {"web/a.py": "import django"}) == []


def test_a_move_into_a_forbidden_folder_blocks(repo):
    repo.commit(PY | {"decisions.md": table(("Layering", NO_WEB)), "cli/link.py": USES_WEB})
    repo.git("mv", "cli/link.py", "core/link.py")
    for _ in ("derived", "cached"):
        report = repo.verify("--since", "HEAD", "--no-log")
        assert report["blocking"]
        assert [(each["path"], each["line"]) for each in report["findings"]] == [("core/link.py", 1)]
