"""Gives one finding where instruction files or a package's decisions repeat another row."""

from collections.abc import Sequence

from driftcheck.decisions.model import Decision
from driftcheck.reports.model import LOCK, Finding


def repeated(found: Sequence[tuple[Decision, Finding]]) -> set[tuple[Decision, Finding]]:
    """The findings that only say again what another row's finding says."""
    repeats = set()
    kept: dict[tuple[str, int | None], list[tuple[Decision, Finding]]] = {}
    for decision, finding in sorted(found, key=lambda pair: _precedence(*pair)):
        on_the_line = kept.setdefault((finding.path, finding.line), [])
        if any(_is_repeat(decision, finding, *earlier) for earlier in on_the_line):
            repeats.add((decision, finding))
        else:
            on_the_line.append((decision, finding))
    return repeats


def _precedence(decision: Decision, finding: Finding) -> tuple[bool, str, bool]:
    """What the user approved under one row is not raised again under its twin."""
    return finding.action != "APPROVED", finding.severity, decision.origin.is_discovered


def _is_repeat(decision: Decision, finding: Finding, other_decision: Decision, other: Finding) -> bool:
    if decision == other_decision or LOCK in (finding.kind, other.kind):
        return False
    if not decision.origin.source and not other_decision.origin.source:
        return False
    return finding.found == other.found or (bool(finding.fact) and finding.fact == other.fact)
