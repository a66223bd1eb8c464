"""Where decision records are kept. Every run loads this module, so it judges by names alone."""

import os

_LOG_NAME = "decisions.md"
_LOG_FOLDERS = ("", "docs", ".planning", ".gsd")
_IRP_LEDGER = ".irp/ledger.jsonl"
_DIRA_FOLDER = ".dira/entries"
_DIRA_KINDS = ("int", "dec", "qst", "cst", "note")
_ADR_FOLDERS = frozenset(
    parent + name
    for parent in ("", "doc/", "docs/", "architecture/", "doc/architecture/", "docs/architecture/")
    for name in ("adr", "adrs", "decisions", "decision-records", "architecture-decision-records")
)
_RECORD_FOLDERS = _ADR_FOLDERS | {_DIRA_FOLDER}
_MARKDOWN = (".md", ".markdown", ".mdx")
_NOT_RECORDS = ("readme", "index", "_index", "toc", "summary", "contributing", "changelog", "drift-log")


def is_ledger(path: str) -> bool:
    """Whether a path, relative to the repository's root, is read without being named."""
    folder, _, name = path.lower().rpartition("/")
    if folder == _DIRA_FOLDER:
        return is_dira_entry(name)
    if folder in _ADR_FOLDERS:
        return name.endswith(_MARKDOWN) and is_record(name)
    return (name == _LOG_NAME and folder in _LOG_FOLDERS) or path.lower() == _IRP_LEDGER


def is_record(path: str) -> bool:
    """Whether a file inside a folder of decisions is a record, and not an index or a template."""
    name = path.lower().replace("\\", "/").rpartition("/")[2]
    stem = name.partition(".")[0]
    if name == "ledger.jsonl":
        return True
    return name.endswith(_MARKDOWN) and bool(stem) and stem not in _NOT_RECORDS and not _is_template(stem)


def is_dira_entry(path: str) -> bool:
    kind, _, number = path.rpartition("/")[2].removesuffix(".md").partition("-")
    return path.endswith(".md") and kind in _DIRA_KINDS and len(number) >= 4 and number.isdigit()


def find_ledgers(root: str) -> list[str]:
    """The paths on disk for which `is_ledger` holds, sorted."""
    wanted = {*_LOG_FOLDERS, *_RECORD_FOLDERS, ".dira", ".irp", "doc", "architecture"}
    wanted |= {"doc/architecture", "docs/architecture"}
    found, folders = [], [""]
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


def _is_template(stem: str) -> bool:
    """True of `0000-adr-template`, but not of `0007-use-jinja-as-template-engine`."""
    words = [
        word for word in stem.replace("_", "-").replace(" ", "-").split("-") if word.strip("0123456789xn")
    ]
    filler = {"adr", "madr", "decision", "record", "architecture", "minimal", "bare", "short", "long", "full"}
    return set(words) - filler == {"template"}
