"""Accounts for changed files that are not in a snapshot, or were not in the baseline's."""

import os
from itertools import islice

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.git import Repository
from driftcheck.changes.ignored import IgnoreRule, files_in, ignore_rules
from driftcheck.changes.model import Change, FileChange, LeftOut
from driftcheck.changes.snapshot import Snapshot
from driftcheck.loop.checkpoints import last_touched
from driftcheck.loop.model import Checkpoint

_MAX_FILES_SEARCHED = 2000


def is_untouched(repository: Repository, checkpoint: Checkpoint, path: str) -> bool:
    """Whether the path was left out of the checkpoint's snapshot, and is still as it was then."""
    if not checkpoint.was_unseen(path):
        return False
    is_repository = os.path.exists(os.path.join(repository.root, path, ".git"))
    return is_repository or last_touched(repository, path) < checkpoint.time


def against_checkpoint(
    repository: Repository, checkpoint: Checkpoint, now: Snapshot, change: Change
) -> Change:
    """The change, without taking files that the checkpoint's snapshot lacked for the loop's new work."""
    left_out = []
    for item in change.left_out:
        if item.reason == "nested-repository" and checkpoint.exact and item in now.omitted:
            item = item._replace(may_hide_drift=True)  # it is new
        left_out.append(item)
    listed = {item.path for item in left_out}
    unknown = [file for file in change.files if file.path not in listed and _was_unseen(checkpoint, file)]
    if unknown and checkpoint.originals:
        from driftcheck.loop.originals import load_originals

        existed = load_originals(repository, checkpoint.originals)
        unknown = [file for file in unknown if file.path in existed]
    why = "it was ignored or unread at the baseline, so what has changed in it is unknown"
    left_out += [LeftOut(file.path, "ignored", why, _is_source(file.path)) for file in unknown]
    files = tuple(file for file in change.files if file not in unknown)
    return change._replace(files=files, left_out=tuple(left_out))


def with_newly_ignored(
    repository: Repository, checkpoint: Checkpoint | None, now: Snapshot, change: Change
) -> Change:
    """List the source files that a rule added in this change hides from git."""
    entries = list(now.ignored)
    rewritten = []
    if checkpoint and checkpoint.exact:
        entries = [entry for entry in entries if entry not in checkpoint.unseen]
        # These are no part of any tree, so only their time tells that they are new.
        untracked = [os.path.join(repository.common_dir, "info", "exclude"), *filter(_is_gitignore, entries)]
        rewritten = [path for path in untracked if _written_since(repository, path, checkpoint)]
    edited = {file.path: file for file in change.files if _is_gitignore(file.path)}
    if not entries or not (edited or rewritten):
        return change
    left_out = []
    for entry, rule in ignore_rules(repository, entries).items():
        if rule.file in edited:
            is_new = _is_added(rule, edited[rule.file])
        else:
            is_new = any(_is_same_file(repository, rule.file, path) for path in rewritten)
        if is_new:
            why = f"the new rule `{rule.pattern}` in {rule.file} ignores it"
            left_out.append(LeftOut(entry, "ignored", why, _holds_source(repository, entry)))
    return change._replace(left_out=(*change.left_out, *left_out))


def _was_unseen(checkpoint: Checkpoint, file: FileChange) -> bool:
    return bool(file.after) and checkpoint.was_unseen(file.path)


def _is_gitignore(path: str) -> bool:
    return path.rpartition("/")[2] == ".gitignore"


def _written_since(repository: Repository, path: str, checkpoint: Checkpoint) -> bool:
    return checkpoint.time < last_touched(repository, path) < float("inf")


def _is_same_file(repository: Repository, first: str, second: str) -> bool:
    return os.path.join(repository.root, first) == os.path.join(repository.root, second)


def _is_added(rule: IgnoreRule, gitignore: FileChange) -> bool:
    return not gitignore.before or rule.pattern not in map(str.strip, gitignore.before.lines)


def _holds_source(repository: Repository, entry: str) -> bool:
    from driftcheck.inspectors.provenance import Provenance

    provenance = Provenance()
    for path in islice(files_in(repository, [entry]), _MAX_FILES_SEARCHED):
        if _is_source(path) and not provenance.origin(path):
            return True
    return False


def _is_source(path: str) -> bool:
    from driftcheck.inspectors.facts import is_manifest

    return bool(language_of(path).name) or is_manifest(path)
