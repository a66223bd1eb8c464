"""A record of whether `check` was right, kept under the git directory."""

import json
import os
import time
from collections import Counter
from typing import Any

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.secrets import mask_secrets
from driftcheck.changes.git import Repository
from driftcheck.loop.times import iso_time
from driftcheck.proposals.model import CheckResult

VERSION = 1
VERDICTS = ("right", "false-alarm", "miss")


def record(repository: Repository, verdict: str, result: CheckResult) -> None:
    if verdict == "false-alarm" and not result.conflicts:
        raise DriftcheckError("`check` finds no conflict in that proposal, so it is no false alarm")
    if verdict == "miss" and result.conflicts:
        raise DriftcheckError(f"`check` finds a conflict with {result.conflicts[0].id}, so that is no miss")
    entry = {
        "version": VERSION,
        "time": iso_time(time.time()),
        "verdict": verdict,
        "proposal": mask_secrets(result.proposal),
        "conflicts": [conflict.id for conflict in result.conflicts],
        "matched_on": sorted({word for conflict in result.conflicts for word in conflict.matched_on}),
    }
    with (
        Mutex(repository.shared_dir, "feedback"),
        open(feedback_path(repository), "ab") as file,
    ):
        # The line break comes first, so a line that a kill cut short cannot spoil the next.
        file.write(f"\n{json.dumps(entry)}".encode())


def summary(repository: Repository) -> dict[str, Any]:
    """The latest word on each proposal counts."""
    entries, unread = _entries(feedback_path(repository))
    latest = {entry["proposal"]: entry for entry in entries}
    counts: Counter[str] = Counter()
    blamed: Counter[str] = Counter()
    useful: set[str] = set()
    for entry in latest.values():
        if entry["verdict"] == "right" and entry["conflicts"]:
            counts["caught"] += 1
            useful.update(entry["matched_on"])
        else:
            counts[entry["verdict"]] += 1
        if entry["verdict"] == "false-alarm":
            blamed.update(entry["matched_on"])
    return {
        "schema": 1,
        "recorded": len(latest),
        "caught": counts["caught"],
        "misses": counts["miss"],
        "rightly_clear": counts["right"],
        "false_alarms": counts["false-alarm"],
        "stopword_candidates": [word for word, _ in blamed.most_common() if word not in useful],
        "unreadable_lines": unread,
    }


def feedback_path(repository: Repository) -> str:
    return os.path.join(repository.shared_dir, "feedback.jsonl")


def _entries(path: str) -> tuple[list[dict[str, Any]], int]:
    try:
        with open(path, "rb") as file:
            lines = [line for line in file if line.strip()]
    except FileNotFoundError:
        lines = []
    entries = [entry for entry in map(_entry, lines) if entry]
    return entries, len(lines) - len(entries)


def _entry(line: bytes) -> dict[str, Any] | None:
    try:
        entry = dict(json.loads(line))
        whole = entry["verdict"] in VERDICTS and {"proposal", "conflicts", "matched_on"} <= entry.keys()
        return entry if whole and entry["version"] == VERSION else None
    except (ValueError, KeyError, TypeError):
        return None
