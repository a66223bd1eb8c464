"""The check that a change adds nothing of a kind."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import new_occurrences
from driftcheck.rules.checks.model import Breach, Covers, change_may_bear_on, facts_found, may_bear_on
from driftcheck.rules.matchers.detector import Detector
from driftcheck.syntax.fact import Fact


class Added(NamedTuple):
    detectors: tuple[Detector, ...]
    about: str = ""  # a regex for the things that the row names, one of which the match must mention
    in_prose: bool = False  # docs and binary files count too

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        def find(source: Source) -> list[Fact]:
            if not covers(source):
                return []
            return evidence.shared((self, source), lambda: self._facts(evidence, source))

        for file, fact in new_occurrences(evidence, self._suspects(evidence, covers), find):
            yield Breach(fact.name, file.path, fact.line)

    def _suspects(self, evidence: Evidence, covers: Covers) -> list[FileChange]:
        changed = evidence.all_files if self.in_prose else evidence.files
        suspects: dict[str, FileChange] = {}
        for detector in self.detectors:
            if not change_may_bear_on(evidence, detector):
                continue
            found = []
            for file in changed:
                if not file.after or not detector.file_conditions.admit_language(file.path):
                    continue
                if not may_bear_on(evidence, file, detector):
                    continue
                if detector.may_hit(evidence, file.after) and covers(file.after):
                    found.append(file)
                    suspects[file.path] = file
            detector.prepare(evidence, found)
        return list(suspects.values())

    def _facts(self, evidence: Evidence, source: Source) -> list[Fact]:
        by_line: dict[object, Fact] = {}
        for fact in facts_found(evidence, self.detectors, source):
            if self._is_about_the_row(source, fact.line):
                # A line is one finding, but for the items of a list in a configuration.
                by_line.setdefault((fact.line, fact.detail), fact)
        return list(by_line.values())

    def _is_about_the_row(self, source: Source, line: int | None) -> bool:
        if not self.about or not line:
            return True
        text = source.line(line)
        if text.rstrip().endswith("("):
            text += source.line(line + 1)
        return bool(re.search(rf"(?i)\b(?:{self.about})s?\b", as_words(text)))


def as_words(code: str) -> str:
    """With a space between its words: `userId` and `user_id` are two."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", code)
