"""The technologies that a row chooses and keeps out, as its rules have them."""

from collections.abc import Iterator, Sequence

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.decisions.model import Alternative, Decision
from driftcheck.plan.model import Plan, Row
from driftcheck.proposals.lexicon import Phrase, stems_of
from driftcheck.proposals.targets import RivalTechnology
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.kinds.ban.rule import TechnologyBan
from driftcheck.rules.kinds.pattern.language import LanguageRule
from driftcheck.rules.kinds.technology.rivals import RivalRule
from driftcheck.rules.kinds.technology.roles import picks_of
from driftcheck.rules.kinds.technology.versions import VersionRule
from driftcheck.rules.model import KindRule
from driftcheck.wording.model import Scope
from driftcheck.wording.statements import read_decision, read_mentions

Facts = tuple[dict[str, RivalTechnology], tuple[str, ...], dict[str, tuple[int, bool]], tuple[Phrase, ...]]


class Technologies:
    def __init__(self, plan: Plan, catalog: Catalog) -> None:
        self._catalog = catalog
        self._named = plan.named

    def of(self, row: Row, predecessors: Sequence[Decision]) -> Facts:
        """The row's rivals, its choices, their stated versions, and the phrases for their roles."""
        reading = read_decision(row.decision, self._catalog)
        picks = picks_of(reading, self._catalog)
        roles = [self._catalog.categories[role] for role in dict.fromkeys(pick.role for pick in picks)]
        if not picks and row.decision.has_subject:
            for mention in reading.mentions:
                if mention.stance == "chosen" and mention.bare:
                    roles += map(self._category_of, mention.technologies)
        rivals = dict(self._unchosen_members(roles))
        rivals |= dict(self._kept_out(row))
        for basis, alternative in _turned_down(row.decision, predecessors):
            for mention in read_mentions(alternative.option, self._catalog, row.decision.subject):
                for name in mention.technologies:
                    if name in rivals:
                        rivals[name] = rivals[name]._replace(basis=basis, alternative=alternative)
        chosen = [pick.technology for pick in picks]
        for mention in reading.mentions:
            if mention.stance == "chosen":
                chosen += mention.technologies
        majors = {r.technology: (r.major, r.or_later) for r in _own_rules(row) if isinstance(r, VersionRule)}
        return rivals, tuple(dict.fromkeys(chosen)), majors, _phrases_for(roles)

    def _category_of(self, name: str) -> Category:
        return self._catalog.categories[self._catalog.technology(name).category]

    def _unchosen_members(self, roles: list[Category]) -> Iterator[tuple[str, RivalTechnology]]:
        """No rule keeps out another language's rival, but a plan can move the work there."""
        for role in roles:
            for name in role.members:
                if name not in self._named:
                    yield name, RivalTechnology(self._catalog.technology(name).name, "rival", when="topic")

    def _kept_out(self, row: Row) -> Iterator[tuple[str, RivalTechnology]]:
        for rule in _own_rules(row):
            if isinstance(rule, RivalRule):
                for rival in rule.rivals:
                    yield (
                        rival.used,
                        RivalTechnology(
                            rival.name, "rival", when=self._when(rival.used, rule.scope, rival.permits)
                        ),
                    )
            elif isinstance(rule, TechnologyBan):
                for each in rule.banned:
                    when = self._when(each.used, rule.scope, each.permits)
                    yield each.used, RivalTechnology(each.name, "rejected", Alternative(rule.label), when)

    def _when(self, name: str, scope: Scope, permits: tuple[Scope, ...]) -> str:
        # A format or a driver turns up in many plans that do not decide it.
        incidental = self._catalog.categories[self._catalog.technology(name).category].by_subject
        narrow = scope.tests or scope.paths or (scope.vague and not scope.area)
        if incidental or (narrow and not scope.outside):
            return "topic"
        if permits or scope.outside:
            return "untested" if all(each.tests for each in permits) else "topic"
        return "always"


def _own_rules(row: Row) -> list[KindRule]:
    """The rules that the row's wording gives."""
    return [rule.rule for rule in row.rules if isinstance(rule, DerivedRule)]


def _turned_down(decision: Decision, predecessors: Sequence[Decision]) -> Iterator[tuple[str, Alternative]]:
    for older in predecessors:
        yield "superseded", Alternative(older.choice)
    for alternative in decision.rejected:
        yield "rejected", alternative


def _phrases_for(roles: list[Category]) -> tuple[Phrase, ...]:
    phrases: list[str] = []
    for role in roles:
        phrases += [role.label, *role.bans, *role.subjects]
    return tuple(map(stems_of, phrases))


def other_languages(row: Row) -> frozenset[str]:
    rules = [rule for rule in _own_rules(row) if isinstance(rule, LanguageRule) and rule.part != "kin"]
    taken = {name for rule in rules for name in (*rule.chosen, *rule.allowed)}
    # A browser needs these, whatever the rest is written in.
    others = implementation_languages().keys() - taken - {"JavaScript", "TypeScript"}
    return frozenset(map(str.lower, others if rules else ()))
