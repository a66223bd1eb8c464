"""Turns what rules and the lock object to into findings that are fit to show."""

from binascii import crc32
from collections.abc import Iterable

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import plain, shorten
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
    """One finding for each thing found in each file. Where rules agree on a line, the gravest speaks."""
    findings: dict[tuple[str, str], Finding] = {}
    speakers: dict[tuple[str, int | None], str] = {}
    for kind, each in sorted(
        violations, key=lambda pair: (pair[1].severity, pair[1].path, pair[1].line or 0)
    ):
        if each.line and speakers.setdefault((each.path, each.line), kind) != kind:
            continue
        if (each.path, each.found) not in findings:
            source = tree.source(each.path) if each.line and not each.text else None
            quoted = each._replace(text=source.line(each.line)) if source else each
            findings[each.path, each.found] = _finding(decision, kind, quoted, strict)
    return list(findings.values())


def finding_of_edit(edit: LockEdit) -> Finding:
    reason = "What was locked stays in force until the user approves a change to it, so an edit is MAJOR."
    violation = Violation("MAJOR", edit.what, edit.path, edit.line, reason, removal=edit.line is None)
    return _finding(edit.decision or _CONFIGURATION, LOCK, violation, strict=True)


def _finding(decision: Decision, kind: str, violation: Violation, strict: bool) -> Finding:
    cited = shown(decision)
    # No line number, so the id survives edits above the finding.
    identity = ascii((plain(decision.subject), plain(decision.choice), violation.path, violation.found))
    if decision.private:
        found = "the locked entry was changed" if kind == LOCK else violation.found
        violation = violation._replace(
            found=found, reason=f"This contradicts the private entry {decision.id}."
        )
    return Finding(
        id=f"{crc32(identity.encode()):08x}",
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
    )


def _masked(text: str) -> str:
    # Cut well past what is shown: a secret must be whole to be recognised.
    return mask_secrets(text[: _QUOTE_LIMIT * 10])
