"""Says why one file does or does not break a rule."""

from driftcheck.basics.text import listed
from driftcheck.catalog.file_types import is_prose
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import uses
from driftcheck.reports.explanation import Answer
from driftcheck.rules.model import Judgement, Rule


def answers_of(rule: Rule, evidence: Evidence) -> tuple[Answer, ...]:
    """`evidence` holds the one file, as if it were new."""
    evidence.spared.clear()
    judgement = rule.judge(evidence)
    answers = []
    for violation in judgement.violations:
        answers.append(
            Answer(True, f"{violation.severity}, {violation.found}. {violation.reason}", violation.line)
        )
    if answers:
        return tuple(answers)
    if evidence.spared:
        return tuple(Answer(False, reason) for reason in dict.fromkeys(evidence.spared))
    if judgement.honoured:
        return (Answer(False, "it uses the choice", judgement.honoured.line),)
    return (Answer(False, _why_not_checked(evidence, judgement) or _what_was_seen(evidence)),)


def _why_not_checked(evidence: Evidence, judgement: Judgement) -> str:
    [file] = evidence.change.files
    if evidence.exclude.matches(file.path):
        return "the configuration excludes it"
    if origin := evidence.origin(file):
        return f"it is {origin}, and so no evidence"
    if file.path in evidence.unread:
        return f"it could not be checked: {evidence.unread[file.path]}"
    if is_prose(file.path):
        return "prose is no evidence"
    return "; ".join(note.message for note in judgement.notes if note.kind == "unseen")


def _what_was_seen(evidence: Evidence) -> str:
    [file] = evidence.change.files
    assert file.after
    names = []
    for technology, fact in uses(evidence, file.after):
        if technology:
            names.append(evidence.catalog.technology(technology).name)
        elif fact.kind in ("import", "package"):
            names.append(f"`{fact.name}`")
    if not names:
        return "it has nothing that the rule looks for"
    return f"it has nothing that the rule looks for; it uses {listed(list(dict.fromkeys(names)), limit=8)}"
