"""pom.xml. Exclusions and managed versions add nothing to a build, so they are left out."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.xml import Element, xml_elements, xml_problem
from driftcheck.syntax.fact import Fact

_JAVA_VERSIONS = ("java.version", "maven.compiler.release", "maven.compiler.source")


def read_maven(source: Source) -> Iterator[Fact]:
    if problem := xml_problem(source.text):
        yield Fact("problem", problem)
    elements = xml_elements(source.text)
    properties = {}
    for element in elements:
        if element.path[:-1] == ("project", "properties"):
            properties[element.path[-1]] = element.text
    for element in elements:
        tag, artifact = element.path[-1], element.child("artifactId")
        if element.path == ("project",) and artifact:
            group = element.value("groupId")
            if not group and (parent := element.child("parent")):
                group = parent.value("groupId")
            properties["project.groupId"] = group
            yield Fact("module", f"{group}:{artifact.text}", artifact.line, "jvm")
        elif tag in _JAVA_VERSIONS:
            yield Fact("runtime", "java", element.line, "jvm", _filled(element.text, properties))
        elif artifact and _is_used(element):
            name = f"{element.value('groupId') or 'org.apache.maven.plugins'}:{artifact.text}"
            version = _filled(element.value("version"), properties)
            development = "plugin" in element.path or element.value("scope") == "test"
            yield Fact("package", _filled(name, properties), artifact.line, "jvm", version, (), development)


def _is_used(element: Element) -> bool:
    if "dependencyManagement" in element.path or "pluginManagement" in element.path:
        return element.value("scope") == "import"
    return element.path[-1] in ("dependency", "parent", "plugin")


def _filled(text: str, properties: dict[str, str]) -> str:
    return re.sub(r"\$\{([\w.-]+)\}", lambda match: properties.get(match[1], match[0]), text)
