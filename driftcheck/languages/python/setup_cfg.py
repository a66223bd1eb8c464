"""setup.cfg, and the tool sections of tox.ini."""

from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.formats.ini import ini_entries
from driftcheck.languages.python.requirements import requirement
from driftcheck.syntax.fact import Fact


def read_setup_cfg(source: Source) -> Iterator[Fact]:
    for path, value, line in ini_entries(source.text):
        match path:
            case (str(section),):
                tool = section.removeprefix("tool:").partition(":")[0].partition(".")[0]
                yield Fact("setting", f"tool:{tool}", line)
            case ("metadata", "name"):
                yield Fact("module", value, line, "python")
            case ("options", "python_requires"):
                yield Fact("runtime", "python", line, "python", value)
            case ("options", "install_requires") | ("options.extras_require", _) if value.startswith("file:"):
                development = is_development(str(path[1]))
                for name in map(str.strip, value.removeprefix("file:").split(",")):
                    yield Fact("include", name, line, "python", "requirements", development=development)
            case ("options", "install_requires" | "tests_require" as key):
                yield from requirement(value, line, key == "tests_require")
            case ("options.extras_require", str(extra)):
                yield from requirement(value, line, is_development(extra))
