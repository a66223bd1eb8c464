"""Installs and uninstalls a client's hooks: chooses the settings file and the command."""

import os
import shlex
import shutil
import sys
from typing import NamedTuple

from driftcheck.agents.clients import client_named
from driftcheck.agents.model import HookOptions
from driftcheck.agents.settings import (
    add_hooks,
    installed_commands,
    own_handlers,
    read_settings,
    remove_hooks,
)
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import listed
from driftcheck.changes.git import find_repository


class Installed(NamedTuple):
    path: str  # the settings file
    changed: bool
    program: str  # how the hooks call driftcheck
    command: str  # of the stop hook
    former_command: str | None


class Uninstalled(NamedTuple):
    path: str
    removed: bool
    kept: list[tuple[str, str]]  # the event and command of each hook that does more than call driftcheck


def install(folder: str, name: str, scope: str, options: HookOptions) -> Installed:
    client = client_named(name)
    path = _settings_path(folder, name, scope)
    program = _own_program()
    ours = client.settings(_hook_command(program, name, options))
    command = dict(installed_commands(ours))[client.STOP]
    former_command = dict(installed_commands(read_settings(path))).get(client.STOP)
    return Installed(path, add_hooks(path, ours), program, command, former_command)


def uninstall(folder: str, name: str, scope: str) -> Uninstalled:
    path = _settings_path(folder, name, scope)
    removed = remove_hooks(path)
    return Uninstalled(path, removed, list(own_handlers(read_settings(path))))


def _settings_path(folder: str, name: str, scope: str) -> str:
    client = client_named(name)
    root = ""
    if scope != "user":
        root = find_repository(folder).root
    paths = client.settings_paths(root)
    if scope not in paths:
        raise DriftcheckError(f"{client.LABEL} has no {scope} scope; choose {listed(list(paths), 'or')}")
    return paths[scope]


def _hook_command(program: str, name: str, options: HookOptions) -> str:
    words = [program, "hook", name]
    if options.strict:
        words.append("--strict")
    if options.revert:
        words.append("--revert")
    if options.max_blocks != HookOptions().max_blocks:
        words.append(f"--max-blocks {options.max_blocks}")
    return " ".join(words)


def _own_program() -> str:
    """The bare name, which teammates can share, unless only a virtual environment puts it on PATH."""
    found = shutil.which("driftcheck")
    if found and not _is_in_virtual_environment(found):
        return "driftcheck"
    path = os.path.abspath(sys.argv[0])
    if os.name == "nt":
        return f'"{path}"'.replace("\\", "/")
    return shlex.quote(path)


def _is_in_virtual_environment(path: str) -> bool:
    return sys.prefix != sys.base_prefix and path.startswith(os.path.join(sys.prefix, ""))
