"""A stop at which the agent has a question for the user."""

import re
from collections.abc import Sequence

from driftcheck.basics.storage import remove_quietly
from driftcheck.loop.log import event_of, log_events
from driftcheck.loop.open_questions import add_question, reasons_for
from driftcheck.loop.recent_findings import questions_path, recall_findings
from driftcheck.loop.workspace import Workspace
from driftcheck.reports.asking import STRICT, question_to_user
from driftcheck.reports.model import Report

_IDS_SHOWN = 40


def note_question(workspace: Workspace, arguments: Sequence[str]) -> None:
    """Record a call of `ask` before it runs, since Codex's sandbox keeps it from writing to `.git`."""
    ids, reason = [], ""
    for previous, word in zip(["", *arguments], arguments, strict=False):
        if previous == "--reason" or word.startswith("--reason="):
            reason = " ".join(word.removeprefix("--reason=").split())
        elif re.fullmatch(r"[0-9a-fA-F]{8}", word):
            ids.append(word.lower())
    if ids and reason and recall_findings(workspace.repository).keys() >= set(ids):
        add_question(workspace.repository, ids, reason)


def how_to_ask(report: Report, reasons: dict[str, str], strict: bool) -> list[str]:
    """For the end of a block's reason."""
    if strict and reasons:
        return [STRICT]
    if strict or report.obstacle:
        return []
    left = [finding for finding in report.findings if finding.blocks]
    covered = reasons_for(left, reasons)
    ids: dict[tuple[str, str], str] = {}
    for finding in left:
        if finding not in covered:
            ids.setdefault((finding.decision_id, finding.found), finding.id)
    command = f'driftcheck ask {" ".join(list(ids.values())[:_IDS_SHOWN])} --reason "..."'
    if reasons:
        return [f"Your question does not cover all of this. Mend the rest, or also run: {command}"]
    return [f"To end your turn with that question, first run: {command}"]


def put_to_user(workspace: Workspace, report: Report, reasons: dict[str, str]) -> str:
    """Log and forget the questions, and return them as the user is to see them."""
    standing = [finding for finding in report.findings if finding.action != "APPROVED"]
    asked = reasons_for(standing, reasons)
    reported = {finding.id for finding in report.findings}
    for name, finding in recall_findings(workspace.repository).items():
        # The edit was refused, or the agent has taken it back and still wants to know.
        if name in reasons and name not in reported:
            asked[finding] = reasons[name]
    remove_quietly(questions_path(workspace.repository))
    if not asked:
        return ""
    events = [event_of(finding)._replace(action="ASKED", rationale=why) for finding, why in asked.items()]
    lines = ["driftcheck: the agent has stopped to ask you."]
    for reason in dict.fromkeys(asked.values()):
        findings = [finding for finding in asked if asked[finding] == reason]
        lines += question_to_user(findings, reason, in_tree=any(finding in standing for finding in findings))
    return "\n".join([*lines, *log_events(workspace, events)])
