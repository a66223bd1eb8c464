"""What a shell command line or script runs and installs, by the table in commands.yaml."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from string import Template
from typing import Any, NamedTuple

from driftcheck.catalog.file_types import is_development
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import fold_package
from driftcheck.changes.model import Tree
from driftcheck.formats.shell import Command, commands_in, operand_places, starts_with
from driftcheck.inspectors.facts import is_manifest, plain_facts
from driftcheck.syntax.fact import Fact

Table = Mapping[str, Any]


class Install(NamedTuple):
    """A package that a command adds to a project. What it installs for the whole machine is left out."""

    ecosystem: str
    package: str
    version: str
    development: bool
    line: int
    folder: str = "."  # where the command runs, as the script's own `cd` and options put it

    @property
    def fact(self) -> Fact:
        fact = Fact("package", self.package, self.line, self.ecosystem, self.version)
        return fact._replace(development=self.development)


class Script(NamedTuple):
    commands: list[Command]
    installs: list[Install]
    folders: list[str]  # where each command runs


def read_script(text: str, line: int = 1) -> Script:
    """Read a script that starts on this line. Text that only quotes a command runs nothing."""
    commands = commands_in(text, line)
    installs: list[Install] = []
    folders = []
    folder = "."
    for command in commands:
        if command.words in (("cd",), ("pushd",)):
            folder = posixpath.join(folder, "~")
        elif command.program in ("cd", "pushd"):
            folder = posixpath.join(folder, command.words[-1])
        installs += _installs_of(command, folder)
        folders.append(_working_folder(command, folder))
    return Script(commands, installs, folders)


def manifests_after(installs: Iterable[Install], tree: Tree, cwd: str = "", root: str = "") -> dict[str, str]:
    """The manifests as the installs would leave them, for `changes.memory.edited`.

    The script starts in `cwd`, a folder of the tree. `root` is where the tree lies, for a `cd` to a full
    path. An install outside the tree, or of a package that its folder declares already, changes nothing.
    A finding's `fact` is the `package` of the install behind it.
    """
    manifests: dict[str, str] = {}
    for install in dict.fromkeys(install._replace(line=0) for install in installs):
        folder = folder_in_tree(install.folder, cwd, root)
        if folder is None:
            continue
        table = vocabulary("commands")["ecosystems"][install.ecosystem]
        folder, declared = _nearest_project(tree, folder, install.ecosystem)
        if fold_package(install.ecosystem, install.package) in declared:
            continue
        path = posixpath.join(folder, _for_install(table, "file", install))
        if path not in manifests:
            manifests[path] = table.get("empty", "")
            if source := tree.source(path):
                manifests[path] = source.text
        manifests[path] = _with_entry(manifests[path], install, table)
    return manifests


def _working_folder(command: Command, folder: str) -> str:
    """The folder after the options with which a package manager is told to work elsewhere."""
    for installer in vocabulary("commands")["installers"]:
        if any(spelling.split()[0] == command.program for spelling in installer["commands"]):
            named = _values_of(installer.get("folder", ()), command.words)
            if named:
                return posixpath.join(folder, *named)
    return folder


def _installs_of(command: Command, folder: str) -> list[Install]:
    known = vocabulary("commands")
    if command.is_global or not set(command.words).isdisjoint(known["idle_options"]):
        return []
    for installer in known["installers"]:
        if arguments := _package_arguments(command, installer):
            break
    else:
        return []
    ecosystem = installer["ecosystem"]
    table = known["ecosystems"][ecosystem]
    folder = posixpath.join(folder, *_values_of(installer.get("folder", ()), command.words))
    development = _is_for_development(command, installer)
    installs = []
    for argument in arguments:
        named = re.fullmatch(table["argument"], argument)
        if named and named["name"] not in table.get("tools", ()):
            version = named["version"] or ""
            place = posixpath.normpath(folder)
            installs.append(Install(ecosystem, named["name"], version, development, command.line, place))
    return installs


def _package_arguments(command: Command, installer: Table) -> list[str]:
    """The words that name packages. Empty if the command is not one of this installer's."""
    spellings = [spelling for spelling in installer["commands"] if spelling.startswith(command.program)]
    if not spellings:
        return []
    valued = [*installer.get("valued", ()), *installer.get("folder", ()), *installer.get("group", ())]
    operands = [command.words[place] for place in operand_places(command.words, valued)]
    for spelling in spellings:
        if starts_with(operands, spelling):
            arguments = operands[len(spelling.split()) :]
            if installer.get("first_only"):
                return arguments[:1]
            return arguments
    return []


def _values_of(options: Sequence[str], words: Sequence[str]) -> list[str]:
    """What follows each of the options, as the next word or after an equals sign."""
    values = []
    for word, following in pairwise([*words, ""]):
        option, equals, value = word.partition("=")
        if option in options and equals:
            values.append(value)
        elif option in options:
            values.append(following)
    return values


def _is_for_development(command: Command, installer: Table) -> bool:
    if not set(command.words).isdisjoint(installer.get("development", ())):
        return True
    return any(map(is_development, _values_of(installer.get("group", ()), command.words)))


def folder_in_tree(folder: str, cwd: str, root: str) -> str | None:
    """The folder's path from the tree's root. None if it is outside, or only a shell could tell."""
    if re.search(r"[$~]|(?:^|/)-$", folder):
        return None
    root = root.replace("\\", "/").rstrip("/") or "/tree"
    full = posixpath.normpath(posixpath.join(root, cwd, folder))
    if not f"{full}/".startswith(f"{root}/"):
        return None
    return full[len(root) + 1 :]


def _nearest_project(tree: Tree, folder: str, ecosystem: str) -> tuple[str, set[str]]:
    """The nearest folder, from this one up, that declares packages of the ecosystem, and their names."""
    declared: dict[str, set[str]] = {}
    above = []
    for path in tree.paths():
        parent = posixpath.dirname(path)
        if (not parent or f"{folder}/".startswith(f"{parent}/")) and is_manifest(path):
            above.append(path)
    for source in tree.sources(above):
        for fact in plain_facts(source):
            if fact.ecosystem == ecosystem and fact.kind in ("package", "module"):
                names = declared.setdefault(posixpath.dirname(source.path), set())
                names.add(fold_package(ecosystem, fact.name))
    nearest = max(declared, key=len, default=folder)
    return nearest, declared.get(nearest, set())


def _for_install(table: Table, key: str, install: Install) -> str:
    """The table's value for the key, or its `development_` variant for a development install."""
    if install.development:
        return str(table.get(f"development_{key}", table[key]))
    return str(table[key])


def _with_entry(manifest: str, install: Install, table: Table) -> str:
    version = re.sub(r'["\\\n]', "", install.version) or table.get("any_version", "")
    entry = Template(_for_install(table, "entry", install)).substitute(name=install.package, version=version)
    if opening := table.get("after"):
        return manifest.replace(opening, f"{opening}\n{entry}\n", 1)
    return f"{manifest}\n{entry}\n"
