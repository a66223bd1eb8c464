"""A Gemfile or a gemspec, read and never run."""

import re
from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.languages.ruby.imports import HIDING
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import lexed

_GEM = (
    r"""\s*(?:gem|\w+\.add_(\w*)dependency)[ (]+["']([\w.-]+)["'](?:\.freeze)?"""
    r"""(?:\s*,\s*\[?["']([^"']*))?(.*)"""
)


def read_gemfile(source: Source) -> Iterator[Fact]:
    blocks: list[bool] = []  # for each open block, whether it is a development group
    for number, line in enumerate(lexed(source.text, HIDING).text.split("\n"), 1):
        if gem := re.match(_GEM, line):
            yield _dependency(gem, number, in_development_group=any(blocks))
        elif found := re.match(r"""\s*(?:ruby[ (]+|\w+\.required_ruby_version\s*=\s*)["']([^"']+)""", line):
            yield Fact("runtime", "ruby", number, "ruby", found[1])
        elif found := re.match(r"""\s*\w+\.name\s*=\s*["']([\w.-]+)""", line):
            yield Fact("module", found[1], number, "ruby")
        elif re.search(r"^\s*+(?:if|unless|case|begin|def)\b|\bdo\b\s*+(?:\|[\w, ]*\|\s*+)?$", line):
            blocks.append(line.lstrip().startswith("group") and _is_for_tools(line))
        elif line.strip() == "end":
            del blocks[-1:]


def _dependency(gem: re.Match[str], line: int, in_development_group: bool) -> Fact:
    kind, name, version, options = gem.groups()
    if re.search(r"\bpath(?::|\s*=>)", options):
        return Fact("module", name, line, "ruby", "path")
    development = in_development_group or kind == "development_"
    if groups := re.search(r"groups?(?::|\s*=>)\s*(%i\[[^\]]*|\[[^\]]*|\S+)", options):
        development |= _is_for_tools(groups[1])
    return Fact("package", name, line, "ruby", version or "", development=development)


def _is_for_tools(groups: str) -> bool:
    return is_development(groups) and "production" not in groups
