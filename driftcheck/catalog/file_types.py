"""What a file's path says: its language, and whether it is a test, an example or a migration."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary


class FileType(NamedTuple):
    name: str = ""
    ecosystem: str = ""
    grammar: str = ""


_NO_LANGUAGE = FileType()


@cache
def _languages() -> dict[str, FileType]:
    return {
        suffix: FileType(name, entry["ecosystem"], entry.get("grammar", ""))
        for name, entry in vocabulary("paths")["languages"].items()
        for suffix in entry["suffixes"]
    }


@cache
def _names(key: str) -> tuple[str, ...]:
    return tuple(vocabulary("paths")[key])


@cache
def _folder_is(folder: str, key: str) -> bool:
    return not set(folder.lower().split("/")).isdisjoint(_names(key))


def _lies_in(path: str, key: str) -> bool:
    return _folder_is(path.rpartition("/")[0], key)


def suffix_of(path: str) -> str:
    _, dot, suffix = path.rpartition(".")
    return suffix.lower() if dot and "/" not in suffix else ""


@lru_cache(maxsize=20_000)
def language_of(path: str) -> FileType:
    """All fields are empty for a file that is not source code."""
    return _languages().get(suffix_of(path), _NO_LANGUAGE)


def is_test(path: str) -> bool:
    name = path.rpartition("/")[2]
    stem = name.rpartition(".")[0]
    return (
        _is_test_folder(path.rpartition("/")[0])
        or name.lower().startswith(_names("test_beginnings"))
        or stem.lower().endswith(_names("test_endings"))
        or (language_of(path).ecosystem in ("jvm", "dotnet", "php") and stem.endswith(("Test", "Tests")))
    )


@cache
def _is_test_folder(folder: str) -> bool:
    endings = _names("test_folder_endings")
    return _folder_is(folder, "test_folders") or any(n.endswith(endings) for n in folder.lower().split("/"))


def is_sideline(path: str) -> bool:
    """Whether the file belongs to an example, a docs site or a script, and not to the product."""
    # `com/example` and its like are namespaces.
    return _lies_in(re.split(r"(?:^|/)src/", path)[0] + "/" * ("src/" in path), "side_folders")


def is_migration(path: str) -> bool:
    return _lies_in(path, "migration_folders")


def is_prose(path: str) -> bool:
    return suffix_of(path) in _names("prose_suffixes")
