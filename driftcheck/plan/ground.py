"""Gathers what a repository says of the names in its decisions: its packages, its actions and its parts."""

from collections.abc import Iterable, Iterator

from driftcheck.basics.cache import Cache
from driftcheck.basics.paths import PathSet
from driftcheck.basics.text_file import decode
from driftcheck.catalog.file_types import is_sideline, is_test, language_of
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.catalog.names import fold_spelling, short_name
from driftcheck.changes.model import Change, Tree
from driftcheck.decisions.model import Document
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import TreeInventory, plain_facts_in
from driftcheck.inspectors.facts import is_manifest
from driftcheck.rules.scope import area_of
from driftcheck.syntax.fact import Fact
from driftcheck.wording.cues import words
from driftcheck.wording.model import Ground, ProjectPart

_WORKFLOWS = ".github/workflows/"


def read_ground(tree: Tree, ledgers: Iterable[Document], cache: Cache) -> Ground:
    """Only what the ledgers may name is kept, so that a new dependency seldom has the plan compiled again."""
    said = fold_spelling(" ".join(decode(ledger.data) for ledger in ledgers))
    evidence = Evidence(Change(tree, tree, (), str), built_in_catalog(), PathSet(), cache)
    inventory = TreeInventory(evidence, tree)
    declared = set()
    for fact in _declarations(evidence, inventory):
        if fold_spelling(short_name(fact.name)) in said:
            declared.add(Fact(fact.kind, fact.name, ecosystem=fact.ecosystem))
    # One file stands for each folder, since a tree may have very many.
    by_folder = {path.rpartition("/")[0]: path for path in inventory.files if language_of(path).name}
    code = [path for path in by_folder.values() if evidence.counts(path)]
    parts = sorted(_parts(evidence, inventory, code))
    areas = {area_of(path) for path in code} | {part.area for part in parts}
    ecosystems = {language_of(path).ecosystem for path in inventory.files}
    ecosystems.update(fact.ecosystem for _, fact in inventory.manifest_facts)
    names = {fold_spelling(short_name(name)) for (_, name), folder in inventory.modules.items() if not folder}
    return Ground(
        tuple(sorted(declared)),
        tuple(parts),
        tuple(sorted(areas)),
        tuple(sorted(ecosystems - {""})),
        tuple(sorted(name for name in names if name in said)),
    )


def _declarations(evidence: Evidence, inventory: TreeInventory) -> Iterator[Fact]:
    for _, fact in inventory.manifest_facts:
        if fact.kind == "package" and inventory.module_folder(fact.ecosystem, fact.name) is None:
            yield fact
    for workflow in inventory.tree.sources(path for path in inventory.files if path.startswith(_WORKFLOWS)):
        for fact in plain_facts_in(evidence, workflow):
            if fact.kind == "setting" and fact.name.startswith("action:"):
                yield fact


def _parts(evidence: Evidence, inventory: TreeInventory, code: list[str]) -> Iterator[ProjectPart]:
    """The apps and packages: each folder with a manifest, or in a folder such as `packages/`."""
    names: dict[str, set[str]] = {}
    for path in filter(is_manifest, inventory.files):
        if "/" in path and evidence.counts(path) and not is_test(path) and not is_sideline(path):
            names.setdefault(path.rpartition("/")[0], set())
    for path in code:
        steps = path.split("/")
        if len(steps) > 2 and steps[0] in words("workspace_folders"):
            names.setdefault("/".join(steps[:2]), set())
    for (_, module), folder in inventory.modules.items():
        if folder in names:
            names[folder].update((module, short_name(module)))
    for folder, own in names.items():
        own.add(folder.rpartition("/")[2])
        yield ProjectPart(folder, tuple(sorted(set(map(fold_spelling, own)))), area_of(f"{folder}/"))
