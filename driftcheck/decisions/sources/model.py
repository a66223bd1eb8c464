"""What a source of decisions provides, and what it may ask of the project.

A run may load the sources' modules only to find files, so they import no parser.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from driftcheck.decisions.model import Origin


class Finder(Protocol):
    """The project's files, on the disk or in a commit. Paths are relative to the root, which is ""."""

    def exists(self, path: str) -> bool: ...

    def text(self, path: str) -> str:
        """Empty if there is no such file."""

    def settings(self, path: str) -> dict[str, Any]:
        """The keys of a YAML or JSON file. Empty if there is none, or it is not valid."""

    def folders_in(self, folder: str) -> list[str]:
        """The paths of the folders right below one, sorted."""

    def files_below(self, folder: str) -> list[str]:
        """At any depth, sorted."""

    def files_named(self, names: Sequence[str]) -> list[str]:
        """The files of these names anywhere in the project, but not in what git ignores below the root."""

    def branch(self) -> str:
        """The name of the branch being worked on. Empty if there is none."""


class Excerpt(NamedTuple):
    """The part of a file that can bind code."""

    markdown: str  # what is left out is blank, so that line numbers stay true
    globs: tuple[str, ...] = ()  # below the file's folder; with none, it binds all of that
    # Whether an instruction counts under any heading. If not, only under one for a stack, decisions or rules.
    has_free_prose: bool = True
    skipped_headings: tuple[str, ...] = ()  # in lower case


class DecisionSource(NamedTuple):
    name: str  # is stored in locks, so it must not change
    # Each file's path and origin. The origin's `source` is filled in by the registry.
    find: Callable[[Finder], Iterable[tuple[str, Origin]]]
    # Takes a file's path and its text. None for a source of plain decision records, which is always read.
    excerpt: Callable[[str, str], Excerpt] | None = None
