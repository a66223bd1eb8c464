"""Cursor's rules: `.cursor/rules/`, at the root or in a package, and the older `.cursorrules`."""

from collections.abc import Iterator

from driftcheck.decisions.front_matter import front_matter_values
from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder
from driftcheck.decisions.sources.packages import package_folders
from driftcheck.decisions.sources.rule_files import globs_of

_ORIGIN = Origin(authority="standing", read_by=("cursor",))


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    if finder.exists(".cursorrules"):
        yield ".cursorrules", _ORIGIN
    for folder in ("", *package_folders(finder)):
        rules = f"{folder}/.cursor/rules".lstrip("/")
        for path in finder.files_below(rules):
            # BMAD keeps its personas here.
            if path.endswith((".mdc", ".md")) and "/bmad/" not in path and _applies(finder.text(path)):
                yield path, _ORIGIN._replace(folder=folder)


def _applies(text: str) -> bool:
    """A rule that is neither always on nor tied to globs is used only when someone asks for it."""
    values = front_matter_values(text)
    return not values or values.get("alwaysApply", "").lower() == "true" or bool(_globs(text))


def _globs(text: str) -> tuple[str, ...]:
    return globs_of(text, "globs", "glob")


def _excerpt(path: str, text: str) -> Excerpt:
    return Excerpt(text, _globs(text))


SOURCE = DecisionSource("cursor", _find, _excerpt)
