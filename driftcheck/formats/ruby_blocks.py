"""Manifests that are written in Ruby, such as a Gemfile or a Podfile, read line by line and never run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.formats.entries import MAX_DEPTH
from driftcheck.syntax.lexing import RUBY_HIDING, lexed

_OPENS_BLOCK = r"^\s*+(?:if|unless|case|begin|def)\b|\bdo\b\s*+(?:\|[\w, ]*\|\s*+)?$"
# In the options of a gem or a pod: it lies in a local folder.
PATH_OPTION = r"\bpath(?::|\s*=>)"
# The line on which a gemspec or a podspec gives its own name.
OWN_NAME = r"""\s*\w+\.name\s*=\s*["']([\w.+-]+)"""


class RubyLine(NamedTuple):
    text: str  # without its comment
    number: int
    within: tuple[str, ...]  # the first line of each block around it


def ruby_lines(text: str) -> Iterator[RubyLine]:
    blocks: list[str] = []
    for number, line in enumerate(lexed(text, RUBY_HIDING).text.split("\n"), 1):
        yield RubyLine(line, number, tuple(blocks[:MAX_DEPTH]))
        if re.search(_OPENS_BLOCK, line):
            blocks.append(line.strip())
        elif line.strip() == "end":
            del blocks[-1:]
