"""go.mod."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact


def read_gomod(source: Source) -> Iterator[Fact]:
    block: list[str] = []
    for number, line in enumerate(source.lines, 1):
        code, _, comment = line.partition("//")
        is_indirect = comment.strip().startswith("indirect")
        match block + code.replace('"', "").replace("(", " ( ").split():
            case [verb, "("]:
                block = [verb]
            case [*_, ")"]:
                block = []
            case ["module", name]:
                yield Fact("module", name, number, "go")
            case ["go", version]:
                yield Fact("runtime", "go", number, "go", version)
            case ["require", name, version] if version[0] == "v" and not is_indirect:
                yield Fact("package", name, number, "go", version)
            case ["replace", name, *_, "=>", folder] if folder.startswith("."):
                yield Fact("module", name, number, "go", folder)
