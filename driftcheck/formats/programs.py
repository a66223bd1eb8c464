"""The facts of a shell script: the programs that it runs, and the services that it calls."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.formats.addresses import web_addresses
from driftcheck.formats.shell import Command, commands_in
from driftcheck.syntax.fact import Fact


def command_facts(script: str, line: int) -> Iterator[Fact]:
    """`command:npm` and `command:npm ci` for each command of a script that starts on this line."""
    for command in commands_in(script, line):
        if not _fetches_only_tools(command):
            for name in setting_names(command):
                yield Fact("setting", name, command.line)
        if command.program in vocabulary("commands")["downloaders"]:
            yield from _called_hosts(command)


def setting_names(command: Command) -> list[str]:
    """The settings that the catalogue may know the command by.

    A global install has none, and nor has a question such as `npm --version`.
    """
    if command.is_global or _only_asks(command):
        return []
    names = dict.fromkeys((command.program, " ".join(command.words[:2])))
    return [f"command:{name}" for name in names if re.fullmatch(r"[\w.-]+(?: [\w.-]+)?", name)]


def without_fallbacks(facts: list[Fact], text: str) -> list[Fact]:
    """The facts without two sorts of command that show no choice of tool.

    One is a tool among rivals, where the script tests which of them the machine has. The other is pip,
    where it installs what another manager exported.
    """
    known, catalog = vocabulary("commands"), built_in_catalog()
    tools = {}
    for fact in facts:
        if fact.name.startswith("command:") and (owner := catalog.identify("setting", "", fact.name)):
            tools[fact] = catalog.technology(owner)
    if not tools:
        return facts
    probed = {"".join(groups) for groups in re.findall(known["probe"], text)}
    dropped = set()
    for fact, tool in tools.items():
        alike = {other.id for other in tools.values() if other.category == tool.category}
        if len(alike) > 1 and fact.name.removeprefix("command:").split()[0] in probed:
            dropped |= alike
    if re.search(known["exports"], text):
        dropped.add("pip")
    return [fact for fact in facts if fact not in tools or tools[fact].id not in dropped]


def _only_asks(command: Command) -> bool:
    return len(command.words) == 2 and command.words[1] in vocabulary("commands")["asking_options"]


def _fetches_only_tools(command: Command) -> bool:
    """Whether it installs packages by name, none of them a known library, as `pip install ruff` does."""
    for fetcher in vocabulary("commands")["tool_fetchers"]:
        if " ".join(command.words[:2]) not in fetcher["commands"]:
            continue
        operands = [word for word in command.words[2:] if not word.startswith("-")]
        for operand in operands:
            is_project = re.fullmatch(fetcher.get("project", ""), operand)
            if is_project or _is_library(operand, fetcher["ecosystem"]):
                return False
        return bool(operands)
    return False


def _is_library(argument: str, ecosystem: str) -> bool:
    catalog = built_in_catalog()
    named = re.fullmatch(vocabulary("commands")["ecosystems"][ecosystem]["argument"], argument)
    if not named:
        return False
    owner = catalog.identify("package", ecosystem, named["name"])
    if not owner:
        return False
    technology = catalog.technology(owner)
    is_program = any(setting.startswith("command:") for setting in technology.settings)
    return not is_program and not catalog.categories[technology.category].tooling


def _called_hosts(command: Command) -> Iterator[Fact]:
    for word in command.words[1:]:
        for start, address in web_addresses(word):
            if start == 0:
                yield Fact("host", address, command.line)
