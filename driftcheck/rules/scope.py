"""Whether a scope reaches a file."""

import re
from collections.abc import Iterable

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors.facts import is_manifest
from driftcheck.inspectors.sources import inline_test_lines
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


def binds(scope: Scope, path: str, fact: Fact) -> bool:
    """Whether a rule with this scope holds for a fact. In doubt it does not."""
    if scope.outside:
        return not _may_hold(scope._replace(outside=False), path, fact)
    if scope.tests and not is_test(path):
        return False
    if scope.paths and not scope.paths.matches(path):
        return False
    if scope.area and _is_of_another_area(scope, path):
        return False
    return _fits_ecosystem(scope, fact)


def _is_of_another_area(scope: Scope, path: str) -> bool:
    area = area_of(path)
    if scope.is_nominal:
        return bool(area == vocabulary("cues")["opposite_areas"].get(scope.area))
    if not area:
        return path.startswith(scope.siblings)
    return area != scope.area


def binds_file(scope: Scope, path: str) -> bool:
    """The same for whatever is found in a file."""
    language = language_of(path)
    # A dependency of an excepted folder has to be declared in a manifest above it.
    kind = "package" if is_manifest(path) else "file"
    return binds(scope, path, Fact(kind, path, ecosystem=language.ecosystem))


def spares_line(scope: Scope, source: Source | None, line: int | None) -> bool:
    """Whether the scope leaves out tests, and the line is in a test within a product's file."""
    return bool(scope.tests and scope.outside and source and line in inline_test_lines(source))


def excuse_for(scope: Scope, permits: Iterable[Scope], path: str, fact: Fact) -> str:
    """Why a rule with this scope lets the fact be; empty if it does not."""
    if not binds(scope, path, fact):
        return "the row does not hold there"
    if any(excuses(permit, scope, path, fact) for permit in permits):
        return "a row allows it there"
    return ""


def excuses(permit: Scope, rule: Scope, path: str, fact: Fact) -> bool:
    """Whether what is allowed within `permit` is allowed here. In doubt it is."""
    if permit.outside:
        return not permit.tests or not is_test(path) or not rule.tests
    is_for_another_area = permit.area and rule.area and permit.area != rule.area
    if is_for_another_area and area_of(path) == rule.area:
        return False
    return _may_hold(permit, path, fact)


def area_of(path: str) -> str:
    """The part of the project that the top folder, or the workspace's, is named for."""
    cues = vocabulary("cues")
    folders = path.lower().split("/")[:-1]
    if folders and folders[0] in cues["workspace_folders"]:
        del folders[0]
    telling = [folder for folder in folders if folder in cues["area_folders_at_any_depth"]]
    folder = next(iter(telling or folders), "")
    names = {folder, re.split("[-_.]", folder)[-1]}
    for area, words in cues["scopes"]["areas"].items():
        if not names.isdisjoint(words):
            return str(area)
    return ""


def _may_hold(scope: Scope, path: str, fact: Fact) -> bool:
    # A manifest or a pipeline serves the tests and every folder below it.
    is_shared = not language_of(path).name and fact.kind != "file"
    if scope.tests and not (_may_serve_tests(path, fact) or (is_shared and path.startswith(".git"))):
        return False
    if scope.paths and not scope.paths.matches(path):
        serves_the_paths = is_shared and _lies_above(path, scope.paths)
        if not serves_the_paths:
            return False
    return _fits_ecosystem(scope, fact)


def _may_serve_tests(path: str, fact: Fact) -> bool:
    if fact.kind == "package" or fact.development:
        return True
    return is_test(path) or "test" in path.rpartition("/")[2].lower()


def _fits_ecosystem(scope: Scope, fact: Fact) -> bool:
    return not scope.ecosystems or not fact.ecosystem or fact.ecosystem in scope.ecosystems


def _lies_above(path: str, places: PathSet) -> bool:
    folder = path.rpartition("/")[0]
    return not folder or any(name.removeprefix("./").startswith(f"{folder}/") for name in places.patterns)
