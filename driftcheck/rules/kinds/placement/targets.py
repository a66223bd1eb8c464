"""What a placement rule keeps in or out, and the facts of a file that show it."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import is_within
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import technology_of
from driftcheck.rules.places import Place
from driftcheck.syntax.fact import Fact


class Target(NamedTuple):
    label: str
    place: Place | None = None  # the project's own code
    modules: tuple[str, ...] = ()  # these imports and all below them
    technologies: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    symbols: tuple[str, ...] = ()  # names that are called or read: `process.env`
    queries: str = ""  # any, or sql for only those written in SQL
    homes: tuple[str, ...] = ()  # folders that may import it wherever it is confined
    is_work: bool = False  # it is a kind of work, so importing only a type or an error does not count
    only_calls: bool = False  # the same, for a library that the row says not to call

    def names_import(self, evidence: Evidence, fact: Fact) -> bool:
        """Whether an import of something outside the project is this."""
        if fact.kind != "import":
            return False
        for module in self.modules:
            if is_within(fact.name, module, fact.ecosystem) or fnmatchcase(fact.name, module):
                return True
        if not self.technologies and not self.categories:
            return False
        owner = technology_of(evidence, fact)
        return owner is not None and self._covers(evidence.catalog, owner)

    def may_be_worked_in(self, source: Source) -> bool:
        """False only if the file has none of the symbols and no query."""
        words = (re.split(r"\.|::", symbol)[-1] for symbol in self.symbols)
        if any(word in source.text for word in words):
            return True
        if not self.queries:
            return False
        known = vocabulary("placement")
        patterns = [known["sql"]]
        if self.queries == "any":
            patterns += known["query_calls"]
        text = re.sub(r"\n\s*\.", ".", source.text)  # a chain of calls may take several lines
        return any(re.search(pattern, text) for pattern in patterns)

    def _covers(self, catalog: Catalog, owner: str) -> bool:
        if not set(self.technologies).isdisjoint(catalog.implied(owner)):
            return True
        technology = catalog.technology(owner)
        return not set(self.categories).isdisjoint((technology.category, *technology.also))


def destination(evidence: Evidence, source: Source, fact: Fact) -> str | None:
    """The path that an import of the project's own code points to, also if that code is yet to be written."""
    project = project_of(evidence, source.tree)
    if fact.kind != "import":
        return None
    if (resolved := project.resolve(source.path, fact)) is not None:
        return resolved
    top = re.split(r"[./]", fact.name)[0]
    if technology_of(evidence, fact) or project.inventory.declares(fact.ecosystem, top):
        return None
    # Only a name that starts at one of the importer's own folders is surely the project's.
    folders = source.path.split("/")[:-1]
    if fact.ecosystem in ("python", "js") and top in folders:
        below = fact.name
        if fact.ecosystem == "python":
            below = below.replace(".", "/")
        return "/".join([*folders[: folders.index(top)], below])
    if fact.ecosystem == "go" and "/internal/" in fact.name:
        return f"internal/{fact.name.partition('/internal/')[2]}"
    return None
