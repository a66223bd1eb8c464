"""What one tree holds: its files, its folders and what its manifests declare."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from driftcheck.basics.folders import ancestors
from driftcheck.catalog.ecosystems import ecosystem_named
from driftcheck.catalog.file_types import is_sideline, is_test
from driftcheck.catalog.names import fold_package
from driftcheck.changes.model import Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.manifests import Located, manifests_of
from driftcheck.inspectors.facts import plain_facts
from driftcheck.syntax.fact import Fact

T = TypeVar("T")


class TreeInventory:
    """The `Inventory` that languages are given."""

    def __init__(self, evidence: Evidence, tree: Tree) -> None:
        self.tree = tree
        self.catalog = evidence.catalog
        self._evidence = evidence
        self._by_tail: dict[str, list[str]] = {}

    @cached_property
    def files(self) -> frozenset[str]:
        return frozenset(self.tree.paths())

    @cached_property
    def folders(self) -> frozenset[str]:
        folders: set[str] = set()
        for parent in {path.rpartition("/")[0] for path in self.files}:
            folders.update(ancestors(parent + "/"))
        return frozenset(folders)

    def ending_in(self, tail: str) -> list[str]:
        """The project's own files and folders whose path is `tail` or ends in `/tail`."""
        if tail not in self._by_tail:
            self._by_tail[tail] = sorted(self._search(tail))
        return self._by_tail[tail]

    def text(self, path: str) -> str:
        if path in self.files and (source := self.tree.source(path)):
            return source.text
        return ""

    @property
    def manifest_facts(self) -> tuple[tuple[str, Fact], ...]:
        return manifests_of(self._evidence, self.tree).facts

    @cached_property
    def aliases(self) -> dict[tuple[str, str], list[Located]]:
        """The packages that are imported under another name, by ecosystem and that name, folded."""
        found: dict[tuple[str, str], list[Located]] = {}
        for path, fact in self.manifest_facts:
            if fact.kind == "package":
                for alias in fact.binds:
                    found.setdefault(package_key(fact.ecosystem, alias), []).append((path, fact))
        return found

    @cached_property
    def modules(self) -> dict[tuple[str, str], str]:
        """The folder of each package that the repository itself holds, by ecosystem and folded name."""
        folders: dict[tuple[str, str], str] = {}
        # A manifest's own name says where the code is; a mention by path or workspace only that it is here.
        for manifest, fact in sorted(self.manifest_facts, key=lambda entry: bool(entry[1].detail)):
            if fact.kind == "module" and not self._is_namesake(manifest, fact):
                folders.setdefault(package_key(fact.ecosystem, fact.name), manifest.rpartition("/")[0])
        return folders

    def module_folder(self, ecosystem: str, name: str) -> str | None:
        return self.modules.get(package_key(ecosystem, name))

    def declares(self, ecosystem: str, name: str) -> bool:
        return package_key(ecosystem, name) in self._declaring

    def shared(self, key: object, compute: Callable[[], T]) -> T:
        return self._evidence.shared((id(self), key), compute)

    def _is_namesake(self, manifest: str, module: Fact) -> bool:
        """An example or a fixture is often named after the package that it shows."""
        if module.detail:
            return False
        declaring = self._declaring.get(package_key(module.ecosystem, module.name), ())
        if manifest in declaring and not ecosystem_named(module.ecosystem).may_require_itself:
            return True
        if not self.catalog.identify("package", module.ecosystem, module.name):
            return False
        return is_test(manifest) or is_sideline(manifest)

    @cached_property
    def _declaring(self) -> dict[tuple[str, str], set[str]]:
        """The manifests that declare each package."""
        manifests: dict[tuple[str, str], set[str]] = {}
        for path, fact in self.manifest_facts:
            if fact.kind == "package":
                manifests.setdefault(package_key(fact.ecosystem, fact.name), set()).add(path)
        return manifests

    def _search(self, tail: str) -> list[str]:
        listing = self._listing
        needle = f"/{tail}\0"
        paths = []
        position = listing.find(needle)
        while position >= 0:
            path = listing[listing.rfind("\0", 0, position) + 2 : position + len(needle) - 1]
            if not self._evidence.provenance.origin(path):
                paths.append(path)
            position = listing.find(needle, position + 1)
        return paths

    @cached_property
    def _listing(self) -> str:
        """All paths as one text, which is much faster to search than a list."""
        return "\0/" + "\0/".join([*self.files, *self.folders]) + "\0"


def plain_facts_in(evidence: Evidence, source: Source) -> tuple[Fact, ...]:
    """For a manifest, these hold all that it declares."""
    return manifests_of(evidence, source.tree).completed(source, evidence.inspect(plain_facts, source) or ())


def package_key(ecosystem: str, name: str) -> tuple[str, str]:
    return ecosystem, fold_package(ecosystem, name)
