"""Lists the sources of decisions."""

from collections.abc import Iterable
from importlib import import_module

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources.model import DecisionSource, Finder

# The modules of those that are read without being asked for.
_RECORDS = ("packages", "adr_folders")


def record_sources() -> list[DecisionSource]:
    return [_source_in(module) for module in _RECORDS]


def discovered_sources(finder: Finder | None = None) -> list[DecisionSource]:
    """Those that `discover` reads. With a finder, only those of which the project's root has a sign."""
    sources = []
    for module, signs in vocabulary("sources")["discovered"].items():
        if finder is None or any(finder.exists(sign) or sign in finder.folders_in("") for sign in signs):
            sources.append(_source_in(module))
    return sources


def source_named(name: str) -> DecisionSource | None:
    for source in (*record_sources(), *discovered_sources()):
        if source.name == name:
            return source
    return None


def _source_in(module: str) -> DecisionSource:
    source: DecisionSource = import_module(f"driftcheck.decisions.sources.{module}").SOURCE
    return source


def find_in(sources: Iterable[DecisionSource], finder: Finder) -> dict[str, Origin]:
    """The origin of each file that the sources find, by its path."""
    found: dict[str, Origin] = {}
    for source in sources:
        for path, origin in source.find(finder):
            found.setdefault(path, origin._replace(source=source.name))
    return found
