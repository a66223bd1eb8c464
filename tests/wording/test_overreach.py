"""Rows that say less than their words may seem to, and rows that are easily passed over."""

import pytest
from support.judging import rules_for, violations
from support.repo import table

RUST_TESTS = (
    'pub fn open() {}\n#[cfg(test)]\nmod tests {\n    const BRACE: &str = "}";\n'
    "    fn opens() { gate().unwrap(); }\n}\n"
)


def found(subject, choice, after, before=None):
    return [f"{each.severity} {each.found}" for each in violations(subject, choice, after, before)]


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("Cookies", "Never set one without `httpOnly`"),
        ("Errors", "Failures are converted to `TillError` from `@shop/log`"),
        ("Dependencies", "Don't add Node-only packages"),
        ("Edge code", "No Node-only imports"),
        ("Price list", "Lives in code, not the database"),
        ("Widget", "No tracking, no runtime deps"),
        ("Lazy loading", "The index loads on first use, not on import"),
        ("Maps", "Never call `maps.example.com`"),
    ],
)
def test_a_row_that_refuses_no_whole_thing_gives_no_rule(subject, choice):
    assert rules_for(subject, choice) == ()


def test_old_migrations_stay_and_new_ones_may_come():
    row = ("Migrations", "Generate a new migration, never edit an existing SQL file")
    before = {"migrations/0001.sql": "CREATE TABLE till (id int);\n"}
    assert found(*row, {"migrations/0002.sql": "ALTER TABLE till ADD name text;\n"}, before) == []


def test_a_dependency_on_a_package_is_no_place():
    manifest = {"package.json": '{"dependencies": {"ioredis": "5"}}'}
    assert found("Dependencies", "Don't add runtime deps on `ioredis`", manifest) == ["MAJOR ioredis"]


@pytest.mark.parametrize("choice", ["No `unwrap()` outside tests", "No `unwrap()` in production code"])
def test_rusts_tests_lie_within_the_products_files(choice):
    assert found("Errors", choice, {"src/gate.rs": RUST_TESTS}) == []
    broken = violations("Errors", choice, {"src/gate.rs": RUST_TESTS + "fn shut() { gate().unwrap(); }\n"})
    assert {each.line for each in broken} == {7}


def test_each_style_goes_with_the_things_before_it():
    row = ("Naming", "Slices are kebab-case, functions are camelCase, types are PascalCase")
    assert found(*row, {"a.ts": "export type Basket = {}\nexport function addUp() {}\n"}) == []
    assert found(*row, {"a.ts": "export type basket = {}\n"}) == ["MINOR `basket`"]


@pytest.mark.parametrize(
    ("choice", "severity"),
    [("SQLite for local development", "MINOR"), ("SQLite for development and production", "MAJOR")],
)
def test_a_choice_for_development_leaves_production_open(choice, severity):
    assert found("Database", choice, {"db.py": "import psycopg\n"}) == [f"{severity} PostgreSQL"]


def test_the_projects_own_name_speaks_for_all_of_it(repo):
    rows = table(("Sessions", "Till will not use Redis"), ("Jobs", "Courier will not use Celery"))
    repo.commit({"decisions.md": rows, "pyproject.toml": '[project]\nname = "till"\n'})
    repo.write({"a.py": "import celery\nimport redis\n"})
    assert [finding["found"] for finding in repo.verify("--since", "HEAD")["findings"]] == ["Redis"]


def test_a_later_paragraph_of_a_decision_binds(repo):
    record = "# ADR 1: Sessions\n\n## Decision\n\nSessions live in a cookie.\n\n"
    record += "Nonces must come from `crypto/rand`, never `math/rand`.\n"
    repo.commit({"docs/adr/0001-sessions.md": record})
    repo.write({"nonce.go": 'package till\n\nimport "math/rand"\n'})
    assert [finding["found"] for finding in repo.verify("--since", "HEAD")["findings"]] == ["math/rand"]


@pytest.mark.parametrize(
    ("text", "change", "expected"),
    [
        (
            "## Storage\n\n### Decision: aiosqlite, no ORM",
            "import sqlalchemy\n",
            "SQLAlchemy",
        ),
        ("## Rules\n\n- No `# type: ignore`", "total = 1  # type: ignore\n", "`type: ignore`"),
    ],
)
def test_an_instruction_with_a_colon_is_read(repo, text, change, expected):
    repo.commit({"AGENTS.md": f"# Till\n\n{text}\n"})
    repo.write({"a.py": change})
    findings = repo.verify("--discover", "--since", "HEAD")["findings"]
    assert [finding["found"] for finding in findings] == [expected]


