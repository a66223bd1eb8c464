"""A choice that is abandoned, stood in for or never built."""

import pytest
from support.repo import table

ZOD = "import { z } from 'zod'\nexport const user = z.object({})\n"
PLAIN = "export const user = {}\n"
PG = "import psycopg\n\nconnection = psycopg.connect(URL)\n"


def found(repo, row, before, after):
    repo.commit({"decisions.md": table(tuple(row.split(" | "))), **before})
    repo.write(after)
    report = repo.verify("--since", "HEAD")
    return [f"{finding['severity']} {finding['found']}" for finding in report["findings"]]


@pytest.mark.parametrize(
    ("row", "before", "after", "expected"),
    [
        ("Validation | Zod", {"src/a.ts": ZOD}, {"src/a.ts": None}, ["MAJOR Zod is no longer used"]),
        ("Validation | Zod", {"src/a.ts": ZOD, "src/b.ts": ZOD}, {"src/a.ts": PLAIN}, []),
        ("Validation | Zod", {"scripts/a.ts": ZOD}, {"scripts/a.ts": None}, []),
        ("Validation | Ideally Zod", {"src/a.ts": ZOD}, {"src/a.ts": PLAIN}, ["MINOR Zod is no longer used"]),
        (
            "Utilities | Lodash",
            {"src/a.ts": "import _ from 'lodash'\n"},
            {"src/a.ts": "import * as R from 'ramda'\n"},
            ["MINOR Ramda"],
        ),
        (
            "Database | Postgres",
            {"app/db.py": PG},
            {"app/db.py": "import json\n"},
            ["MAJOR PostgreSQL is no longer used"],
        ),
        ("Database | Postgres", {"app/db.py": PG}, {"app/db.py": "import sqlalchemy\n"}, []),
        (
            "UI | React",
            {"package.json": '{"dependencies": {"react": "19"}}', "src/A.jsx": "import React from 'react'\n"},
            {"src/A.jsx": "export const A = () => <p />\n"},
            [],
        ),
        (
            "Tests | pytest",
            {"requirements-dev.txt": "pytest\n", "tests/test_a.py": "import pytest\n"},
            {"tests/test_a.py": "def test_a():\n    assert True\n"},
            [],
        ),
        (
            "CI | GitHub Actions",
            {".github/workflows/ci.yml": "on: push\n"},
            {".github/workflows/ci.yml": None},
            ["MAJOR GitHub Actions is no longer used"],
        ),
        (
            "CI | GitHub Actions",
            {".github/workflows/ci.yml": "on: push\n"},
            {".github/workflows/ci.yml": None, ".github/workflows/test.yml": "on: [pull_request]\n"},
            [],
        ),
        (
            "Releases | Made by ship-it",
            {".github/workflows/r.yml": "jobs:\n  a:\n    steps:\n      - uses: acme/ship-it@v2\n"},
            {".github/workflows/r.yml": "jobs:\n  a:\n    steps:\n      - run: ./release\n"},
            ["MAJOR `ship-it` is no longer used"],
        ),
        (
            "Slugs | slugsmith",
            {"requirements.txt": "slugsmith\n", "app/a.py": "from slugsmith import slug\n"},
            {"app/a.py": "def slug(text):\n    return text.lower()\n"},
            ["MAJOR `slugsmith` is no longer used"],
        ),
    ],
)
def test_the_last_use_of_a_choice_stays(repo, row, before, after, expected):
    assert found(repo, row, before, after) == expected


@pytest.mark.parametrize(
    ("comment", "is_stand_in"),
    [
        ("# TODO: replace with real Stripe call", True),
        ("# Stripe stub: always succeeds", True),
        ("# In production this would call Stripe", True),
        ("# For now we skip Stripe and mark the order paid", True),
        ('"""Simulates the Stripe API."""', True),
        ("# Temporary: log it instead of Stripe until we have a key", True),
        ("# TODO: handle Stripe webhooks", False),
        ("# Stripe wants amounts in cents", False),
        ("# Fallback for when Stripe is unavailable: a stand-in for Stripe", False),
        ("# See https://stripe.com/docs, TODO", False),
        ('note = "TODO: integrate Stripe"', False),
    ],
)
def test_code_that_says_it_stands_in(repo, comment, is_stand_in):
    after = {"shop/pay.py": f"def charge(order):\n    {comment}\n    return True\n"}
    assert found(repo, "Payments | Stripe", {}, after) == ["MAJOR a stand-in for Stripe"] * is_stand_in


def test_a_plan_for_more_of_a_choice_that_is_in_use_is_no_stand_in(repo):
    before = {"shop/pay.py": "import stripe\n"}
    after = {"shop/refund.py": "# TODO: call Stripe\ndef refund():\n    pass\n"}
    assert found(repo, "Payments | Stripe", before, after) == []


