"""A revert gives back exactly what the baseline had, or leaves the file wholly alone."""

import os
import shutil
import subprocess

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND, Agent
from support.repo import COMMAND

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs owners, modes and a shell")
IS_ROOT = os.name == "posix" and os.geteuid() == 0


@pytest.fixture
def shop(repo):
    repo.commit({"decisions.md": DECISIONS, "src/store.ts": ZUSTAND + "// two\n"})
    return repo


def drift_and_revert(repo):
    """Returns what became of the file, and whether it is as before the drift, or as with it."""
    file = repo.path / "src/store.ts"
    before = file.read_bytes()
    repo.run("start")
    file.write_bytes(before + REDUX.encode())
    (outcome,) = repo.verify("--revert")["reverts"]
    expected = before + REDUX.encode() if outcome["outcome"] == "kept" else before
    assert file.read_bytes() == expected
    return outcome["outcome"]


@pytest.mark.parametrize("autocrlf", ["true", "input", "false"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_line_ends_come_back_as_they_were(shop, autocrlf, line_end):
    shop.git("config", "core.autocrlf", autocrlf)
    shop.write({"src/store.ts": shop.read("src/store.ts").replace("\n", line_end)})
    assert drift_and_revert(shop) == "reverted"


def test_mixed_line_ends_that_git_lost_keep_the_file(shop):
    shop.git("config", "core.autocrlf", "true")
    shop.write({"src/store.ts": ZUSTAND + "// two\r\n"})
    assert drift_and_revert(shop) == "kept"


@pytest.mark.parametrize(
    ("clean", "smudge", "outcome"),
    [("sed /two/d", "cat", "kept"), ("sed s/two/one/", "cat", "kept"), ("base64", "base64 -d", "reverted")],
)
def test_filters(shop, clean, smudge, outcome):
    shop.git("config", "filter.own.clean", clean)
    shop.git("config", "filter.own.smudge", smudge)
    shop.write({".gitattributes": "*.ts filter=own\n"})
    shop.git("add", "--renormalize", ".")
    shop.commit()
    assert drift_and_revert(shop) == outcome


@pytest.mark.skipif(not IS_ROOT, reason="only root can give a file away")
def test_the_owner_stays_through_revert_and_restore(shop):
    file = shop.path / "src/store.ts"
    os.chown(file, 1234, 1235)
    assert drift_and_revert(shop) == "reverted"
    assert (file.stat().st_uid, file.stat().st_gid) == (1234, 1235)
    shop.run("restore")
    assert (file.stat().st_uid, file.stat().st_gid) == (1234, 1235)


def test_a_private_file_comes_back_private(shop):
    file = shop.path / "src/store.ts"
    file.chmod(0o600)
    shop.run("start")
    shop.write({"src/store.ts": None})
    shop.write({"src/store.ts": REDUX})
    shop.verify("--revert")
    assert file.stat().st_mode & 0o777 == 0o600


def run_without_privileges(repo, *args):
    if IS_ROOT and not shutil.which("setpriv"):
        pytest.skip("permissions do not bind root")
    prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if IS_ROOT else []
    return subprocess.run([*prefix, COMMAND, *args], cwd=repo.path, capture_output=True, text=True)


def test_a_kept_file_keeps_its_staged_copy_and_is_in_no_backup(shop):
    shop.run("start")
    shop.write({"src/store.ts": REDUX})
    shop.git("add", "-A")
    staged = shop.git("ls-files", "-s")
    (shop.path / "src").chmod(0o555)
    said = run_without_privileges(shop, "verify", "--revert").stdout
    (shop.path / "src").chmod(0o755)
    assert "Did not revert src/store.ts" in said and "restore" not in said
    assert shop.git("ls-files", "-s") == staged
    assert "no revert to undo" in shop.run("restore").stderr


def test_an_unreadable_folder_is_named(shop):
    shop.run("start")
    shop.write({"src/cart/a.ts": REDUX})
    (shop.path / "src/cart").chmod(0)
    done = run_without_privileges(shop, "verify", "--strict")
    (shop.path / "src/cart").chmod(0o755)
    assert done.returncode == 2 and "src/cart/: not fully checked" in done.stdout


@pytest.mark.parametrize(("ignored", "mine"), [("local.ts", "src/local.ts"), ("notes/", "notes/idea.ts")])
def test_an_ignored_file_that_the_agent_renamed_is_kept(shop, ignored, mine):
    shop.commit({".gitignore": f"{ignored}\n"})
    shop.write({mine: "// mine\n", "notes/other.txt": ""})
    shop.run("start")
    shop.write({mine: None, "src/cart.ts": "// mine\n" + REDUX})
    assert shop.verify("--revert")["reverts"][0]["outcome"] == "kept"
    assert "mine" in shop.read("src/cart.ts")


@pytest.mark.parametrize("loss", ["gc", "store"])
def test_the_users_edit_is_kept_whatever_became_of_the_last_snapshot(shop, loss):
    agent = Agent(shop, "claude", "--revert")
    shop.run("start")
    packs = shop.path / ".git/driftcheck/objects"
    shutil.copytree(packs, shop.path.parent / "at-start")
    agent.prompt(), agent.shell("write", {"src/other.ts": "// agent\n"}), agent.stop()
    shop.write({"src/store.ts": ZUSTAND + "// mine\n"})
    if loss == "gc":
        shop.git("gc", "-q", "--prune=now")
    else:
        shutil.rmtree(packs)
        shutil.copytree(shop.path.parent / "at-start", packs)
    agent.prompt(), agent.shell("write", {"src/store.ts": "// mine\n" + REDUX})
    assert "Did not revert src/store.ts" in agent.stop()["reason"]
    assert "mine" in shop.read("src/store.ts")
