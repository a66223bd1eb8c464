"""A Gradle version catalogue."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.toml import toml_entries, toml_problem
from driftcheck.languages.jvm.gradle import plugin
from driftcheck.syntax.fact import Fact


def read_gradle_catalog(source: Source) -> Iterator[Fact]:
    if problem := toml_problem(source.text):
        yield Fact("problem", problem)
    entries = list(toml_entries(source.text))
    values = {entry.path: entry.value for entry in entries}
    for path, value, line in entries:
        entry = path[:2]
        shared = values.get(("versions", values.get((*entry, "version", "ref"), "")), "")
        version = values.get((*entry, "version")) or shared
        match path:
            case ("libraries", _) | ("libraries", _, "module") if ":" in value:
                group, artifact, *rest = value.split(":")
                if rest:
                    version = rest[0]
                yield Fact("package", f"{group}:{artifact}", line, "jvm", version)
            case ("libraries", _, "name"):
                yield Fact("package", f"{values.get((*entry, 'group'), '')}:{value}", line, "jvm", version)
            case ("plugins", _, "id"):
                yield plugin(value, version, line)
