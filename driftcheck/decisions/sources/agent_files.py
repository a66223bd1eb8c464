"""AGENTS.md, CLAUDE.md and GEMINI.md, with the files that they import. Each binds its folder."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.model import Origin
from driftcheck.decisions.places import within_project
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder

# The clients that load each file by themselves.
_READERS = {
    "AGENTS.md": ("codex", "copilot", "cursor"),
    "CLAUDE.md": ("claude",),
    "GEMINI.md": ("gemini",),
}
_CODE = r"(?ms)^ *```.*?^ *```|`[^`\n]*`|<!--.*?-->"
_IMPORT = r"(?<!\S)@([\w./-]+\.(?:md|mdc|markdown))\b"


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    found: dict[str, Origin] = {}
    # The outer files go first, so that one which both import binds the wider folder.
    for path in sorted(finder.files_named(tuple(_READERS)), key=lambda path: (path.count("/"), path)):
        folder, _, name = path.rpartition("/")
        folder = f"/{folder}".removesuffix("/.claude").removeprefix("/")
        if not _is_passed_over(folder):
            _add(finder, path, Origin(authority="standing", folder=folder, read_by=_READERS[name]), found)
    yield from found.items()


def _is_passed_over(folder: str) -> bool:
    """Whether the folder holds copies, samples or a tool's files, and no code of the project's."""
    for name in folder.split("/"):
        if name.startswith(".") or name.lower() in vocabulary("sources")["not_the_projects"]:
            return True
    return False


def _add(finder: Finder, path: str, origin: Origin, found: dict[str, Origin]) -> None:
    """Add the file and all that it imports."""
    waiting = [path]
    for file in waiting:
        known = found.get(file, origin)
        found[file] = known._replace(read_by=tuple(sorted({*known.read_by, *origin.read_by})))
        for imported in _imports(finder, file):
            # A pointer to another folder's instructions does not make them bind this one.
            is_anothers = imported.rpartition("/")[2] in _READERS and _folder(imported) != origin.folder
            if imported not in waiting and not is_anothers:
                waiting.append(imported)


def _imports(finder: Finder, path: str) -> Iterator[str]:
    text = finder.text(path)
    if "@" not in text:
        return
    for name in re.findall(_IMPORT, re.sub(_CODE, " ", text)):
        imported = within_project(f"./{_folder(path)}/{name}")
        if imported and not name.startswith("/") and finder.exists(imported):
            yield imported


def _folder(path: str) -> str:
    return path.rpartition("/")[0]


def _excerpt(path: str, text: str) -> Excerpt:
    return Excerpt(text)


SOURCE = DecisionSource("agents", _find, _excerpt)