def test_a_line_in_one_language_is_not_cited_for_another(repo):
    repo.commit({"decisions.md": table(("Language", "Python 3.11 (backend), TypeScript 5 (frontend)"))})
    repo.write({"backend/a.py": "total = 1\n"})
    report = repo.verify("--since", "HEAD")
    assert report["review"] == []
    [row] = report["decisions"]
    assert [one["status"] for one in row["clauses"] if "TypeScript" in one["text"]] == ["untouched"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [("import 'redux'\nconst store = make()\n", ["MAJOR Redux"]), ("import 'redux'\nmendRows()\n", [])],
)
def test_a_file_beside_src_is_a_one_off_script_only_if_it_runs_by_itself(code, expected):
    assert found("State management", "Zustand", {"stray.ts": code}, {"src/a.ts": "export {}\n"}) == expected


@pytest.mark.parametrize(
    ("subject", "choice", "change"),
    [
        ("Framework", "Next.js", {"jest.setup.js": "// Mock Next.js router\njest.mock('next/navigation')\n"}),
        ("Language", "TypeScript", {"upload/test-payload.js": "console.log('trying the upload')\n"}),
        ("Logging", "Winston", {"src/lib/vitals.ts": "export const log = () => console.warn(window.name)\n"}),
        (
            "Settings",
            "Bytes; it no longer calls json.dumps()",
            {"a.py": "import json\njson.dumps(1)\n"},
        ),
        ("Settings", "YAML over SQLite", {"a.py": "import psycopg\n"}),
        ("Language", "TypeScript", {"eslintrc.js": "module.exports = { root: true, rules: {} }\n"}),
        ("Payments", "Stripe", {"shop/config.py": '# Options: "mock" | "stripe"\nPROVIDER = "stripe"\n'}),
        ("Logging", "Pino", {"src/codec.benchmark.ts": "console.log(1)\n"}),
        ("Framework", "Fastify", {"deploy/hook.ts": "import express from 'express'\n"}),
        ("Paths", "Keep them in one file so `node` scripts agree", {"deno.json": "{}"}),
        ("Themes", "Our own names (Default, Ocean, Phosphor, Amber)", {"a.ts": "import 'lucide-react'\n"}),
        ("Exports", "Annotated with `responses=`", {"app/a.py": "def index(request):\n    return 1\n"}),
        (
            "First step",
            "Rebuild the minimal pnpm/Vitest workspace",
            {"package.json": '{"scripts": {"prepack": "npm run build"}}'},
        ),
    ],
)
def test_names_in_passing_and_helpers_files_give_no_finding(subject, choice, change):
    assert found(subject, choice, change) == []


def test_a_conclusion_after_so_is_chosen():
    assert found("State", "Context was too slow, so Zustand", {"a.ts": "import 'redux'\n"}) == ["MAJOR Redux"]


def test_a_freeze_for_a_numbered_milestone_does_not_block():
    manifest = {"package.json": '{"dependencies": {"dompurify": "3"}}'}
    assert found("Dependencies", "Zero new deps for v2.1", manifest) == ["MINOR `dompurify`"]


def test_an_orm_stands_on_its_database():
    assert found("Storage", "Prisma over SQLite", {"a.ts": "import 'mysql2'\n"}) == ["MAJOR MySQL"]


def test_only_what_is_chosen_and_would_show_is_never_built(repo):
    rows = [("Sound", "source → eq1 → eq2 → out"), ("Queries", "`azure-monitor-query`"), ("Jobs", "Celery")]
    later = "\n## Future testing plans\n\n" + table(("Browser tests", "Playwright"))
    repo.commit({"decisions.md": table(*rows, ("Automation", "n8n")) + later})
    repo.commit({"requirements.txt": "azure-monitor-query\n", "a.py": "import azure.monitor.query\n"})
    notes = repo.verify("--all")["notes"]
    assert [note["decision"] for note in notes if note["kind"] == "never-built"] == ["Jobs"]


def test_a_choice_for_one_folder_can_be_never_built(repo):
    repo.commit({"decisions.md": table(("Jobs", "Celery in `api/`")), "api/a.py": "A = 1\n"})
    assert [note["kind"] for note in repo.verify("--all")["notes"]] == ["never-built"]


def test_a_lock_files_line_honours_nothing(repo):
    repo.commit({"decisions.md": table(("Package manager", "npm")), "package-lock.json": "{}\n"})
    repo.write({"package-lock.json": '{"name": "till"}\n'})
    assert repo.verify("--since", "HEAD")["decisions"][0]["status"] == "untouched"


def test_a_script_that_is_installed_as_a_command_is_the_product():
    before = {"pyproject.toml": '[project.scripts]\ntill = "till.scripts.sell:main"\n'}
    after = dict.fromkeys(("till/scripts/sell.py", "till/scripts/mend.py"), "import typer\n")
    assert [each.path for each in violations("CLI parser", "docopt", after, before)] == [
        "till/scripts/sell.py"
    ]


def test_a_packages_own_instructions_say_what_it_may_not_import(repo):
    order = "# Queue\n\n- Don't import from `shared/*` or `apps/*`.\n"
    repo.commit({"packages/queue/CLAUDE.md": order, "shared/log.ts": "export const log = 1\n"})
    importer = "export * from '../../shared/log'\n"
    repo.write({"packages/queue/a.ts": importer, "packages/web/a.ts": importer})
    findings = repo.verify("--discover", "--since", "HEAD")["findings"]
    assert [finding["path"] for finding in findings] == ["packages/queue/a.ts"]


