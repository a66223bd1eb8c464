"""Odd paths, settings and states of a repository change neither the verdict nor the user's index."""

import os
import sys

import pytest
from support.repo import Repo, table

REDUX = "import { createStore } from 'redux'\n"
TABLE = table(("State management", "Zustand"))
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file names or links")


@pytest.fixture
def shop(repo):
    repo.commit({"decisions.md": TABLE, "src/app.ts": "export {}\n"})
    return repo


def blamed(repo, *flags, **options):
    return sorted(finding["path"] for finding in repo.verify("--no-log", *flags, **options)["findings"])


def test_a_check_leaves_the_index_and_the_refs_alone(shop):
    shop.write({"src/app.ts": REDUX, "new.ts": REDUX})
    index = shop.path / ".git/index"
    before = index.read_bytes(), index.stat().st_mtime_ns, shop.git("for-each-ref")
    (shop.path / ".git/index.lock").touch()
    assert blamed(shop, cwd="src") == ["new.ts", "src/app.ts"]
    assert (index.read_bytes(), index.stat().st_mtime_ns, shop.git("for-each-ref")) == before
    assert not list((shop.path / ".git").glob("driftcheck/scratch/*"))


@posix_only
def test_odd_paths(shop):
    names = [
        "a b/c d.ts",
        "x b/y.ts",
        'q"uote.ts',
        "tab\t.ts",
        "new\nline.ts",
        "[a]1.ts",
        ":(top)z.ts",
        "é.ts",
    ]
    names += [os.fsdecode(b"latin\xe9.ts")] * (sys.platform == "linux")
    shop.write(dict.fromkeys(names, REDUX))
    assert blamed(shop) == sorted(names)
    assert "new line.ts" in shop.run().stdout


def test_settings_and_attributes_that_alter_diffs(shop):
    shop.commit({".gitattributes": "*.ts -diff\n"})
    for setting in ("diff.noprefix=true", "color.ui=always", "diff.external=false", "core.autocrlf=true"):
        shop.git("config", *setting.split("="))
    shop.write({"src/app.ts": REDUX})
    assert blamed(shop, env={"GIT_DIFF_OPTS": "-u9", "GIT_DIR": "elsewhere"}) == ["src/app.ts"]


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_an_edit_that_git_is_told_to_overlook(shop, flag):
    shop.git("update-index", flag, "src/app.ts")
    shop.write({"src/app.ts": REDUX})
    assert blamed(shop) == ["src/app.ts"]


def test_a_sparse_checkout_has_deleted_nothing(shop):
    shop.commit({"other/thing.ts": "export {}\n"})
    shop.git("sparse-checkout", "set", "src")
    assert shop.verify("--since", "HEAD")["files"] == 0


@pytest.mark.parametrize("flags", [[], ["--object-format=sha256"]])
def test_a_repository_without_commits(tmp_path, flags):
    repo = Repo.create(tmp_path / "new", *flags)
    repo.write({"decisions.md": TABLE, "a.ts": REDUX})
    assert blamed(repo) == ["a.ts"]


def test_a_linked_work_tree(shop, tmp_path):
    shop.git("worktree", "add", "-q", tmp_path / "linked")
    linked = Repo(tmp_path / "linked")
    linked.write({"a.ts": REDUX})
    assert (blamed(linked), blamed(shop)) == (["a.ts"], [])


def test_a_bare_repository_can_be_checked_by_commits(shop, tmp_path):
    shop.commit({"a.ts": REDUX})
    shop.git("clone", "-q", "--bare", ".", tmp_path / "bare")
    bare = Repo(tmp_path / "bare")
    assert blamed(bare, "--since", "HEAD~", "--until", "HEAD") == ["a.ts"]
    assert "--until" in bare.run().stderr


def test_staged_follows_the_index_that_a_git_hook_is_given(shop):
    shop.write({"src/app.ts": REDUX})
    other = {"GIT_INDEX_FILE": ".git/other-index"}
    shop.git("add", "-A", env=other)
    assert (blamed(shop, "--staged"), blamed(shop, "--staged", env=other)) == ([], ["src/app.ts"])


def test_a_shallow_clone_says_how_to_deepen_it(shop, tmp_path):
    base = shop.git("rev-parse", "HEAD")
    shop.commit({"a.ts": REDUX})
    shop.git("clone", "-q", "--depth=1", shop.path.as_uri(), tmp_path / "shallow")
    done = Repo(tmp_path / "shallow").run("--since", base)
    assert done.returncode == 1 and "--unshallow" in done.stderr


@posix_only
def test_links_binaries_nested_repositories_and_installed_packages_are_no_evidence(shop, tmp_path):
    (tmp_path / "outside.ts").write_text(REDUX)
    (shop.path / "link.ts").symlink_to(tmp_path / "outside.ts")
    Repo.create(shop.path / "nested").write({"a.ts": REDUX})
    shop.write({"video.ts": b"\x47\0\0\x10" * 50 + REDUX.encode(), "node_modules/x/index.js": REDUX})
    assert shop.verify()["verdict"] == "COMPLIANT"


def test_a_file_that_became_a_folder(shop):
    shop.write({"src/app.ts": None, "src/app.ts/index.ts": REDUX})
    assert blamed(shop) == ["src/app.ts/index.ts"]


def test_a_merge_with_unresolved_conflicts(shop):
    shop.git("checkout", "-q", "-b", "side")
    shop.commit({"src/app.ts": REDUX})
    shop.git("checkout", "-q", "main")
    shop.commit({"src/app.ts": "export const a = 1\n"})
    with pytest.raises(AssertionError):
        shop.git("merge", "side")
    assert blamed(shop) == ["src/app.ts"]
    assert "unresolved conflicts" in shop.run("--staged").stderr


@posix_only
def test_a_linked_decisions_file_is_locked_through_its_target(repo):
    repo.write({"plans/stack.md": TABLE})
    (repo.path / "decisions.md").symlink_to("plans/stack.md")
    repo.commit()
    repo.write({"plans/stack.md": TABLE.replace("Zustand", "Redux"), "a.ts": REDUX})
    assert blamed(repo) == ["a.ts", "decisions.md"]


def test_many_files_are_judged_as_git_has_them_whatever_is_on_the_disk(repo):
    base = repo.commit({"decisions.md": table(("State", "Zustand"))})
    repo.commit({f"m{n}.ts": f"import '{'redux' if n < 2 else 'zustand'}' // {n}\n" for n in range(120)})
    repo.write({"m0.ts": "", "m5.ts": "import 'redux'\n"})
    findings = repo.verify("--since", base, "--until", "HEAD")["findings"]
    assert [each["path"] for each in findings] == ["m0.ts", "m1.ts"]
