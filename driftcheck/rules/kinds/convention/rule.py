"""The rule that applies one convention to a row."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.checks.model import Breach, Check
from driftcheck.rules.matchers.conditions import lies_in
from driftcheck.rules.model import Judgement, Severity, Violation
from driftcheck.rules.scope import binds_file
from driftcheck.wording.model import Scope


class Reach(NamedTuple):
    """Where a convention holds. With nothing set, everywhere."""

    spare: tuple[str, ...] = ()  # `tests`, or the `places` of patterns.yaml
    only_tests: bool = False
    paths: PathSet = PathSet()
    ecosystems: tuple[str, ...] = ()
    scopes: tuple[Scope, ...] = ()


class ConventionRule(NamedTuple):
    name: str
    title: str
    severity: Severity
    advice: str
    checks: tuple[Check, ...]
    reach: Reach = Reach()
    needs: tuple[View, ...] = ()

    @property
    def summary(self) -> str:
        return f"{self.title} [{self.name}]"

    def judge(self, evidence: Evidence) -> Judgement:
        return Judgement(tuple(self.violations(evidence, lambda path: True)))

    def violations(self, evidence: Evidence, reaches: Callable[[str], bool]) -> Iterator[Violation]:
        def covers(source: Source) -> bool:
            return reaches(source.path) and _covers(self.reach, source)

        for check in self.checks:
            yield from map(self._violation, check.breaches(evidence, covers))

    def _violation(self, breach: Breach) -> Violation:
        reason = f"The row asks that {self.title}. {self.advice}"
        return Violation(
            self.severity,
            breach.found,
            breach.path,
            breach.line,
            reason,
            fact=breach.gone.strip(),
            removal=bool(breach.gone),
            text=breach.gone,
            at_stop=breach.at_stop,
        )


def _covers(reach: Reach, source: Source) -> bool:
    if reach.only_tests and not is_test(source.path):
        return False
    if reach.paths and not reach.paths.matches(source.path):
        return False
    if reach.ecosystems and language_of(source.path).ecosystem not in ("", *reach.ecosystems):
        return False
    if not all(binds_file(scope, source.path) for scope in reach.scopes):
        return False
    return not any(lies_in(place, source) for place in reach.spare)
