"""What the planning workflows share: telling which plan is active, and whether one is finished."""

import re
from collections.abc import Sequence

from driftcheck.decisions.sources.model import Finder

BY_BRANCH = "the branch is named for it"
AS_NEWEST = "it is the newest, and nothing names another"


def named_by_branch(finder: Finder, folders: Sequence[str]) -> str:
    """The folder that the branch is named for, as `feat/002-export` is for `specs/002-export`."""
    branch = finder.branch()
    for folder in sorted(folders, key=len, reverse=True):
        name = re.escape(folder.rpartition("/")[2])
        if re.search(rf"(?<![^/_-]){name}(?![^/_-])", branch):
            return folder
    return ""


def newest(folders: Sequence[str]) -> str:
    """By the numbers that open their names, which workflows count up or take from the date."""
    return max(folders, key=lambda folder: (number_of(folder.rpartition("/")[2]), folder))


def number_of(name: str) -> tuple[int, ...]:
    """(3, 1) for `03.1-hotfix`, and nothing for a name that opens with no number."""
    match = re.match(r"\d{1,18}(?:[.-]\d{1,18}(?![^.\s-]))*", name)
    if not match:
        return ()
    return tuple(map(int, re.findall(r"\d+", match[0])))


def is_finished(finder: Finder, folder: str) -> bool:
    """Whether the plan has tasks, and all are ticked."""
    boxes = re.findall(r"(?m)^\s*[-*+] \[([ xX])\]", finder.text(f"{folder}/tasks.md"))
    return bool(boxes) and " " not in boxes
