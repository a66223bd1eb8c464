"""Whether a scope reaches a file."""

import re

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


def binds(scope: Scope, path: str, fact: Fact) -> bool:
    """Whether a rule with this scope holds for a fact. In doubt it does not."""
    if scope.outside:
        return not _may_hold(scope._replace(outside=False), path, fact)
    return (
        (not scope.tests or is_test(path))
        and (not scope.paths or _lies_under(path, scope.paths))
        and (not scope.ecosystems or not fact.ecosystem or fact.ecosystem in scope.ecosystems)
        and (not scope.area or area_of(path) in ("", scope.area))
    )


def excuses(permit: Scope, rule: Scope, path: str, fact: Fact) -> bool:
    """Whether what is allowed within `permit` is allowed here. In doubt it is."""
    if permit.outside:
        return not permit.tests or not is_test(path) or not rule.tests
    if permit.area and rule.area and permit.area != rule.area == area_of(path):
        return False
    return _may_hold(permit, path, fact)


def area_of(path: str) -> str:
    """The part of the project that the top folder, or the workspace's, is named for."""
    cues = vocabulary("cues")
    folders = path.lower().split("/")[:-1]
    folders = folders[1:] if folders and folders[0] in cues["workspace_folders"] else folders
    # A desktop app's window is a front end like any other.
    folder = "renderer" if "renderer" in folders else "".join(folders[:1])
    names = {folder, re.split("[-_.]", folder)[-1]}
    return next((area for area, words in cues["scopes"]["areas"].items() if not names.isdisjoint(words)), "")


def _may_hold(scope: Scope, path: str, fact: Fact) -> bool:
    # A manifest or a pipeline serves the tests and every folder below it.
    shared = not language_of(path).name and fact.kind != "file"
    for_tests = is_test(path) or "test" in path.rpartition("/")[2].lower() or fact.kind == "package"
    for_tests = for_tests or fact.development
    return (
        (not scope.tests or for_tests or (shared and path.startswith(".git")))
        and (not scope.paths or _lies_under(path, scope.paths) or (shared and _lies_above(path, scope.paths)))
        and (not scope.ecosystems or not fact.ecosystem or fact.ecosystem in scope.ecosystems)
    )


def _lies_under(path: str, places: tuple[str, ...]) -> bool:
    folders = (re.escape(place.removeprefix("./").rstrip("/*")).replace(r"\*", ".*") for place in places)
    return any(re.search(f"(?:^|/){folder}(?:/|$)", path) for folder in folders)


def _lies_above(path: str, places: tuple[str, ...]) -> bool:
    folder = path.rpartition("/")[0]
    return not folder or any(place.removeprefix("./").startswith(f"{folder}/") for place in places)
