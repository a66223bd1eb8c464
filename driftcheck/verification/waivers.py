"""Applies the configuration's waivers to findings."""

from collections.abc import Iterator, Sequence

from driftcheck.basics.text import listed, plain
from driftcheck.config.model import Waiver
from driftcheck.reports.model import Finding
from driftcheck.rules.model import Note


def waived(findings: Sequence[Finding], waivers: Sequence[Waiver]) -> tuple[Finding, ...]:
    return tuple(_waived(finding, waivers) for finding in findings)


def _waived(finding: Finding, waivers: Sequence[Waiver]) -> Finding:
    for waiver in waivers:
        if _covers(waiver, finding):
            return finding._replace(action="APPROVED", reason=f"Approved: {waiver.reason}")
    return finding


def unused_waivers(
    waivers: Sequence[Waiver], findings: Sequence[Finding], config_path: str, audit: bool
) -> Iterator[Note]:
    """Once an approved finding is in the baseline, only an audit can tell if its waiver is still used."""
    for waiver in waivers:
        if (audit or not waiver.finding) and not any(_covers(waiver, finding) for finding in findings):
            paths = listed([f"`{pattern}`" for pattern in waiver.paths.patterns])
            scope = "the tree" if audit else "this change"
            message = f"unused waiver for {waiver.decision} in {paths}: nothing in {scope} needs it"
            yield Note("unused-waiver", message, config_path)


def _covers(waiver: Waiver, finding: Finding) -> bool:
    same_row = plain(waiver.decision) in (plain(finding.decision_id), plain(finding.decision))
    return same_row and waiver.finding in ("", finding.id) and waiver.paths.matches(finding.path)
