"""The rule that says where a library, a kind of work or a part of the project may be used."""

import re
from functools import partial
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Citation, FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import added_use, facts_in, naming
from driftcheck.inspectors.facts import plain_facts
from driftcheck.rules.kinds.placement.layers import (
    any_holds,
    is_layered,
    labels_of,
    reason_for,
    with_exceptions,
)
from driftcheck.rules.kinds.placement.targets import Target, destination
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.places import Place, layer_place
from driftcheck.syntax.fact import Fact


class BoundaryRule(NamedTuple):
    """Keeps the targets out of the places or, if confined, out of everywhere else."""

    places: tuple[Place, ...]
    targets: tuple[Target, ...]
    confined: bool = False
    exempt: tuple[Place, ...] = ()
    types_allowed: bool = False
    needs: tuple[View, ...] = ("imports",)

    @property
    def summary(self) -> str:
        targets = [target.label for target in self.targets]
        if self.confined:
            summary = f"{listed(targets)} only in {labels_of(self.places)}"
        else:
            summary = f"{labels_of(self.places)} must not use {listed(targets, 'or')}"
        return with_exceptions(summary, self.exempt)

    def judge(self, evidence: Evidence) -> Judgement:
        watched = [file for file in evidence.files if file.after and self._watches(file.path)]
        violations = []
        for target in self.targets:
            find = partial(self._offences, evidence, target)
            for file, fact in first_uses(evidence, _suspects(evidence, watched, target), find):
                violations.append(self._violation(file, fact))
        if self.confined:
            return Judgement(tuple(violations), self._added_use(evidence))
        return Judgement(tuple(violations))

    def _watches(self, path: str) -> bool:
        if not is_layered(path, self.places) or any_holds(self.exempt, path):
            return False
        if self.confined:
            return not any_holds(self.places, path)
        return any_holds(self.places, path)

    def _violation(self, file: FileChange, fact: Fact) -> Violation:
        where = "outside" if self.confined else "in"
        found = f"{fact.name} {where} {labels_of(self.places)}"
        return Violation("MAJOR", found, file.path, fact.line, reason_for(self.summary), fact.detail)

    def _added_use(self, evidence: Evidence) -> Citation | None:
        """An added line that uses a target where it belongs."""

        def is_target(path: str, fact: Fact) -> bool:
            return any(target.names_import(evidence, fact) for target in self.targets)

        at_home = [file for file in evidence.files if any_holds(self.places, file.path)]
        return added_use(evidence, at_home, is_target)

    def _offences(self, evidence: Evidence, target: Target, source: Source) -> list[Fact]:
        """The imports of the target and the work with it, each renamed to the target's label."""
        if not self._watches(source.path):
            return []
        if not self.confined and not any(place.is_meant(evidence, source.path) for place in self.places):
            return []
        facts = facts_in(evidence, source)
        imports = [fact for fact in facts if self._is_import_of(evidence, source, fact, target)]
        work = _work_in(evidence, source, target)
        if self.confined and layer_place("", target.homes).holds(source.path):
            imports = []
            if layer_place("", vocabulary("placement")["query_homes"]).holds(source.path):
                work = []
        elif (target.is_work or target.only_calls) and not work:
            imports = [fact for fact in imports if not _is_harmless(fact)]
        return [fact._replace(name=target.label, detail=fact.name) for fact in (*imports, *work)]

    def _is_import_of(self, evidence: Evidence, source: Source, fact: Fact, target: Target) -> bool:
        if fact.kind != "import":
            return False
        if self.types_allowed and fact.type_only:
            return False
        is_named = target.names_import(evidence, fact)
        if target.place is None:
            return is_named and not project_of(evidence, source.tree).is_first_party(source.path, fact)
        path = destination(evidence, source, fact)
        if path is None:
            return is_named
        # A workspace's package is known by its name, whatever its folder is called.
        if is_named and target.place.text.startswith("@"):
            return True
        return self._crosses(evidence, source.path, path, target.place)

    def _crosses(self, evidence: Evidence, importer: str, imported: str, place: Place) -> bool:
        """Whether an import within the project reaches into the place from outside it."""
        if any_holds(self.exempt, imported) or not place.is_meant(evidence, imported):
            return False
        if self.confined:
            return not place.holds(importer)
        theirs = (place,)
        return _belongs_to(self.places, theirs, importer) and _belongs_to(theirs, self.places, imported)


def _suspects(evidence: Evidence, watched: list[FileChange], target: Target) -> list[FileChange]:
    """The files that are worth a parser."""
    if not watched:
        return []
    importing = {file.path for file in naming(evidence, partial(target.names_import, evidence))}

    def is_suspect(file: FileChange) -> bool:
        assert file.after
        if file.path in importing or target.may_be_worked_in(file.after):
            return True
        return target.place is not None and _may_reach(evidence, file.after, target.place)

    return evidence.suspects(watched, is_suspect)


def _may_reach(evidence: Evidence, source: Source, place: Place) -> bool:
    for fact in plain_facts(source):
        path = destination(evidence, source, fact)
        if path and place.holds(path):
            return True
    return False


def _work_in(evidence: Evidence, source: Source, target: Target) -> list[Fact]:
    if not evidence.suspects([source], target.may_be_worked_in):
        return []
    from driftcheck.rules.kinds.placement.work import work_in

    return work_in(evidence, source, target)


def _is_harmless(fact: Fact) -> bool:
    """Whether an import names only a type or an error."""
    return fact.type_only or bool(re.search(vocabulary("placement")["harmless_imports"], fact.name))


def _belongs_to(places: tuple[Place, ...], others: tuple[Place, ...], path: str) -> bool:
    """Whether the path is of the places and not of the others.

    The outer name decides: `core/web/` is a part of core, and `web/core/` a part of web.
    """
    return _entry(places, path) < _entry(others, path)


def _entry(places: tuple[Place, ...], path: str) -> tuple[float, int]:
    """A key that is lower the sooner the path enters one of the places, and the more exact that one is."""
    entries = []
    for place in places:
        if span := place.span(path):
            start, end = span
            entries.append((start, -end))
    return min(entries, default=(float("inf"), 0))
