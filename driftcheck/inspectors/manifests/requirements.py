"""Python requirement strings, and the files that list them."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loading import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors.model import Fact

# Looser than `packaging`, which is slow to import and refuses what pip, Poetry and conda accept.
_REQUIREMENT = r"\s*([A-Za-z0-9][\w.-]*+)\s*(?:\[[^\]]*\])?\s*(?:\(?([<>=!~][^;)#\\]*)|@.*|;|#|\\|--|$)"
_ARCHIVES = (".whl", ".zip", ".gz", ".txt")


def requirement(text: str, line: int, development: bool = False) -> Iterator[Fact]:
    match = re.search(r"^[^#]*\S#egg=([\w.-]+)()", text) or re.match(_REQUIREMENT, text)
    if match and not match[1].endswith(_ARCHIVES):
        version = (match[2] or "").partition(" --")[0].strip()
        yield Fact("package", match[1], line, "python", version, development=development)


def is_development(group: str) -> bool:
    """Whether the name of an extra, a group or a file says that it serves tests and tools."""
    return not set(re.findall(r"[a-z]+", group.lower())).isdisjoint(vocabulary("paths")["development_groups"])


def read(source: Source) -> Iterator[Fact]:
    development = is_development(source.path)
    # A compiled file is a lock file. It counts only for what it says the project itself asked for.
    compiled = re.search(r"(?im)^#.*(?:generated|pip-compile|uv export)|^\s*# via\b", source.text)
    hashed = "--hash=" in source.text
    for number, line in enumerate(source.lines, 1):
        if not line[:1].isspace() or not (compiled or hashed):
            for fact in requirement(line, number, development):
                if not (compiled or hashed) or _is_direct(source.lines, number):
                    yield fact


def _is_direct(lines: list[str], number: int) -> bool:
    notes = lines[number - 1]
    while number < len(lines) and lines[number][:1].isspace():
        notes, number = notes + lines[number], number + 1
    return bool(re.search(r"\s-r\s|\((?:[\w./-]*pyproject\.toml|setup\.(?:py|cfg))\)", notes))
