"""pom.xml. An exclusion adds nothing to a build, and a managed dependency only its version and scope."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.xml import Element, xml_elements, xml_problem
from driftcheck.syntax.fact import Fact

_JAVA_VERSIONS = ("java.version", "maven.compiler.release", "maven.compiler.source")
# Those of the project and of its parent can be used as properties: `${project.parent.groupId}`.
_NAME_PARTS = ("groupId", "artifactId")


def read_maven(source: Source) -> Iterator[Fact]:
    if problem := xml_problem(source.text):
        yield Fact("problem", problem)
    elements = xml_elements(source.text)
    properties = {}
    for element in elements:
        if element.path[:-1] == ("project", "properties"):
            properties[element.path[-1]] = element.text
            yield Fact("variable", element.path[-1], element.line, "jvm", element.text)
        elif element.path[:-1] in (("project",), ("project", "parent")) and element.path[-1] in _NAME_PARTS:
            properties[".".join(element.path)] = element.text
    group = properties.setdefault("project.groupId", properties.get("project.parent.groupId", ""))
    for element in elements:
        tag, artifact = element.path[-1], element.child("artifactId")
        if element.path == ("project",) and artifact:
            yield Fact("module", f"{group}:{artifact.text}", artifact.line, "jvm")
        elif tag in _JAVA_VERSIONS:
            yield Fact("runtime", "java", element.line, "jvm", _filled(element.text, properties))
        elif artifact and tag in ("dependency", "parent", "plugin"):
            yield from _dependency(element, artifact, properties)


def _dependency(element: Element, artifact: Element, properties: dict[str, str]) -> Iterator[Fact]:
    name = _filled(f"{element.value('groupId') or 'org.apache.maven.plugins'}:{artifact.text}", properties)
    version = _filled(element.value("version"), properties)
    scope = element.value("scope")
    development = "plugin" in element.path or scope == "test"
    is_managed = "dependencyManagement" in element.path or "pluginManagement" in element.path
    if is_managed and scope != "import":
        yield Fact("pin", name, artifact.line, "jvm", version, (name,), development)
        return
    yield Fact("package", name, artifact.line, "jvm", version, (), development)
    if not scope and not version:
        yield Fact("inherited", name, artifact.line, "jvm", development=development)


def _filled(text: str, properties: dict[str, str]) -> str:
    return re.sub(r"\$\{([\w.-]+)\}", lambda match: properties.get(match[1], match[0]), text)
