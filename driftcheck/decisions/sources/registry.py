"""Lists the sources of decisions."""

from collections.abc import Iterable

from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources import (
    adr_folders,
    agent_files,
    bmad,
    claude_rules,
    copilot,
    cursor,
    gsd,
    kiro,
    openspec,
    packages,
    spec_kit,
)
from driftcheck.decisions.sources.model import DecisionSource, Finder

# Read without being asked for.
RECORD_SOURCES = (packages.SOURCE, adr_folders.SOURCE)
# Read with `discover`. A row that two files repeat is cited from the one that comes first here.
DISCOVERED_SOURCES = (
    agent_files.SOURCE,
    claude_rules.SOURCE,
    cursor.SOURCE,
    copilot.SOURCE,
    kiro.SOURCE,
    spec_kit.SOURCE,
    gsd.SOURCE,
    bmad.SOURCE,
    openspec.SOURCE,
)


def source_named(name: str) -> DecisionSource | None:
    for source in (*RECORD_SOURCES, *DISCOVERED_SOURCES):
        if source.name == name:
            return source
    return None


def find_in(sources: Iterable[DecisionSource], finder: Finder) -> dict[str, Origin]:
    """The origin of each file that the sources find, by its path."""
    found: dict[str, Origin] = {}
    for source in sources:
        for path, origin in source.find(finder):
            found.setdefault(path, origin._replace(source=source.name))
    return found
