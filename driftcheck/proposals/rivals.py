"""The technologies that a row chooses and keeps out, as its rules have them."""

from collections.abc import Iterator, Sequence

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Alternative, Decision
from driftcheck.plan.model import Row
from driftcheck.proposals.targets import RivalTechnology
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.kinds.ban.rule import TechnologyBan
from driftcheck.rules.kinds.pattern.language import LanguageRule
from driftcheck.rules.kinds.technology.rivals import RivalRule
from driftcheck.rules.kinds.technology.versions import VersionRule
from driftcheck.wording.model import Scope
from driftcheck.wording.statements import read_mentions


def rivals_of(row: Row, predecessors: Sequence[Decision], catalog: Catalog) -> dict[str, RivalTechnology]:
    rivals = {}
    for derived in _derived(row):
        rule = derived.rule
        if isinstance(rule, RivalRule):
            for kept_out in rule.rivals:
                when = _when(kept_out.used, derived, rule.scope, kept_out.permits, catalog)
                rivals[kept_out.used] = RivalTechnology("rival", None, when, rule.honoured_by)
        elif isinstance(rule, TechnologyBan):
            for banned in rule.banned:
                when = _when(banned.used, derived, rule.scope, banned.permits, catalog)
                rivals[banned.used] = RivalTechnology("rejected", Alternative(rule.label), when)
    turned_down = [("superseded", Alternative(older.choice)) for older in predecessors]
    turned_down += [("rejected", alternative) for alternative in row.decision.rejected]
    for basis, alternative in turned_down:
        for mention in read_mentions(alternative.option, catalog, row.decision.subject):
            for name in rivals.keys() & mention.technologies:
                rivals[name] = rivals[name]._replace(basis=basis, alternative=alternative)
    return rivals


def stated_majors(row: Row) -> dict[str, tuple[int, bool]]:
    majors = {}
    for derived in _derived(row):
        if isinstance(derived.rule, VersionRule):
            majors[derived.rule.technology] = (derived.rule.major, derived.rule.or_later)
    return majors


def other_languages(row: Row) -> frozenset[str]:
    taken: set[str] = set()
    for derived in _derived(row):
        if isinstance(derived.rule, LanguageRule) and derived.rule.part != "kin":
            # A browser needs the last two, whatever the rest is written in.
            taken.update(derived.rule.chosen, derived.rule.allowed, ("JavaScript", "TypeScript"))
    if not taken:
        return frozenset()
    return frozenset(map(str.lower, implementation_languages().keys() - taken))


def _derived(row: Row) -> Iterator[DerivedRule]:
    return (rule for rule in row.rules if isinstance(rule, DerivedRule))


def _when(name: str, rule: DerivedRule, scope: Scope, permits: tuple[Scope, ...], catalog: Catalog) -> str:
    """A sentence seldom says where a thing goes, so a rival that is right somewhere needs more evidence."""
    # A format or a driver turns up in many plans that do not decide it.
    if catalog.categories[catalog.technology(name).category].by_subject or rule.hedged:
        return "topic"
    when = "role" if catalog.technology(name).can_be else "always"
    for limit in (scope, *rule.scopes):
        if limit.tests and limit.outside:
            when = "untested"
        elif limit.tests or limit.paths or (limit.vague and not limit.area):
            return "topic"
    if permits:
        return "untested" if all(permit.tests for permit in permits) else "topic"
    return when
