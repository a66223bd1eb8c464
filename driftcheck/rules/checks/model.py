"""What all checks have in common."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.matchers.detector import Detector
from driftcheck.syntax.fact import Fact

Covers = Callable[[Source], bool]  # whether the rule holds for a file


class Breach(NamedTuple):
    found: str
    path: str
    line: int | None = None
    at_stop: bool = False  # a later edit may well mend it
    gone: str = ""  # the line that the change took away, if that is the breach


class Check(Protocol):
    def breaches(self, evidence: Evidence, covers: Covers) -> Iterable[Breach]: ...


class ChangedText(NamedTuple):
    """The lines that only one version of a file has, in lower case. This needs no diff."""

    added: str
    removed: str


def changed_text(evidence: Evidence, file: FileChange) -> ChangedText:
    def compare() -> ChangedText:
        if not file.before or not file.after or file.before.path != file.path:
            return ChangedText(_lowered(file.after), _lowered(file.before))
        if is_binary(file.after.data):
            return ChangedText("", "")
        old, new = Counter(file.before.lines), Counter(file.after.lines)
        return ChangedText("\n".join(new - old).lower(), "\n".join(old - new).lower())

    return evidence.shared(("changed text", file.path), compare)


def may_bear_on(evidence: Evidence, file: FileChange, detector: Detector) -> bool:
    """Whether a changed line holds one of the detector's words. If none does, the file is not parsed."""
    words = detector.file_conditions.words
    if not words:
        return True
    added, removed = changed_text(evidence, file)
    return any(word in added or word in removed for word in words)


def change_may_bear_on(evidence: Evidence, detector: Detector) -> bool:
    """Whether any changed line holds one of its words. This spares most detectors a look at each file."""
    conditions = detector.file_conditions
    if not conditions.words:
        return True
    texts = evidence.shared("changed text by ecosystem", lambda: _changed_by_ecosystem(evidence))
    for ecosystem in conditions.ecosystems or texts:
        if any(word in texts.get(ecosystem, "") for word in conditions.words):
            return True
    return False


def _changed_by_ecosystem(evidence: Evidence) -> dict[str, str]:
    lines: dict[str, set[str]] = {}
    for file in evidence.all_files:
        for text in changed_text(evidence, file):
            lines.setdefault(language_of(file.path).ecosystem, set()).update(text.split("\n"))
    return {ecosystem: "\n".join(found) for ecosystem, found in lines.items()}


def facts_found(evidence: Evidence, detectors: Iterable[Detector], source: Source | None) -> list[Fact]:
    """What the detectors find, in the order of the lines. Each fact's name is what a finding calls it."""
    if source is None:
        return []
    found = []
    for detector in detectors:
        found += detector.facts(evidence, source)
    return sorted(found, key=lambda fact: fact.line or 0)


def _lowered(source: Source | None) -> str:
    if source is None or is_binary(source.data):
        return ""
    return source.lowered
