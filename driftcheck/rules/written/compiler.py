"""Joins what was written for a row to the rules derived from its wording."""

import re
from collections.abc import Sequence

from driftcheck.basics.errors import DriftcheckError, OnFault
from driftcheck.basics.paths import PathSet, path_set
from driftcheck.basics.text import did_you_mean, printable
from driftcheck.config.model import Adjustment, Matcher, RuleEntry, Written
from driftcheck.rules.kinds.convention.library import Arguments, convention_rule, conventions, stands_alone
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.rules.matchers.imports import ImportMatcher, PackageMatcher
from driftcheck.rules.matchers.lines import RegexMatcher
from driftcheck.rules.matchers.model import FileMatcher, PathMatcher
from driftcheck.rules.model import Rule
from driftcheck.rules.registry import KINDS
from driftcheck.rules.written.adjusted import Adjusted
from driftcheck.rules.written.code_patterns import checked_code
from driftcheck.rules.written.rule import WrittenRule

_EVERYWHERE = PathSet()


def with_written(
    derived: Sequence[Rule],
    entries: Sequence[RuleEntry],
    plan_files: tuple[str, ...],
    binds: PathSet = _EVERYWHERE,
) -> tuple[Rule, ...]:
    """A written rule that names no paths holds where its row's file `binds`."""
    own: list[Rule] = []
    for entry in entries:
        if isinstance(entry, Written):
            own.append(_compiled(entry._replace(inside=entry.inside or binds), plan_files))
    for entry in entries:
        if not isinstance(entry, Adjustment):
            continue
        _require_kinds(entry)
        derived = [rule for rule in derived if {rule.kind, "all"}.isdisjoint(entry.disabled)]
        limits_paths = bool(entry.inside or entry.outside)
        if limits_paths or entry.severity:
            derived = [Adjusted(rule, entry) for rule in derived]
        if limits_paths:  # a written rule has a severity of its own
            own = [Adjusted(rule, entry._replace(severity="")) for rule in own]
    return (*own, *derived)


def sound_entries(entries: Sequence[RuleEntry], on_fault: OnFault) -> list[RuleEntry]:
    """The entries that compile. Each other one goes to `on_fault`."""
    sound = []
    for entry in entries:
        try:
            with_written((), [entry], ())
        except DriftcheckError as fault:
            on_fault(fault)
        else:
            sound.append(entry)
    return sound


def written_in(rule: Rule) -> Written | None:
    while isinstance(rule, Adjusted):
        rule = rule.rule
    if isinstance(rule, WrittenRule):
        return rule.written
    return None


def _compiled(written: Written, plan_files: tuple[str, ...]) -> WrittenRule:
    if written.verb == "use":
        checks = tuple(_convention(matcher, written) for matcher in written.matchers)
        return WrittenRule(written, {}, plan_files, checks)
    if written.verb == "change":
        arguments = Arguments(paths=written.matchers[0].paths, other_paths=written.needs)
        return WrittenRule(written, {}, plan_files, (convention_rule("changed-together", arguments),))
    matchers = {matcher: _file_matcher(matcher, written) for matcher in (*written.matchers, *written.when)}
    return WrittenRule(written, matchers, plan_files)


def _convention(matcher: Matcher, written: Written) -> ConventionRule:
    name = matcher.value
    fault = ""
    if name not in conventions():
        hint = did_you_mean(name.lower(), list(conventions())) or " docs/conventions.md lists them."
        fault = f"there is no convention `{name}`.{hint}"
    elif not stands_alone(name):
        fault = f'`{name}` takes names from a row, so say it there: "{conventions()[name]["wording"][0]}".'
    elif "size" in conventions()[name] and written.at_most is None:
        fault = f"`{name}` needs `at_most`, which gives its limit."
    elif "size" not in conventions()[name] and written.at_most is not None:
        fault = f"`{name}` counts nothing, so it takes no `at_most`."
    if fault:
        raise DriftcheckError(printable(f"{matcher.origin}: {fault}"))
    return convention_rule(name, Arguments(number=written.at_most))


def _file_matcher(matcher: Matcher, written: Written) -> FileMatcher:
    match matcher.kind:
        case "import":
            return ImportMatcher((matcher.value,), own_modules=True, targets=_paths_of(matcher.value))
        case "package":
            return PackageMatcher((matcher.value,))
        case "code":
            return checked_code(matcher, written.languages)
        case "regex":
            return RegexMatcher(matcher.value, written.skip_comments)
        case _:
            return PathMatcher(matcher.paths)


def _paths_of(module: str) -> PathSet:
    """Where in the project a module such as `app.db` or `src/db` may lie. One word alone is no path."""
    steps = re.sub(r"\.|::|\\", "/", module.removeprefix("./")).strip("/")
    if not steps or not re.search(r"[./:]", module):
        return PathSet()
    return path_set([f"**/{steps}"])


def _require_kinds(adjustment: Adjustment) -> None:
    known = ["all", *sorted(kind.name for kind in KINDS)]
    for name in adjustment.disabled:
        if name not in known:
            hint = did_you_mean(name.lower(), known) or f" Choose from {', '.join(known)}."
            raise DriftcheckError(printable(f"{adjustment.origin}: there is no rule kind `{name}`.{hint}"))
