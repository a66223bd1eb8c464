"""pyproject.toml, Pipfile and pixi.toml."""

from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.formats.entries import Entry, Path
from driftcheck.formats.toml import toml_entries, toml_problem
from driftcheck.languages.python.requirements import ARCHIVES, pins, requirement
from driftcheck.syntax.fact import Fact

_PIPFILE_SETTINGS = ("source", "requires", "scripts", "pipenv")


def read_pyproject(source: Source) -> Iterator[Fact]:
    if problem := toml_problem(source.text):
        yield Fact("problem", problem)
    entries = list(toml_entries(source.text))
    values = {entry.path: entry.value for entry in entries}
    keyed_for_development = _keyed_for_development
    if source.name.lower() == "pipfile":
        keyed_for_development = _in_pipfile_for_development
    elif source.name.lower() == "pixi.toml":
        keyed_for_development = _in_pixi_for_development
    seen: set[Path] = set()
    for entry in entries:
        yield from _tool_settings(entry, seen)
        yield from _about_project(entry)
        yield from _links(entry)
        if (development := _listed_for_development(entry.path)) is not None:
            yield from requirement(entry.value, entry.line, development)
        elif (development := keyed_for_development(entry.path)) is not None:
            yield _keyed(entry, values, development)


def _tool_settings(entry: Entry, seen: set[Path]) -> Iterator[Fact]:
    """`tool:ruff` and `tool:ruff.lint`, each at the first entry below it."""
    if entry.path[0] != "tool":
        return
    for table in (entry.path[1:2], entry.path[1:3]):
        if table and table not in seen:
            seen.add(table)
            yield Fact("setting", "tool:" + ".".join(map(str, table)), entry.line)


def _about_project(entry: Entry) -> Iterator[Fact]:
    match entry.path:
        case ("project", "name") | ("tool", "poetry", "name"):
            yield Fact("module", entry.value, entry.line, "python")
        case ("project", "requires-python") | ("requires", "python_version"):
            yield Fact("runtime", "python", entry.line, "python", entry.value)
        case ("build-system", "build-backend"):
            yield Fact("setting", f"build-backend:{entry.value}", entry.line)
        case ("tool", "uv", "sources", str(name), *_, "workspace" | "path"):
            if not entry.value.endswith(ARCHIVES):
                yield Fact("module", name, entry.line, "python", entry.value)


def _links(entry: Entry) -> Iterator[Fact]:
    """The files from which a build backend takes dependencies, and the versions that a resolver is told."""
    path, value, line = entry
    match path:
        case ("tool", "setuptools", "dynamic", *_) if value:
            yield from _included(path[3:], value, line)
        case ("tool", "hatch", "metadata", "hooks", "requirements_txt", *_) if value:
            yield from _included(path[5:], value, line)
        case ("tool", "uv", "constraint-dependencies" | "override-dependencies", int()):
            yield from pins(value, line)
        case ("tool", "pdm", "resolution", "overrides", str(name)):
            yield Fact("pin", name, line, "python", value)


def _included(keys: Path, file: str, line: int) -> Iterator[Fact]:
    """`keys` start below the table of setuptools or Hatch."""
    match keys:
        case ("dependencies", "file", *_) | ("files" | "filename", *_):
            yield Fact("include", file, line, "python", "requirements")
        case ("optional-dependencies", str(extra), *_):
            yield Fact("include", file, line, "python", "requirements", development=is_development(extra))


def _listed_for_development(path: Path) -> bool | None:
    """For an item in a list of requirement strings, whether only tools need it. Otherwise None."""
    match path:
        case ("project", "dependencies", int()) | ("tool", "flit", "metadata", "requires", int()):
            return False
        case ("project", "optional-dependencies", str(extra), int()):
            return is_development(extra)
        case ("tool", "flit", "metadata", "requires-extra", str(extra), int()):
            return is_development(extra)
        case (
            ("dependency-groups", _, int())
            | ("tool", "uv" | "rye", "dev-dependencies", int())
            | ("tool", "pdm", "dev-dependencies", _, int())
            | ("tool", "hatch", "envs", _, "dependencies" | "extra-dependencies", int())
        ):
            return True
    return None


def _keyed_for_development(path: Path) -> bool | None:
    """For a path that ends in a package's name, whether only tools need it. Otherwise None."""
    match path:
        case ("tool", "poetry", "dependencies", str()):
            return False
        case ("tool", "poetry", "dev-dependencies", str()):
            return True
        case ("tool", "poetry", "group", str(group), "dependencies", str()):
            return group != "main"
        case ("tool", "pixi", *_):
            return _in_pixi_for_development(path[2:])
    return None


def _in_pipfile_for_development(path: Path) -> bool | None:
    """The same for a Pipfile, where any table that holds no settings is a category of packages."""
    match path:
        case (str(category), str()) if category not in _PIPFILE_SETTINGS:
            return is_development(category)
    return None


def _in_pixi_for_development(path: Path) -> bool | None:
    match path:
        case ("dependencies" | "pypi-dependencies" | "run-dependencies", str()):
            return False
        case ("build-dependencies" | "host-dependencies", str()):
            return True
        case ("package", *_):
            return _in_pixi_for_development(path[1:])
        case ("target", _, *_):
            return _in_pixi_for_development(path[2:])
        case ("feature", str(feature), *_):
            if (development := _in_pixi_for_development(path[2:])) is not None:
                return development or is_development(feature)
    return None


def _keyed(entry: Entry, values: dict[Path, str], development: bool) -> Fact:
    name = str(entry.path[-1])
    version = entry.value or values.get((*entry.path, "version"), "")
    if name == "python":
        return Fact("runtime", name, entry.line, "python", version)
    location = values.get((*entry.path, "path"))
    if location and not location.endswith(ARCHIVES):
        return Fact("module", name, entry.line, "python", location)
    return Fact("package", name, entry.line, "python", version, development=development)
