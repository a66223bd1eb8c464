"""What an agent wants to ask the user, kept from `driftcheck ask` until its next stop."""

import json
from collections.abc import Sequence

from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.changes.git import Repository
from driftcheck.loop.recent_findings import questions_path
from driftcheck.reports.model import Finding

VERSION = 1


def load_questions(repository: Repository) -> dict[str, str]:
    """The agent's reason, by the id of each finding. A damaged file holds none."""
    try:
        document = json.loads(read_regular_file(questions_path(repository)) or b"")
        if document["version"] != VERSION:
            return {}
        return {name: str(reason) for name, reason in document["reasons"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def add_question(repository: Repository, ids: Sequence[str], reason: str) -> None:
    """Raises OSError."""
    with Mutex(repository.state_dir, "questions"):
        reasons = load_questions(repository) | dict.fromkeys(ids, reason)
        document = {"version": VERSION, "reasons": reasons}
        write_atomically(questions_path(repository), json.dumps(document).encode(), durable=False)


def reasons_for(findings: Sequence[Finding], reasons: dict[str, str]) -> dict[Finding, str]:
    """The findings that a question covers: those named, and the same departure in any other file."""
    departures = {}
    for finding in findings:
        if finding.id in reasons:
            departures[finding.decision_id, finding.found] = reasons[finding.id]
    covered = {}
    for finding in findings:
        if reason := departures.get((finding.decision_id, finding.found)):
            covered[finding] = reason
    return covered
