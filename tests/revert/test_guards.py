"""What a revert must keep, and what it must cut out of a manifest without harming the rest."""

import json
import os
import stat

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND
from support.repo import table

ANOTHER = {"GIT_AUTHOR_EMAIL": "another@example.com"}
LONG_AGO = {"GIT_COMMITTER_DATE": "2020-01-01T00:00Z", "GIT_AUTHOR_DATE": "2020-01-01T00:00Z"}


@pytest.fixture
def shop(repo):
    repo.git("tag", "base", repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND}))
    return repo


def revert(repo, *flags):
    [outcome] = repo.verify("--revert", *flags)["reverts"]
    return outcome


def test_another_authors_commit_keeps_the_file(shop):
    shop.commit({"a.ts": f"{ZUSTAND}// theirs\n"}, env=ANOTHER)
    shop.write({"a.ts": f"{REDUX}// theirs\n"})
    assert "another author" in str(revert(shop, "--since", "base"))
    assert shop.read("a.ts") == f"{REDUX}// theirs\n"


def test_a_commit_that_was_merged_during_the_loop_keeps_the_file(shop):
    shop.git("checkout", "-q", "-b", "theirs")
    shop.commit({"a.ts": f"{ZUSTAND}// theirs\n"}, env=ANOTHER | LONG_AGO)
    shop.git("checkout", "-q", "main")
    shop.run("start")
    shop.git("merge", "-q", "theirs")
    shop.write({"a.ts": f"{REDUX}// theirs\n"})
    assert "not made in this loop" in str(revert(shop))
    assert shop.read("a.ts") == f"{REDUX}// theirs\n"


def test_a_time_as_the_baseline_keeps_uncommitted_work(repo):
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND}, env=LONG_AGO)
    repo.write({"a.ts": REDUX})
    assert "a time as the baseline" in str(revert(repo, "--since", "2 hours ago"))
    assert repo.read("a.ts") == REDUX


def test_a_file_that_git_overlooks_is_kept(shop):
    shop.git("update-index", "--assume-unchanged", "a.ts")
    shop.write({"a.ts": REDUX})
    assert "overlook" in str(revert(shop, "--since", "base"))
    assert shop.read("a.ts") == REDUX


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_revision_gives_back_the_checkouts_line_ends_and_mode(shop, line_end):
    shop.git("config", "core.autocrlf", "true")
    shop.write({"a.ts": REDUX.replace("\n", line_end)})
    os.chmod(shop.path / "a.ts", 0o750)
    revert(shop, "--since", "base")
    assert (shop.path / "a.ts").read_bytes() == ZUSTAND.replace("\n", line_end).encode()
    assert stat.S_IMODE((shop.path / "a.ts").stat().st_mode) == 0o640


@pytest.mark.parametrize(
    ("name", "damage", "said"),
    [
        ("before/a.ts", lambda text: text + "more", "not as it was saved"),
        ("revert.json", lambda text: text[:20], "is damaged"),
        ("revert.json", lambda text: json.dumps({**json.loads(text), "version": 99}), "newer format"),
    ],
)
def test_a_damaged_backup_restores_nothing(shop, name, damage, said):
    shop.write({"a.ts": REDUX})
    revert(shop, "--since", "base")
    saved = shop.path / ".git/driftcheck/reverts/1" / name
    saved.write_text(damage(saved.read_text()))
    done = shop.run("restore")
    assert done.returncode == 1 and said in done.stderr and shop.read("a.ts") == ZUSTAND


def pom(*artifacts):
    entries = [
        f"    <dependency><groupId>{group}</groupId><artifactId>{name}</artifactId></dependency>\n"
        for group, name in artifacts
    ]
    return f"<project>\n  <dependencies>\n{''.join(entries)}  </dependencies>\n</project>\n"


JUNIT, TESTNG, GUAVA = ("junit", "junit"), ("org.testng", "testng"), ("com.google.guava", "guava")
TOKIO = '[dependencies]\ntokio = "1"\n'


@pytest.mark.parametrize(
    ("row", "path", "before", "after", "expected"),
    [
        (("Tests", "JUnit"), "pom.xml", pom(JUNIT), pom(JUNIT, TESTNG, GUAVA), pom(JUNIT, GUAVA)),
        (
            ("Async runtime", "Tokio"),
            "Cargo.toml",
            TOKIO,
            f'{TOKIO}log = "1"\n\n[dependencies.async-std]\nversion = "1"\n',
            f'{TOKIO}log = "1"\n',
        ),
        (
            ("Web framework", "FastAPI"),
            "pyproject.toml",
            '[project]\ndependencies = ["fastapi"]\n',
            '[project]\ndependencies = ["flask", "rich"]\n',
            '[project]\ndependencies = ["fastapi", "rich"]\n',
        ),
        (
            ("Package manager", "pnpm"),
            "package.json",
            '{\n  "packageManager": "pnpm@9.0.0",\n  "name": "shop",\n  "version": "1"\n}\n',
            '{\n  "packageManager": "yarn@4.0.0",\n  "name": "shop",\n  "version": "2"\n}\n',
            '{\n  "packageManager": "pnpm@9.0.0",\n  "name": "shop",\n  "version": "2"\n}\n',
        ),
        (
            ("Package manager", "pnpm"),
            "package.json",
            '{\n  "name": "shop",\n  "main": "a",\n  "version": "1"\n}\n',
            '{\n  "packageManager": "yarn@4.0.0",\n  "name": "shop",\n  "main": "a",\n  "version": "2"\n}\n',
            '{\n  "name": "shop",\n  "main": "a",\n  "version": "2"\n}\n',
        ),
    ],
)
def test_only_the_offending_entry_leaves_a_manifest(repo, row, path, before, after, expected):
    repo.commit({"decisions.md": table(row), path: before})
    repo.write({path: after})
    revert(repo, "--since", "HEAD")
    assert repo.read(path).rstrip() == expected.rstrip()
