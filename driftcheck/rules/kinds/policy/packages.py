"""Which imports need a package, and which package that is. Each language answers for its own."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_package
from driftcheck.languages.model import Inventory
from driftcheck.languages.registry import ecosystem_language
from driftcheck.syntax.fact import Fact


def package_of(catalog: Catalog, fact: Fact) -> str:
    """The name of what a declaration or an import needs installed; nothing for the standard library."""
    if fact.kind == "import":
        return ecosystem_language(fact.ecosystem).package_of(catalog, fact)
    if fact.kind == "package":
        return fact.name
    return ""


def provides(catalog: Catalog, package: str, fact: Fact) -> bool:
    """Whether installing the package gives what the fact declares or imports. `x/*` is all below `x/`."""
    given = fold_package(fact.ecosystem, package)
    needed = fold_package(fact.ecosystem, package_of(catalog, fact))
    whole = fold_package(fact.ecosystem, fact.name)
    if given.endswith("*"):
        return len(given) > 2 and whole.startswith(given[:-1])
    if given in (needed, whole):
        return True
    return ecosystem_language(fact.ecosystem).provides(catalog, given, needed, fact)


def may_be_own(inventory: Inventory, package: str, fact: Fact) -> bool:
    """Whether an import that looks like this undeclared package's may point into the project."""
    return ecosystem_language(fact.ecosystem).may_be_own(inventory, package, fact)
