"""Installs and uninstalls a client's hooks: chooses the settings file and the command."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from driftcheck.agents.clients import client_named
from driftcheck.agents.model import HookOptions, switches_in
from driftcheck.agents.settings import SettingsFile, installed_commands, own_handlers, settings_file
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import listed
from driftcheck.changes.git import find_repository
from driftcheck.loop.wiring import arguments_of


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


def install(folder: str, name: str, scope: str, choices: Mapping[str, Any]) -> Installed:
    """`choices` holds the options that were given. The others stay as the installed hooks have them."""
    client = client_named(name)
    file = _settings_file(folder, name, scope)
    former = dict(installed_commands(file.read()))
    former_command = former.get(client.STOP)
    options = _options_of(former_command or " ".join(former.values()))._replace(**choices)
    program = _own_program()
    ours = client.settings(" ".join([program, "hook", name, *options.flags]))
    command = dict(installed_commands(ours))[client.STOP]
    return Installed(file.path, file.add_hooks(ours), program, command, former_command)


def uninstall(folder: str, name: str, scope: str) -> Uninstalled:
    file = _settings_file(folder, name, scope)
    removed = file.remove_hooks()
    return Uninstalled(file.path, removed, list(own_handlers(file.read())))


def _settings_file(folder: str, name: str, scope: str) -> SettingsFile:
    client = client_named(name)
    root = ""
    if scope != "user":
        root = find_repository(folder).root
    paths = client.settings_paths(root)
    if scope not in paths:
        raise DriftcheckError(f"{client.LABEL} has no {scope} scope; choose {listed(list(paths), 'or')}")
    return settings_file(client, paths[scope])


def _options_of(command: str) -> HookOptions:
    arguments = arguments_of(command)
    words = re.split(r"[\s;]+", arguments)
    options = switches_in(words)
    if limit := re.search(r"--max-blocks[ =]+(\d+)", arguments):
        return options._replace(max_blocks=int(limit[1]))
    return options


def _own_program() -> str:
    """How a hook should call driftcheck.

    The bare name works for teammates too. The full path is used where only a virtual environment has it.
    """
    found = shutil.which("driftcheck")
    if found and not _is_in_virtual_environment(found):
        return "driftcheck"
    return shell_word(PurePath(os.path.abspath(sys.argv[0])))


def shell_word(program: PurePath) -> str:
    """The program's full path, written so that sh, PowerShell and cmd all run it.

    PowerShell takes a word that begins with a quote for a string, so the quote opens after the drive or root.
    """
    anchor = program.anchor.replace("\\", "/")
    rest = program.as_posix().removeprefix(anchor)
    if re.fullmatch(r"[\w./+-]*", rest):
        return anchor + rest
    if re.search(r'[$`"\\]', rest):
        return anchor + shlex.quote(rest)
    return f'{anchor}"{rest}"'


def _is_in_virtual_environment(path: str) -> bool:
    return sys.prefix != sys.base_prefix and path.startswith(os.path.join(sys.prefix, ""))
