"""A part of the tree as a sentence names it: `core/`, `app.db`, `src/*/ui/`, "the routes"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.paths import PathSet, named_paths
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of

_SHORT_NAME = 5


class Place(NamedTuple):
    text: str
    names: tuple[str, ...]  # paths without a suffix, any of which it may be. `*` is a wildcard
    paths: PathSet
    is_layer: bool = False  # a word for a layer, which `user.controller.ts` belongs to as well

    @property
    def label(self) -> str:
        if self.is_layer:
            return self.text
        return f"`{self.text}`"

    def span(self, path: str) -> tuple[int, int] | None:
        """The steps of the path that name the place. `app/db.py` is in `app/db/`, as a module."""
        if language_of(path).name:
            path = path.rpartition(".")[0]
        return self.paths.span(path)

    def holds(self, path: str) -> bool:
        return self.span(path) is not None

    def is_meant(self, evidence: Evidence, path: str) -> bool:
        """Whether the path lies in the shallowest folder of this name: `core/` is not `plugins/x/core/`."""
        span = self.span(path)
        if span is None:
            return False
        start, depth = span
        if self.is_layer or start == 0:
            return True
        inventory = project_of(evidence, evidence.after).inventory
        ecosystem = language_of(path).ecosystem
        for name in self.names:
            for folder in inventory.ending_in(name):
                is_shallower = folder in inventory.folders and folder.count("/") + 1 < depth
                if is_shallower and _holds_code(inventory.files, folder, ecosystem):
                    return False
        return True


def named_place(text: str) -> Place:
    """The place that a path or a module's name stands for."""
    name = re.sub(r"^(?:\.?/|[@~]/|crate::)|(?:/\*+|/\.\.\.|\.\*|/)+$", "", text.replace("\\", "/"))
    forms = [name]
    if language_of(name).name and not text.endswith("/"):
        forms = [name.rpartition(".")[0]]
    elif name.startswith("@"):
        forms.append(name.partition("/")[2] or name)
    elif "/" not in text:
        forms.append(re.sub(r"\.|::", "/", name))
    names = tuple(dict.fromkeys(forms))
    return Place(text, names, named_paths(names))


def layer_place(text: str, folders: Sequence[str]) -> Place:
    """A layer by its folders. A long name may also end that of a file, as in `user.controller.ts`."""
    endings = [f"*{{.,_,-}}{name}" for name in folders if len(name) > _SHORT_NAME]
    return Place(text, tuple(folders), named_paths([*folders, *endings]), is_layer=True)


def is_tooling_path(path: str) -> bool:
    """Whether the path alone shows a script or a tool's configuration, which is not shipped."""
    known = vocabulary("places")
    name = path.rpartition("/")[2]
    is_tool_file = name in known["tooling_files"] or bool(re.search(r"^\.|\.config\.", name))
    is_beside_the_code = "/src/" not in f"/{path}"
    return path.partition("/")[0] in known["tooling_folders"] or (is_tool_file and is_beside_the_code)


def _holds_code(files: frozenset[str], folder: str, ecosystem: str) -> bool:
    for path in files:
        if path.startswith(f"{folder}/") and not is_test(path):
            found = language_of(path).ecosystem
            if found and ecosystem in ("", found):
                return True
    return False
