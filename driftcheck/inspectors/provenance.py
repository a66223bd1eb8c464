"""Tells the project's own files from those that were copied in or written by a tool."""

import re
from functools import cache, cached_property
from typing import Literal

from driftcheck.catalog.file_types import is_migration, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source, Tree
from driftcheck.inspectors.facts import is_manifest

Origin = Literal["vendored", "generated", ""]  # empty for the project's own

_MINIFIED_LINE = 2000
_HEADER_CHARACTERS = 1000
_HEADER_LINES = 10
_COMMENT = r"""\s*(?:#+|//+!?|/\*+!?|\*+|<!--|--|\"\"\"|''')\s*(.*)"""


class Provenance:
    """Where the files of some trees came from, as far as their paths and their neighbours show."""

    def __init__(self, *trees: Tree) -> None:
        self._trees = trees
        self._folders: dict[str, Origin] = {"": ""}

    def origin(self, path: str) -> Origin:
        if path.lower().endswith(_names("generated_endings")):
            return "generated"
        return self._origin_of_folder(path.rpartition("/")[0])

    def _origin_of_folder(self, folder: str) -> Origin:
        if folder not in self._folders:
            parent = folder.rpartition("/")[0]
            self._folders[folder] = self._origin_of_folder(parent) or self._origin_by_name(folder)
        return self._folders[folder]

    def _origin_by_name(self, folder: str) -> Origin:
        parent, _, name = folder.rpartition("/")
        if name in _names("tool_folders"):
            return "vendored"
        if name in _names("generated_folders"):
            return "generated"
        if name in _names("maybe_vendored_folders") and self._holds_others_code(folder):
            return "vendored"
        if name in _names("maybe_generated_folders") and (
            self._is_top(parent) or self._is_source_root(parent)
        ):
            return "generated"
        return ""

    def _holds_others_code(self, folder: str) -> bool:
        """A shop's `vendor` folder may well be its own, so more than the name is needed."""
        parent, _, name = folder.rpartition("/")
        inside = [path for path in self._paths if path.startswith(f"{folder}/")]
        if any(re.match(vocabulary("paths")["licence_name"], path.rpartition("/")[2]) for path in inside):
            return True
        if f"{folder}/__init__.py" in self._paths:
            return name.startswith("_")
        return self._is_top(parent) or parent.rpartition("/")[2] in _names("asset_folders")

    def _is_top(self, folder: str) -> bool:
        """Whether it is the root of the repository or of one of its packages."""
        return not folder or folder in self._package_roots

    def _is_source_root(self, folder: str) -> bool:
        return folder.rpartition("/")[2] in _names("source_roots")

    @cached_property
    def _paths(self) -> set[str]:
        return {path for tree in self._trees for path in tree.paths()}

    @cached_property
    def _package_roots(self) -> set[str]:
        return {path.rpartition("/")[0] for path in self._paths if is_manifest(path)}


def origin_by_content(source: Source) -> Origin:
    """What the file says of itself. Migrations and lock files say so too, and still count."""
    if len(source.data) > _MINIFIED_LINE and _is_bundled(source):
        return "vendored"
    if b"enerated" not in source.data[:_HEADER_CHARACTERS].lower():
        return ""
    if is_migration(source.path) or not language_of(source.path).name:
        return ""
    for line in source.text[:_HEADER_CHARACTERS].split("\n")[:_HEADER_LINES]:
        comment = re.match(_COMMENT, line.lower())
        if comment and any(re.search(mark, comment[1]) for mark in _names("generated_marks")):
            return "generated"
    return ""


def _is_bundled(source: Source) -> bool:
    """A library copied in under any name shows by its banner, and a bundle by its density."""
    if suffix_of(source.path) not in _names("bundle_suffixes"):
        return False
    data = source.data
    is_dense = data.count(b"\n") * _MINIFIED_LINE < len(data) < data.count(b";") * 200
    return is_dense or bool(re.match(rb"\s*/\*!(?s:.{0,200}?)\d\.\d+\.\d", data[:300]))


@cache
def _names(key: str) -> tuple[str, ...]:
    return tuple(vocabulary("paths")[key])
