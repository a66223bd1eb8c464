"""What a file's path says: its language, and whether it is a test, a migration or not the project's own."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from driftcheck.catalog.loading import vocabulary
from driftcheck.changes.model import Source

_MINIFIED_LINE = 2000
_COMMENT_OPENERS = ("#", "//", "/*", "*", "<!--", "--", '"""')


class Language(NamedTuple):
    name: str = ""
    ecosystem: str = ""
    grammar: str = ""


_NO_LANGUAGE = Language()


@cache
def _languages() -> dict[str, Language]:
    return {
        suffix: Language(name, entry["ecosystem"], entry.get("grammar", ""))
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
def language_of(path: str) -> Language:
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


def is_foreign(path: str) -> bool:
    """Whether the path alone shows that the file is vendored or generated."""
    return (
        _lies_in(path, "vendored_folders")
        or _lies_in(path, "generated_folders")
        or path.lower().endswith(_names("generated_endings"))
    )


def is_generated(source: Source) -> bool:
    """Whether its header says so. Migrations and lock files say so too, and they are evidence."""
    if len(source.data) > _MINIFIED_LINE and _is_bundled(source):
        return True
    if b"enerated" not in source.data[:1000] and b"ENERATED" not in source.data[:1000]:
        return False
    if is_migration(source.path) or not language_of(source.path).name:
        return False
    header = (line.strip().lower() for line in source.text[:1000].split("\n")[:10])
    marks = _names("generated_marks")
    return any(line.startswith(_COMMENT_OPENERS) and any(mark in line for mark in marks) for line in header)


def _is_bundled(source: Source) -> bool:
    """A library copied in under any name shows by its banner, and a bundle by its density."""
    if suffix_of(source.path) not in ("js", "mjs", "cjs", "css"):
        return False
    data = source.data
    is_dense = data.count(b"\n") * _MINIFIED_LINE < len(data) < data.count(b";") * 200
    return is_dense or bool(re.match(rb"\s*/\*!(?s:.{0,200}?)\d\.\d+\.\d", data[:300]))
