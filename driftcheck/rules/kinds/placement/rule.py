"""The two placement rules: where a thing may be, and which of the project's own code a place may import."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_migration, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import facts_in, naming
from driftcheck.inspectors.facts import plain_facts
from driftcheck.rules.kinds.placement.targets import Target, destination
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.places import Place, is_tooling, layer_place
from driftcheck.syntax.fact import Fact

_WHY_MAJOR = "a crossed boundary changes the architecture"


class BoundaryRule(NamedTuple):
    """Keeps the targets out of the places or, if confined, out of everywhere else."""

    places: tuple[Place, ...]
    targets: tuple[Target, ...]
    confined: bool = False
    exempt: tuple[Place, ...] = ()
    types_allowed: bool = False

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        labels = [target.label for target in self.targets]
        if self.confined:
            return f"{listed(labels)} only in {_names(self.places)}{_but(self.exempt)}"
        return f"{_names(self.places)} must not use {listed(labels, 'or')}{_but(self.exempt)}"

    def judge(self, evidence: Evidence) -> Judgement:
        watched = [file for file in evidence.files if file.after and self._watches(file.path)]
        violations = tuple(
            Violation(
                "MAJOR",
                self._found(fact),
                file.path,
                fact.line,
                f"The row says {self.summary}, and {_WHY_MAJOR}.",
                fact.detail,
            )
            for target in self.targets
            for file, fact in first_uses(
                evidence,
                _suspects(evidence, watched, target),
                lambda source, target=target: self._offences(evidence, source, target),  # type: ignore[misc]
            )
        )
        return Judgement(violations, self._is_followed(evidence) if self.confined else bool(watched))

    def _watches(self, path: str) -> bool:
        if not _is_layered(path, self.places) or _any_holds(self.exempt, path):
            return False
        return _any_holds(self.places, path) != self.confined

    def _found(self, fact: Fact) -> str:
        return (
            f"{fact.name} outside {_names(self.places)}"
            if self.confined
            else f"{fact.name} in {_names(self.places)}"
        )

    def _is_followed(self, evidence: Evidence) -> bool:
        inside = [file.after for file in evidence.files if file.after and _any_holds(self.places, file.path)]
        found = (fact for source in inside for fact in plain_facts(source))
        return any(target.names_import(evidence, fact) for fact in found for target in self.targets)

    def _offences(self, evidence: Evidence, source: Source, target: Target) -> list[Fact]:
        if not self._watches(source.path):
            return []
        if not self.confined and not any(place.is_meant(evidence, source.path) for place in self.places):
            return []
        imports = [
            fact for fact in facts_in(evidence, source) if self._is_import_of(evidence, source, fact, target)
        ]
        work = []
        if target.may_be_worked_in(source) or evidence.unfiltered:
            from driftcheck.rules.kinds.placement.work import work_in

            work = work_in(evidence, source, target)
        if self.confined and layer_place("", target.homes).holds(source.path):
            imports = []
            work = [] if layer_place("", vocabulary("placement")["query_homes"]).holds(source.path) else work
        elif target.is_work and not work:
            harmless = vocabulary("placement")["harmless_imports"]
            imports = [fact for fact in imports if not (re.search(harmless, fact.name) or fact.type_only)]
        return [fact._replace(name=target.label, detail=fact.name) for fact in (*imports, *work)]

    def _is_import_of(self, evidence: Evidence, source: Source, fact: Fact, target: Target) -> bool:
        if fact.kind != "import" or (self.types_allowed and fact.type_only):
            return False
        if target.place is None:
            return target.names_import(evidence, fact) and not _is_own(evidence, source, fact)
        path = destination(evidence, source, fact)
        if path is None or (target.place.text.startswith("@") and target.names_import(evidence, fact)):
            return target.names_import(evidence, fact)
        if _any_holds(self.exempt, path) or not target.place.is_meant(evidence, path):
            return False
        if self.confined:
            return not target.place.holds(source.path)
        # `core/web/` is a part of core, and `web/core/` a part of web: the outer name decides.
        ours, theirs = _entry(self.places, source.path), _entry((target.place,), source.path)
        return ours < theirs and _entry((target.place,), path) < _entry(self.places, path)


class AllowedImportsRule(NamedTuple):
    """Of the project's own code, the place may import only itself and what is allowed."""

    place: Place
    allowed: tuple[Place, ...]
    siblings_only: bool = False  # then it is each folder in the place that may not import the others
    types_allowed: bool = False

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        if self.siblings_only:
            return f"the folders in {_names([self.place])} must not import each other{_but(self.allowed)}"
        return f"{_names([self.place])} may import no other folder of the project{_but(self.allowed)}"

    def judge(self, evidence: Evidence) -> Judgement:
        watched = [file for file in evidence.files if file.after and self._watches(file.path)]
        reason = f"The row says {self.summary}, and {_WHY_MAJOR}."
        violations = tuple(
            Violation("MAJOR", f"import of `{fact.name}/`", file.path, fact.line, reason, fact.detail)
            for file, fact in first_uses(
                evidence,
                [file for file in watched if self._is_suspect(evidence, file)],
                lambda source: list(self._offences(evidence, source, facts_in(evidence, source))),
            )
        )
        return Judgement(violations, bool(watched))

    def _watches(self, path: str) -> bool:
        return (
            self.place.holds(path)
            and _is_layered(path, (self.place,))
            and not (self.siblings_only and _any_holds(self.allowed, path))
        )

    def _is_suspect(self, evidence: Evidence, file: FileChange) -> bool:
        return bool(
            evidence.unfiltered
            or (file.after and any(self._offences(evidence, file.after, plain_facts(file.after))))
        )

    def _offences(self, evidence: Evidence, source: Source, facts: tuple[Fact, ...]) -> Iterator[Fact]:
        span = self.place.span(source.path)
        if not span or not self._watches(source.path) or not self.place.is_meant(evidence, source.path):
            return
        # Its own siblings are the layers. What lies beside them as a single file belongs to none.
        depth = span[1] if self.siblings_only else span[1] - 1
        parent = "".join(f"{step}/" for step in source.path.split("/")[:depth])
        own = source.path[len(parent) :].partition("/")
        for fact in facts:
            path = destination(evidence, source, fact)
            if not path or not path.startswith(parent) or _any_holds(self.allowed, path):
                continue
            other = path[len(parent) :].partition("/")
            is_folder = bool(other[1]) or path in project_of(evidence, source.tree).inventory.folders
            if own[1] and is_folder and other[0] != own[0] and not (self.types_allowed and fact.type_only):
                yield fact._replace(name=parent + other[0], detail=fact.name)


