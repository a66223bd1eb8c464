"""A Gradle version catalogue."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.entries import Path
from driftcheck.formats.toml import toml_entries, toml_problem
from driftcheck.languages.jvm.gradle import accessor, plugin
from driftcheck.syntax.fact import Fact


def read_gradle_catalog(source: Source) -> Iterator[Fact]:
    if problem := toml_problem(source.text):
        yield Fact("problem", problem)
    entries = list(toml_entries(source.text))
    values = {entry.path: entry.value for entry in entries}
    bundles: dict[str, list[str]] = {}
    for path, value, _ in entries:
        if len(path) == 3 and path[0] == "bundles":
            bundles.setdefault(accessor(value), []).append(f"bundles.{accessor(str(path[1]))}")
    for path, value, line in entries:
        entry = path[:2]
        version = _version(values, entry)
        match path:
            case ("libraries", _) | ("libraries", _, "module") if ":" in value:
                group, artifact, *rest = value.split(":")
                if rest:
                    version = rest[0]
            case ("libraries", _, "name"):
                group, artifact = values.get((*entry, "group"), ""), value
            case ("plugins", _) | ("plugins", _, "id") if value:
                name, _, stated = value.partition(":")
                yield plugin(name, stated or version, line)
                continue
            case _:
                continue
        key = accessor(str(path[1]))
        yield Fact("package", f"{group}:{artifact}", line, "jvm", version)
        yield Fact("pin", f"{group}:{artifact}", line, "jvm", binds=(key, *bundles.get(key, ())))


def _version(values: dict[Path, str], entry: Path) -> str:
    """An entry's version. It is in the entry or under `[versions]`, as a string or as constraints."""
    place = (*entry, "version")
    if reference := values.get((*place, "ref")):
        place = ("versions", reference)
    for path in (place, (*place, "prefer"), (*place, "strictly"), (*place, "require")):
        if version := values.get(path):
            return version
    return ""
