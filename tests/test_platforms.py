"""Other systems and other versions of git, as far as a stand-in on PATH can show them."""

import os
import shutil

import pytest
from support.agents import DECISIONS, REDUX, Agent, blocks, loop_state
from support.repo import needs_a_shell

import driftcheck
from driftcheck.basics.storage import write_atomically


@pytest.fixture
def stand_in_for_git(tmp_path, monkeypatch):
    def install(script):
        program = tmp_path / "bin" / "git"
        program.parent.mkdir()
        program.write_text(f'#!/bin/sh\nreal=\'{shutil.which("git")}\'\n{script}\nexec "$real" "$@"\n')
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")

    return install


@needs_a_shell
def test_git_may_spell_a_path_otherwise_than_python_does(repo, stand_in_for_git):
    """On Windows git writes forward slashes. Doubled ones are as near as another system comes."""
    stand_in_for_git("""case "$*" in *--show-toplevel*) "$real" "$@" | sed 's,/,//,g'; exit ;; esac""")
    repo.commit({"docs/decisions.md": DECISIONS})
    repo.run("install", "claude")
    assert repo.run("doctor").returncode == 0
    repo.write({"a.ts": REDUX})
    [finding] = repo.verify()["findings"]
    assert "Redux" in repo.read("docs/drift-log.md")
    assert repo.run("approve", finding["id"], "--reason", "agreed").returncode == 0

    repo.write({"web/.deep/state.json": loop_state("BUILD"), "web/b.ts": "import 'mobx'\n"})
    assert blocks(Agent(repo).stop(cwd=str(repo.path / "web")))
    assert "MobX" in repo.read("web/.deep/drift-log.md")


@needs_a_shell
def test_a_git_that_is_too_old_is_named(repo, stand_in_for_git):
    # Before 2.31, rev-parse prints the option that it does not know.
    stand_in_for_git("""case "$*" in
        *--version*) echo git version 2.30.2; exit ;;
        *--path-format*) echo --path-format=absolute ;;
    esac""")
    said = "git 2.31 or newer is needed, and the one on PATH is `git version 2.30.2`"
    assert said in repo.run("verify").stderr
    assert said in repo.run("doctor").stdout
    assert said in Agent(repo).stop()["systemMessage"]


def test_a_write_waits_for_a_reader_as_windows_demands(tmp_path, monkeypatch):
    replace, refusals = os.replace, [PermissionError(), PermissionError()]

    def replace_once_the_reader_is_done(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_once_the_reader_is_done)
    write_atomically(str(tmp_path / "state"), b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("state", b"new")]


def test_a_revert_leaves_the_umask_to_the_program_that_called_it(repo, monkeypatch):
    repo.commit({"decisions.md": DECISIONS, "store.ts": "import 'zustand'\n"})
    mode = (repo.path / "store.ts").stat().st_mode
    repo.run("start")
    monkeypatch.delattr(os, "umask")
    repo.write({"store.ts": REDUX})
    (repo.path / "store.ts").chmod(mode | 0o111)
    driftcheck.verify(str(repo.path), revert=True)
    assert "zustand" in repo.read("store.ts") and (repo.path / "store.ts").stat().st_mode == mode
