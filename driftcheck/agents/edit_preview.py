"""Judges an edit before it is made."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.agents.model import FileEdit
from driftcheck.agents.patches import apply_hunks
from driftcheck.basics.folders import ancestors
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.blobs import MAX_FILE_BYTES
from driftcheck.changes.disk import DiskTree
from driftcheck.changes.git import Repository
from driftcheck.changes.ignored import ignore_rules
from driftcheck.changes.memory import MemoryTree, edited
from driftcheck.changes.model import Change, FileChange, Tree
from driftcheck.changes.search import files_containing
from driftcheck.loop.folders import is_in_loop_folder
from driftcheck.loop.workspace import InForce, Workspace
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.model import catalog_of
from driftcheck.reports.model import Finding
from driftcheck.verification.judge import findings_in

Files = dict[str, str | None]  # as they would become; None for one that would go
_MAX_PRECEDENTS = 30


class Foreseen(NamedTuple):
    certain: list[Finding]
    doubtful: list[Finding]  # the agent's next edit may show these to be no drift


def files_after(repository: Repository, cwd: str, edits: Sequence[FileEdit]) -> Files:
    """Without files outside the repository, and edits that do not fit their file."""
    file_source, disk = FileSource(repository.root), DiskTree(repository)

    def named(path: str) -> str:
        return file_source.relative(os.path.realpath(os.path.join(cwd, path)))

    files: Files = {}
    for edit in edits:
        if "\0" in edit.path + edit.moved_to:
            continue
        path = named(edit.path)
        before = files.get(path) or ""
        if path not in files and not os.path.isabs(path) and (source := disk.source(path)):
            before = source.text
        text = _applied(edit, before)
        if edit.deleted or edit.moved_to:
            files[path] = None
        if text is not None and not edit.deleted and len(text) <= MAX_FILE_BYTES:
            files[named(edit.moved_to or edit.path)] = text.encode(errors="replace").decode()
    return {path: text for path, text in files.items() if not os.path.isabs(path)}


def _applied(edit: FileEdit, text: str) -> str | None:
    if edit.content is not None:
        return edit.content
    for old, new, everywhere in edit.replacements:
        old = old.replace("\r\n", "\n")
        if old not in text or (text and not old):
            return None
        text = text.replace(old, new, -1 if everywhere else 1)
    if edit.hunks:
        return apply_hunks(text, edit.hunks)
    return text


def foresee(workspace: Workspace, in_force: InForce, files: Files, strict: bool) -> Foreseen:
    """The findings that are new both to the file and to the baseline, so that no repair is refused."""
    plan, disk = in_force.plan, DiskTree(workspace.repository)
    files = {path: text for path, text in files.items() if not is_in_loop_folder(path)}
    new_to_file = []
    for finding in findings_in(plan, _change(disk, files), workspace.cache, strict):
        if finding.action != "APPROVED" and _is_checked(workspace.repository, finding.path):
            new_to_file.append(finding)
    foreseen = Foreseen([], [])
    if not new_to_file:
        return foreseen
    at_baseline: dict[str, bytes | None] = dict.fromkeys(files)
    for path in files:
        if source := in_force.tree.source(path):
            at_baseline[path] = source.data
    since_baseline = _change(MemoryTree(at_baseline, disk), files)
    new_to_baseline = {finding.id for finding in findings_in(plan, since_baseline, workspace.cache, strict)}
    for finding in new_to_file:
        if finding.id not in new_to_baseline or not finding.blocks:
            continue
        if _is_doubtful(workspace, in_force, finding):
            foreseen.doubtful.append(finding)
        else:
            foreseen.certain.append(finding)
    return foreseen


def _change(before: Tree, files: Files) -> Change:
    """The change to these files. One that goes as another with the same content comes has been renamed."""
    change = edited(before, files)
    gone = {file.before.data: file for file in change.files if file.before and not file.after}
    moved_from = {}
    for file in change.files:
        if file.after and not file.before and file.after.data in gone:
            moved_from[file.path] = gone.pop(file.after.data)
    paired = []
    for file in change.files:
        if file.path in moved_from:
            paired.append(file._replace(before=moved_from[file.path].before))
        elif file not in moved_from.values():
            paired.append(file)
    return change._replace(files=tuple(paired))


def _is_checked(repository: Repository, path: str) -> bool:
    """Whether the stop would see the file: it is neither ignored nor in another repository."""
    for folder in filter(None, ancestors(path)):
        if os.path.lexists(os.path.join(repository.root, folder, ".git")):
            return False
    return not ignore_rules(repository, [path])


def _is_doubtful(workspace: Workspace, in_force: InForce, finding: Finding) -> bool:
    if finding.removal or finding.at_stop:
        return True
    ecosystem = language_of(finding.path).ecosystem
    # An unknown import may be of the project's own module, which is yet to be written.
    if finding.kind == "policy" and ecosystem == "python":
        return not catalog_of(in_force.plan.config).identify("import", ecosystem, finding.fact)
    return _has_precedent(workspace, in_force, finding)


def _has_precedent(workspace: Workspace, in_force: InForce, finding: Finding) -> bool:
    """Whether the baseline offends in the same way somewhere, so that this may be code on the move."""
    module = re.split(r"\.|::", finding.fact)[0]
    spellings = (finding.text.rstrip("…"), module, os.path.basename(finding.fact))
    clues = [spelling for spelling in spellings if len(spelling) > 1]
    if not clues:
        return False
    tree, ecosystem = in_force.tree, language_of(finding.path).ecosystem
    alike = []
    for path in files_containing(workspace.repository, tree.revision, clues):
        if path != finding.path and language_of(path).ecosystem == ecosystem:
            alike.append(path)
    as_new = tuple(FileChange(source.path, None, source) for source in tree.sources(alike[:_MAX_PRECEDENTS]))
    audit = Change(MemoryTree({}), tree, as_new, str)
    rows = tuple(row for row in in_force.plan.rows if row.decision.id == finding.decision_id)
    precedents = findings_in(in_force.plan._replace(rows=rows), audit, workspace.cache, strict=False)
    return any(precedent.found == finding.found for precedent in precedents)
