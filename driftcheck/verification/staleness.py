"""Softens a standing instruction that the code already breaks widely, since it is out of date or misread."""

from collections.abc import Sequence

from driftcheck.basics.text import counted, plain
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.trees import GitTree
from driftcheck.decisions.model import Decision
from driftcheck.evidence.evidence import Evidence
from driftcheck.plan.model import Plan
from driftcheck.rules.checks.partners import Partners
from driftcheck.rules.checks.paths import Fenced, Frozen
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.rules.model import Judgement, Rule, Violation
from driftcheck.rules.written.adjusted import Adjusted
from driftcheck.verification.audit import as_if_new, breaches

_MANY_FILES = 3
_MANY_PLACES = 10


def may_go_stale(decision: Decision, rule: Rule) -> bool:
    """A written rule was not misread, and a plan may well set out to change what the code does."""
    if decision.origin.authority != "standing" or rule.spans is None:
        return False
    # "No new class components" expects the old ones.
    if not set(plain(decision.choice).split()).isdisjoint(vocabulary("instructions")["ratchets"]):
        return False
    return not _is_about_changes(rule)


def _is_about_changes(rule: Rule) -> bool:
    """Whether it limits what a change does, so that no file breaks it by being there."""
    while isinstance(rule, Adjusted):
        rule = rule.rule
    if isinstance(rule, DerivedRule) and isinstance(rule.rule, ConventionRule):
        return any(isinstance(check, Frozen | Fenced | Partners) for check in rule.rule.checks)
    return rule.kind in ("policy", "api", "schema")


def is_widespread(broken: Sequence[Violation]) -> bool:
    return len(broken) >= _MANY_PLACES or len({violation.path for violation in broken}) >= _MANY_FILES


def unless_stale(rule: Rule, judgement: Judgement, plan: Plan, evidence: Evidence) -> Judgement:
    """The baseline is read only when the rule has found something that would block."""
    if all(violation.severity == "MINOR" for violation in judgement.violations):
        return judgement
    places = _stale_places(rule, plan, evidence)
    if not places:
        return judgement
    remark = f"But the code already breaks this instruction in {counted(places, 'place')}, so it is MINOR."
    violations = []
    for violation in judgement.violations:
        if violation.severity == "MAJOR":
            violation = violation._replace(severity="MINOR", reason=f"{violation.reason} {remark}")
        violations.append(violation)
    return judgement._replace(violations=tuple(violations))


def _stale_places(rule: Rule, plan: Plan, evidence: Evidence) -> int:
    """How many places of the baseline break the rule, or 0 if they are few."""
    tree = evidence.change.before

    def count() -> int:
        baseline = evidence.shared("the baseline as new", lambda: as_if_new(plan, tree, evidence.cache))
        broken = breaches(rule, baseline)
        return len(broken) if is_widespread(broken) else 0

    if not isinstance(tree, GitTree):
        return count()
    return evidence.cache.remember(("stale", tree.revision, rule, plan.config), count)
