"""Which files are found, and what each binds."""

import pytest
from support.discovery import NO_REQUESTS, REQUESTS, begin, blamed, files_read, verify
from support.repo import table

EVERYWHERE = {"a.py": REQUESTS, "api/b.py": REQUESTS, "api/deep/c.py": REQUESTS, "jobs/d.py": REQUESTS}
ALL = sorted(EVERYWHERE)
API = ["api/b.py", "api/deep/c.py"]
HTTP = table(("HTTP client", "httpx"))
PLAN = "# Plan\n\n## Technical Context\n\n**Primary Dependencies**: httpx\n"
CONTEXT = "# Phase\n\n<decisions>\n## Implementation Decisions\n\n- **D-01:** Use httpx.\n</decisions>\n"
DESIGN = "# Design\n\n## Decisions\n\n### Use httpx for calls\n\nIt is async.\n"
RECORD = '# HTTP client\n\n- Status: accepted\n\n## Decision Outcome\n\nChosen option: "httpx"\n'


def headed(front_matter):
    return f"---\n{front_matter}\n---\n\n{NO_REQUESTS}"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"AGENTS.md": NO_REQUESTS}, ALL),
        ({".claude/CLAUDE.md": NO_REQUESTS}, ALL),
        ({"api/GEMINI.md": NO_REQUESTS}, API),
        ({"api/CLAUDE.md": "See @../docs/http.md\n", "docs/http.md": NO_REQUESTS + "@../api/CLAUDE.md"}, API),
        ({"CLAUDE.md": "@api/AGENTS.md\n", "api/AGENTS.md": NO_REQUESTS}, API),
        ({"CLAUDE.md": "Write `@docs/http.md` to import.\n", "docs/http.md": NO_REQUESTS}, []),
        ({"AGENTS.md": ("\ufeff" + NO_REQUESTS).replace("\n", "\r\n").encode("utf-16-le")}, ALL),
        ({".claude/rules/python/http.md": NO_REQUESTS}, ALL),
        ({".claude/rules/http.md": headed('paths:\n  - "api/**/*.{py,pyi}"\n  - a.py')}, ["a.py", *API]),
        ({".cursor/rules/http.mdc": headed("globs: *.py")}, ALL),
        ({".cursor/rules/http.mdc": headed("glob: api/*.py, jobs/**")}, ["api/b.py", "jobs/d.py"]),
        ({".cursor/rules/http.mdc": headed('globs: ["api/**", "x"]\nalwaysApply: false')}, API),
        ({".cursor/rules/http.mdc": headed("globs:\nalwaysApply: true")}, ALL),
        ({".cursor/rules/http.mdc": headed("description: Ask for it\nglobs:\nalwaysApply: false")}, []),
        ({".cursor/rules/bmad/dev.mdc": headed("alwaysApply: true")}, []),
        ({"api/.cursor/rules/http.mdc": headed("globs: deep/*.py")}, ["api/deep/c.py"]),
        ({".github/copilot-instructions.md": NO_REQUESTS}, ALL),
        ({".github/instructions/http.instructions.md": headed("applyTo: 'api/**'")}, API),
        ({".kiro/steering/tech.md": NO_REQUESTS}, ALL),
        ({".kiro/steering/api.md": headed("inclusion: fileMatch\nfileMatchPattern: 'api/**'")}, API),
        ({".kiro/steering/api.md": headed("inclusion: manual")}, []),
        ({".specify/memory/constitution.md": "# C\n\n## I. Calls\n\n- Code MUST NOT use `requests`.\n"}, ALL),
        ({".planning/PROJECT.md": "# P\n\n## Constraints\n\n- **HTTP client**: httpx\n"}, ALL),
        ({"_bmad-output/project-context.md": NO_REQUESTS}, ALL),
        ({"_bmad-output/project-context.md": headed("status: draft")}, []),
        (
            {
                "_bmad/bmm/config.yaml": 'output_folder: "{project-root}/o"',
                "o/project-context.md": NO_REQUESTS,
            },
            ALL,
        ),
        ({".bmad-core/core-config.yaml": "devLoadAlwaysFiles: [x/stack.md]", "x/stack.md": HTTP}, ALL),
        ({"docs/architecture.md": HTTP}, []),
        ({"openspec/config.yaml": "context: |\n  HTTP client: httpx\n  Tone: kind\n"}, ALL),
        ({"openspec/config.yaml": "rules:\n  design:\n    - Never use requests\n"}, []),
    ],
)
def test_each_file_binds_its_own_part_of_the_tree(repo, files, expected):
    begin(repo, files)
    assert blamed(verify(repo, EVERYWHERE)) == expected


def test_a_linked_file_gives_its_rules_once_in_commits_too(repo):
    (repo.path / "CLAUDE.md").symlink_to("AGENTS.md")
    begin(repo, {"AGENTS.md": NO_REQUESTS})
    assert len(verify(repo, {"a.py": REQUESTS})["decisions"]) == 1
    repo.commit()
    assert blamed(verify(repo, {}, "--until", "HEAD")) == ["a.py"]


def test_copied_in_and_ignored_instructions_are_not_the_projects(repo):
    begin(repo, {".gitignore": "build/\n", "templates/app/AGENTS.md": NO_REQUESTS})
    repo.write({"build/AGENTS.md": NO_REQUESTS, "new/AGENTS.md": NO_REQUESTS})
    assert files_read(repo) == ["new/AGENTS.md"]


def test_an_import_from_outside_the_project_is_not_followed(repo):
    (repo.path.parent / "private.md").write_text(NO_REQUESTS)
    begin(repo, {"CLAUDE.md": f"@../private.md @{repo.path.parent}/private.md\n"})
    assert files_read(repo) == ["CLAUDE.md"]


