"""Each qualifier means the same under every kind of rule."""

import pytest
from support.judging import rules_for, violations

from driftcheck.rules.registry import KINDS

# A row of each kind, a file, and what the file holds before and after it drifts.
ROWS = {
    "technology": ("State management", "Zustand", "a.ts", None, "import 'mobx'\n"),
    "ban": ("Dates", "No Moment.js", "a.ts", None, "import 'moment'\n"),
    "pattern": ("Data access", "No raw SQL", "a.py", None, 'db.execute("SELECT a FROM b")\n'),
    "auth": ("Password hashing", "Argon2id", "a.py", None, "import hashlib\nhashlib.md5(password)\n"),
    "policy": ("Dependencies", "Standard library only", "a.py", None, "import yaml\n"),
    "placement": ("Layering", "`core/` must not import Flask", "core/a.py", None, "import flask\n"),
    "api": ("Public API", "No breaking changes", "a.py", "def load(a): ...\n", "def load(a, b): ...\n"),
    "schema": ("Schema", "Frozen", "migrations/2.sql", None, "ALTER TABLE a DROP COLUMN b;\n"),
    "naming": ("Naming", "snake_case functions", "a.py", None, "def loadTour(): ...\n"),
    "convention": ("Leftovers", "No TODO comments", "a.py", None, "# TODO: ask the bank\n"),
    "value": ("Retries", "`MAX_RETRIES` = 3", "a.py", "MAX_RETRIES = 3\n", "MAX_RETRIES = 5\n"),
}
each_kind = pytest.mark.parametrize("kind", ROWS)


def severities(kind, wording, folder="shop"):
    subject, choice, name, before, after = ROWS[kind]
    path = f"{folder}/{name}"
    found = violations(subject, wording.format(choice), {path: after}, {path: before} if before else None)
    return {violation.severity for violation in found}


def test_every_kind_has_a_row():
    assert ROWS.keys() == {kind.name for kind in KINDS}


@each_kind
def test_the_plain_row_is_of_its_kind(kind):
    assert kind in {rule.kind for rule in rules_for(*ROWS[kind][:2])}
    assert severities(kind, "{}") == {"MINOR" if kind == "naming" else "MAJOR"}


@each_kind
@pytest.mark.parametrize(
    "wording",
    ["Ideally {}", "Preferably: {}", "{} where possible", "{}, if possible", "{} (ideally)", "Prefer {}"],
)
def test_a_hedge_is_minor(kind, wording):
    assert severities(kind, wording) == {"MINOR"}


@each_kind
@pytest.mark.parametrize(
    "wording",
    [
        *("Previously: {}", "Formerly {}", "{} (no longer applies)", "Undecided (previously {})"),
        *("{} if the team agrees", "If we go public, {}", "{}, unless it is urgent", "{} once 2.0 is out"),
        "{}, except for the odd case",
    ],
)
def test_the_past_and_a_condition_give_no_rule(kind, wording):
    assert rules_for(ROWS[kind][0], wording.format(ROWS[kind][1])) == ()


@each_kind
@pytest.mark.parametrize(
    "wording", ["{} unless approved", "{}, unless explicitly approved", "{} (ask first)", "{}; ask first"]
)
def test_a_way_to_approval_changes_nothing(kind, wording):
    assert severities(kind, wording) == severities(kind, "{}")


@each_kind
@pytest.mark.parametrize(
    "wording",
    [
        *("{}, except in `legacy/`", "{} except in legacy/", "{} (except `legacy/` and `old/`)"),
        *("{}. `legacy/` is exempt.", "{}; exception: `legacy/**`", "Except in `legacy/`, {}"),
        *("{}, only in `shop/`", "{} (only in `shop/`)", "In `shop/`: {}", "Only in `shop/`, {}"),
    ],
)
def test_a_scope(kind, wording):
    assert severities(kind, wording) == severities(kind, "{}")
    assert severities(kind, wording, "legacy") == set()


@each_kind
def test_a_wildcard_is_one_step_of_a_path(kind):
    wording = "{}, except in `src/*/old/`"
    assert severities(kind, wording, "src/a/old") == set()
    assert severities(kind, wording, "src/a/b/old") == severities(kind, "{}")


@pytest.mark.parametrize(
    ("choice", "module", "expected"),
    [
        ("Prefer date-fns over Moment", "moment", {"MAJOR"}),
        ("Prefer date-fns, never Moment", "moment", {"MAJOR"}),
        ("No Moment.js, and ideally no Luxon", "moment", {"MAJOR"}),
        ("No Moment.js, and ideally no Luxon", "luxon", {"MINOR"}),
        ("Previously Luxon, now date-fns", "luxon", {"MINOR"}),
        ("date-fns, or Luxon if time zones matter", "luxon", set()),
        ("date-fns, or Luxon if time zones matter", "dayjs", {"MINOR"}),
    ],
)
def test_a_qualifier_reaches_only_its_own_statement(choice, module, expected):
    found = violations("Dates", choice, {"a.ts": f"import '{module}'\n"})
    assert {violation.severity for violation in found} == expected


def test_a_file_that_moves_out_of_an_excepted_folder_is_new(repo):
    row = "| Decision | Choice |\n|---|---|\n| Naming | snake_case functions, except in `legacy/` |\n"
    repo.commit({"decisions.md": row, "legacy/tour.py": "def loadTour():\n    return 1\n"})
    repo.git("mv", "legacy/tour.py", "tour.py")
    assert [finding["path"] for finding in repo.verify("--since", "HEAD")["findings"]] == ["tour.py"]


def test_a_rule_that_needs_a_view_which_a_language_lacks_says_so(repo):
    repo.commit({"decisions.md": "| Decision | Choice |\n|---|---|\n| Public API | No breaking changes |\n"})
    repo.commit({"Tour.swift": "public func load() {}\n"})
    repo.write({"Tour.swift": "public func read() {}\n"})
    report = repo.verify("--since", "HEAD")
    assert [note["path"] for note in report["notes"] if note["kind"] == "unseen"] == ["Tour.swift"]