def _suspects(evidence: Evidence, watched: list[FileChange], target: Target) -> list[FileChange]:
    """The files that are worth a parser."""
    if not watched or evidence.unfiltered:
        return watched
    importing = {file.path for file in naming(evidence, lambda fact: target.names_import(evidence, fact))}
    return [
        file
        for file in watched
        if file.after
        and (
            file.path in importing
            or target.may_be_worked_in(file.after)
            or _may_reach(evidence, file.after, target.place)
        )
    ]


def _may_reach(evidence: Evidence, source: Source, place: Place | None) -> bool:
    paths = (destination(evidence, source, fact) for fact in plain_facts(source)) if place else ()
    return any(path and place and place.holds(path) for path in paths)


def _is_own(evidence: Evidence, source: Source, fact: Fact) -> bool:
    return project_of(evidence, source.tree).is_first_party(source.path, fact)


def _is_layered(path: str, places: tuple[Place, ...]) -> bool:
    """Tests, migrations and scripts reach across every layer, unless the row itself speaks of them."""
    if language_of(path).name in ("", "css", "notebook"):
        return False
    top = path.partition("/")[0]
    if not (is_tooling(path) or is_test(path) or is_migration(path)):
        return True
    named = [f"{each}/x.py" for place in places if place.holds(path) for each in place.names]
    return any(
        is_test(each) if is_test(path) else is_migration(each) or each.startswith(f"{top}/") for each in named
    )


def _any_holds(places: tuple[Place, ...], path: str) -> bool:
    return any(place.holds(path) for place in places)


def _entry(places: tuple[Place, ...], path: str) -> tuple[float, int]:
    """Sorts the place that the path enters first, and of two the more exact, before the others."""
    spans = (span for place in places if (span := place.span(path)))
    return min(((start, -end) for start, end in spans), default=(float("inf"), 0))


def _names(places: tuple[Place, ...] | list[Place]) -> str:
    return listed([place.label for place in places])


def _but(places: tuple[Place, ...]) -> str:
    return f", except {_names(places)}" if places else ""
