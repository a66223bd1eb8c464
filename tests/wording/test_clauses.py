"""The clause reader, and the technology rules and bans that come of it."""

import pytest
from support.judging import decision, rules_for, violations

from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.wording.statements import read_decision


def sides(subject, choice):
    mentions = read_decision(decision(subject, choice), built_in_catalog()).mentions
    return ", ".join(
        f"{each.stance} {each.text}" for each in mentions if each.technologies or each.categories
    )


@pytest.mark.parametrize(
    ("subject", "choice", "expected"),
    [
        ("Database", "Postgres via Prisma", "chosen Postgres, chosen Prisma"),
        ("Frontend", "React + Vite", "chosen React, chosen Vite"),
        ("State", "Zustand, not Redux", "chosen Zustand, rejected Redux"),
        ("State", "Zustand over Redux or MobX", "chosen Zustand, rejected Redux, rejected MobX"),
        ("API", "GraphQL over WebSocket", "chosen GraphQL, chosen WebSocket"),
        ("Cache", "Redis (fallback Memcached)", "chosen Redis, allowed Memcached"),
        ("Tests", "Replace Jest with Vitest", "rejected Jest, chosen Vitest"),
        ("Tests", "Do not replace Jest with Vitest", "chosen Jest, rejected Vitest"),
        ("Queue", "Move from Celery to Dramatiq", "rejected Celery, chosen Dramatiq"),
        ("State", "~~Redux~~ Zustand", "rejected Redux, chosen Zustand"),
        ("Data access", "No ORM", "rejected ORM"),
        ("Experiments", "Weights & Biases", "chosen Weights & Biases"),
        ("Web framework", "Express", "chosen Express"),
        ("Shipping", "express delivery by default", ""),
        ("Editor", "Works with any AI agent", ""),
        (
            "Packages",
            "pnpm (npm/yarn lockfiles must not be committed)",
            "chosen pnpm, mentioned npm, mentioned yarn",
        ),
        ("状态管理", "使用 Zustand，不使用 Redux", "chosen Zustand, rejected Redux"),
    ],
)
def test_sides(subject, choice, expected):
    assert sides(subject, choice) == expected


def imports(path, name):
    return {path: f"import {name}\n" if path.endswith(".py") else f"import x from '{name}'\n"}


