"""`verify` as a user meets it: the report, the exit status, the log and the errors."""

import os
import shutil

import pytest
from support.repo import FIXTURES, Repo, table

import driftcheck

REDUX = "import { configureStore } from '@reduxjs/toolkit'\n"
RAMDA = "import { map } from 'ramda'\n"
TABLE = table(("State management", "Zustand"), ("Utility library", "Lodash"), ("Reviews", "Two approvals"))


@pytest.fixture
def shop(repo):
    repo.commit({"decisions.md": TABLE})
    return repo


def test_the_demo_says_what_to_change(repo):
    shutil.copytree(FIXTURES / "demo/planned", repo.path, dirs_exist_ok=True)
    repo.commit()
    shutil.copytree(FIXTURES / "demo/built", repo.path, dirs_exist_ok=True)
    done = repo.run()
    assert (done.returncode, done.stdout.split("\n")[0]) == (2, "DRIFT_DETECTED")
    for expected in (
        "State management: Zustand",
        "MAJOR  src/store/index.ts:1: Redux",
        REDUX.strip(),
        "MAJOR  schema.graphql:1: GraphQL",
        "MINOR  src/prices.ts:1: Ramda",
        "honoured       Database: Postgres via Prisma (src/",
        "unchecked      Releases",
        "MAJOR  src/pay.ts:1: a stand-in for Stripe",
        "MAJOR  src/prices.test.ts:3: a skipped test",
        "partial        Passwords: bcrypt, cost 12",
        "7 of 8 decisions checked (1 only in part), 7 files since",
        "Go back to the plan",
    ):
        assert expected in done.stdout
    assert "\x1b" not in done.stdout


def test_minor_drift_passes_is_logged_once_and_blocks_when_strict(shop):
    shop.write({"src/prices.ts": RAMDA})
    assert [shop.run().returncode, shop.run().returncode] == [0, 0]
    log = shop.read("drift-log.md")
    assert log.count("## Drift Event") == 1
    assert "**Actual:** Ramda in `src/prices.ts:1`\n**Action:** AUTO_ACCEPT" in log
    assert shop.run("--strict").returncode == 2


def test_json_has_every_key_whatever_the_verdict(repo):
    repo.commit({"README.md": "hello"})
    skipped = repo.verify()
    repo.write({"decisions.md": TABLE, "a.ts": REDUX})
    drifted = repo.verify()
    assert (skipped["verdict"], drifted["verdict"]) == ("SKIPPED", "DRIFT_DETECTED")
    keys = {"schema", "verdict", "blocking", "base", "decisions", "findings", "notes", "warnings"}
    assert keys <= skipped.keys() == drifted.keys()
    finding = {"id", "decision", "severity", "action", "found", "path", "line", "text", "reason"}
    assert finding <= drifted["findings"][0].keys()


def test_a_findings_id_survives_a_line_shift(shop):
    shop.write({"a.ts": REDUX})
    [first] = shop.verify()["findings"]
    shop.write({"a.ts": f"// store\n\n{REDUX}"})
    [second] = shop.verify()["findings"]
    assert (second["id"], second["line"]) == (first["id"], 3)


def test_with_nothing_to_compare_it_is_skipped_or_in_strict_mode_an_error(shop):
    assert shop.verify()["verdict"] == "SKIPPED"
    assert shop.run("--strict").returncode == 1
    assert shop.verify("--since", "HEAD")["verdict"] == "COMPLIANT"


def test_rows_that_cannot_be_checked_are_never_compliant(repo):
    repo.commit({"decisions.md": table(("Reviews", "Two approvals"))})
    repo.write({"a.ts": REDUX})
    assert repo.verify()["verdict"] == "SKIPPED"


def test_a_branch_is_measured_from_the_default_branch(shop):
    shop.git("checkout", "-q", "-b", "feature")
    shop.commit({"a.ts": REDUX})
    report = shop.verify()
    assert (report["base"]["source"], len(report["findings"])) == ("merge-base", 1)


def test_a_remotes_own_default_branch_is_followed(shop, tmp_path):
    shop.git("branch", "-m", "develop")
    shop.git("clone", "-q", ".", tmp_path / "clone")
    clone = Repo(tmp_path / "clone")
    clone.commit({"unpushed.ts": REDUX})
    assert [f["path"] for f in clone.verify()["findings"]] == ["unpushed.ts"]
    clone.git("checkout", "-q", "-b", "feature")
    clone.commit({"feature.ts": REDUX})
    assert [f["path"] for f in clone.verify()["findings"]] == ["feature.ts"]


