"""go.mod."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact


def read_gomod(source: Source) -> Iterator[Fact]:
    block: list[str] = []  # the verb of the bracketed block that is open, if any
    indirect: list[Fact] = []
    tools: dict[str, int] = {}
    for number, line in enumerate(source.lines, 1):
        code, _, comment = line.partition("//")
        is_indirect = comment.strip().startswith("indirect")
        words = code.replace('"', "").replace("(", " ( ").split()
        match block + words:
            case [verb, "("]:
                block = [verb]
            case [*_, ")"]:
                block = []
            case ["module", name]:
                yield Fact("module", name, number, "go")
            case ["go", version]:
                yield Fact("runtime", "go", number, "go", version)
            case ["require", name, version] if version[0] == "v" and is_indirect:
                indirect.append(Fact("package", name, number, "go", version, development=True))
            case ["require", name, version] if version[0] == "v":
                yield Fact("package", name, number, "go", version)
            case ["tool", name]:
                tools[name] = number
            case ["replace", name, *_, "=>", folder] if folder.startswith("."):
                yield Fact("module", name, number, "go", folder)
    yield from _modules_of_tools(tools, indirect)


def _modules_of_tools(tools: dict[str, int], indirect: list[Fact]) -> list[Fact]:
    """Go marks a tool's module as indirect, so the `tool` line is where the project asks for it."""
    found: dict[str, Fact] = {}
    for tool, line in tools.items():
        holding = [module for module in indirect if f"{tool}/".startswith(f"{module.name}/")]
        if holding:
            module = max(holding, key=lambda module: len(module.name))
            found.setdefault(module.name, module._replace(line=line))
    return list(found.values())