def test_a_row_about_integration_tests_lets_unit_tests_mock():
    mock = "vi.mock('../db')\n"
    after = {"tests/unit/a.test.ts": mock, "tests/integration/a.test.ts": mock}
    broken = violations("Tests", "Integration tests use a real one; never mock the database", after)
    assert [each.path for each in broken] == ["tests/integration/a.test.ts"]


def test_a_coined_word_in_a_list_of_bans_is_a_package(repo):
    bans = "## What not to use\n\n- tokenwise - too much for a rough count\n"
    repo.commit({"decisions.md": f"{table(('HTTP client', 'httpx'))}\n{bans}"})
    repo.write({"a.py": "import tokenwise\n"})
    assert [finding["found"] for finding in repo.verify("--since", "HEAD")["findings"]] == ["tokenwise"]


def test_the_words_between_two_short_names_are_no_name(repo):
    repo.commit({"decisions.md": table(("Wiring", "Take `db` from `app` at the start"))})
    repo.write({"a.ts": "import { b } from './b'\n"})
    assert repo.verify("--since", "HEAD")["review"] == []


def alternatives(*rows):
    lines = ["| Decision | Choice | Alternatives considered |", "|---|---|---|"]
    return "\n".join([*lines, *(f"| {row} |" for row in rows), ""])


def severities(repo, change):
    repo.write(change)
    return {each["path"]: each["severity"] for each in repo.verify("--since", "HEAD")["findings"]}


def test_a_language_that_lost_may_be_chosen_for_a_part(repo):
    rows = alternatives("Language | Python | Go, Rust", "CLI | Go | ")
    repo.commit({"decisions.md": rows, "a.py": "A = 1\n"})
    change = {"cli/b.go": "package cli\nfunc b() int { return 2 }\n", "till/c.rs": "pub fn c() -> u8 { 3 }\n"}
    assert severities(repo, change) == {"till/c.rs": "MAJOR"}


def test_an_alternative_bans_no_part_of_the_choice(repo):
    row = "Database | Postgres everywhere | SQLite for tests with Postgres for production"
    repo.commit({"decisions.md": alternatives(row)})
    assert severities(repo, {"a.py": "import psycopg\n"}) == {}


@pytest.mark.parametrize(("old_files", "severity"), [(0, "MAJOR"), (3, "MINOR")])
def test_a_design_that_lost_does_not_block_if_the_code_is_full_of_it(repo, old_files, severity):
    code = "def rows(db):\n    return db.execute('SELECT id FROM {}')\n"
    old = {f"store/old{number}.py": code.format(f"old{number}") for number in range(old_files)}
    repo.commit({"decisions.md": alternatives("Persistence | Repository classes | raw SQL"), **old})
    assert severities(repo, {"store/new.py": code.format("notes")}) == {"store/new.py": severity}


def test_a_package_that_was_built_on_a_rival_is_not_bound_by_its_siblings_choice():
    before = {
        "shop/package.json": '{"devDependencies": {"jest": "29"}}',
        "admin/package.json": '{"devDependencies": {"vitest": "3"}}',
    }
    after = dict.fromkeys(("shop/a.test.ts", "admin/a.test.ts"), "import { it } from 'vitest'\nit('a')\n")
    assert [each.path for each in violations("Tests", "Jest", after, before)] == ["shop/a.test.ts"]


def test_a_long_account_of_a_feature_freezes_no_schema():
    story = "The filter runs in memory over the rows that the list has loaded already. " * 4
    assert rules_for("Search filter", f"{story}It needs no new tables") == ()


@pytest.mark.parametrize(
    ("model", "expected"),
    [("claude-sonnet-4-6", ["MINOR"]), ("claude-sonnet-5", ["MAJOR"]), ("Qwen/Qwen3-Reranker-0.6B", [])],
)
def test_a_point_release_and_a_reranker_beside_a_locked_model(model, expected):
    broken = violations("Model", "`claude-sonnet-4`", {"a.py": f"MODEL = '{model}'\n"})
    assert [each.severity for each in broken] == expected


@pytest.mark.parametrize("remark", ["deliberately not `localStorage`", "no em dashes"])
def test_a_bracket_in_a_long_row_tells_of_one_piece_of_work(remark):
    story = "The panel opens beside the basket and closes with Escape. " * 4
    assert rules_for("Help panel", f"{story}It keeps its size ({remark})") == ()
    assert rules_for("Help panel", f"It keeps its size ({remark})")


@pytest.mark.parametrize("noun", ["dependency", "dependencies", "deps"])
def test_what_a_choice_is_said_to_do_without_is_not_banned(noun):
    rules = rules_for("Dates", f"Day.js - a small library with no Lodash {noun}")
    assert {rule.kind for rule in rules} == {"technology"}
