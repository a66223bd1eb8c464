"""Gradle and sbt build scripts, read and never run."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.languages.jvm.imports import HIDING
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import lexed, line_before

_CONFIGURATION = (
    r"(?i)(?<![\w.])(\w*(?:implementation|api|compile|compileOnly|runtime|runtimeOnly|developmentOnly|"
    r"annotationProcessor|kapt|ksp|classpath))\b[\s(]*(?:(?:enforced)?platform\s*\(\s*)?"
)
_COORDINATES = r"""["']([\w.-]+):([\w.-]+)(?::([^"':@\n]*))?[^"'\n]*["'](?:\s*,\s*)?"""
_NAMED = (
    r"""group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)["']"""
    r"""(?:\s*,\s*version\s*[:=]\s*["']([^"'\n]*))?"""
)
_PLUGIN = r"""\bid[ (]+["']([\w.-]+)["'][ )]+version[ (]+["']([^"'\n]*)"""
_SBT = r""""([\w.-]+)"\s*%{1,3}\s*"([\w.-]+)"\s*%\s*(?:"([^"\n]*)"|[\w.]+)(\s*%\s*"?[tT]est)?"""
_JAVA = (
    r"(?:JavaLanguageVersion\.of\(|jvmToolchain\(|"
    r"""sourceCompatibility\s*=\s*(?:JavaVersion\.VERSION_|["'])?)([\d._]+)"""
)
# These blocks pin or swap what arrives through other packages.
_NO_DEPENDENCIES = r"\b(?:constraints|resolutionStrategy|dependencyManagement)\s*\{(?:[^{}]|\{[^{}]*+\})*+\}"


def read_gradle(source: Source) -> Iterator[Fact]:
    code = lexed(source.text, HIDING)
    text = code.text
    pinned = [range(*block.span()) for block in re.finditer(_NO_DEPENDENCIES, text)]
    for call in re.finditer(_CONFIGURATION, text):
        if code.is_code(call.start()) and not any(call.start() in block for block in pinned):
            development = bool(re.search("(?i)test|classpath|development", call[1]))
            for found in _coordinates(text, call.end()):
                yield _package(found, code.line_at(found.start()), development)
    for found in re.finditer(_SBT, text):
        if "dependencyOverrides" not in line_before(text, found.start()):
            yield _package(found, code.line_at(found.start()), bool(found[4]))
    for found in re.finditer(_PLUGIN, text):
        yield plugin(found[1], found[2], code.line_at(found.start()))
    for found in re.finditer(_JAVA, text):
        yield Fact("runtime", "java", code.line_at(found.start()), "jvm", found[1].replace("_", "."))


def plugin(name: str, version: str, line: int | None) -> Fact:
    """A plugin, under the coordinates by which Gradle fetches it."""
    return Fact("package", f"{name}:{name}.gradle.plugin", line, "jvm", version, development=True)


def _coordinates(text: str, position: int) -> Iterator[re.Match[str]]:
    if named := re.compile(_NAMED).match(text, position):
        yield named
    while found := re.compile(_COORDINATES).match(text, position):
        yield found
        position = found.end()


def _package(found: re.Match[str], line: int | None, development: bool) -> Fact:
    return Fact("package", f"{found[1]}:{found[2]}", line, "jvm", found[3] or "", development=development)
