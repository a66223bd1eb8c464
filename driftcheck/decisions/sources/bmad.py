"""BMAD: the architecture and the project's context, in each generation's layout."""

from collections.abc import Iterator

from driftcheck.decisions.front_matter import front_matter_values
from driftcheck.decisions.model import Origin
from driftcheck.decisions.places import within_project
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder

_OLD_CONFIG = ".bmad-core/core-config.yaml"
_CONFIG = "_bmad/bmm/config.yaml"
_SHARDS = ("docs/architecture/tech-stack.md", "docs/architecture/coding-standards.md")
_SPINE = "/ARCHITECTURE-SPINE.md"
_UNSETTLED = ("draft", "in-progress", "in_progress", "superseded", "archived")


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for path in (*_version_4(finder), *_later_versions(finder)):
        if _is_settled(finder, path):
            yield path, Origin(authority="standing")


def _is_settled(finder: Finder, path: str) -> bool:
    return front_matter_values(finder.text(path)).get("status", "").lower() not in _UNSETTLED


def _version_4(finder: Finder) -> list[str]:
    """The shards that the developer always loads, or else the whole document."""
    config = finder.settings(_OLD_CONFIG)
    named = config.get("devLoadAlwaysFiles")
    if not isinstance(named, list):
        named = list(_SHARDS)
    found = [path for path in map(within_project, named) if path and finder.exists(path)]
    if config and not found and finder.exists("docs/architecture.md"):
        return ["docs/architecture.md"]
    return found


def _later_versions(finder: Finder) -> list[str]:
    config = finder.settings(_CONFIG)
    output = _folder(config.get("output_folder")) or "_bmad-output"
    planning = _folder(config.get("planning_artifacts")) or f"{output}/planning-artifacts"
    usual = (f"{output}/project-context.md", f"{planning}/architecture.md")
    found = list(filter(finder.exists, usual))
    spines = []
    for path in finder.files_below(f"{planning}/architecture"):
        if path.endswith(_SPINE) and _is_settled(finder, path):
            spines.append(path)
    if spines:
        # A spine's folder ends with its date.
        found.append(max(spines, key=lambda path: path.removesuffix(_SPINE)[-len("2000-01-01") :]))
    return found


def _folder(setting: object) -> str:
    if not isinstance(setting, str):
        return ""
    return within_project(setting.replace("{project-root}", "."))


def _excerpt(path: str, text: str) -> Excerpt:
    has_free_prose = path.endswith(("project-context.md", "coding-standards.md"))
    # A spine's stack is only a starting point.
    skipped = ("stack",) if path.endswith(_SPINE) else ()
    return Excerpt(text, has_free_prose=has_free_prose, skipped_headings=skipped)


SOURCE = DecisionSource("bmad", _find, _excerpt)
