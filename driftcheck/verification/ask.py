"""Records an agent's question to the user about findings."""

from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.loop.open_questions import add_question, load_questions, reasons_for
from driftcheck.loop.recent_findings import recall_findings
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.reports.model import Finding
from driftcheck.verification.approve import find_findings
from driftcheck.verification.options import Options


class Asked(NamedTuple):
    findings: tuple[Finding, ...]
    reason: str
    strict: bool  # by the configuration or the loop folder; a hook's own flag is not known here


def ask(workspace: Workspace, ids: Sequence[str], reason: str) -> Asked:
    findings = find_findings(workspace, Options(), ids)
    names = [finding.id for finding in findings]
    try:
        add_question(workspace.repository, names, reason)
    except OSError:
        # A sandbox may keep the agent out of the git directory. The hook before the command is not in it.
        if not load_questions(workspace.repository).keys() >= set(names):
            raise
    known = [*findings, *recall_findings(workspace.repository).values()]
    covered = {finding.id: finding for finding in reasons_for(known, dict.fromkeys(names, reason))}
    return Asked(tuple(covered.values()), reason, plan_in_force(workspace).strict)
