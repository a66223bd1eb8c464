"""Copilot's instructions: the repository's own file, and those that bind the globs of their `applyTo`."""

from collections.abc import Iterator

from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder
from driftcheck.decisions.sources.rule_files import globs_of

_EVERYWHERE = ".github/copilot-instructions.md"
_ORIGIN = Origin(authority="standing", read_by=("copilot",))


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    if finder.exists(_EVERYWHERE):
        yield _EVERYWHERE, _ORIGIN
    for path in finder.files_below(".github/instructions"):
        # Without `applyTo`, a file is used only when someone attaches it.
        if path.endswith(".instructions.md") and globs_of(finder.text(path), "applyTo"):
            yield path, _ORIGIN


def _excerpt(path: str, text: str) -> Excerpt:
    return Excerpt(text, globs_of(text, "applyTo"))


SOURCE = DecisionSource("copilot", _find, _excerpt)
