"""Reads the net change between two git trees, and lists what in it cannot be read."""

from collections.abc import Callable

from driftcheck.changes.blobs import UnreadBlob
from driftcheck.changes.filters import unfiltered
from driftcheck.changes.git import Repository, failure, git, split_paths, try_git
from driftcheck.changes.memory import text_patch
from driftcheck.changes.model import Change, FileChange, LeftOut, Source
from driftcheck.changes.snapshot import Snapshot
from driftcheck.changes.trees import REGULAR_FILE, GitTree

# `git diff` obeys a dozen settings and rewrites the index; `diff-tree` does neither.
_DIFF = ("diff-tree", "-r", "-l1000", "--no-ext-diff", "--no-textconv", "--no-color")
_SUBMODULE = "160000"
_LINK = "120000"


def read_change(repository: Repository, base: str, now: Snapshot, ignore: Callable[[str], bool]) -> Change:
    """The change from the tree or commit `base`, without the paths that `ignore` picks."""
    before, after = GitTree(repository, base), GitTree(repository, now.tree)
    files: list[FileChange] = []
    left_out: list[LeftOut] = []
    if base != now.tree:
        files, left_out = _differences(before, after)
    omitted = [item for item in now.omitted if not ignore(item.path)]
    omitted_paths = {item.path for item in omitted}
    files = [file for file in files if not ignore(file.path) and file.path not in omitted_paths]
    left_out = [item for item in left_out if not ignore(item.path)] + omitted

    files, filtered = unfiltered(repository, files, on_disk=now.of_work_tree)
    left_out += filtered
    unread = {item.path for item in filtered}
    for file in files:
        if problem := _unread_blob(file, before, after):
            left_out.append(problem)
            unread.add(file.path)
    for place, file in enumerate(files):
        if file.path in unread:
            files[place] = _emptied(file)
    for item in omitted:
        if not item.path.endswith("/"):
            files.append(
                _emptied(FileChange(item.path, before.source(item.path), Source(item.path, b"", after)))
            )
    return Change(before, after, tuple(files), lambda file: _patch(before, after, file), tuple(left_out))


def _differences(before: GitTree, after: GitTree) -> tuple[list[FileChange], list[LeftOut]]:
    listing = ("-z", "--raw", "--no-abbrev", before.revision, after.revision)
    done = try_git(before.repository, *_DIFF, "-M", *listing)
    if done.returncode:
        # Finding a file that was both moved and edited needs its content, which a partial clone may lack.
        done = try_git(before.repository, *_DIFF, "-M100%", *listing)
    if done.returncode:
        raise failure("diff-tree", done)
    files, left_out = [], []
    fields = iter(split_paths(done.stdout))
    for record in fields:
        old_mode, new_mode, old_blob, new_blob, status = record[1:].split(" ")
        old_path = new_path = next(fields)
        if status.startswith("R"):
            new_path = next(fields)
        old = new = None
        if old_mode.startswith(REGULAR_FILE):
            old = before.promise(old_path, old_blob)
        if new_mode.startswith(REGULAR_FILE):
            new = after.promise(new_path, new_blob)
        if old or new:
            files.append(FileChange(new_path, old, new))
        if new_mode == _LINK:
            left_out.append(LeftOut(new_path, "link", "it is a symbolic link"))
        elif new_mode == _SUBMODULE:
            left_out.append(_nested_repository(after, new_path, is_new=old_mode != _SUBMODULE))
    return files, left_out


def _nested_repository(tree: GitTree, path: str, *, is_new: bool) -> LeftOut:
    """`git add -A` records any repository that it finds, so only .gitmodules tells a real submodule."""
    modules = tree.source(".gitmodules")
    if modules and any(line.partition("=")[2].strip(' "') == path for line in modules.lines):
        return LeftOut(f"{path}/", "nested-repository", "it is a submodule")
    return LeftOut(
        f"{path}/", "nested-repository", "it is a git repository of its own", may_hide_drift=is_new
    )


def _unread_blob(file: FileChange, before: GitTree, after: GitTree) -> LeftOut | None:
    if unread := _why_unread(file.after, after):
        return LeftOut(file.path, unread.reason, unread.detail)
    unread = _why_unread(file.before, before)
    if unread and unread.reason == "unreadable":
        return LeftOut(file.path, "unreadable", f"its earlier content is {unread.detail}")
    return None


def _why_unread(source: Source | None, tree: GitTree) -> UnreadBlob | None:
    # Asking for the data reads the blob, and only then does the tree know.
    if source is None or source.data:
        return None
    return tree.unread.get(source.blob)


def _emptied(file: FileChange) -> FileChange:
    """Empty on both sides, or all that the file held would seem to have been removed or added."""
    old = file.before and Source(file.before.path, b"", file.before.tree)
    new = file.after and Source(file.after.path, b"", file.after.tree)
    return FileChange(file.path, old, new)


def _patch(before: GitTree, after: GitTree, file: FileChange) -> str:
    sides = [source for source in (file.before, file.after) if source]
    if not all(map(_git_numbers_its_lines, sides)):
        return text_patch(file)
    options = ("-M", "-p", "-U0", "--text", "--ignore-cr-at-eol", before.revision, after.revision, "--")
    output = git(before.repository, *_DIFF, *options, *(source.path for source in sides))
    _, first, rest = output.decode(errors="replace").partition("\n@@ ")
    if not first:
        return ""
    return f"@@ {rest}".partition("\ndiff --git ")[0]


def _git_numbers_its_lines(source: Source) -> bool:
    """Not if git lacks the content, or for UTF-16, or where a bare carriage return ends a line."""
    if not source.blob or b"\0" in source.data:
        return False
    return source.data.count(b"\n") + 1 == len(source.lines)
