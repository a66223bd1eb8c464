"""Turns what rules and the lock object to into findings that are fit to show."""

from collections.abc import Iterable

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import fingerprint, plain, shorten
from driftcheck.changes.model import Tree
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import LockEdit
from driftcheck.reports.model import LOCK, Finding
from driftcheck.reports.phrases import shown
from driftcheck.rules.model import Violation

_QUOTE_LIMIT = 200
_CONFIGURATION = Decision("Configuration", "Configuration", "as locked at the baseline", "")


def findings_of(
    decision: Decision, violations: Iterable[tuple[str, Violation]], tree: Tree, strict: bool
) -> list[Finding]:
    """One finding for each thing found in each file. Of the kinds that flag one line, the gravest is kept."""
    findings: dict[tuple[str, str], Finding] = {}
    kind_at: dict[tuple[str, int], str] = {}
    for kind, violation in sorted(violations, key=_gravest_first):
        path, line = violation.path, violation.line
        if line and kind_at.setdefault((path, line), kind) != kind:
            continue
        if (path, violation.found) in findings:
            continue
        if line and not violation.text and (source := tree.source(path)):
            violation = violation._replace(text=source.line(line))
        findings[path, violation.found] = _finding(decision, kind, violation, strict)
    return list(findings.values())


def _gravest_first(pair: tuple[str, Violation]) -> tuple[str, str, int, bool]:
    kind, violation = pair
    # A rule that names the very call says more than a convention that covers it.
    return violation.severity, violation.path, violation.line or 0, kind == "convention"


def finding_of_edit(edit: LockEdit) -> Finding:
    reason = "What was locked stays in force until the user approves a change to it, so an edit is MAJOR."
    violation = Violation("MAJOR", edit.what, edit.path, edit.line, reason, removal=edit.line is None)
    return _finding(edit.decision or _CONFIGURATION, LOCK, violation, strict=True)


def _finding(decision: Decision, kind: str, violation: Violation, strict: bool) -> Finding:
    cited = shown(decision)
    # No line number, so the id survives edits above the finding.
    identity = (plain(decision.subject), plain(decision.choice), violation.path, violation.found)
    if decision.private:
        violation = violation._replace(reason=f"This contradicts the private entry {decision.id}.")
        if kind == LOCK:
            violation = violation._replace(found="the locked entry was changed")
    return Finding(
        id=fingerprint(identity),
        decision=cited.subject,
        severity=violation.severity,
        action="BLOCK" if strict or violation.severity == "MAJOR" else "AUTO_ACCEPT",
        found=shorten(_masked(violation.found), _QUOTE_LIMIT),
        path=violation.path,
        line=violation.line,
        text=shorten(_masked(violation.text.strip()), _QUOTE_LIMIT),
        reason=_masked(violation.reason),
        decision_id=cited.id,
        planned=cited.choice,
        kind=kind,
        fact=violation.fact,
        removal=violation.removal,
        at_stop=violation.at_stop,
    )


def _masked(text: str) -> str:
    # Cut well past what is shown: a secret must be whole to be recognised.
    return mask_secrets(text[: _QUOTE_LIMIT * 10])
