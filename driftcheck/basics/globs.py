"""Path patterns in .gitignore syntax, and with `{a,b}` for alternatives.

pathspec is slow to import, so patterns become regular expressions once, when rules are derived.
"""

import re
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError


class Globs(NamedTuple):
    patterns: tuple[str, ...] = ()
    expressions: tuple[tuple[str, bool], ...] = ()

    def matches(self, path: str) -> bool:
        """Whether the last pattern that fits the path includes it. With no patterns, nothing matches."""
        for expression, included in reversed(self.expressions):
            if re.search(expression, path):
                return included
        return False


def compile_globs(patterns: Iterable[str]) -> Globs:
    patterns = tuple(patterns)
    if not patterns:
        return Globs()
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(
            each.removeprefix("./") for pattern in patterns for each in _expanded(pattern)
        )
    except (ValueError, re.error) as error:
        raise DriftcheckError(f"not a valid path pattern: {error}") from None
    compiled = ((each.regex, each.include) for each in spec.patterns)
    return Globs(patterns, tuple((regex.pattern, bool(include)) for regex, include in compiled if regex))


def _expanded(pattern: str) -> list[str]:
    parts = re.split(r"(?<!\\)\{([^{},]*,[^{}]*)\}", pattern, maxsplit=4)
    choices = (part.split(",") if place % 2 else [part] for place, part in enumerate(parts))
    return ["".join(each) for each in product(*choices)]
