"""Checks that code uses the project's own name for a thing, and does not go round it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.checks.added import Added
from driftcheck.rules.checks.model import Breach, Covers, facts_found

_DEFINITION = (
    r"\b(?:def|function|func|fn|class|struct|const|let|var|type)\s+(?:\([^()]*\)\s*)?NAME\b|^NAME\s*="
)
# In a larger project the wrapper is looked for only among the files nearest to the change.
_FILES_SEARCHED = 2000


class Wrapper(NamedTuple):
    """New code calls the wrapper, and not what it wraps."""

    name: str
    bypass: Added
    is_named: bool = False  # the row names what is wrapped, so the wrapper need not show it

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        def is_watched(source: Source) -> bool:
            return covers(source) and not self._is_defined_in(source)

        for breach in self.bypass.breaches(evidence, is_watched):
            if self.is_named:
                yield breach
            elif breach.found in self._wrapped(evidence, breach.path):
                yield breach._replace(found=f"{breach.found} in place of `{self.name}`")

    def _is_defined_in(self, source: Source) -> bool:
        owner = re.split(r"\W+", self.name.lstrip("."))[0]
        if owner not in source.text:
            return False
        return bool(re.search(_DEFINITION.replace("NAME", owner), source.text, re.MULTILINE))

    def _wrapped(self, evidence: Evidence, near: str) -> set[str]:
        """What the bypass's detectors find in the files that define the wrapper."""
        ecosystem = language_of(near).ecosystem

        def look() -> set[str]:
            paths = [path for path in evidence.after.paths() if language_of(path).ecosystem == ecosystem]
            paths.sort(key=lambda path: (path.partition("/")[0] != near.partition("/")[0], path))
            found: set[str] = set()
            for source in evidence.after.sources(paths[:_FILES_SEARCHED]):
                if not is_test(source.path) and evidence.counts(source.path) and self._is_defined_in(source):
                    found.update(fact.name for fact in facts_found(evidence, self.bypass.detectors, source))
            return found

        return evidence.shared((self, ecosystem), look)