FEATURES = {"specs/009-old/plan.md": PLAN, "specs/010-new/plan.md": PLAN}
DONE = "- [x] One\n- [X] Two\n"


@pytest.mark.parametrize(
    ("files", "branch", "taken", "why"),
    [
        ({}, "main", "specs/010-new/plan.md", "newest"),
        ({}, "feat/009-old", "specs/009-old/plan.md", "branch"),
        (
            {".specify/feature.json": '{\n\t"feature_directory": "specs/009-old"\n}'},
            "x",
            "specs/009-old/plan.md",
            "json",
        ),
        (
            {".specify/feature.json": "{", "specs/010-new/tasks.md": DONE + "- [ ] Three\n"},
            "x",
            "specs/010-new/plan.md",
            "newest",
        ),
        ({"specs/010-new/tasks.md": DONE}, "010-new", "specs/010-new/plan.md", "branch"),
    ],
)
def test_the_report_says_which_feature_is_active(repo, files, branch, taken, why):
    begin(repo, FEATURES | files)
    repo.git("switch", "-C", branch)
    report = verify(repo, {"a.py": REQUESTS})
    [note] = [note for note in report["notes"] if note["kind"] == "active-plan"]
    assert (note["path"], blamed(report)) == (taken, ["a.py"]) and why in note["message"]


def test_the_environment_names_a_feature_and_the_branch_of_a_pull_request(repo):
    begin(repo, FEATURES)
    repo.git("switch", "--detach")
    for env in (
        {"SPECIFY_FEATURE_DIRECTORY": str(repo.path / "specs/009-old")},
        {"GITHUB_HEAD_REF": "009-old"},
    ):
        assert files_read(repo, env=env) == ["specs/009-old/plan.md"]


PHASES = {
    ".planning/phases/02-api/02-CONTEXT.md": CONTEXT,
    ".planning/phases/02.1-fix/02.1-CONTEXT.md": CONTEXT,
}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (FEATURES | {"specs/010-new/tasks.md": DONE}, []),
        (PHASES, [".planning/phases/02.1-fix/02.1-CONTEXT.md"]),
        (
            PHASES | {".planning/STATE.md": "Phase: 2 of 5 (API)\nStatus: In progress\n"},
            [".planning/phases/02-api/02-CONTEXT.md"],
        ),
        (PHASES | {".planning/STATE.md": "---\ncurrent_phase: 03\nstatus: planning\n---\n"}, []),
        (PHASES | {".planning/STATE.md": "---\ncurrent_phase: '02'\nstatus: completed\n---\n"}, []),
        ({".planning/milestones/v1.0-phases/01-a/01-CONTEXT.md": CONTEXT}, []),
        (
            {
                ".planning/active-workstream": "pay\n",
                ".planning/workstreams/pay/phases/01-a/01-CONTEXT.md": CONTEXT,
            },
            [".planning/workstreams/pay/phases/01-a/01-CONTEXT.md"],
        ),
        (
            {
                "openspec/changes/a/design.md": DESIGN,
                "openspec/changes/b/design.md": DESIGN,
                "openspec/changes/b/tasks.md": DONE,
                "openspec/changes/archive/2026-01-01-c/design.md": DESIGN,
            },
            ["openspec/changes/a/design.md"],
        ),
    ],
)
def test_only_the_plan_under_way_binds(repo, files, expected):
    begin(repo, files)
    assert files_read(repo) == expected
    assert blamed(verify(repo, {"a.py": REQUESTS})) == ["a.py"] * len(expected)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"api/decisions.md": HTTP, "api/pyproject.toml": ""}, API),
        ({"api/decisions.md": HTTP}, []),
        ({"api/docs/adr/0001-http.md": RECORD, "api/pyproject.toml": ""}, API),
        ({"docs/adr/net/deep/0001-http.md": RECORD}, ALL),
        ({"docs/adr/archive/0001-http.md": RECORD, "docs/adr/net/notes.md": RECORD}, []),
        ({".adr-dir": "./records/\r\n", "records/0001-http.md": RECORD}, ALL),
        ({".adr-dir": "..\n", ".log4brains.yml": "project: [\n", "0001-http.md": RECORD}, []),
        (
            {
                ".log4brains.yml": "project:\n  packages: [{path: ./api, adrFolder: r}]\n",
                "r/1-http.md": RECORD,
            },
            API,
        ),
    ],
)
def test_records_are_read_with_no_flag(repo, files, expected):
    repo.git("tag", "base", repo.commit(files))
    assert blamed(verify(repo, EVERYWHERE)) == expected


def test_a_package_overrides_the_root_and_keeps_its_written_rules_to_itself(repo):
    rule = "\n```driftcheck\n- row: HTTP client\n  forbid: {import: socket}\n```\n"
    own = table(("HTTP client", "requests")) + rule
    repo.git("tag", "base", repo.commit({"decisions.md": HTTP, "apps/a/decisions.md": own}))
    code = {
        "apps/a/x.py": REQUESTS,
        "apps/b/x.py": REQUESTS,
        "apps/a/y.py": "import socket\n",
        "y.py": "import socket\n",
    }
    assert blamed(verify(repo, code)) == ["apps/a/y.py", "apps/b/x.py"]


def test_a_packages_log_takes_neither_new_rows_nor_the_drift_log(repo):
    repo.git("tag", "base", repo.commit({"apps/a/decisions.md": HTTP}))
    repo.write({"apps/a/x.py": REQUESTS})
    repo.verify("--since", "base")
    assert repo.run("decide", "Database", "Postgres").returncode == 0
    assert repo.read("apps/a/decisions.md") == HTTP and "Postgres" in repo.read("decisions.md")
    assert "Requests" in repo.read("drift-log.md").title()
