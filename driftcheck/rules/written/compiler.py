"""Joins what was written for a row to the rules derived from its wording."""

from collections.abc import Sequence

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import did_you_mean, printable
from driftcheck.config.model import Adjustment, RuleEntry, Written
from driftcheck.rules.model import Rule
from driftcheck.rules.registry import KINDS
from driftcheck.rules.written.adjusted import Adjusted
from driftcheck.rules.written.code import compile_code
from driftcheck.rules.written.rule import WrittenRule


def with_written(
    derived: Sequence[Rule], entries: Sequence[RuleEntry], plan_files: tuple[str, ...]
) -> tuple[Rule, ...]:
    own: list[Rule] = [_compiled(each, plan_files) for each in entries if isinstance(each, Written)]
    for adjustment in (each for each in entries if isinstance(each, Adjustment)):
        _require_kinds(adjustment)
        derived = [rule for rule in derived if not {rule.kind, "all"} & set(adjustment.disabled)]
        limits = adjustment.inside.patterns or adjustment.outside.patterns
        if limits or adjustment.severity:
            derived = [Adjusted(rule, adjustment) for rule in derived]
        if limits:  # a written rule has a severity of its own
            own = [Adjusted(rule, adjustment._replace(severity="")) for rule in own]
    return (*own, *derived)


def written_in(rule: Rule) -> Written | None:
    while isinstance(rule, Adjusted):
        rule = rule.rule
    return rule.written if isinstance(rule, WrittenRule) else None


def _compiled(written: Written, plan_files: tuple[str, ...]) -> WrittenRule:
    code = {
        (matcher.value, grammar): rule
        for matcher in (*written.matchers, *written.when)
        if matcher.kind == "code"
        for grammar, rule in compile_code(matcher, written.languages).items()
    }
    return WrittenRule(written, code, plan_files)


def _require_kinds(adjustment: Adjustment) -> None:
    known = ["all", *sorted(kind.name for kind in KINDS)]
    for name in adjustment.disabled:
        if name not in known:
            hint = did_you_mean(name.lower(), known) or f" Choose from {', '.join(known)}."
            raise DriftcheckError(printable(f"{adjustment.origin}: there is no rule kind `{name}`.{hint}"))
