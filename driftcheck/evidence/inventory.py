"""What one tree holds: its files, its folders and what its manifests declare."""

from functools import cached_property

from driftcheck.catalog.file_types import is_sideline, is_test
from driftcheck.catalog.names import fold_package
from driftcheck.changes.model import Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.facts import is_manifest, plain_facts
from driftcheck.syntax.fact import Fact


class Inventory:
    def __init__(self, evidence: Evidence, tree: Tree) -> None:
        self.evidence = evidence
        self.tree = tree
        self._found: dict[str, list[str]] = {}

    @cached_property
    def files(self) -> frozenset[str]:
        return frozenset(self.tree.paths())

    @cached_property
    def folders(self) -> frozenset[str]:
        parents = {path.rpartition("/")[0] for path in self.files}
        return frozenset(folder for parent in parents for folder in ancestors(parent + "/"))

    def ending_in(self, tail: str) -> list[str]:
        """The project's own files and folders whose path is `tail` or ends in `/tail`."""
        if tail not in self._found:
            listing, found, needle = self._listing, [], f"/{tail}\0"
            at = listing.find(needle)
            while at >= 0:
                found.append(listing[listing.rfind("\0", 0, at) + 2 : at + len(needle) - 1])
                at = listing.find(needle, at + 1)
            self._found[tail] = sorted(path for path in found if not self.evidence.provenance.origin(path))
        return self._found[tail]

    def text(self, path: str) -> str:
        source = self.tree.source(path) if path in self.files else None
        return source.text if source else ""

    @cached_property
    def manifest_facts(self) -> tuple[tuple[str, Fact], ...]:
        paths = sorted(path for path in self.files if is_manifest(path) and self.evidence.counts(path))
        sources = self.tree.sources(paths)
        return tuple((each.path, fact) for each in sources for fact in plain_facts_in(self.evidence, each))

    @cached_property
    def modules(self) -> dict[tuple[str, str], str]:
        """The folder of each package that the repository itself holds, by ecosystem and folded name."""
        found: dict[tuple[str, str], str] = {}
        own = [
            each for each in self.manifest_facts if each[1].kind == "module" and not self._is_namesake(*each)
        ]
        # A manifest's own name says where the code is; a mention by path or workspace only that it is here.
        for path, fact in sorted(own, key=lambda each: bool(each[1].detail)):
            key = (fact.ecosystem, fold_package(fact.ecosystem, fact.name))
            found.setdefault(key, path.rpartition("/")[0])
        return found

    def module_folder(self, ecosystem: str, name: str) -> str | None:
        return self.modules.get((ecosystem, fold_package(ecosystem, name)))

    def declares(self, ecosystem: str, name: str) -> bool:
        return (ecosystem, fold_package(ecosystem, name)) in self._packages

    def _is_namesake(self, manifest: str, module: Fact) -> bool:
        """An example or a fixture is often named after the package that it shows."""
        ecosystem, name = module.ecosystem, module.name
        # In Python, one extra may require the project's own other extras.
        if ecosystem != "python" and manifest in self._packages.get(
            (ecosystem, fold_package(ecosystem, name)), ()
        ):
            return not module.detail
        is_known = self.evidence.catalog.identify("package", ecosystem, name)
        return bool(is_known) and not module.detail and (is_test(manifest) or is_sideline(manifest))

    @cached_property
    def _packages(self) -> dict[tuple[str, str], set[str]]:
        """The manifests that declare each."""
        found: dict[tuple[str, str], set[str]] = {}
        for path, fact in self.manifest_facts:
            if fact.kind == "package":
                found.setdefault((fact.ecosystem, fold_package(fact.ecosystem, fact.name)), set()).add(path)
        return found

    @cached_property
    def _listing(self) -> str:
        return "\0/" + "\0/".join([*self.files, *self.folders]) + "\0"


def plain_facts_in(evidence: Evidence, source: Source) -> tuple[Fact, ...]:
    """For a manifest, these hold all that it declares."""
    return evidence.inspect(plain_facts, source) or ()


def ancestors(path: str) -> list[str]:
    """The folders that hold the path, nearest first, down to the root, which is empty."""
    found = []
    while path:
        path = path.rpartition("/")[0]
        found.append(path)
    return found


def joined(*parts: str) -> str:
    """The parts as one path without `.` and `..`. What climbs above the root keeps its `..`."""
    kept: list[str] = []
    for part in "/".join(parts).split("/"):
        if part == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif part not in ("", "."):
            kept.append(part)
    return "/".join(kept)