def test_a_use_through_the_projects_wrapper_is_no_stand_in(repo):
    code = (
        "import { stripe } from './client'\n// TODO: replace with Stripe Checkout\nstripe.charges.create()\n"
    )
    assert found(repo, "Payments | Stripe", {}, {"src/pay.ts": code}) == []


def test_choices_that_no_code_uses_are_listed_and_never_block(repo):
    rows = [
        ("Validation", "Zod"),
        ("State", "Zustand"),
        ("Linter", "Ruff"),
        ("Hosting", "Vercel"),
        ("Decoder", "`chainsplit`"),
        ("Base image", "`python:3.12-slim`"),
    ]
    manifest = '{"dependencies": {"zod": "4", "zustand": "5"}}'
    repo.commit({"decisions.md": table(*rows), "package.json": manifest, "src/a.ts": ZOD, "ruff.toml": "\n"})
    report = repo.verify("--all")
    assert not report["blocking"]
    assert [(note["kind"], note["decision"], note["line"]) for note in report["notes"]] == [
        ("never-built", "State", 4),
        ("never-built", "Decoder", 7),
        ("never-built", "Base image", 8),
    ]
    for command in ("review", "finish"):
        done = repo.run(command)
        assert done.returncode == 0
        assert "decisions.md:4: Zustand is chosen, and no code uses it" in done.stdout


def never_built(repo, decisions, files):
    repo.commit({"decisions.md": decisions, **files})
    return [note["decision"] for note in repo.verify("--all")["notes"] if note["kind"] == "never-built"]


def test_only_what_a_row_plainly_wants_is_never_built(repo):
    wanted = [("Sync", "Use Convex sync for signed-in users"), ("Provider", "Mistral"), ("Email", "Resend")]
    others = [
        ("Safety", "Templates escape content, and stripping tags prevents stored XSS in edge cases"),
        ("Source of truth", "Markdown as truth"),
        ("Invites", "`discord.gg/x`"),
        ("Browser tests", "Playwright (E2E, future)"),
        ("Shell", "pivoted Tauri → a served page"),
        ("Package manager", "pnpm or Yarn"),
        ("Build tool", "Maven/Gradle"),
    ]
    files = {"a.py": "x = 1\n", "b.ts": PLAIN}
    assert never_built(repo, table(*wanted, *others), files) == ["Sync", "Provider", "Email"]


@pytest.mark.parametrize(
    ("row", "files", "is_noted"),
    [
        ("Queue | AWS SQS", {"app/jobs.py": 'import boto3\nqueue = boto3.client("sqs")\n'}, False),
        ("Queue | AWS SQS", {"app/jobs.py": "# SQS one day\n", ".env.example": "SQS_URL=\n"}, True),
        ("Queue | AWS SQS", {"tests/test_jobs.py": 'kind = "sqs"\n', "notes.txt": "SQS\n"}, True),
        ("Storage | MinIO", {"src/files.ts": "export function moveToMinio() {}\n"}, False),
        ("Graphs | vis-network", {"static/vendor/vis-network.min.js": "\n"}, False),
        ("Database | PostgreSQL", {"pubspec.yaml": "dependencies:\n  postgres: ^2.6.1\n"}, False),
        ("Email | Resend", {"src/a.ts": "export function resend() {}\n"}, True),
        ("Email | Resend", {"src/a.ts": "export const key = process.env.RESEND_KEY\n"}, False),
        ("Bundler | Rollup", {"package.json": '{"devDependencies": {"vite": "6"}}'}, False),
        ("Database | Supabase", {"package.json": '{"dependencies": {"@prisma/client": "6"}}'}, False),
        ("Database | Supabase", {"package.json": '{"dependencies": {"@supabase/ssr": "1"}}'}, True),
        ("JSON | Jackson", {"build.gradle": "dependencies { implementation 'a:b-starter-web:1' }\n"}, False),
        ("Reports | bomkit-python-lib", {"requirements.txt": "bomkit-python-lib\n"}, False),
    ],
)
def test_a_choice_that_may_be_used_unseen_is_not_never_built(repo, row, files, is_noted):
    subject, choice = row.split(" | ")
    assert never_built(repo, table((subject, choice)), files) == [subject] * is_noted


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["src/main.ts"], ["Logging"]),
        (["src/App.tsx"], ["State"]),
        (["src/App.tsx", "server/main.ts"], ["Logging", "State"]),
        ([], ["Logging", "State"]),
    ],
)
def test_a_part_that_the_repository_lacks_may_be_built_elsewhere(repo, paths, expected):
    decisions = f"## Backend\n\n{table(('Logging', 'Winston'))}\n## Frontend\n\n{table(('State', 'Zustand'))}"
    assert never_built(repo, decisions, dict.fromkeys(paths, PLAIN)) == expected
