"""Files, trees and the change between two trees, apart from where they are stored."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from driftcheck.basics.text_file import decode


class Source:
    """One version of one regular file."""

    def __init__(self, path: str, data: bytes, tree: "Tree", blob: str = "") -> None:
        self.path = path
        self.data = data
        self.tree = tree
        self.blob = blob  # git's id for the content; empty if git has never seen it

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @cached_property
    def text(self) -> str:
        return decode(self.data)

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int | None) -> str:
        if not number or number > len(self.lines):
            return ""
        return self.lines[number - 1]


class Tree(Protocol):
    def paths(self) -> Collection[str]:
        """Every regular file. Listing a large repository is slow, so ask only once something is suspect."""

    def sources(self, paths: Iterable[str]) -> list[Source]:
        """Those of the paths that exist, read in one go."""

    def source(self, path: str) -> Source | None: ...


class FileChange(NamedTuple):
    """A file added (no `before`), deleted (no `after`), edited or renamed."""

    path: str  # where it is now, or where it was if deleted
    before: Source | None
    after: Source | None


class Citation(NamedTuple):
    """A line of a file as it is after the change."""

    path: str
    line: int | None


Omission = Literal[
    "vendored", "generated", "excluded", "ignored", "binary", "too-large", "filtered", "unreadable",
    "nested-repository", "link",
]  # fmt: skip


class LeftOut(NamedTuple):
    """A changed file or folder whose content was not checked, or not all of it."""

    path: str  # a folder has a final slash
    reason: Omission
    detail: str
    may_hide_drift: bool = False


class Change(NamedTuple):
    before: Tree
    after: Tree
    files: tuple[FileChange, ...]
    patch: Callable[[FileChange], str]  # one edited file's hunks, without context or header
    left_out: tuple[LeftOut, ...] = ()  # such a file is in `files` too, but empty
