""".NET project files, their shared `.props` files, and packages.config."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.xml import Element, xml_elements, xml_problem
from driftcheck.syntax.fact import Fact

_REFERENCES = ("PackageReference", "PackageVersion", "GlobalPackageReference", "package")
_TEST_PROJECT = r'Microsoft\.NET\.Test\.Sdk|Sdk="MSTest\.Sdk|<IsTestProject>\s*true'


def read_msbuild(source: Source) -> Iterator[Fact]:
    if problem := xml_problem(source.text):
        yield Fact("problem", problem)
    is_for_tests = False
    if source.name.endswith("proj"):
        yield Fact("module", source.name.rpartition(".")[0], None, "dotnet")
        is_for_tests = bool(re.search(_TEST_PROJECT, source.text))
    for element in xml_elements(source.text):
        tag = element.path[-1]
        if tag in _REFERENCES and (name := element.value("Include") or element.value("id")):
            yield from _reference(element, name, is_for_tests)
        elif tag in ("TargetFramework", "TargetFrameworks") and element.text.startswith("net"):
            yield Fact("runtime", "dotnet", element.line, "dotnet", element.text.removeprefix("net"))
        elif tag == "RootNamespace" and element.text:
            yield Fact("module", element.text, element.line, "dotnet")
        elif element.path[-2:-1] == ("PropertyGroup",) and element.text[:1].isdigit():
            yield Fact("variable", tag, element.line, "dotnet", element.text)


def _reference(element: Element, name: str, is_for_tests: bool) -> Iterator[Fact]:
    tag = element.path[-1]
    version = element.value("VersionOverride") or element.value("Version") or element.value("version")
    version = re.sub(r"\$\((\w+)\)", r"${\1}", version)
    is_private = tag == "GlobalPackageReference" or element.value("PrivateAssets").lower() == "all"
    development = is_for_tests or is_private
    yield Fact("package", name, element.line, "dotnet", version, development=development)
    if tag == "PackageVersion":
        yield Fact("pin", name, element.line, "dotnet", binds=(name,))
    elif tag == "PackageReference" and not element.value("Version"):
        yield Fact("inherited", name, element.line, "dotnet", development=development)
