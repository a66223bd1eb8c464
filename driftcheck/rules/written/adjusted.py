"""A rule under an entry that limits its row to some folders, or sets its severity."""

from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.config.model import Adjustment
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Judgement, Rule, Severity, Violation


class Adjusted(NamedTuple):
    rule: Rule
    adjustment: Adjustment

    @property
    def kind(self) -> str:
        return self.rule.kind

    @property
    def summary(self) -> str:
        return f"{self.rule.summary} [{summary_of(self.adjustment._replace(disabled=()))}]"

    def judge(self, evidence: Evidence) -> Judgement:
        violations, honoured, notes = self.rule.judge(evidence)
        return Judgement(
            tuple(self._graded(each) for each in violations if self._reaches(each.path)),
            honoured and any(self._reaches(file.path) for file in evidence.files),
            tuple(each for each in notes if self._reaches(each.path)),
        )

    def _reaches(self, path: str) -> bool:
        inside, outside = self.adjustment.inside, self.adjustment.outside
        return (not inside.patterns or inside.matches(path)) and not outside.matches(path)

    def _graded(self, violation: Violation) -> Violation:
        if self.adjustment.severity in ("", violation.severity):
            return violation
        severity: Severity = "MINOR" if self.adjustment.severity == "MINOR" else "MAJOR"
        reason = f"{violation.reason} But {self.adjustment.origin} makes drift from this row {severity}."
        return violation._replace(severity=severity, reason=reason)


def summary_of(adjustment: Adjustment) -> str:
    parts = [
        f"{words} {listed([f'`{each}`' for each in names])}"
        for words, names in (
            ("only in", adjustment.inside.patterns),
            ("except", adjustment.outside.patterns),
            ("disable", adjustment.disabled),
        )
        if names
    ]
    return ", ".join([*parts, *filter(None, [adjustment.severity])])
