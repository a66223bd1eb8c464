"""What all matchers have in common."""

import re
from functools import cache
from typing import Any, NamedTuple, Protocol

from driftcheck.basics.paths import PathSet
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inspection import Inspector
from driftcheck.syntax.fact import Fact


class FileMatcher(Protocol):
    """One thing to look for in a file. Rules are cached with their matchers, so each is a NamedTuple."""

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        """A test that loads no parser, and passes every file in which `find` finds something."""

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        """A fact for each match. It has a name if what matched has one, as an import or a call does."""

    @property
    def inspector(self) -> Inspector[Any] | None:
        """What `find` will ask of each file, if that is worth doing ahead on all cores."""


def matches(evidence: Evidence, matcher: FileMatcher, source: Source) -> list[Fact]:
    """What the matcher finds. The file is parsed only if it is suspect."""
    if not evidence.suspects([source], lambda suspect: matcher.may_match(evidence, suspect)):
        return []
    return matcher.find(evidence, source)


class PathMatcher(NamedTuple):
    """The file as a whole, wherever its path fits."""

    paths: PathSet
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return self.paths.matches(source.path)

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        if not self.paths.matches(source.path):
            return []
        return [Fact("file", source.path)]


@cache
def catalog_regex(expression: str) -> re.Pattern[str]:
    """The catalogue's regexes are verbose, and have `^` and `$` at each line."""
    return re.compile(expression, re.VERBOSE | re.MULTILINE)


def search(expression: str, text: str) -> re.Match[str] | None:
    return catalog_regex(expression).search(text)
