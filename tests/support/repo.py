"""A real git repository, and the real command run in it."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

COMMAND = shutil.which("driftcheck", path=sysconfig.get_path("scripts"))
FIXTURES = Path(__file__).parents[2] / "fixtures"
HOOKS = FIXTURES.parent / "hooks"
ON_PATH = {"PATH": f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}"}
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="runs a POSIX shell script")
ENV = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "test",
    "GIT_AUTHOR_EMAIL": "test@example.com",
    "GIT_COMMITTER_NAME": "test",
    "GIT_COMMITTER_EMAIL": "test@example.com",
}


def table(*rows):
    """A decisions table from (subject, choice) pairs."""
    lines = [f"| {subject} | {choice} | Agreed |" for subject, choice in rows]
    return "\n".join(["| Decision | Choice | Rationale |", "|---|---|---|", *lines, ""])


class Repo:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def create(cls, path, *flags):
        Path(path).mkdir(parents=True, exist_ok=True)
        repo = cls(path)
        repo.git("init", "-q", "-b", "main", "--template=", *flags)
        return repo

    def git(self, *args, env=None):
        command = ["git", *map(str, args)]
        done = subprocess.run(command, cwd=self.path, env=os.environ | (env or {}), capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return os.fsdecode(done.stdout).strip()

    def write(self, files):
        """Write text or bytes to each path; None deletes it."""
        for name, content in files.items():
            path = self.path / name
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def commit(self, files=None, message="work", env=None):
        self.write(files or {})
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", message, env=env)
        return self.git("rev-parse", "HEAD")

    def run(self, *args, stdin="", cwd=".", env=None):
        """Run driftcheck. Whatever the input, it may not end in a traceback."""
        done = subprocess.run(
            [COMMAND, *map(str, args)],
            cwd=self.path / cwd,
            env=os.environ | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert "Traceback" not in done.stderr and "internal error" not in done.stderr, done.stderr
        return done

    def json(self, *args, **options):
        done = self.run(*args, "--format", "json", **options)
        assert done.returncode != 1, done.stderr
        return json.loads(done.stdout)

    def verify(self, *args, **options):
        return self.json("verify", *args, **options)
