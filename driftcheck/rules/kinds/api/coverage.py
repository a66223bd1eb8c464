"""Which broken exports and lost routes a row is about."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from functools import cache
from typing import TYPE_CHECKING

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.ecosystems import ecosystems_with, implementation_languages
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.rules.kinds.api.route_changes import route_table
from driftcheck.rules.kinds.api.route_table import Served, shape_of

if TYPE_CHECKING:
    from driftcheck.rules.kinds.api.exports import Broken
    from driftcheck.rules.kinds.api.rule import StableApi


def covers_export(rule: StableApi, evidence: Evidence, broken: Broken) -> bool:
    inventory = project_of(evidence, evidence.before).inventory

    def is_named(name: str) -> bool:
        for place in broken.places:
            if _is_path(name) and (place in inventory.files or place in inventory.folders):
                if _names_path(name, place):
                    return True
            elif _names_words(name, place, broken.change.name):
                return True
        return False

    if not _is_selected(rule, is_named):
        return False
    if rule.spares_deprecated and _is_deprecated(evidence.before.source(broken.defined_in), broken.old_line):
        return False
    if parts := [hint for hint in rule.hints if inventory.ending_in(hint)]:
        return any(map(is_named, parts))
    if rule.inferred and not rule.names:
        return not _is_in_service(evidence, broken)
    return True


def covers_route(rule: StableApi, evidence: Evidence, route: Served, routes: Sequence[Served]) -> bool:
    """`routes` are all that the baseline served beside it."""
    if not _is_selected(rule, lambda name: _names_route(name, route)):
        return False
    if rule.spares_deprecated and _is_deprecated(evidence.before.source(route.file), route.line):
        return False
    parts = [hint for hint in rule.hints if any(_has_step(other, hint) for other in routes)]
    return not parts or any(_has_step(route, part) for part in parts)


def _is_selected(rule: StableApi, is_named: Callable[[str], bool]) -> bool:
    """Whether the row names it, or names nothing, and does not except it."""
    if any(map(is_named, rule.excepted)):
        return False
    return not rule.names or any(map(is_named, rule.names))


def _names_route(name: str, route: Served) -> bool:
    if " /" in name or name.startswith("/"):
        method, _, url = name.rpartition(" ")
        return method in ("", route.method) and f"{shape_of(url.rstrip('/*'))}/" in f"{route.shape}/"
    # `api/v1` may be a part of the URL as well as a folder.
    if _names_words(name, route.path):
        return True
    if _is_path(name):
        return _names_path(name, route.file)
    return _names_words(name, route.file)


def _has_step(route: Served, word: str) -> bool:
    return bool(re.search(rf"/{re.escape(word.removesuffix('s'))}s?(/|$)", route.shape))


def _is_path(name: str) -> bool:
    """Whether a name is a glob, a file or a folder, unlike `@acme/sdk`, `sdk.client` and `sdk/db.Open`."""
    if name.startswith("/"):
        return False  # a URL
    if "*" in name:
        return True
    if name.startswith(("@", "~")):
        return False
    return name != _without_suffix(name) or bool(re.search(r"/(?:[\w-]*|\.\.\.)$", name))


def _names_path(name: str, path: str) -> bool:
    if "*" in name:
        return named_paths([name]).matches(path)
    # A module is the same with any suffix or none: `src/index.js` is built from `src/index.ts`.
    return named_paths([_without_suffix(name)]).matches(_without_suffix(path))


def _names_words(name: str, place: str, symbol: str = "") -> bool:
    """Whether the name of a package, module, symbol or URL takes in the symbol at this place.

    Only the words and their order count, so `sdk.client` and `sdk::client` both name `sdk/client`.
    """
    if "*" in name:
        return fnmatch(f"/{place}", f"*/{name.removeprefix('./')}")
    words = _words(place)
    spellings = [words]
    if words and words[-1] in vocabulary("api")["folder_modules"]:
        spellings.append(words[:-1])
    wanted = " ".join(_words(name))
    return any(f" {wanted} " in f" {' '.join(spelling + _words(symbol))} " for spelling in spellings)


def _words(text: str) -> list[str]:
    bare = re.sub(r"\(.*\)$", "", _without_suffix(text))
    return re.findall(r"\w+", bare.replace("-", "_"))


def _without_suffix(name: str) -> str:
    stem, dot, suffix = name.rpartition(".")
    if dot and suffix in _module_suffixes():
        return stem
    return name


@cache
def _module_suffixes() -> set[str]:
    suffixes: set[str] = set()
    for language in implementation_languages().values():
        if language.ecosystem in ecosystems_with("exports"):
            suffixes.update(language.suffixes)
    return suffixes


def _is_in_service(evidence: Evidence, broken: Broken) -> bool:
    """Whether the code belongs to a program that serves HTTP, whose functions are nobody else's concern."""
    if not broken.is_program:
        return False
    for route in route_table(evidence, evidence.before, language_of(broken.defined_in).ecosystem).routes:
        folder = route.file.rpartition("/")[0]
        if not folder or f"{folder}/".startswith(broken.root):
            return True
    return False


def _is_deprecated(source: Source | None, line: int) -> bool:
    """Whether the block of lines around a definition says so."""
    if source is None:
        return False
    blanks = [index for index, text in enumerate(source.lines) if not text.strip()]
    start = max((index for index in blanks if index < line - 1), default=0)
    end = min((index for index in blanks if index >= line), default=len(source.lines))
    return any("deprecat" in text.lower() for text in source.lines[start:end])
