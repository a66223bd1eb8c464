"""The folders of records that adr-tools names in `.adr-dir`, and log4brains in `.log4brains.yml`."""

from collections.abc import Iterator

from driftcheck.decisions.model import Origin
from driftcheck.decisions.places import is_record_in, within_project
from driftcheck.decisions.sources.model import DecisionSource, Finder


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for folder, package in _named_folders(finder):
        # A folder that is missing, or is the whole project, holds no records.
        if not folder:
            continue
        for path in finder.files_below(folder):
            if is_record_in(folder, path):
                yield path, Origin(folder=package)


def _named_folders(finder: Finder) -> Iterator[tuple[str, str]]:
    """Each folder of records, with the package that they bind."""
    project = finder.settings(".log4brains.yml").get("project")
    if isinstance(project, dict):
        for package in project.get("packages") or ():
            if isinstance(package, dict):
                yield within_project(package.get("adrFolder")), within_project(package.get("path"))
        yield within_project(project.get("adrFolder")), ""
    yield within_project(finder.text(".adr-dir").strip()), ""


SOURCE = DecisionSource("adr-folder", _find)
