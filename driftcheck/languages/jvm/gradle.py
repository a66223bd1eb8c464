"""Gradle and sbt build scripts, read and never run."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.env import env_entries
from driftcheck.languages.jvm.imports import HIDING
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, lexed, line_before

_CONFIGURATION = (
    r"(?i)(?<![\w.])(\w*(?:implementation|api|compile|compileOnly|runtime|runtimeOnly|developmentOnly|"
    r"annotationProcessor|(?:kapt|ksp)(?:\w*Test)?|classpath))\b"
    # Kotlin may put the name in quotes.
    r'(?:"(?=\())?[\s(]*(?:(?:(?:enforced)?platform|testFixtures)\s*\(\s*)?'
)
_COORDINATES = r"""["']([\w.-]+):([\w.-]+)(?::([^"':@\n]*))?[^"'\n]*["'](?:\s*,\s*)?"""
_NAMED = (
    r"""group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)["']"""
    r"""(?:\s*,\s*version\s*[:=]\s*["']([^"'\n]*))?"""
)
_PLUGIN = r"""\bid[ (]+["']([\w.-]+)["'][ ).]+version[ (]+(?:["']([^"'\n]*)|([\w.]+))"""
_SBT = r""""([\w.-]+)"\s*%{1,3}\s*"([\w.-]+)"\s*%\s*(?:"([^"\n]*)"|([\w.]+))(\s*%\s*"?[tT]est)?"""
# An entry of a version catalog: `libs.groovy.core`, or `libs.findLibrary("groovy-core").get()`.
_ACCESSOR = (
    r"(?:(?:project|rootProject)\.)?\w*[lL]ibs\."
    r"""(?:findLibrary\(["']([\w.-]+)["']\)|([\w.]+?))(?:\.(?:get|asProvider)\(\))*(?![\w.(])(?:\s*,\s*)?"""
)
# `x = "1"`, `val x: String = "1"`, `extra["x"] = "1"`, `set("x", "1")` and `val x by extra("1")`.
_VARIABLE = (
    r"""(?<![\w.-])([A-Za-z][\w.]*+)(?:\s*:\s*String)?(?:["']\])?(?:\s*=|["']\s*,|\s+by\s+extra\()"""
    r"""\s*["'](\d[\w.+-]*)["']"""
)
_BOM = r"\bmavenBom[\s(]*"
_JAVA = (
    r"(?:JavaLanguageVersion\.of\(|jvmToolchain\(|"
    r"""sourceCompatibility\s*=\s*(?:JavaVersion\.VERSION_|["'])?)([\d._]+)"""
)
# These blocks pin or swap what arrives through other packages.
_NO_DEPENDENCIES = r"\b(?:constraints|resolutionStrategy|dependencyManagement)\s*\{(?:[^{}]|\{[^{}]*+\})*+\}"


def read_gradle(source: Source) -> Iterator[Fact]:
    code = lexed(source.text, HIDING)
    text = code.text
    # Gradle reads the properties beside a script without being told to.
    yield Fact("include", "gradle.properties", None, "jvm", "gradle_properties")
    yield from _dependencies(code)
    yield from _sbt_dependencies(code)
    for found in re.finditer(_PLUGIN, text):
        name, version, variable = found.groups()
        yield plugin(name, _version(version or f"${variable}"), code.line_at(found.start()))
    for found in re.finditer(_VARIABLE, text):
        yield Fact("variable", found[1].rpartition(".")[2], code.line_at(found.start()), "jvm", found[2])
    for found in re.finditer(_JAVA, text):
        yield Fact("runtime", "java", code.line_at(found.start()), "jvm", found[1].replace("_", "."))


def plugin(name: str, version: str, line: int | None) -> Fact:
    """A plugin, under the coordinates by which Gradle fetches it."""
    return Fact("package", f"{name}:{name}.gradle.plugin", line, "jvm", version, development=True)


def read_gradle_properties(source: Source) -> Iterator[Fact]:
    for path, value, line in env_entries(source.text):
        if value[:1].isdigit():
            yield Fact("variable", str(path[-1]), line, "jvm", value)


def accessor(alias: str) -> str:
    """The form in which a script names an entry of a version catalog."""
    return re.sub("[-_]", ".", alias)


def _dependencies(code: Code) -> Iterator[Fact]:
    text = code.text
    pinning = [range(*block.span()) for block in re.finditer(_NO_DEPENDENCIES, text)]
    for call in re.finditer(_CONFIGURATION, text):
        if not code.is_code(call.end() - 1):
            continue
        if any(call.start() in block for block in pinning):
            yield from _coordinates(code, call.end(), "pin", development=False)
            continue
        development = bool(re.search("(?i)test|classpath|development", call[1]))
        yield from _coordinates(code, call.end(), "package", development)
        position = call.end()
        while entry := re.compile(_ACCESSOR).match(text, position):
            key = accessor(entry[1] or entry[2])
            yield Fact("inherited", key, code.line_at(entry.start()), "jvm", development=development)
            position = entry.end()
    for call in re.finditer(_BOM, text):
        yield from _coordinates(code, call.end(), "platform", development=False)


def _sbt_dependencies(code: Code) -> Iterator[Fact]:
    for found in re.finditer(_SBT, code.text):
        group, artifact, version, variable, test_scope = found.groups("")
        line = code.line_at(found.start())
        package = Fact("package", f"{group}:{artifact}", line, "jvm", version or _reference(variable))
        if "dependencyOverrides" in line_before(code.text, found.start()):
            yield package._replace(kind="pin")
        else:
            yield package._replace(development=bool(test_scope))


def _coordinates(code: Code, position: int, kind: str, development: bool) -> Iterator[Fact]:
    matches = []
    if named := re.compile(_NAMED).match(code.text, position):
        matches.append(named)
    while listed := re.compile(_COORDINATES).match(code.text, position):
        matches.append(listed)
        position = listed.end()
    for found in matches:
        name, line = f"{found[1]}:{found[2]}", code.line_at(found.start())
        yield Fact(kind, name, line, "jvm", _version(found[3] or ""), development=development)


def _version(written: str) -> str:
    if variable := re.fullmatch(r"\$\{?([\w.]+)\}?", written):
        return _reference(variable[1])
    return written


def _reference(variable: str) -> str:
    """A variable is known by the last part of its name, as in `rootProject.ext.bootVersion`."""
    return "${" + variable.rpartition(".")[2] + "}"
