"""A Gemfile or a gemspec, read and never run."""

import re
from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.formats.ruby_blocks import OWN_NAME, PATH_OPTION, ruby_lines
from driftcheck.syntax.fact import Fact

_GEM = (
    r"""\s*(?:gem|\w+\.add_(\w*)dependency)[ (]+["']([\w.-]+)["'](?:\.freeze)?"""
    r"""(?:\s*,\s*\[?["']([^"']*))?(.*)"""
)


def read_gemfile(source: Source) -> Iterator[Fact]:
    for line, number, within in ruby_lines(source.text):
        if gem := re.match(_GEM, line):
            groups = [block for block in within if block.startswith("group")]
            yield _dependency(gem, number, in_development_group=any(map(_is_for_tools, groups)))
        elif found := re.match(r"""\s*(?:ruby[ (]+|\w+\.required_ruby_version\s*=\s*)["']([^"']+)""", line):
            yield Fact("runtime", "ruby", number, "ruby", found[1])
        elif found := re.match(OWN_NAME, line):
            yield Fact("module", found[1], number, "ruby")


def _dependency(gem: re.Match[str], line: int, in_development_group: bool) -> Fact:
    kind, name, version, options = gem.groups()
    if re.search(PATH_OPTION, options):
        return Fact("module", name, line, "ruby", "path")
    development = in_development_group or kind == "development_"
    if groups := re.search(r"groups?(?::|\s*=>)\s*(%i\[[^\]]*|\[[^\]]*|\S+)", options):
        development |= _is_for_tools(groups[1])
    return Fact("package", name, line, "ruby", version or "", development=development)


def _is_for_tools(groups: str) -> bool:
    return is_development(groups) and "production" not in groups
