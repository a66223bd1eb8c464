"""Holds a stop that would pass, once, with the questions that no rule can decide."""

from driftcheck.agents.messages import message
from driftcheck.agents.model import Event
from driftcheck.agents.sessions import take_step
from driftcheck.changes.git import Repository
from driftcheck.loop.reviewed import remember_reviewed
from driftcheck.reports.model import Report
from driftcheck.reports.phrases import question_lines

_OPENING = "No drift was found. Before you stop, review these parts of your change: no rule can decide them."
_CLOSING = (
    "For each, confirm in a sentence that the code follows the decision, or mend it.",
    "`driftcheck review` prints the lines. You are asked once: the next stop passes whatever you answer.",
)


def hold_for_review(repository: Repository, event: Event, report: Report, began: float) -> str:
    """The reason to hold the stop, or nothing. An agent's report has only questions that are new."""
    if not take_step(repository, event, "held", began):
        return ""
    keys = []
    for question in report.review:
        keys += [question.key, *question.passed_over]
    try:
        remember_reviewed(repository, keys)
    except OSError:
        return ""  # a question that cannot be remembered would be asked in every turn
    return message(_OPENING, question_lines(report.review), _CLOSING, "review")
