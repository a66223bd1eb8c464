"""The rule that one side of a pattern stays out of the code."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Citation, FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting, first_uses, new_occurrences
from driftcheck.evidence.tooling import is_tooling
from driftcheck.evidence.usage import declared
from driftcheck.rules.matchers.conditions import lies_in
from driftcheck.rules.matchers.detector import Detector
from driftcheck.rules.matchers.entries import read_detector
from driftcheck.rules.matchers.lines import LONGEST_LINE, without_likely_comments
from driftcheck.rules.matchers.model import search
from driftcheck.rules.model import Judgement, Note, Severity, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope

# In a larger change, a row may be called untouched although some later file honours it.
_FILES_FOR_A_SIGN = 500


class PatternRule(NamedTuple):
    source: str  # the data file
    pattern: str
    side: str
    chosen: str = ""  # the side that rules this one out, if the row chooses one
    choice: str = ""  # that side as the row names it
    rejected: bool = False  # the row rejects this side in so many words
    ecosystems: tuple[str, ...] = ()
    scopes: tuple[Scope, ...] = ()  # it holds where all of these do
    allowed: tuple[Scope, ...] = ()  # and none of these

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        name = self._entry(self.side)["name"]
        summary = f"{self.choice} rules out {name}"
        if self.rejected:
            summary = f"rejects {name}"
        limits = [scope.text for scope in self.scopes]
        limits += [f"allowed {scope.text}" for scope in self.allowed]
        if limits:
            summary += f" ({'; '.join(limits)})"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        entry = self._entry(self.side)
        detectors = detectors_of(entry, self.rejected, bool(self.chosen))
        files = self._suspects(evidence, detectors)
        if files and not self._suits_baseline(evidence):
            files = []

        def find(source: Source) -> list[Fact]:
            return evidence.shared((self, source), lambda: self._facts(evidence, detectors, source))

        count = entry.get("count", "each" if self.rejected else "first")
        introduced = new_occurrences if count == "each" else first_uses
        new = introduced(evidence, files, find)
        notes = []
        if count == "first":
            notes = _growth(new_occurrences(evidence, files, find), new)
        return Judgement(tuple(map(self._violation, new)), self._added_sign(evidence), tuple(notes))

    def _entry(self, side: str) -> Mapping[str, Any]:
        entry: Mapping[str, Any] = vocabulary(self.source)["patterns"][self.pattern]["sides"][side]
        return entry

    def _suits_baseline(self, evidence: Evidence) -> bool:
        """Where the row names no SDK, the baseline's manifests must show that the choice is the new one."""
        if self.rejected:
            return True
        chosen = self._entry(self.chosen)
        if "not_declared" not in chosen:
            return True
        requirements = []
        for _, fact in declared(evidence, evidence.before):
            requirements.append(f"{fact.ecosystem} {fact.name.lower()} {fact.detail}")
        listing = "\n".join(requirements)
        if search(chosen["not_declared"], listing):
            return False
        return bool(search(chosen.get("declared", ""), listing))

    def _suspects(self, evidence: Evidence, detectors: list[Detector]) -> list[FileChange]:
        files: dict[str, FileChange] = {}
        for detector in detectors:
            found = [file for file in detector.suspects(evidence) if file.after and self._covers(file.after)]
            detector.prepare(evidence, found)
            for file in found:
                files[file.path] = file
        return list(files.values())

    def _covers(self, source: Source) -> bool:
        ecosystem = language_of(source.path).ecosystem
        if self.ecosystems and ecosystem not in ("", *self.ecosystems):
            return False
        fact = Fact("file", source.path, ecosystem=ecosystem)
        if not all(binds(scope, source.path, fact) for scope in self.scopes):
            return False
        if any(binds(scope, source.path, fact) for scope in self.allowed):
            return False
        entry = self._entry(self.side)
        spared = list(entry.get("spare", ()))
        if not self.rejected:
            spared += entry.get("also_spare", ())
        return not any(lies_in(place, source) for place in spared)

    def _facts(self, evidence: Evidence, detectors: list[Detector], source: Source) -> list[Fact]:
        if not self._covers(source):
            return []
        is_its_place = self._entry(self.side).get("about_tests") and is_test(source.path)
        if not self.rejected and not is_its_place and is_tooling(evidence, source):
            evidence.spared.append("this is tooling, where only what a row rejects in words is drift")
            return []
        found: dict[int | None, Fact] = {}
        # A line is one finding, and the first detector names it.
        for detector in reversed(detectors):
            for hit in detector.hits(evidence, source):
                found[hit.line] = Fact("shape", self.side, hit.line, detail=hit.found)
        return [found[line] for line in sorted(found, key=lambda line: line or 0)]

    def _violation(self, sighting: Sighting) -> Violation:
        entry = self._entry(self.side)
        file, fact = sighting
        severity: Severity = "MINOR"
        if self.rejected:
            severity = "MAJOR"
            reason = f"The row explicitly rejects {entry['name']}."
        elif "declared" in self._entry(self.chosen):
            reason = f"The row names only the vendor, but the project had moved on to {self.choice}."
        elif entry.get("minor"):
            reason = f"The row chooses {self.choice}; this is another idiom with the same behaviour."
        elif is_test(file.path) and not entry.get("about_tests"):
            reason = f"The row chooses {self.choice}, but this is seen only in a test."
        else:
            severity = "MAJOR"
            reason = f"The row chooses {self.choice}, and using {entry['name']} beside it changes the design."
        return Violation(severity, fact.detail, file.path, fact.line, reason, self.side)

    def _added_sign(self, evidence: Evidence) -> Citation | None:
        if not self.chosen or not evidence.seeks_honours:
            return None
        entry = self._entry(self.chosen)
        if "sign" not in entry:
            return None
        return evidence.shared(("sign", self.pattern, self.chosen), lambda: _first_sign(evidence, entry))


def detectors_of(side: Mapping[str, Any], rejected: bool, implied: bool) -> list[Detector]:
    wanted = {"always": True, "rejected": rejected, "implied": implied}
    detectors = map(read_detector, side.get("evidence", ()))
    return [detector for detector in detectors if wanted[detector.when]]


def _growth(added: list[Sighting], reported: list[Sighting]) -> list[Note]:
    """One note for each file that has more of the side than it had, and no finding."""
    reported_paths = {file.path for file, _ in reported}
    notes = {}
    for file, fact in added:
        if file.path not in reported_paths:
            message = f"{fact.detail} is used more in a file that had it already"
            notes[file.path] = Note("growing-use", message, file.path, fact.line)
    return list(notes.values())


def _first_sign(evidence: Evidence, side: Mapping[str, Any]) -> Citation | None:
    """The first new line of code that bears the side's `sign`."""
    for file in evidence.files[:_FILES_FOR_A_SIGN]:
        if not file.after or not language_of(file.path).name:
            continue
        added = "\n".join(evidence.new_lines(file).values())
        if not search(side.get("sign_path", ""), file.path) or not search(side["sign"], added):
            continue
        code = without_likely_comments(file.after.text).split("\n")
        for number in evidence.new_lines(file):
            if number <= len(code) and search(side["sign"], code[number - 1][:LONGEST_LINE]):
                return Citation(file.path, number)
    return None
