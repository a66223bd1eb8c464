"""Where an app declares its packages: for CocoaPods, for Carthage, and in an Xcode project."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.ruby_blocks import OWN_NAME, PATH_OPTION, ruby_lines
from driftcheck.languages.swift.package import identity_at
from driftcheck.syntax.fact import Fact

# What follows a slash is a subspec, which is part of the same pod.
_POD = r"""\s*(?:pod|[\w.]+\.dependency)[ (]+["']([\w.+-]+)[^"']*["'](?:\s*,\s*["']([^"']*))?(.*)"""
_FOR_TESTS = r"""(?:target|abstract_target|def)[ (]+["':]?[\w -]*(?:Test|\btest|_test)|\w+\.test_spec\b"""
_ONLY_DEBUG = r"""configurations?(?::|\s*=>)\s*\[?\s*["']Debug["']\s*(?:\]|$)"""
_CARTHAGE = r'\s*(?:github|git|binary)\s+"([^"]+)"\s*((?:[~>=]=?>?\s*[\d.]+)?)'
_XCODE_PACKAGE = (
    r'repositoryURL = "([^"\n]+)";(?:\s*requirement = \{[^{}]*?(?:minimumV|\bv)ersion = "?([\d.]+))?'
)


def read_pods(source: Source) -> Iterator[Fact]:
    """A Podfile or a podspec."""
    for line, number, within in ruby_lines(source.text):
        if pod := re.match(_POD, line):
            name, version, options = pod.groups()
            if source.name == f"{name}.podspec":
                continue  # one of its own subspecs
            if re.search(PATH_OPTION, options):
                yield Fact("module", name, number, "swift")
                continue
            for_tests = any(re.match(_FOR_TESTS, block) for block in within)
            development = for_tests or bool(re.search(_ONLY_DEBUG, options.rstrip()))
            yield Fact("package", name, number, "swift", version or "", development=development)
        elif own := re.match(OWN_NAME, line):
            yield Fact("module", own[1], number, "swift")


def read_cartfile(source: Source) -> Iterator[Fact]:
    development = source.name.endswith(".private")
    for number, line in enumerate(source.lines, 1):
        if found := re.match(_CARTHAGE, line):
            name = identity_at(found[1]).removesuffix(".json")
            yield Fact("package", name, number, "swift", found[2], development=development)


def read_xcode_project(source: Source) -> Iterator[Fact]:
    for found in re.finditer(_XCODE_PACKAGE, source.text):
        line = source.text.count("\n", 0, found.start()) + 1
        yield Fact("package", identity_at(found[1]), line, "swift", found[2] or "")
