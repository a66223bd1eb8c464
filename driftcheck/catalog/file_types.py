"""What a file's path says: its language, and whether it is a test, an example or a migration."""

import re
from functools import cache, lru_cache

from driftcheck.catalog.ecosystems import FileType, ecosystem_named, file_types
from driftcheck.catalog.loader import vocabulary

_NO_LANGUAGE = FileType()


def suffix_of(path: str) -> str:
    _, dot, suffix = path.rpartition(".")
    if not dot or "/" in suffix:
        return ""
    return suffix.lower()


@lru_cache(maxsize=20_000)
def language_of(path: str) -> FileType:
    """All fields are empty for a file that is not source code."""
    return file_types().get(suffix_of(path), _NO_LANGUAGE)


@lru_cache(maxsize=20_000)
def is_test(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    if _is_test_folder(folder) or name.lower().startswith(_names("test_beginnings")):
        return True
    stem = name.rpartition(".")[0]
    if stem.lower().endswith(_names("test_endings")):
        return True
    return stem.endswith(ecosystem_named(language_of(path).ecosystem).test_endings)


def is_sideline(path: str) -> bool:
    """Whether the file belongs to an example, a docs site or a script, and not to the product."""
    # Below `src/`, `com/example` and its like are namespaces.
    above = re.split(r"(?:^|/)src/", path)[0]
    if "src/" in path:
        above += "/"
    return _lies_in(above, "side_folders")


def is_migration(path: str) -> bool:
    return _lies_in(path, "migration_folders")


def is_prose(path: str) -> bool:
    return suffix_of(path) in _names("prose_suffixes")


def is_development(group: str) -> bool:
    """Whether the name of an extra, a group or a file of dependencies says that it serves tests and tools."""
    return not set(re.findall(r"[a-z]+", group.lower())).isdisjoint(_names("development_groups"))


@cache
def _names(key: str) -> tuple[str, ...]:
    return tuple(vocabulary("paths")[key])


@cache
def _folder_is(folder: str, key: str) -> bool:
    return not set(folder.lower().split("/")).isdisjoint(_names(key))


def _lies_in(path: str, key: str) -> bool:
    return _folder_is(path.rpartition("/")[0], key)


@cache
def _is_test_folder(folder: str) -> bool:
    if _folder_is(folder, "test_folders"):
        return True
    endings = _names("test_folder_endings")
    return any(name.endswith(endings) for name in folder.lower().split("/"))
