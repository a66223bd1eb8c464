"""Cargo.toml."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.entries import Path
from driftcheck.formats.toml import toml_entries, toml_problem
from driftcheck.syntax.fact import Fact

_TABLES = ("dependencies", "dev-dependencies", "build-dependencies")


def read_cargo(source: Source) -> Iterator[Fact]:
    if problem := toml_problem(source.text):
        yield Fact("problem", problem)
    values: dict[Path, str] = {}
    lines: dict[Path, int] = {}
    for path, value, line in toml_entries(source.text):
        values[path] = value
        match path:
            case ("package" | "lib", "name"):
                yield Fact("module", value, line, "rust")
            case ("package", "rust-version") | ("workspace", "package", "rust-version") if value:
                yield Fact("runtime", "rust", line, "rust", value)
        table = {"workspace": 1, "target": 2}.get(str(path[0]), 0)
        if len(path) > table + 1 and path[table] in _TABLES:
            lines.setdefault(path[: table + 2], line)
    for path, line in lines.items():
        name = str(path[-1])
        if folder := values.get((*path, "path")):
            yield Fact("module", name, line, "rust", folder)
        else:
            version = values.get(path) or values.get((*path, "version"), "")
            real_name = values.get((*path, "package"), name)
            yield Fact("package", real_name, line, "rust", version, development=path[-2] != "dependencies")
