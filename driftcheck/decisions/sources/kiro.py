"""Kiro's steering: the files of `.kiro/steering/` that are included always, or for matching files."""

from collections.abc import Iterator

from driftcheck.decisions.front_matter import front_matter_values
from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder
from driftcheck.decisions.sources.rule_files import globs_of


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for path in finder.files_below(".kiro/steering"):
        if path.endswith(".md") and _inclusion(finder.text(path)) in ("always", "fileMatch"):
            yield path, Origin(authority="standing")


def _inclusion(text: str) -> str:
    return front_matter_values(text).get("inclusion", "always")


def _excerpt(path: str, text: str) -> Excerpt:
    globs: tuple[str, ...] = ()
    if _inclusion(text) == "fileMatch":
        globs = globs_of(text, "fileMatchPattern")
    return Excerpt(text, globs, has_free_prose=not path.endswith("/product.md"))


SOURCE = DecisionSource("kiro", _find, _excerpt)
