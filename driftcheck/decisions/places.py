"""Where decision records are kept. Every run loads this module, so it judges by names alone."""

import os

from driftcheck.decisions.layouts.registry import FORMATS


def is_ledger(path: str) -> bool:
    """Whether a path, relative to the repository's root, is read without being named."""
    folder, _, name = path.lower().rpartition("/")
    for ledger_format in FORMATS:
        is_read = ledger_format.places.get(folder)
        if is_read and is_read(name):
            return True
    return False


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
                    if path.lower() in wanted and entry.is_dir():
                        folders.append(path)
                    elif is_ledger(path) and entry.is_file():
                        found.append(path)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            continue
    return sorted(found)


def _folders_to_enter() -> set[str]:
    """The usual folders of every format, and the folders on the way to them."""
    folders = set()
    for ledger_format in FORMATS:
        for folder in ledger_format.places:
            while folder:
                folders.add(folder)
                folder = folder.rpartition("/")[0]
    return folders
