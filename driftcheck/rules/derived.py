"""A kind's rule under the qualifiers of its statement. This is the one place where they take effect."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Judgement, KindRule, Note, Violation
from driftcheck.rules.scope import binds_file, spares_line
from driftcheck.wording.model import Scope, Span

_UNSEEN = {
    "imports": "imports are not read",
    "syntax": "calls, names and values are not read",
    "exports": "API breaks are not looked for",
    "routes": "API breaks are not looked for",
}


class DerivedRule(NamedTuple):
    kind: str
    rule: KindRule
    hedged: bool = False
    scopes: tuple[Scope, ...] = ()
    spans: tuple[Span, ...] = ()

    @property
    def summary(self) -> str:
        summary = self.rule.summary
        remarks = [scope.text for scope in self.scopes if not _is_said(scope, summary)]
        if self.hedged:
            remarks.append("hedged, so MINOR at most")
        if not remarks:
            return summary
        return f"{summary} ({'; '.join(dict.fromkeys(remarks))})"

    def judge(self, evidence: Evidence) -> Judgement:
        if self.scopes:
            evidence = self._with_arrivals_as_new(evidence)
        violations, honoured, notes = self.rule.judge(evidence)
        if self.scopes:
            spared = [violation for violation in violations if not self._holds_at(evidence, violation)]
            for violation in spared:
                evidence.spared.append(f"it has {violation.found}, but the row does not hold there")
            violations = tuple(violation for violation in violations if violation not in spared)
            notes = tuple(note for note in notes if not note.path or self._holds_for(note.path))
            if honoured and not self._holds_for(honoured.path):
                honoured = None
        if self.hedged:
            violations = tuple(map(_softened, violations))
        return Judgement(violations, honoured, (*notes, *self._unseen(evidence)))

    def _holds_for(self, path: str) -> bool:
        return all(binds_file(scope, path) for scope in self.scopes)

    def _holds_at(self, evidence: Evidence, violation: Violation) -> bool:
        if not self._holds_for(violation.path):
            return False
        source = evidence.after.source(violation.path)
        return not any(spares_line(scope, source, violation.line) for scope in self.scopes)

    def _with_arrivals_as_new(self, evidence: Evidence) -> Evidence:
        """A file that moves in from where the rule does not hold was never checked by it."""
        files = []
        for file in evidence.change.files:
            arrives = file.before and not self._holds_for(file.before.path) and self._holds_for(file.path)
            files.append(file._replace(before=None) if arrives else file)
        if tuple(files) == evidence.change.files:
            return evidence
        change = evidence.change._replace(files=tuple(files))
        narrowed = Evidence(change, evidence.catalog, evidence.exclude, evidence.cache)
        narrowed.unread, narrowed.spared = evidence.unread, evidence.spared
        narrowed.seeks_honours = evidence.seeks_honours
        return narrowed

    def _unseen(self, evidence: Evidence) -> Iterator[Note]:
        """A note for each changed language that lacks a view which the rule needs."""
        for view in self.rule.needs:
            examples = {}
            for path in evidence.shared(("lacking", view), partial(_lacking, evidence, view)):
                if self._holds_for(path):
                    examples[language_of(path).name] = path
            for language, path in examples.items():
                yield Note("unseen", f"{_UNSEEN[view]} in {language} files", path)


def _lacking(evidence: Evidence, view: View) -> list[str]:
    """The changed source files whose language lacks the view."""
    paths = []
    for file in evidence.files:
        language = language_of(file.path)
        # Only a file that existed can break an API.
        is_relevant = file.before if view in ("exports", "routes") else file.after
        if is_relevant and language.is_code and view not in language.views:
            paths.append(file.path)
    return [path for path in paths if not is_test(path)]


def _is_said(scope: Scope, summary: str) -> bool:
    if scope.text in summary:
        return True
    return bool(scope.paths) and all(name in summary for name in scope.paths.patterns)


def _softened(violation: Violation) -> Violation:
    if violation.severity == "MINOR":
        return violation
    return violation._replace(
        severity="MINOR", reason=f"{violation.reason} But the row is hedged, so it is MINOR."
    )
