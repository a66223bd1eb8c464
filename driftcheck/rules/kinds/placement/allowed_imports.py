"""The rule that says which of the project's own code a place may import."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import facts_in
from driftcheck.inspectors.facts import plain_facts
from driftcheck.rules.kinds.placement.layers import any_holds, is_layered, reason_for, with_exceptions
from driftcheck.rules.kinds.placement.targets import destination
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.places import Place
from driftcheck.syntax.fact import Fact


class AllowedImportsRule(NamedTuple):
    """Of the project's own code, the place may import only itself and what is allowed."""

    place: Place
    allowed: tuple[Place, ...]
    siblings_only: bool = False  # then it is each folder in the place that may not import the others
    types_allowed: bool = False
    needs: tuple[View, ...] = ("imports",)

    @property
    def summary(self) -> str:
        if self.siblings_only:
            summary = f"the folders in {self.place.label} must not import each other"
        else:
            summary = f"{self.place.label} may import no other folder of the project"
        return with_exceptions(summary, self.allowed)

    def judge(self, evidence: Evidence) -> Judgement:
        def is_suspect(file: FileChange) -> bool:
            assert file.after
            return any(self._offences(evidence, file.after, plain_facts(file.after)))

        def find(source: Source) -> list[Fact]:
            return list(self._offences(evidence, source, facts_in(evidence, source)))

        watched = [file for file in evidence.files if file.after and self._watches(file.path)]
        reason = reason_for(self.summary)
        violations = []
        for file, fact in first_uses(evidence, evidence.suspects(watched, is_suspect), find):
            found = f"import of `{fact.name}/`"
            violations.append(Violation("MAJOR", found, file.path, fact.line, reason, fact.detail))
        return Judgement(tuple(violations))

    def _watches(self, path: str) -> bool:
        if self.siblings_only and any_holds(self.allowed, path):
            return False
        return self.place.holds(path) and is_layered(path, (self.place,))

    def _offences(self, evidence: Evidence, source: Source, facts: Iterable[Fact]) -> Iterator[Fact]:
        """The imports of another layer, each renamed to that layer's folder."""
        if not self._watches(source.path) or not self.place.is_meant(evidence, source.path):
            return
        parent = self._parent_of_layers(source.path)
        own_layer, slash, _ = source.path.removeprefix(parent).partition("/")
        # A single file beside the layers belongs to none.
        if not slash:
            return
        for fact in facts:
            if self.types_allowed and fact.type_only:
                continue
            path = destination(evidence, source, fact)
            if not path or not path.startswith(parent) or any_holds(self.allowed, path):
                continue
            layer, slash, _ = path.removeprefix(parent).partition("/")
            is_folder = bool(slash) or path in project_of(evidence, source.tree).inventory.folders
            if is_folder and layer != own_layer:
                yield fact._replace(name=parent + layer, detail=fact.name)

    def _parent_of_layers(self, path: str) -> str:
        """The folder whose subfolders are the layers, for a path in the place. It is empty or ends in `/`."""
        span = self.place.span(path)
        assert span
        _, depth = span
        if not self.siblings_only:
            depth -= 1
        return "".join(f"{step}/" for step in path.split("/")[:depth])
