"""Tells whether an import or a declared dependency is of a named package."""

from driftcheck.catalog.ecosystems import modules_of
from driftcheck.catalog.names import default_import, fold_package, is_within
from driftcheck.syntax.fact import Fact


def is_of_package(fact: Fact, name: str) -> bool:
    """Whether the fact imports or declares the package or module. A final `*` stands for any ending."""
    if fact.kind not in ("import", "package"):
        return False
    ecosystem = fact.ecosystem
    used = fact.name.lower().removeprefix("node:")
    name = name.lower().removeprefix("node:")
    if name.endswith("*"):
        return used.startswith(name[:-1])
    if ecosystem == "go":
        return _is_of_go_package(used, name)
    if fact.kind == "package":
        artifact = used.rpartition(":")[2]
        return fold_package(ecosystem, name) in (fold_package(ecosystem, used), artifact)
    modules = [default_import(ecosystem, name) or name, *modules_of(ecosystem, fold_package(ecosystem, name))]
    return any(is_within(used, module.lower(), ecosystem) for module in modules)


def _is_of_go_package(used: str, name: str) -> bool:
    """A Go package is also known without its host, as `pkg/errors`, or without its owner, as `logrus`."""
    name = fold_package("go", name)
    steps = fold_package("go", used).split("/")
    spellings = [steps]
    if "." in steps[0]:
        spellings.append(steps[2:])
        if "/" in name:
            spellings.append(steps[1:])
    return any(is_within("/".join(spelling), name, "go") for spelling in spellings if spelling)
