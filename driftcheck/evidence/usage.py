"""Which technologies and packages a change uses."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from driftcheck.catalog.names import fold_package
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting
from driftcheck.evidence.inventory import plain_facts_in
from driftcheck.evidence.project import project_of, remembered_first_party
from driftcheck.inspectors.facts import facts, is_manifest, skim
from driftcheck.syntax.fact import Fact

_IDENTIFIABLE = ("import", "package", "image", "url", "setting", "file")
_ASSETS = (".css", ".scss", ".sass", ".less", ".styl", ".graphql", ".gql")


class Use(NamedTuple):
    technology: str | None  # the direct owner only; `catalog.implied` gives the rest
    fact: Fact


def facts_in(evidence: Evidence, source: Source) -> tuple[Fact, ...]:
    """The exact facts, first-party imports included. A file that was read only in part gets a warning."""
    found = evidence.inspect(facts, source) or ()
    _warn_of_problems(evidence, source, found)
    return tuple(fact for fact in found if fact.kind != "problem")


def uses(evidence: Evidence, source: Source) -> tuple[Use, ...]:
    """The exact facts without the project's own imports and packages, each with its technology if known."""

    def compute() -> tuple[Use, ...]:
        project = project_of(evidence, source.tree)
        outside = (f for f in facts_in(evidence, source) if not project.is_first_party(source.path, f))
        found = [Use(technology_of(evidence, fact), fact) for fact in outside if fact.kind != "module"]
        assets = (Use(asset_type(evidence, fact), fact) for fact in facts_in(evidence, source))
        return (*found, *(each for each in assets if each.technology))

    return evidence.shared(("uses", source), compute)


def technology_of(evidence: Evidence, fact: Fact) -> str | None:
    if fact.kind not in _IDENTIFIABLE:
        return None
    return evidence.catalog.identify(fact.kind, fact.ecosystem, fact.name)


def suspects(evidence: Evidence, technology_ids: Iterable[str]) -> list[FileChange]:
    """The changed files that may now use one of the technologies directly. No other file does."""
    if evidence.unfiltered:
        return [file for file, _ in _skimmed(evidence)]
    index = evidence.shared("suspects", lambda: _index(evidence))
    found = {file.path: file for name in technology_ids for file in index.get(name, ())}
    return [found[path] for path in sorted(found)]


def naming(evidence: Evidence, predicate: Callable[[Fact], bool]) -> list[FileChange]:
    """The changed files that may now have such a fact. Only its kind, name and ecosystem can be relied on."""
    return [file for file, found in _skimmed(evidence) if evidence.unfiltered or any(map(predicate, found))]


def is_used(evidence: Evidence, technology_ids: Iterable[str]) -> bool:
    """Whether a changed file really uses one of the technologies directly. It loads no parser."""
    wanted = set(technology_ids if evidence.seeks_honours else ())
    return any(name for file in suspects(evidence, wanted) for name in plain_uses(evidence, file, wanted))


def plain_uses(evidence: Evidence, file: FileChange, among: Container[str] | None = None) -> Iterator[str]:
    """The technologies that the file now uses directly, as far as can be told without a parser."""
    is_own: Callable[[str, Fact], bool] = project_of(evidence, evidence.after).is_first_party
    if among is not None:
        is_own = partial(remembered_first_party, evidence)
    for fact in plain_facts_in(evidence, file.after) if file.after else ():
        name = technology_of(evidence, fact)
        if name and (among is None or name in among) and not is_own(file.path, fact):
            yield name


def declared(evidence: Evidence, tree: Tree) -> tuple[tuple[str, Fact], ...]:
    """The path and fact of each package in each manifest that counts."""
    found = project_of(evidence, tree).inventory.manifest_facts
    return tuple((path, fact) for path, fact in found if fact.kind == "package")


def changed_manifests(evidence: Evidence) -> list[FileChange]:
    """Deleted ones too, and those renamed to something that is no manifest."""
    return evidence.shared(
        "changed manifests",
        lambda: [
            f for f in evidence.files if is_manifest(f.path) or (f.before and is_manifest(f.before.path))
        ],
    )


def new_dependencies(evidence: Evidence) -> list[Sighting]:
    """Packages that no manifest declared at the baseline, once for each manifest that declares them now."""
    added = []
    for file in changed_manifests(evidence):
        had = {_package_key(fact) for fact in _packages(evidence, file.before)}
        for fact in _packages(evidence, file.after):
            if _package_key(fact) not in had:
                had.add(_package_key(fact))
                added.append(Sighting(file, fact))
    if not added:
        return []
    old = {_package_key(fact) for _, fact in declared(evidence, evidence.before)}
    project = project_of(evidence, evidence.after)
    new = (each for each in added if _package_key(each.fact) not in old)
    return [each for each in new if not project.is_first_party(each.file.path, each.fact)]


def _packages(evidence: Evidence, source: Source | None) -> list[Fact]:
    if source is None:
        return []
    found = plain_facts_in(evidence, source)
    _warn_of_problems(evidence, source, found)
    return [fact for fact in found if fact.kind == "package"]


def _package_key(fact: Fact) -> tuple[str, str]:
    return fact.ecosystem, fold_package(fact.ecosystem, fact.name)


def _warn_of_problems(evidence: Evidence, source: Source, found: Iterable[Fact]) -> None:
    for fact in found:
        if fact.kind == "problem":
            evidence.warn(source, f"{fact.name}; read as plain text")


def _skimmed(evidence: Evidence) -> list[tuple[FileChange, tuple[Fact, ...]]]:
    # Skimming costs less than a look in the cache would.
    return evidence.shared("skimmed", lambda: [(f, skim(f.after)) for f in evidence.files if f.after])


def _index(evidence: Evidence) -> dict[str, list[FileChange]]:
    index: dict[str, list[FileChange]] = {}
    identify = evidence.catalog.identify
    for file, found in _skimmed(evidence):
        for fact in found:
            if fact.kind in _IDENTIFIABLE:
                if name := identify(fact.kind, fact.ecosystem, fact.name) or asset_type(evidence, fact):
                    index.setdefault(name, []).append(file)
            elif fact.kind == "problem" and file.after:
                _warn_of_problems(evidence, file.after, [fact])
    return index


def asset_type(evidence: Evidence, fact: Fact) -> str | None:
    """To import `./card.module.css` is to use CSS Modules, although the file is the project's own."""
    if fact.kind == "import" and fact.name.endswith(_ASSETS) and fact.name.startswith((".", "@/", "~/")):
        return evidence.catalog.identify("file", "", fact.name.rpartition("/")[2])
    return None
