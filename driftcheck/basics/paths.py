"""The one path matcher: patterns in .gitignore syntax, with `{a,b}` for alternatives.

pathspec is slow to import, so patterns become regular expressions once, when rules are derived.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError


class PathSet(NamedTuple):
    patterns: tuple[str, ...] = ()  # as they were written
    expressions: tuple[tuple[str, bool], ...] = ()  # each with whether it includes or excludes

    def __bool__(self) -> bool:
        return bool(self.patterns)

    def matches(self, path: str) -> bool:
        """Whether the last pattern that fits the path includes it. With no patterns, nothing matches."""
        for expression, included in reversed(self.expressions):
            if re.search(expression, path):
                return included
        return False

    def span(self, path: str) -> tuple[int, int] | None:
        """Which steps of the path are the outermost match: (1, 3) for `app/db` in `src/app/db/a.py`."""
        if not self.matches(path):
            return None
        steps = path.split("/")
        end = 1
        while end < len(steps) and not self.matches("/".join(steps[:end]) + "/"):
            end += 1
        slash = "/" if end < len(steps) else ""
        start = end - 1
        while start > 0 and not self.matches("/".join(steps[start:end]) + slash):
            start -= 1
        return start, end


def path_set(patterns: Iterable[str]) -> PathSet:
    """The paths that a configuration's patterns mean, exactly as in a .gitignore file."""
    patterns = tuple(patterns)
    return PathSet(patterns, _compiled(patterns))


def named_paths(names: Iterable[str]) -> PathSet:
    """The paths that a sentence means by `core/`, `app/db` or `src/*/ui`: at any depth and in any case."""
    names = tuple(names)
    patterns = []
    for name in names:
        bare = re.sub(r"^(?:\.?/|\*\*/)+|(?:/\*+|/\.\.\.|/)+$", "", name)
        # Brackets are part of a folder's name here, as in `app/[id]/`.
        bare = re.sub(r"[\[\]\\]", r"\\\g<0>", bare)
        patterns.append(f"**/{bare}")
    expressions = _compiled(tuple(patterns))
    return PathSet(names, tuple((f"(?i){expression}", included) for expression, included in expressions))


@lru_cache(maxsize=1024)
def _compiled(patterns: tuple[str, ...]) -> tuple[tuple[str, bool], ...]:
    if not patterns:
        return ()
    from pathspec import GitIgnoreSpec

    lines = [line.removeprefix("./") for pattern in patterns for line in _expanded(pattern)]
    try:
        spec = GitIgnoreSpec.from_lines(lines)
    except (ValueError, re.error) as error:
        raise DriftcheckError(f"not a valid path pattern: {error}") from None
    return tuple((line.regex.pattern, bool(line.include)) for line in spec.patterns if line.regex)


def _expanded(pattern: str) -> list[str]:
    """The patterns that one with `{a,b}` stands for."""
    choices = []
    for position, part in enumerate(re.split(r"(?<!\\)\{([^{},]*,[^{}]*)\}", pattern, maxsplit=4)):
        is_in_braces = position % 2 == 1
        choices.append(part.split(",") if is_in_braces else [part])
    return ["".join(parts) for parts in product(*choices)]
