"""The findings that were reported lately, so that `approve ID` needs no word of the run that found them."""

import json
import os
from collections.abc import Sequence

from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.changes.git import Repository
from driftcheck.reports.model import Finding

VERSION = 1
_KEPT = 500


def remember_findings(repository: Repository, findings: Sequence[Finding]) -> None:
    """Losing these costs nothing but a fresh check, so no failure here is worth a word."""
    known = recall_findings(repository)
    latest = {finding.id: finding for finding in findings}
    if all(known.get(name) == finding for name, finding in latest.items()):
        return
    earlier = [finding for finding in known.values() if finding.id not in latest]
    kept = [*latest.values(), *earlier][:_KEPT]
    document = {"version": VERSION, "findings": [finding._asdict() for finding in kept]}
    try:
        write_atomically(_path(repository), json.dumps(document).encode(), durable=False)
    except OSError:
        return


def recall_findings(repository: Repository) -> dict[str, Finding]:
    try:
        document = json.loads(read_regular_file(_path(repository)) or b"")
        if document["version"] != VERSION:
            return {}
        return {entry["id"]: Finding(**entry) for entry in document["findings"]}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def questions_path(repository: Repository) -> str:
    """The file exists only while an agent has a question about some of them."""
    return os.path.join(repository.state_dir, "questions.json")


def _path(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "findings.json")
