"""Where decision records are kept. Every run loads this module, so it judges by names alone."""

import os
import posixpath

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.layouts.registry import FORMATS


def is_ledger(path: str) -> bool:
    """Whether a path, relative to the repository's root, is read without being named."""
    folder, _, name = path.lower().rpartition("/")
    for ledger_format in FORMATS:
        is_read = ledger_format.places.get(folder)
        if is_read and is_read(name):
            return True
    return is_record_in(_grouping_folder(folder), path.lower())


def is_record_in(folder: str, path: str) -> bool:
    """Whether the file is a record of that folder: right in it, or numbered and in a category below it."""
    if not folder or not path.startswith(f"{folder}/") or not is_record(path):
        return False
    *categories, name = path.lower().removeprefix(f"{folder.lower()}/").split("/")
    if not categories:
        return True
    is_numbered = name.removeprefix("adr").lstrip("-_ ")[:1].isdigit()
    return is_numbered and all(map(_is_category, categories))


def within_project(path: object) -> str:
    """A path from a tool's settings as driftcheck spells it. Empty for the root and for what is outside."""
    if not isinstance(path, str) or "\0" in path:
        return ""
    tidy = posixpath.normpath(path.replace("\\", "/"))
    if tidy in (".", "..") or tidy.startswith(("/", "../", "~")) or tidy[1:2] == ":":
        return ""
    return tidy


def is_record(path: str) -> bool:
    """Whether a file inside a folder of decisions is a record, and not an index or a template."""
    name = path.lower().replace("\\", "/").rpartition("/")[2]
    return any(ledger_format.is_record(name) for ledger_format in FORMATS)


def is_in_tool_folder(path: str) -> bool:
    """Whether the path lies in a folder that another tool keeps for its own records."""
    for ledger_format in FORMATS:
        if ledger_format.tool_folder and path.startswith(f"{ledger_format.tool_folder}/"):
            return True
    return False


def find_ledgers(root: str) -> list[str]:
    """The paths on disk for which `is_ledger` holds, sorted."""
    wanted = _folders_to_enter()
    found = []
    folders = [""]
    for folder in folders:
        try:
            with os.scandir(os.path.join(root, folder)) as entries:
                for entry in entries:
                    path = f"{folder}/{entry.name}" if folder else entry.name
                    if _may_hold_ledgers(entry, path.lower(), wanted):
                        folders.append(path)
                    elif is_ledger(path) and entry.is_file():
                        found.append(path)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            continue
    return sorted(found)


def _may_hold_ledgers(entry: os.DirEntry[str], path: str, wanted: set[str]) -> bool:
    if path in wanted:
        return entry.is_dir()
    return bool(_grouping_folder(path)) and entry.is_dir(follow_symlinks=False)


def _grouping_folder(folder: str) -> str:
    """The usual folder of records that this one is a category of, if any."""
    while folder := folder.rpartition("/")[0]:
        if any(folder in ledger_format.grouped_places for ledger_format in FORMATS):
            return folder
    return ""


def _is_category(name: str) -> bool:
    return not name.startswith((".", "_")) and name not in vocabulary("sources")["not_categories"]


def _folders_to_enter() -> set[str]:
    """The usual folders of every format, and the folders on the way to them."""
    folders = set()
    for ledger_format in FORMATS:
        for folder in ledger_format.places:
            while folder:
                folders.add(folder)
                folder = folder.rpartition("/")[0]
    return folders
