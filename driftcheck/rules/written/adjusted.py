"""A rule under an entry that limits its row to some folders, or sets its severity."""

from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.config.model import Adjustment
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Judgement, Rule, Severity, Violation
from driftcheck.wording.model import Span


class Adjusted(NamedTuple):
    rule: Rule
    adjustment: Adjustment

    @property
    def kind(self) -> str:
        return self.rule.kind

    @property
    def summary(self) -> str:
        return f"{self.rule.summary} [{summary_of(self.adjustment._replace(disabled=()))}]"

    @property
    def spans(self) -> tuple[Span, ...] | None:
        return self.rule.spans

    def judge(self, evidence: Evidence) -> Judgement:
        violations, honoured, notes = self.rule.judge(evidence)
        origin = self.adjustment.origin
        kept = []
        for violation in violations:
            if self._reaches(violation.path):
                kept.append(self._graded(violation))
            else:
                evidence.spared.append(f"it has {violation.found}, but {origin} leaves it out")
        if honoured and not self._reaches(honoured.path):
            honoured = None
        return Judgement(tuple(kept), honoured, tuple(note for note in notes if self._reaches(note.path)))

    def _reaches(self, path: str) -> bool:
        if self.adjustment.inside and not self.adjustment.inside.matches(path):
            return False
        return not self.adjustment.outside.matches(path)

    def _graded(self, violation: Violation) -> Violation:
        if self.adjustment.severity in ("", violation.severity):
            return violation
        severity: Severity = "MINOR" if self.adjustment.severity == "MINOR" else "MAJOR"
        reason = f"{violation.reason} But {self.adjustment.origin} makes drift from this row {severity}."
        return violation._replace(severity=severity, reason=reason)


def summary_of(adjustment: Adjustment) -> str:
    parts = []
    for label, names in (
        ("only in", adjustment.inside.patterns),
        ("except", adjustment.outside.patterns),
        ("disable", adjustment.disabled),
    ):
        if names:
            parts.append(f"{label} {listed([f'`{name}`' for name in names])}")
    if adjustment.severity:
        parts.append(adjustment.severity)
    return ", ".join(parts)
