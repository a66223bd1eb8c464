"""Softens a doubtful rule that the code already breaks widely, since it is out of date or misread."""

from collections.abc import Sequence

from driftcheck.basics.text import plain
from driftcheck.catalog.file_types import is_test, language_of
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
_FIRST_BATCH = 16


def may_go_stale(decision: Decision, rule: Rule) -> bool:
    """A written rule was not misread, and a plan may well set out to change what the code does."""
    if rule.spans is None:
        return False
    if decision.origin.authority != "standing":
        # A design that lost, such as "raw SQL", may well be a part of the one that won.
        is_of_an_alternative = all(start >= len(decision.wording) for start, _ in rule.spans)
        return rule.kind == "pattern" and bool(rule.spans) and is_of_an_alternative
    # "No new class components" expects the old ones.
    if not set(plain(decision.choice).split()).isdisjoint(vocabulary("instructions")["ratchets"]):
        return False
    return not is_about_changes(rule)


def is_about_changes(rule: Rule) -> bool:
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
    if not _is_stale(rule, judgement.violations[0].path, plan, evidence):
        return judgement
    remark = "But the code already breaks this widely, so it is MINOR."
    violations = []
    for violation in judgement.violations:
        if violation.severity == "MAJOR":
            violation = violation._replace(severity="MINOR", reason=f"{violation.reason} {remark}")
        violations.append(violation)
    return judgement._replace(violations=tuple(violations))


def _is_stale(rule: Rule, path: str, plan: Plan, evidence: Evidence) -> bool:
    """`path` is where the rule has found something."""
    tree = evidence.change.before

    def audit() -> bool:
        # A rule may parse every file, so the likeliest go first, and the search ends once it has enough.
        language = language_of(path).name
        waiting = sorted(
            tree.paths(), key=lambda other: (language_of(other).name != language, is_test(other))
        )
        broken: list[Violation] = []
        size = _FIRST_BATCH
        while waiting and not is_widespread(broken):
            broken += breaches(rule, as_if_new(plan, tree, evidence.cache, waiting[:size]))
            del waiting[:size]
            size *= 4
        return is_widespread(broken)

    if not isinstance(tree, GitTree):
        return audit()
    return evidence.cache.remember(("stale", tree.revision, rule, plan.config), audit)
