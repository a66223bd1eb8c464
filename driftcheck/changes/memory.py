"""Changes that git does not hold: a rule's examples, and an edit that an agent has not made yet."""

from collections.abc import Collection, Iterable, Mapping

from driftcheck.changes.model import Change, FileChange, Source, Tree

Edits = Mapping[str, str | bytes | None]  # None deletes the file


class MemoryTree:
    """Files in memory, laid over another tree if one is given."""

    def __init__(self, files: Edits, under: Tree | None = None) -> None:
        self._under = under
        self._files: dict[str, Source | None] = dict.fromkeys(files)
        for path, data in files.items():
            if isinstance(data, str):
                data = data.encode()
            if data is not None:
                self._files[path] = Source(path, data, self)

    def paths(self) -> Collection[str]:
        below = []
        if self._under:
            below = [path for path in self._under.paths() if path not in self._files]
        return dict.fromkeys(below + [path for path, source in self._files.items() if source])

    def sources(self, paths: Iterable[str]) -> list[Source]:
        paths = list(paths)
        if self._under:
            for found in self._under.sources(path for path in paths if path not in self._files):
                self._files[found.path] = Source(found.path, found.data, self, found.blob)
        return [source for path in paths if (source := self._files.get(path))]

    def source(self, path: str) -> Source | None:
        return next(iter(self.sources([path])), None)


def edited(before: Tree, edits: Edits) -> Change:
    """The change that the edits would make, without those that leave a file as it is."""
    after = MemoryTree(edits, before)
    files = []
    for path in sorted(edits):
        old, new = before.source(path), after.source(path)
        if (old and old.data) != (new and new.data):
            files.append(FileChange(path, old, new))
    return Change(before, after, tuple(files), text_patch)


def text_patch(file: FileChange) -> str:
    from difflib import unified_diff

    old, new = (source.lines if source else [] for source in (file.before, file.after))
    return "".join(f"{line}\n" for line in list(unified_diff(old, new, n=0, lineterm=""))[2:])
