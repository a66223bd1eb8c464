"""Cargo.toml."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.entries import Path
from driftcheck.formats.toml import toml_entries, toml_problem
from driftcheck.syntax.fact import Fact

_TABLES = ("dependencies", "dev-dependencies", "build-dependencies", "dev_dependencies", "build_dependencies")


def read_cargo(source: Source) -> Iterator[Fact]:
    if problem := toml_problem(source.text):
        yield Fact("problem", problem)
    values: dict[Path, str] = {}
    lines: dict[Path, int] = {}  # the first line of each dependency
    for path, value, line in toml_entries(source.text):
        values[path] = value
        match path:
            case ("package" | "lib", "name"):
                yield Fact("module", value, line, "rust")
            case ("package", "rust-version") | ("workspace", "package", "rust-version") if value:
                yield Fact("runtime", "rust", line, "rust", value)
            case ("workspace", table, _, *_) if table in _TABLES:
                lines.setdefault(path[:3], line)
            case ("target", _, table, _, *_) if table in _TABLES:
                lines.setdefault(path[:4], line)
            case (table, _, *_) if table in _TABLES:
                lines.setdefault(path[:2], line)
    for path, line in lines.items():
        yield from _dependency(path, line, values)


def _dependency(path: Path, line: int, values: dict[Path, str]) -> Iterator[Fact]:
    key = str(path[-1])
    if folder := values.get((*path, "path")):
        yield Fact("module", key, line, "rust", folder)
        return
    name = values.get((*path, "package"), key)
    version = values.get(path) or values.get((*path, "version"), "")
    development = path[-2] != "dependencies"
    package = Fact("package", name, line, "rust", version, development=development)
    if key != name:
        package = package._replace(binds=(key,))
    yield package
    if path[0] == "workspace":
        yield Fact("pin", name, line, "rust", binds=(key,))
    elif (*path, "workspace") in values:
        yield Fact("inherited", key, line, "rust", development=development)
