"""OpenSpec: the project's stack and conventions, and the design of each open change."""

import re
from collections.abc import Iterator

from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping
from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources import plans
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder

_CONFIG = "openspec/config.yaml"


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for path in (_CONFIG, "openspec/project.md"):
        if finder.exists(path):
            yield path, Origin(authority="standing")
    for change in finder.folders_in("openspec/changes"):
        design = f"{change}/design.md"
        if not finder.exists(design):
            continue
        if not plans.is_finished(finder, change):
            yield design, Origin(authority="plan", why="its change is open")
        elif plans.named_by_branch(finder, [change]):
            yield design, Origin(authority="plan", why=plans.BY_BRANCH)


def _excerpt(path: str, text: str) -> Excerpt:
    if path == _CONFIG:
        return Excerpt(_context(text))
    return Excerpt(text, has_free_prose=not path.endswith("/design.md"))


def _context(config: str) -> str:
    """The Markdown under `context`, on the lines where it stands. `rules` is about documents, not code."""
    try:
        context = load_mapping(config).get("context")
    except BadFrontMatter:
        return ""
    key = re.search(r"(?m)^context: *(?:[|>].*\n)?", config)
    if not key or not isinstance(context, str):
        return ""
    # Each line is a statement of its own here, and would otherwise run on into a paragraph.
    listed = re.sub(r"(?m)^(?=[A-Z])", "- ", context)
    return "\n" * config.count("\n", 0, key.end()) + listed


SOURCE = DecisionSource("openspec", _find, _excerpt)
