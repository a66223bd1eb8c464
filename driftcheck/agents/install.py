"""Chooses the settings file and the command for a client's hooks."""

import os
import shlex
import shutil
import sys

from driftcheck.agents.clients import client_named
from driftcheck.agents.model import HookOptions
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import listed
from driftcheck.changes.git import find_repository


def settings_path(name: str, scope: str) -> str:
    client = client_named(name)
    paths = client.settings_paths("" if scope == "user" else find_repository(".").root)
    if scope not in paths:
        raise DriftcheckError(f"{client.LABEL} has no {scope} scope; choose {listed(list(paths), 'or')}")
    return paths[scope]


def hook_command(program: str, name: str, options: HookOptions) -> str:
    flags = ["--strict"] * options.strict + ["--revert"] * options.revert
    flags += [f"--max-blocks {options.max_blocks}"] * (options.max_blocks != HookOptions().max_blocks)
    return " ".join([program, "hook", name, *flags])


def own_program() -> str:
    """The bare name, which teammates can share, unless only a virtual environment puts it on PATH."""
    found = shutil.which("driftcheck")
    in_environment = (
        sys.prefix != sys.base_prefix and found and found.startswith(os.path.join(sys.prefix, ""))
    )
    if found and not in_environment:
        return "driftcheck"
    path = os.path.abspath(sys.argv[0])
    return f'"{path}"'.replace("\\", "/") if os.name == "nt" else shlex.quote(path)
