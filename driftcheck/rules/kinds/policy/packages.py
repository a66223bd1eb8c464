"""Which imports need a package, and which package that is."""

import re

from driftcheck.catalog.ecosystems import is_standard_module, provided_imports
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_package
from driftcheck.syntax.fact import Fact

_GO_HOSTS = ("github.com", "gitlab.com", "bitbucket.org", "golang.org", "codeberg.org")
_AFFIXES = r"^(?:python\d?|py|django|flask)-?|-?(?:python\d?|py|binary|sdk|\d+)$"


def package_of(catalog: Catalog, fact: Fact) -> str:
    """The name of what a declaration or an import needs installed; nothing for the standard library."""
    name = fact.name
    if fact.kind != "import":
        return name if fact.kind == "package" else ""
    if fact.ecosystem == "python":
        top = name.partition(".")[0]
        return "" if is_standard_module(top, "python") else top
    if fact.ecosystem == "js":
        found = re.match(r"(?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*(?=/|$)", name.removeprefix("npm:"))
        return found[0] if found and not is_standard_module(found[0], "js") else ""
    if fact.ecosystem == "go":
        parts = name.split("/")
        return "/".join(parts[: 3 if parts[0] in _GO_HOSTS else 2]) if "." in parts[0][1:] else ""
    # Elsewhere nothing builds without a declaration, and a bare name may be anyone's. Only known ones count.
    owner = catalog.identify("import", fact.ecosystem, name)
    packages = catalog.technology(owner).packages.get(fact.ecosystem) if owner else None
    top = re.split(r"::|[./\\]", name)[0]
    if not packages or top in ("std", "java", "System") or catalog.technology(str(owner)).builtin:
        return ""
    return top if fact.ecosystem in ("rust", "ruby") else packages[0].rstrip("*")


def provides(catalog: Catalog, package: str, fact: Fact) -> bool:
    """Whether installing the package gives what the fact declares or imports. `x/*` is all below `x/`."""
    ecosystem = fact.ecosystem
    given, needed = (fold_package(ecosystem, name) for name in (package, package_of(catalog, fact)))
    whole = fold_package(ecosystem, fact.name)
    if given.endswith("*"):
        return len(given) > 2 and whole.startswith(given[:-1])
    if given in (needed, whole):
        return True
    if ecosystem == "go":
        return f"/{given}/" in f"/{whole}/"
    if ecosystem in ("jvm", "php") and given in re.split("[:/]", needed):
        return True
    if fact.kind != "import":
        return False
    owner = catalog.identify("import", ecosystem, fact.name)
    if owner and owner == catalog.identify("package", ecosystem, package):
        return True
    if ecosystem == "js":
        return given == f"@types/{needed.lstrip('@').replace('/', '__')}"
    return ecosystem == "python" and _provides_module(given, fact, needed, is_known=bool(owner))


def _provides_module(package: str, fact: Fact, module: str, is_known: bool) -> bool:
    if fact.name.partition(".")[0] in provided_imports("python", package):
        return True
    if _core(package) == _core(module):
        return True
    # `google-cloud-storage` gives `google`, and `paho-mqtt` gives `paho`.
    return not is_known and (
        module in package.split("-") or (len(module) > 3 and _core(module) in _core(package))
    )


def _core(name: str) -> str:
    return re.sub(_AFFIXES, "", name).replace("-", "") or name
