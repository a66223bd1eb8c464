""".NET project files, their shared `.props` files, and packages.config."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.xml import xml_elements, xml_problem
from driftcheck.syntax.fact import Fact

_REFERENCES = ("PackageReference", "PackageVersion", "GlobalPackageReference", "package")


def read_msbuild(source: Source) -> Iterator[Fact]:
    if problem := xml_problem(source.text):
        yield Fact("problem", problem)
    if source.name.endswith("proj"):
        yield Fact("module", source.name.rpartition(".")[0], None, "dotnet")
    is_for_tests = "Microsoft.NET.Test.Sdk" in source.text and source.name.endswith("proj")
    for element in xml_elements(source.text):
        tag = element.path[-1]
        if tag in _REFERENCES and (name := element.value("Include") or element.value("id")):
            version = element.value("Version") or element.value("version")
            development = is_for_tests or element.value("PrivateAssets").lower() == "all"
            yield Fact("package", name, element.line, "dotnet", version, development=development)
        elif tag in ("TargetFramework", "TargetFrameworks") and element.text.startswith("net"):
            yield Fact("runtime", "dotnet", element.line, "dotnet", element.text.removeprefix("net"))
        elif tag == "RootNamespace" and element.text:
            yield Fact("module", element.text, element.line, "dotnet")
