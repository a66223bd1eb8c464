"""Which technologies and packages a change uses."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from driftcheck.changes.model import Citation, FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting
from driftcheck.evidence.inventory import package_key, plain_facts_in
from driftcheck.evidence.manifests import manifests_of
from driftcheck.evidence.project import project_of, remembered_first_party
from driftcheck.inspectors.facts import facts, is_manifest, skim
from driftcheck.inspectors.sources import lexed_code
from driftcheck.syntax.fact import Fact

_IDENTIFIABLE = ("import", "package", "image", "url", "host", "call", "setting", "file")
LOCK_FILE = r"[.-]lock(?:b|\.json|\.yaml)?$"
_ASSETS = (".css", ".scss", ".sass", ".less", ".styl", ".graphql", ".gql")


class Use(NamedTuple):
    technology: str | None  # the direct owner only; `catalog.implied` gives the rest
    fact: Fact


def facts_in(evidence: Evidence, source: Source) -> tuple[Fact, ...]:
    """The exact facts, first-party imports included. A file that was read only in part gets a warning."""
    found = manifests_of(evidence, source.tree).completed(source, evidence.inspect(facts, source) or ())
    _warn_of_problems(evidence, source, found)
    return tuple(fact for fact in found if fact.kind != "problem")


def skimmed_facts_in(evidence: Evidence, source: Source) -> tuple[Fact, ...]:
    """All that `facts_in` may name, and perhaps more. Skimming costs less than a look in the cache would."""
    return evidence.shared(
        ("skimmed", source), lambda: manifests_of(evidence, source.tree).completed(source, skim(source))
    )


def uses(evidence: Evidence, source: Source, is_wanted: Callable[[Use], object] = bool) -> list[Use]:
    """The exact facts without the project's own imports and packages, each with its technology if known.

    To tell whose an import is costs most, so that is asked only of the wanted ones.
    """
    project = project_of(evidence, source.tree)
    found = evidence.shared(("facts", source), lambda: facts_in(evidence, source))
    outside = []
    for fact in found:
        if fact.kind == "module":
            continue
        use = _use_of(evidence, fact, project.unaliased(source.path, fact))
        if is_wanted(use) and not project.is_first_party(source.path, fact):
            outside.append(use)
    for fact in found:
        technology = asset_type(evidence, fact)
        if technology and is_wanted(Use(technology, fact)):
            outside.append(Use(technology, fact))
    return outside


def _use_of(evidence: Evidence, written: Fact, real: Fact) -> Use:
    """An alias hides a technology or feigns one, so there the manifest alone is the evidence."""
    technology = technology_of(evidence, written)
    if real is written:
        return Use(technology, written)
    if technology and technology == technology_of(evidence, real):
        return Use(technology, written)
    return Use(None, real)


def technology_of(evidence: Evidence, fact: Fact) -> str | None:
    if fact.kind not in _IDENTIFIABLE:
        return None
    return evidence.catalog.identify(fact.kind, fact.ecosystem, fact.name)


def suspects(evidence: Evidence, technology_ids: Iterable[str]) -> list[FileChange]:
    """The changed files that may now use one of the technologies directly. No other file does."""
    if evidence.unfiltered:
        return [file for file, _ in skimmed(evidence)]
    index = evidence.shared("suspects", lambda: _index(evidence))
    found = {}
    for name in technology_ids:
        for file in index.get(name, ()):
            found[file.path] = file
    return [found[path] for path in sorted(found)]


def naming(evidence: Evidence, predicate: Callable[[Fact], bool]) -> list[FileChange]:
    """The changed files that may now have such a fact. Only its kind, name and ecosystem can be relied on."""
    found = evidence.suspects(skimmed(evidence), lambda entry: any(map(predicate, entry[1])))
    return [file for file, _ in found]


def added_use(
    evidence: Evidence, files: Iterable[FileChange], is_wanted: Callable[[str, Fact], bool]
) -> Citation | None:
    """The first added line that has a wanted fact, or uses a name that such an import binds.

    To declare a package is not to use it. It loads no parser.
    """
    if not evidence.seeks_honours:
        return None
    for file in files:
        if not file.after or is_manifest(file.path) or re.search(LOCK_FILE, file.path):
            continue
        wanted = [fact for fact in skimmed_facts_in(evidence, file.after) if is_wanted(file.path, fact)]
        if not evidence.suspects(wanted, partial(_may_be_on_a_new_line, evidence, file)):
            continue
        for fact in plain_facts_in(evidence, file.after):
            if not is_wanted(file.path, fact):
                continue
            citation = _added_line_of(evidence, file, fact)
            if citation and not remembered_first_party(evidence, file.path, fact):
                return citation
    return None


def _may_be_on_a_new_line(evidence: Evidence, file: FileChange, fact: Fact) -> bool:
    if not fact.binds:
        return True  # a skim does not always say what an import binds
    added = "\n".join(evidence.new_lines(file).values())
    return _has_a_word_of(" ".join((fact.name, *fact.binds)), added)


def _added_line_of(evidence: Evidence, file: FileChange, fact: Fact) -> Citation | None:
    assert file.after
    if fact.kind == "file":
        return evidence.first_new_line(file)
    citation = evidence.first_new_line(file, [fact.line])
    if citation or not fact.binds:
        return citation
    using = re.compile(rf"(?<![\w.])(?:{'|'.join(map(re.escape, fact.binds))})\b")
    numbers = [number for number, line in evidence.new_lines(file).items() if using.search(line)]
    if not numbers:
        return None
    code = lexed_code(file.after)
    in_code = [
        code.line_at(match.start()) for match in using.finditer(code.text) if code.is_code(match.start())
    ]
    return evidence.first_new_line(file, in_code)


def plain_uses(evidence: Evidence, file: FileChange) -> Iterator[Use]:
    """The technologies that the file now uses directly, as far as can be told without a parser."""
    if not file.after:
        return
    for fact in plain_facts_in(evidence, file.after):
        name = technology_of(evidence, fact)
        if name and not project_of(evidence, evidence.after).is_first_party(file.path, fact):
            yield Use(name, fact)


def vanished(evidence: Evidence, file: FileChange) -> list[Fact]:
    """The skimmed facts that the file may have lost."""

    def compute() -> list[Fact]:
        if not file.before:
            return []
        if file.after and file.before.path == file.path and set(file.before.lines).issubset(file.after.lines):
            return []
        found = skim(file.before)
        if not file.after or file.before.path != file.path:
            return list(found)
        # An import that stands above the first edit is still there.
        edited = _from_first_edit(file.before, file.after)
        within = [fact for fact in found if fact.kind != "file"]
        return [fact for fact in within if fact.kind != "import" or _has_a_word_of(fact.name, edited)]

    return evidence.shared(("vanished", file.path), compute)


def losing(evidence: Evidence) -> list[FileChange]:
    """The changed files that may have lost a fact."""
    return evidence.shared("losing", lambda: [file for file in evidence.files if vanished(evidence, file)])


def _from_first_edit(before: Source, after: Source) -> str:
    for position, (old, new) in enumerate(zip(before.lines, after.lines, strict=False)):
        if old != new:
            return "\n".join(before.lines[position:])
    return "\n".join(before.lines[len(after.lines) :])


def _has_a_word_of(name: str, text: str) -> bool:
    return any(word in text for word in re.findall(r"\w+", name))


def declared(evidence: Evidence, tree: Tree) -> tuple[tuple[str, Fact], ...]:
    """The path and fact of each package in each manifest that counts."""
    found = project_of(evidence, tree).inventory.manifest_facts
    return tuple((path, fact) for path, fact in found if fact.kind == "package")


def changed_manifests(evidence: Evidence) -> list[FileChange]:
    """Deleted ones too, and those renamed to something that is no manifest."""
    return evidence.shared(
        "changed manifests", lambda: [file for file in evidence.files if _is_or_was_manifest(evidence, file)]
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
    new = []
    for file, fact in added:
        if _package_key(fact) not in old and not project.is_first_party(file.path, fact):
            new.append(Sighting(file, fact))
    return new


def _is_or_was_manifest(evidence: Evidence, file: FileChange) -> bool:
    versions = filter(None, (file.before, file.after))
    return any(manifests_of(evidence, version.tree).has(version) for version in versions)


def _packages(evidence: Evidence, source: Source | None) -> list[Fact]:
    if source is None:
        return []
    found = plain_facts_in(evidence, source)
    _warn_of_problems(evidence, source, found)
    return [fact for fact in found if fact.kind == "package"]


def _package_key(fact: Fact) -> tuple[str, str]:
    return package_key(fact.ecosystem, fact.name)


def _warn_of_problems(evidence: Evidence, source: Source, found: Iterable[Fact]) -> None:
    for fact in found:
        if fact.kind == "problem":
            evidence.warn(source, f"{fact.name}; read as plain text")


def skimmed(evidence: Evidence) -> list[tuple[FileChange, tuple[Fact, ...]]]:
    """Each changed file that is still there, with its skimmed facts."""

    def compute() -> list[tuple[FileChange, tuple[Fact, ...]]]:
        return [(file, skimmed_facts_in(evidence, file.after)) for file in evidence.files if file.after]

    return evidence.shared("skimmed", compute)


def _index(evidence: Evidence) -> dict[str, list[FileChange]]:
    """By technology, the changed files that may use it."""
    index: dict[str, list[FileChange]] = {}
    for file, found in skimmed(evidence):
        for fact in found:
            if name := technology_of(evidence, fact) or asset_type(evidence, fact):
                index.setdefault(name, []).append(file)
            elif fact.kind == "problem" and file.after:
                _warn_of_problems(evidence, file.after, [fact])
    return index


def asset_type(evidence: Evidence, fact: Fact) -> str | None:
    """To import `./card.module.css` is to use CSS Modules, although the file is the project's own."""
    if fact.kind == "import" and fact.name.endswith(_ASSETS) and fact.name.startswith((".", "@/", "~/")):
        return evidence.catalog.identify("file", "", fact.name.rpartition("/")[2])
    return None
