"""Claude Code's rules: `.claude/rules/`. Each binds its `paths`, or else everything."""

from collections.abc import Iterator

from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder
from driftcheck.decisions.sources.rule_files import globs_of


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    for path in finder.files_below(".claude/rules"):
        if path.endswith(".md"):
            yield path, Origin(authority="standing", read_by=("claude",))


def _excerpt(path: str, text: str) -> Excerpt:
    return Excerpt(text, globs_of(text, "paths", "globs"))


SOURCE = DecisionSource("claude-rules", _find, _excerpt)
