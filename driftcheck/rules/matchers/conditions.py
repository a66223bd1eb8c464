"""What narrows a built-in matcher down: conditions on the file, and on the code around a match.

The fields are the keys of an entry, which the head of `patterns.yaml` explains. An empty one asks nothing.
"""

import re
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.matchers.lines import without_likely_comments
from driftcheck.rules.matchers.model import search

_LINES_ABOVE = 4


class FileConditions(NamedTuple):
    code_only: bool = False
    ecosystems: tuple[str, ...] = ()
    path: str = ""
    not_path: str = ""
    project: str = ""
    words: tuple[str, ...] = ()
    holding: tuple[str, ...] = ()
    not_holding: str = ""

    def admit(self, source: Source) -> bool:
        # The words go first, since they need no regex compiled.
        if self.words and not any(word in source.lowered for word in self.words):
            return False
        return self._admit_path(source) and self._admit_text(source)

    def admit_language(self, path: str) -> bool:
        language = language_of(path)
        if self.code_only and not language.is_code:
            return False
        return not self.ecosystems or language.ecosystem in self.ecosystems

    def _admit_path(self, source: Source) -> bool:
        if not self.admit_language(source.path):
            return False
        placed = search(self.path, source.path)
        if not placed or (self.not_path and search(self.not_path, source.path)):
            return False
        return not self.project or self._is_project(source, placed["project"])

    def _is_project(self, source: Source, folder: str) -> bool:
        """Whether the folder is a package with the framework, or a likely root with no manifest to ask."""
        manifest = source.tree.source(f"{folder}package.json")
        if manifest and search(self.project, manifest.text):
            return True
        if manifest and '"dependencies"' in manifest.text:
            return False
        return bool(search(vocabulary("patterns")["project_roots"], folder))

    def _admit_text(self, source: Source) -> bool:
        if not all(search(expression, source.text) for expression in self.holding):
            return False
        return not (self.not_holding and search(self.not_holding, without_likely_comments(source.text)))


class LineConditions(NamedTuple):
    on_line: str = ""
    not_on_line: str = ""
    not_above: str = ""
    near: str = ""
    not_near: str = ""
    not_around: str = ""
    not_in_main: bool = False

    def admit(self, evidence: Evidence, source: Source, line: int | None) -> bool:
        if not search(self.on_line, source.line(line)):
            return False
        if self.not_on_line and search(self.not_on_line, source.line(line)):
            return False
        if self.not_above and line and search(self.not_above, _lines_above(source, line)):
            return False
        if not any((self.near, self.not_near, self.not_around, self.not_in_main)):
            return True
        if not line:  # the match is the whole file, so only its path is near
            return self._admit_statement(source.path, "")
        from driftcheck.rules.matchers.surroundings import Surroundings

        around = Surroundings.of(evidence, source, line)
        if self.not_in_main and around.is_in_main():
            return False
        if self.not_around and search(self.not_around, around.function()):
            return False
        return self._admit_statement(source.path, around.statement())

    def _admit_statement(self, path: str, statement: str) -> bool:
        if self.not_near and search(self.not_near, f"{path}\n{statement}"):
            return False
        return bool(search(self.near, statement))


def lies_in(place: str, source: Source) -> bool:
    """Whether the file is one of the `tests`, or lies in one of the `places` of `patterns.yaml`."""
    if place == "tests":
        return is_test(source.path)
    known = vocabulary("patterns")
    path = re.sub(known["namespace_folders"], r"\1", source.path)
    if search(known["places"][place]["path"], path):
        return True
    holding = known["places"][place].get("holding")
    return bool(holding and search(holding, source.text))


def _lines_above(source: Source, line: int) -> str:
    return "\n".join(source.lines[max(line - 1 - _LINES_ABOVE, 0) : line - 1])