def test_each_flag_looks_at_its_own_files(shop):
    shop.commit({"old.ts": REDUX})
    shop.commit({"committed.ts": REDUX})
    shop.write({"staged.ts": REDUX, "untracked.ts": REDUX})
    shop.git("add", "staged.ts")

    def blamed(*flags):
        return sorted(f["path"].removesuffix(".ts") for f in shop.verify("--no-log", *flags)["findings"])

    assert blamed("--staged") == ["staged"]
    assert blamed("--since", "HEAD~") == ["committed", "staged", "untracked"]
    assert blamed("--since", "HEAD~2", "--until", "HEAD~") == ["old"]
    assert blamed("--all") == ["committed", "old", "staged", "untracked"]
    assert not (shop.path / "drift-log.md").exists()


def test_decisions_may_lie_outside_and_be_named_from_a_subfolder(repo, tmp_path):
    repo.commit({"src/keep.ts": ""})
    (tmp_path / "plan.md").write_text(TABLE)
    repo.write({"a.ts": REDUX})
    assert repo.verify("--decisions", "../../plan.md", cwd="src")["blocking"]
    assert (repo.path / "drift-log.md").exists()


def test_a_deleted_decisions_file_is_drift_and_is_still_enforced(shop):
    shop.write({"decisions.md": None, "a.ts": REDUX})
    assert {f["path"] for f in shop.verify()["findings"]} == {"decisions.md", "a.ts"}


def test_reviewed_decision_changes_are_enforced_and_listed(shop):
    shop.write({"decisions.md": TABLE.replace("Zustand", "Redux"), "a.ts": REDUX})
    report = shop.verify("--allow-decision-changes")
    assert report["verdict"] == "COMPLIANT"
    assert "changed to Redux" in report["notes"][0]["message"]


def test_a_new_dependency_that_no_row_covers_is_only_a_note(shop):
    shop.write({"package.json": '{"dependencies": {"zustand": "5", "left-pad": "1"}}'})
    report = shop.verify("--strict")
    assert report["verdict"] == "COMPLIANT"
    assert ["left-pad" in note["message"] for note in report["notes"]] == [True]


def test_secrets_and_terminal_escapes_reach_no_output(repo):
    repo.commit({"decisions.md": table(("Database", "Postgres"))})
    repo.write({"db.py": 'URL = "mysql://app:hunter2@db/shop"  # \x1b[2J\n'})
    outputs = [repo.run().stdout, repo.run("--format", "json").stdout, repo.read("drift-log.md")]
    assert "mysql://app:***@db/shop" in outputs[0]
    assert not any("hunter2" in text or "\x1b" in text for text in outputs)


def test_a_huge_source_file_is_listed_and_blocks_when_strict(shop):
    shop.commit({"big.ts": REDUX + "//\n" * 2_000_000, "data.csv": "1\n" * 3_000_000})
    report = shop.verify("--since", "HEAD~")
    assert [warning.split(":")[0] for warning in report["warnings"]] == ["big.ts"]
    assert [item["path"] for item in report["left_out"]] == ["big.ts", "data.csv"]
    assert not report["blocking"]
    assert "1 file" in shop.verify("--since", "HEAD~", "--strict")["reason"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--since", "nowhere"], "nowhere"),
        (["--since", ""], "unknown revision"),
        (["--since=--output=x"], "--output=x"),
        (["--until", "nowhere"], "unknown revision `nowhere`"),
        (["--decisions", "missing.md"], "missing.md"),
        (["--all", "--since", "HEAD"], "cannot be combined"),
        (["--format", "yaml"], "invalid choice"),
        (["verfy"], "Did you mean `verify`?"),
    ],
)
def test_bad_arguments_exit_1_and_name_the_cause(shop, flags, cause):
    done = shop.run(*flags)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_folder_that_is_no_repository(tmp_path):
    done = Repo(tmp_path).run(env={"GIT_CEILING_DIRECTORIES": str(tmp_path.parent)})
    assert done.returncode == 1 and "not in a git repository" in done.stderr


def test_a_missing_git(shop):
    done = shop.run(env={"PATH": os.devnull})
    assert done.returncode == 1 and "git is not installed" in done.stderr


def test_help_has_examples_and_version_works(repo):
    assert "examples:" in repo.run("--help").stdout
    assert "examples:" in repo.run("verify", "--help").stdout
    assert repo.run("--version").stdout == f"driftcheck {driftcheck.__version__}\n"


def test_the_python_api_returns_the_report(shop):
    shop.write({"a.ts": REDUX})
    report = driftcheck.verify(shop.path, since="HEAD", decisions="decisions.md", log=False)
    assert isinstance(report, driftcheck.Report)
    assert (report.verdict, report.exit_code, report.findings[0].path) == ("DRIFT_DETECTED", 2, "a.ts")
    with pytest.raises(driftcheck.DriftcheckError, match="nowhere"):
        driftcheck.verify(shop.path, since="nowhere")
    assert all(hasattr(driftcheck, name) for name in driftcheck.__all__)
