"""Whether written rules still enforce all that a locked one did."""

from collections.abc import Sequence

from driftcheck.basics.paths import PathSet
from driftcheck.config.model import Adjustment, Matcher, RuleEntry, Written
from driftcheck.plan.lock.config import newly_matched


def is_upheld(locked: RuleEntry, current: Sequence[RuleEntry]) -> bool:
    """`current` are the entries for the same row. A rule may be moved, split, widened or reworded."""
    if isinstance(locked, Adjustment):
        raised = any(each.severity == "MAJOR" for each in current if isinstance(each, Adjustment))
        return locked.severity != "MAJOR" or raised
    peers = [each for each in current if isinstance(each, Written) and _reaches_as_far(each, locked)]
    if locked.verb == "require":
        # Any one of its matchers satisfies it, so fewer are stricter.
        return any(all(_is_among(each, locked.matchers) for each in peer.matchers) for peer in peers)
    return all(any(_is_among(each, peer.matchers) for peer in peers) for each in locked.matchers)


def eases(current: Adjustment, locked: Sequence[RuleEntry]) -> bool:
    """Whether it takes from the row anything that the locked entries left to it."""
    locked_rows = [each for each in locked if isinstance(each, Adjustment)]
    disabled = {name for each in locked_rows for name in each.disabled}
    narrows = current.inside.patterns and not any(_holds(current.inside, each.inside) for each in locked_rows)
    spares = current.outside.patterns and all(
        newly_matched(each.outside, current.outside) for each in locked_rows
    )
    softens = current.severity == "MINOR" and all(each.severity != "MINOR" for each in locked_rows)
    return bool(narrows or spares or softens or not ("all" in disabled or disabled >= set(current.disabled)))


def _reaches_as_far(new: Written, old: Written) -> bool:
    return (
        (new.verb == old.verb or (new.verb, old.verb) == ("forbid", "confine"))
        and _holds(new.inside, old.inside)
        and not newly_matched(old.outside, new.outside)
        and not newly_matched(old.to, new.to)
        and (not new.languages or (bool(old.languages) and set(new.languages) >= set(old.languages)))
        and (not new.when or (bool(old.when) and all(_is_among(each, new.when) for each in old.when)))
        and (new.skip_comments == old.skip_comments or new.skip_comments == (new.verb == "require"))
        and new.allow_new <= old.allow_new
        and new.severity in ("MAJOR", old.severity)
    )


def _holds(wide: PathSet, narrow: PathSet) -> bool:
    """No patterns means everywhere."""
    return not wide.patterns or (bool(narrow.patterns) and not newly_matched(wide, narrow))


def _is_among(matcher: Matcher, others: Sequence[Matcher]) -> bool:
    return any(
        each.kind == matcher.kind
        and (_holds(each.paths, matcher.paths) if each.kind == "path" else each.value == matcher.value)
        for each in others
    )
