"""A package's own decisions.md or ADRs in a monorepo. They bind that package."""

from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.model import Origin
from driftcheck.decisions.places import is_record_in
from driftcheck.decisions.sources.model import DecisionSource, Finder

_LOGS = ("decisions.md", "DECISIONS.md", "docs/decisions.md", "docs/DECISIONS.md")
_RECORD_FOLDERS = ("docs/adr", "docs/adrs", "docs/decisions")


def package_folders(finder: Finder) -> Iterator[str]:
    """The members of workspace folders such as `apps/`, and the top folders that may be packages."""
    known = vocabulary("sources")
    passed_over = (*known["no_packages"], *known["not_the_projects"])
    for top in finder.folders_in(""):
        if top in known["workspace_folders"]:
            yield from _members(finder, top)
        elif not top.startswith(".") and top.lower() not in passed_over:
            yield top


def _members(finder: Finder, workspace: str) -> Iterator[str]:
    for folder in finder.folders_in(workspace):
        if folder.startswith(f"{workspace}/@"):
            yield from finder.folders_in(folder)
        else:
            yield folder


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for package in package_folders(finder):
        logs = [f"{package}/{name}" for name in _LOGS]
        log = next(filter(finder.exists, logs), None)
        if log and _is_package(finder, package):
            yield log, Origin(folder=package)
        for folder in (f"{package}/{name}" for name in _RECORD_FOLDERS):
            records = [path for path in finder.files_below(folder) if is_record_in(folder, path)]
            if records and _is_package(finder, package):
                yield from ((path, Origin(folder=package)) for path in records)


def _is_package(finder: Finder, folder: str) -> bool:
    """Any top folder may hold notes of that name, so there only a manifest shows a package."""
    if "/" in folder:
        return True
    return any(finder.exists(f"{folder}/{name}") for name in vocabulary("sources")["package_marks"])


SOURCE = DecisionSource("package", _find)
