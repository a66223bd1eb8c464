"""A part of the tree as a sentence names it: `core/`, `app.db`, `src/*/ui/`, "the routes"."""

import re
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of


class Place(NamedTuple):
    text: str
    names: tuple[str, ...]  # paths without a suffix, any of which it may be. `*` is a wildcard
    is_layer: bool = False  # a word for a layer, which `user.controller.ts` belongs to as well

    @property
    def label(self) -> str:
        return self.text if self.is_layer else f"`{self.text}`"

    def span(self, path: str) -> tuple[int, int] | None:
        """Where the path enters the place and where the place's name ends, at any depth."""
        stem = path.rpartition(".")[0] if language_of(path).name else path
        whole = f"/{stem.lower()}/"
        spans = [found.span() for name in self.names if (found := re.search(self._expression(name), whole))]
        return min(spans, default=None)

    def holds(self, path: str) -> bool:
        return self.span(path) is not None

    def is_meant(self, evidence: Evidence, path: str) -> bool:
        """Whether the path lies in the shallowest folder of this name: `core/` is not `plugins/x/core/`."""
        span = self.span(path)
        if span is None or self.is_layer or span[0] == 0:
            return span is not None
        inventory = project_of(evidence, evidence.after).inventory
        found = (
            each for name in self.names for each in inventory.ending_in(name) if each in inventory.folders
        )
        ecosystem = language_of(path).ecosystem
        depth = f"/{path}"[: span[1] - 1].count("/")
        return not any(
            folder.count("/") + 1 < depth and _holds_code(inventory.files, folder, ecosystem)
            for folder in found
        )

    def _expression(self, name: str) -> str:
        pattern = re.escape(name.lower()).replace(r"\*\*/", "(?:.*/)?").replace(r"\*", "[^/]*")
        return f"/(?:[^/]*[._-])?{pattern}/" if self.is_layer and len(name) > 5 else f"/{pattern}/"


def named_place(text: str) -> Place:
    """The place that a path or a module's name stands for."""
    name = re.sub(r"^(?:\.?/|[@~]/|crate::)|(?:/\*+|/\.\.\.|\.\*|/)+$", "", text.replace("\\", "/"))
    if language_of(name).name and not text.endswith("/"):
        return Place(text, (name.rpartition(".")[0],))
    forms = [name]
    if name.startswith("@"):
        forms.append(name.partition("/")[2] or name)
    elif "/" not in text:
        forms.append(re.sub(r"\.|::", "/", name))
    return Place(text, tuple(dict.fromkeys(forms)))


def is_tooling(path: str) -> bool:
    """Whether the file serves the project, as a script or a tool's configuration does, and is not shipped."""
    known = vocabulary("placement")
    name = path.rpartition("/")[2]
    is_tool_file = name in known["tooling_files"] or bool(re.search(r"^\.|\.config\.", name))
    is_beside_the_code = "/src/" not in f"/{path}"
    return path.partition("/")[0] in known["tooling_folders"] or (is_tool_file and is_beside_the_code)


def _holds_code(files: frozenset[str], folder: str, ecosystem: str) -> bool:
    below = (path for path in files if path.startswith(f"{folder}/") and not is_test(path))
    return any(
        found and ecosystem in ("", found) for path in below for found in [language_of(path).ecosystem]
    )
