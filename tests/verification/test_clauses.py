import json

import pytest
from support.repo import table

HASH = 'package invite\n\nimport "golang.org/x/crypto/bcrypt"\n\nvar cost = bcrypt.MinCost\n'


def clauses_of(repo, row):
    repo.commit({"decisions.md": table(row)})
    [decision] = repo.verify("--since", "HEAD")["decisions"]
    return " | ".join(
        f"{clause['text']}{'?' if clause['status'] == 'unchecked' else ''}" for clause in decision["clauses"]
    )


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (("Database", "Postgres via Prisma"), "Postgres | via Prisma"),
        (("Database", "Postgres; SQLite for tests"), "Postgres | SQLite for tests"),
        (("State", "Zustand, because it is small"), "Zustand, because it is small"),
        (("Tests", "Vitest; every test tells a story"), "Vitest | every test tells a story?"),
        (("Validation", "Zod schemas in `schema.ts`"), "Zod schemas | in schema.ts?"),
        (("Validation", "Zod on every API input"), "Zod | on every API input?"),
        (("Cache", "Redis; Memcached if it gets slow"), "Redis | Memcached if it gets slow?"),
        (("Web framework", "`axum` 0.7"), "axum | version 0.7?"),
        (("Dependencies", "No new dependencies for this feature"), "No new dependencies for this feature"),
        (("Migrations", "One for each dialect; additive only"), "One for each dialect? | additive only"),
        (("Naming", "snake_case functions, short and telling"), "snake_case functions | short and telling?"),
        (("Retries", "`MAX_RETRIES` = 3, with jitter"), "MAX_RETRIES = 3 | with jitter?"),
        (("Releases", "Every second Tuesday"), "Every second Tuesday?"),
    ],
)
def test_each_word_of_a_row_is_in_a_clause_that_is_checked_or_not(repo, row, expected):
    assert clauses_of(repo, row) == expected


def test_every_format_shows_a_partial_row(repo):
    repo.commit({"decisions.md": table(("Passwords", "bcrypt, cost 12"))})
    repo.write({"invite/hash.go": HASH})
    [row] = repo.verify("--since", "HEAD")["decisions"]
    assert (row["status"], row["partial"]) == ("honoured", True)
    assert row["clauses"] == [
        {"text": "bcrypt", "status": "honoured", "path": "invite/hash.go", "line": 3},
        {"text": "cost 12", "status": "unchecked", "path": None, "line": None},
    ]

    def report(form):
        return repo.run("verify", "--since", "HEAD", "--format", form).stdout

    for form in ("text", "markdown", "github"):
        assert "partial" in report(form)
        assert "cost 12" in report(form)
        assert "1 of 1 decision checked (1 only in part)" in report(form)
    assert "bcrypt (invite/hash.go:3)" in report("text")
    assert json.loads(report("sarif"))["runs"][0]["properties"]["decisions"] == [row]


def test_only_the_broken_clause_has_drifted(repo):
    repo.commit({"decisions.md": table(("Database", "Postgres via Prisma"))})
    repo.write({"src/db.ts": "import { DataSource } from 'typeorm'\n"})
    [row] = repo.verify("--since", "HEAD")["decisions"]
    assert [(clause["status"], clause["path"]) for clause in row["clauses"]] == [
        ("untouched", None),
        ("drifted", "src/db.ts"),
    ]


@pytest.mark.parametrize(
    ("added", "line"),
    [("const other = 1\n", None), ("// create a second one\n", None), ("const b = create()\n", 3)],
)
def test_a_tick_needs_an_added_line_that_uses_the_choice(repo, added, line):
    store = "import { create } from 'zustand'\nconst a = create()\n"
    repo.commit({"decisions.md": table(("State", "Zustand")), "src/s.ts": store})
    repo.write({"src/s.ts": store + added})
    [clause] = repo.verify("--since", "HEAD")["decisions"][0]["clauses"]
    assert (clause["status"], clause["line"]) == ("honoured" if line else "untouched", line)


def test_the_text_claims_only_that_no_drift_was_seen(repo):
    repo.commit({"decisions.md": table(("Dependencies", "No new dependencies"))})
    repo.write({"app.py": "import json\n"})
    assert "no drift seen  Dependencies" in repo.run("verify", "--since", "HEAD").stdout


def test_a_written_rule_checks_what_the_wording_left(repo):
    rule = "```driftcheck\n- row: Passwords\n  forbid: {regex: MinCost}\n```\n"
    repo.commit({"decisions.md": table(("Passwords", "bcrypt, cost 12")) + "\n" + rule})
    repo.write({"invite/hash.go": HASH})
    [row] = repo.verify("--since", "HEAD")["decisions"]
    assert not row["partial"]
    assert [clause["status"] for clause in row["clauses"]] == ["honoured", "drifted"]


def test_a_password_in_a_row_is_in_no_clause(repo):
    assert "hunter2" not in clauses_of(repo, ("Database", "Postgres at postgres://app:hunter2@db/shop"))


def test_block_unchecked_gives_its_reason_when_nothing_changed(repo):
    repo.commit(
        {"decisions.md": table(("Releases", "Tuesdays")), ".driftcheck.yaml": "block_unchecked: true\n"}
    )
    done = repo.run("verify")
    assert done.returncode == 2
    assert "`block_unchecked` is set" in done.stdout
