"""The names that a change gives to files and folders, without those that a tool or a framework dictates."""

import re

from driftcheck.catalog.file_types import is_migration, is_test, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange
from driftcheck.evidence.evidence import Evidence

PATH_TARGETS = ("files", "modules", "component files", "other files", "folders")


def new_path_names(evidence: Evidence, file: FileChange, target: str) -> list[str]:
    """The new names in the file's path that are of this sort, and that their author chose."""
    if file.before and file.before.path == file.path:
        return []
    if is_migration(file.path) or file.path.startswith("."):
        return []
    *folders, name = file.path.split("/")
    if target == "folders":
        old = evidence.shared("folders before", lambda: _steps_before(evidence))
        return [folder for folder in folders if _is_free(folder) and folder not in old]
    stem = name.partition(".")[0]
    if file.before and file.before.name.partition(".")[0] == stem:
        return []
    if not _is_free(stem) or ".config." in name or re.fullmatch(_known("dictated_files"), stem, re.VERBOSE):
        return []
    if not _is_of_target(file.path, stem, target):
        return []
    return [stem]


def is_markup(path: str) -> bool:
    return suffix_of(path) in vocabulary("naming")["markup_suffixes"]


def is_named_after_old_file(evidence: Evidence, path: str, stem: str) -> bool:
    """Whether it is a test or a style sheet that takes the name of the file that it belongs to."""
    if not is_test(path) and not language_of(path).is_stylesheet:
        return False
    return any(old.rpartition("/")[2].startswith(f"{stem}.") for old in evidence.before.paths())


def _steps_before(evidence: Evidence) -> set[str]:
    steps = set()
    for path in evidence.before.paths():
        steps.update(path.split("/"))
    return steps


def _is_free(name: str) -> bool:
    """Whether its author chose it. Brackets, `+`, `$` and `_` belong to file-based routers and tools."""
    return bool(re.fullmatch(r"[A-Za-z][\w -]*", name))


def _is_of_target(path: str, stem: str, target: str) -> bool:
    if target == "modules":
        return language_of(path).ecosystem in vocabulary("naming")["files_are_modules"]
    if target == "other files":
        is_hook = re.match(_known("hook_files"), stem)
        return not (is_hook or is_markup(path) or language_of(path).is_stylesheet)
    if target == "component files":
        return _is_component(path, stem)
    is_page = is_markup(path) and re.search(_known("page_folders"), path)
    return not is_page


def _is_component(path: str, stem: str) -> bool:
    if not is_markup(path) or is_test(path) or re.match(_known("beside_components"), stem):
        return False
    return bool(re.search(_known("component_folders"), path))


def _known(pattern: str) -> str:
    """A regular expression of `naming.yaml`."""
    return str(vocabulary("naming")[pattern])
