"""Judges an edit before it is made."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.agents.model import FileEdit
from driftcheck.agents.patches import apply_hunks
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
    for edit in (each for each in edits if "\0" not in each.path + each.moved_to):
        path = named(edit.path)
        source = None if os.path.isabs(path) else disk.source(path)
        text = _applied(edit, files.get(path) or (source.text if source else ""))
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
    return apply_hunks(text, edit.hunks) if edit.hunks else text


def foresee(workspace: Workspace, in_force: InForce, files: Files, strict: bool) -> Foreseen:
    """What is new both to the file as it is and to the baseline. So a repair is never refused."""
    plan, disk = in_force.plan, DiskTree(workspace.repository)
    files = {path: text for path, text in files.items() if not is_in_loop_folder(path)}
    found = findings_in(plan, _change(disk, files), workspace.cache, strict)
    found = [
        each for each in found if each.action != "APPROVED" and _is_checked(workspace.repository, each.path)
    ]
    if not found:
        return Foreseen([], [])
    then = {path: old.data if (old := in_force.tree.source(path)) else None for path in files}
    lasting = {
        each.id for each in findings_in(plan, _change(MemoryTree(then, disk), files), workspace.cache, strict)
    }
    found = [each for each in found if each.id in lasting and each.blocks]
    doubtful = [each for each in found if _is_doubtful(workspace, in_force, each)]
    return Foreseen([each for each in found if each not in doubtful], doubtful)


def _change(before: Tree, files: Files) -> Change:
    """A file that goes as one of the same content comes has been renamed."""
    change = edited(before, files)
    gone = {file.before.data: file for file in change.files if file.before and not file.after}
    moves = {
        file.path: gone.pop(file.after.data)
        for file in change.files
        if file.after and not file.before and file.after.data in gone
    }
    kept = (file for file in change.files if file not in moves.values())
    paired = (FileChange(f.path, moves[f.path].before, f.after) if f.path in moves else f for f in kept)
    return change._replace(files=tuple(paired))


def _is_checked(repository: Repository, path: str) -> bool:
    """Whether the stop would see the file: it is neither ignored nor in another repository."""
    folders = [path.rsplit("/", depth)[0] for depth in range(1, path.count("/") + 1)]
    if any(os.path.lexists(os.path.join(repository.root, folder, ".git")) for folder in folders):
        return False
    return not ignore_rules(repository, [path])


def _is_doubtful(workspace: Workspace, in_force: InForce, finding: Finding) -> bool:
    if finding.removal:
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
