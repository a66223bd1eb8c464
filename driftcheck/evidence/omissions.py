"""Lists the changed files that no rule looked into, and says which of them may hide drift."""

from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.changes.model import LeftOut
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.facts import reader_of

_DETAILS = {"vendored": "it is someone else's code", "generated": "a tool writes it"}


def left_out(evidence: Evidence) -> list[LeftOut]:
    """One entry for each path, sorted. Call it after the rules, which find out what is unreadable."""
    found: dict[str, LeftOut] = {}
    for path, problem in evidence.unread.items():
        found[path] = LeftOut(path, "unreadable", problem, may_hide_drift=True)
    for item in evidence.change.left_out:
        found[item.path] = item._replace(may_hide_drift=item.may_hide_drift or _may_hide_drift(item))
    for file in evidence.change.files:
        if origin := evidence.origin(file):
            found[file.path] = LeftOut(file.path, origin, _DETAILS[origin])
        elif file.after and is_binary(file.after.data):
            found[file.path] = LeftOut(file.path, "binary", "it is not text", _is_inspected(file.path))
        elif evidence.exclude.matches(file.path):
            found[file.path] = _excluded(file.path)
    for path in found:
        if evidence.exclude.matches(path):
            found[path] = _excluded(path)
        elif origin := evidence.provenance.origin(path):
            found[path] = LeftOut(path, origin, _DETAILS[origin])
    return sorted(found.values())


def _excluded(path: str) -> LeftOut:
    return LeftOut(path, "excluded", "the configuration excludes it")


def _may_hide_drift(item: LeftOut) -> bool:
    if item.path.endswith("/"):
        return item.reason == "unreadable"
    return item.reason in ("binary", "too-large", "filtered", "unreadable") and _is_inspected(item.path)


def _is_inspected(path: str) -> bool:
    """Whether rules would have read such a file. An image, a data set or a lock file cannot hold drift."""
    return bool(language_of(path).name or reader_of(path)) or suffix_of(path) == "sql"