SCOPED_TESTS = [("Testing Framework (Frontend)", "Vitest")]
CASES = [
    ("State", "Zustand", imports("a.ts", "jotai"), "MAJOR Jotai"),
    ("State", "Zustand", imports("a.ts", "zustand/middleware"), ""),
    ("State", "Zustand", imports("a.test.ts", "jotai"), "MINOR Jotai"),
    ("State", "Zustand, not Jotai", imports("a.test.ts", "jotai"), "MAJOR Jotai"),
    ("State", "Zustand (app state) + XState (graph/node machines)", imports("src/a.ts", "xstate"), ""),
    (
        "Frontend stack",
        "React + Jotai",
        imports("packages/desktop/src/renderer/a.ts", "zustand"),
        "MAJOR Zustand",
    ),
    ("HTTP client", "built-in fetch", imports("a.ts", "axios"), "MINOR Axios"),
    ("HTTP client", "httpx", imports("a.ts", "axios"), ""),
    ("Database", "Postgres; SQLite in tests", imports("tests/test_a.py", "sqlite3"), ""),
    ("Database", "Postgres; SQLite in tests", imports("app/a.py", "sqlite3"), "MAJOR SQLite"),
    ("Cache", "Redis", imports("a.py", "psycopg"), ""),
    ("Data access", "No ORM", imports("a.py", "peewee"), "MAJOR Peewee"),
    ("Validation", "Hand-rolled, no library", imports("a.ts", "zod"), "MAJOR Zod"),
    (
        "Dependencies",
        "Never import `pad-everything`",
        imports("a.ts", "pad-everything"),
        "MAJOR pad-everything",
    ),
    ("Safety", "Never `eval`", {"a.py": "eval(x)\n"}, "MAJOR `eval`"),
    ("Safety", "Never `eval`", {"a.py": "model.eval()\n"}, ""),
    ("Web framework", "WhirlWeb", imports("a.py", "flask"), "MAJOR Flask"),
    ("Styling", "No CSS modules", imports("a.tsx", "./a.module.css"), "MAJOR CSS Modules"),
    ("Lint + format", "Biome", {".prettierrc.json": "{}"}, "MAJOR Prettier"),
    ("Broker client", "confluent-kafka", imports("a.py", "kafka"), "MINOR kafka-python"),
    (
        "Tests",
        "pytest",
        {"tests/a.py": "import unittest\nclass T(unittest.TestCase): ...\n"},
        "MINOR unittest",
    ),
    ("Tests", "pytest", imports("tests/a.py", "unittest.mock"), ""),
    ("Boilerplate", "Records; avoid Lombok", {"A.java": "import lombok.Data;"}, "MAJOR Lombok"),
    ("Python packaging", "Poetry", {"Pipfile": ""}, "MAJOR Pipenv"),
    ("Clients", "Plain REST endpoints", {"a.graphql": "type A"}, "MAJOR GraphQL"),
    ("Database", "MySQL; SQLite for tests", {"config/database.yml": "test:\n  adapter: sqlite3\n"}, ""),
    ("Naming", "Classes are CamelCase", {"a.py": "class GiftCard: ...\nclass bad: ...\n"}, "MINOR `bad`"),
    ("Revisions", "Never drop columns", {"1.sql": "ALTER TABLE a DROP b;"}, "MAJOR column `a.b` dropped"),
    ("Runtime", "Node.js 20 LTS", {"Dockerfile": "FROM node:18-alpine"}, "MINOR Node.js 18-alpine"),
    ("Runtime", "Node.js 20+", {".nvmrc": "v22.1.0"}, ""),
    ("Python", "3.12", {".python-version": "3.9.18"}, "MINOR Python 3.9.18"),
    (
        "Language",
        "Python 3.12",
        {".python-version": "3.13", "setup.cfg": "[options]\npython_requires = >=3.9"},
        "",
    ),
    ("Language", "Python 3.10 - 3.12", {".python-version": "3.11"}, ""),
    ("Commander", "^11.1.0 - CLI argument parsing", imports("a.js", "yargs"), "MAJOR yargs"),
    ("Framework", "Nuxt 3", {"package.json": '{"dependencies": {"nuxt": "^2.17.0"}}'}, "MINOR Nuxt ^2.17.0"),
    ("GUI toolkit", "PySide6", imports("a.py", "PyQt6"), "MINOR PyQt"),
    ("Datos", "Drizzle ORM para modelado de todos los datos", imports("a.ts", "typeorm"), "MAJOR TypeORM"),
    (
        "Hashing of passwords",
        "Argon2",
        {"s.py": "PASSWORD_HASHERS = [\n 'a.hashers.BCryptHasher']"},
        "MAJOR bcrypt",
    ),
    (
        "Hashing of passwords",
        "Argon2",
        {"s.py": "PASSWORD_HASHERS = ['a.hashers.Argon2', 'a.hashers.BCryptHasher']"},
        "",
    ),
    ("Frontend language", "TypeScript", {"backend/a.js": "export const a = 1\n"}, ""),
    ("Language", "Python", {"i18n/en.ts": '<?xml version="1.0"?>\n<TS version="2.1"/>\n'}, ""),
    ("Packaging", "`pyproject.toml` only", {"setup.py": "setup()\n"}, "MAJOR setup.py"),
    ("Packaging", "`pyproject.toml` only", {"app/setup.py": "setup()\n"}, ""),
    (
        "UI",
        "No shadcn",
        {"components.json": '{"$schema": "https://ui.shadcn.com/schema.json"}'},
        "MAJOR shadcn/ui",
    ),
    ("Lint config", "Only `eslint.config.js`", {".eslintrc.json": "{}"}, "MAJOR .eslintrc.json"),
    ("UI", "No shadcn", {"components.json": '{"$schema": "https://example.com/parts.json"}'}, ""),
    ("Geocoding", "Stay away from `zonefinder`", {"a.py": "import zonefinder\n"}, "MAJOR zonefinder"),
    ("Moment.js", "Not allowed in new code", imports("a.ts", "moment"), "MAJOR Moment.js"),
    ("Maps", "`zonefinder` must not be used anywhere", {"a.py": "import zonefinder\n"}, "MAJOR zonefinder"),
    ("Persistence", "Hand-written queries rather than an ORM", {"a.py": "import psycopg\n"}, ""),
    ("ORM", "Not used", imports("a.ts", "typeorm"), "MAJOR TypeORM"),
    ("Logging: our own", "Hand-rolled logger", imports("a.ts", "winston"), "MAJOR Winston"),
    ("Logging", "Hand-rolled logger, chalk for colour", imports("a.ts", "winston"), "MAJOR Winston"),
    ("Logging", "Hand-rolled wrapper around Pino", imports("a.ts", "pino"), ""),
    ("日志策略", "自研 Logger", imports("a.ts", "winston"), "MAJOR Winston"),
]


@pytest.mark.parametrize(("subject", "choice", "files", "expected"), CASES)
def test_what_is_drift(subject, choice, files, expected):
    assert (
        ", ".join(f"{each.severity} {each.found}" for each in violations(subject, choice, files)) == expected
    )


def test_rows_for_two_parts_of_a_project():
    def drifts(path):
        return bool(
            violations("Testing Framework (CLI)", "Jest", imports(path, "vitest"), other_rows=SCOPED_TESTS)
        )

    assert drifts("cli/a.test.ts") and not drifts("frontend/a.test.ts")


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("Errors", "No surprises"),
        ("Scope", "Docked panel, not floating"),
        ("Tone", "Click-free and swift"),
    ],
)
def test_unclear_wording_gives_no_rule(subject, choice):
    assert rules_for(subject, choice) == ()


def test_a_version_column_is_about_the_whole_choice():
    def versions(choice):
        reading = read_decision(decision("Tool", choice, version="4.x"), built_in_catalog())
        return [each.version for each in reading.mentions]

    assert (versions("Django"), versions("Django Trimmer")) == (["4.x"], [""])
