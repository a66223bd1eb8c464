"""Which technologies the manifests declare, and which of them a change takes out."""

from driftcheck.catalog.ecosystems import ecosystem_named
from driftcheck.catalog.names import fold_spelling
from driftcheck.changes.model import Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting
from driftcheck.evidence.usage import changed_manifests, declared, technology_of, uses
from driftcheck.syntax.fact import Fact


def technologies_declared(evidence: Evidence, tree: Tree) -> set[str]:
    found = set()
    for _, fact in declared(evidence, tree):
        if technology := technology_of(evidence, fact):
            found.add(technology)
    return found


def technologies_by_folder(evidence: Evidence) -> dict[str, set[str]]:
    """What the manifests of each folder declared at the baseline."""

    def compute() -> dict[str, set[str]]:
        by_folder: dict[str, set[str]] = {}
        # The manifests of the tree as it is now are at hand already, and mostly the same.
        tree = evidence.before if changed_manifests(evidence) else evidence.after
        for path, fact in declared(evidence, tree):
            by_folder.setdefault(path.rpartition("/")[0], set()).add(technology_of(evidence, fact) or "")
        return by_folder

    return evidence.shared("technologies by folder", compute)


def ecosystems_declaring(evidence: Evidence, package: str) -> tuple[str, ...]:
    """The ecosystems in which a manifest has the package, before the change or after it."""
    ending = f"/{fold_spelling(package)}"
    found = set()
    for tree in (evidence.before, evidence.after):
        for _, fact in declared(evidence, tree):
            if f"/{fold_spelling(fact.name)}".endswith(ending):
                found.add(fact.ecosystem)
    return tuple(found)


def dropped_from(evidence: Evidence, technology: str, standing_in: tuple[str, ...]) -> Sighting | None:
    """The manifest that lost the technology, if no manifest now has it or anything that brings it along."""
    for file in changed_manifests(evidence):
        had = _declaration(evidence, file.before, technology)
        if not had or _declaration(evidence, file.after, technology):
            continue
        if technology in _still_installed(evidence, standing_in) or has_bundle(evidence, had.ecosystem):
            return None
        return Sighting(file, had)
    return None


def _declaration(evidence: Evidence, source: Source | None, technology: str) -> Fact | None:
    if source is None:
        return None
    for use in uses(evidence, source):
        if use.technology == technology and use.fact.kind == "package":
            return use.fact
    return None


def _still_installed(evidence: Evidence, standing_in: tuple[str, ...]) -> set[str]:
    """The technologies that are declared now, their companions, and what the stand-ins among them imply."""
    installed = set()
    for name in technologies_declared(evidence, evidence.after):
        installed.add(name)
        installed.update(evidence.catalog.technology(name).companions)
        if name in standing_in:
            installed.update(evidence.catalog.implied(name))
    return installed


def has_bundle(evidence: Evidence, ecosystem: str) -> bool:
    """Whether a package is declared that brings libraries which no manifest names."""
    signs = ecosystem_named(ecosystem).bundle_signs
    for _, fact in declared(evidence, evidence.after):
        if fact.ecosystem == ecosystem and any(sign in fact.name for sign in signs):
            return True
    return False
