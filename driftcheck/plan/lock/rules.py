"""Whether written rules still enforce all that a locked one did."""

from collections.abc import Sequence

from driftcheck.basics.paths import PathSet, path_set
from driftcheck.config.model import Adjustment, Matcher, RuleEntry, Written
from driftcheck.decisions.model import Decision
from driftcheck.plan.lock.config import newly_matched


def is_upheld(locked: RuleEntry, current: Sequence[RuleEntry]) -> bool:
    """`current` are the entries for the same row. A rule may be moved, split, widened or reworded."""
    if isinstance(locked, Adjustment):
        if locked.severity != "MAJOR":
            return True
        return any(entry.severity == "MAJOR" for entry in _adjustments(current))
    peers = [entry for entry in current if isinstance(entry, Written) and _reaches_as_far(entry, locked)]
    if locked.verb == "require":
        # Any one of its matchers satisfies it, so fewer are stricter.
        return any(_are_among(peer.matchers, locked.matchers) for peer in peers)
    matchers: list[Matcher] = []
    for peer in peers:
        matchers += peer.matchers
    return _are_among(locked.matchers, matchers)


def eases(current: Adjustment, locked: Sequence[RuleEntry]) -> bool:
    """Whether it takes from the row anything that the locked entries left to it."""
    earlier = _adjustments(locked)
    if current.inside.patterns and not any(_holds(current.inside, old.inside) for old in earlier):
        return True
    if current.outside.patterns and all(newly_matched(old.outside, current.outside) for old in earlier):
        return True
    if current.severity == "MINOR" and all(old.severity != "MINOR" for old in earlier):
        return True
    disabled: set[str] = set()
    for old in earlier:
        disabled.update(old.disabled)
    return "all" not in disabled and not disabled.issuperset(current.disabled)


def binds_all_of(wide: Decision, narrow: Decision) -> bool:
    """Whether the first row's file binds every path that the second's does."""
    return _holds(path_set(wide.binds), path_set(narrow.binds))


def _adjustments(entries: Sequence[RuleEntry]) -> list[Adjustment]:
    return [entry for entry in entries if isinstance(entry, Adjustment)]


def _reaches_as_far(new: Written, old: Written) -> bool:
    """Whether the new rule applies wherever the old one did, and is no milder. Matchers are not compared."""
    if new.verb != old.verb and (new.verb, old.verb) != ("forbid", "confine"):
        return False
    if not _covers_the_same_files(new, old):
        return False
    if newly_matched(old.needs, new.needs) or (new.at_most or 0) > (old.at_most or 0):
        return False
    # Skipping comments makes `require` stricter, and any other verb milder.
    if new.skip_comments not in (old.skip_comments, new.verb == "require"):
        return False
    return new.allow_new <= old.allow_new and new.severity in ("MAJOR", old.severity)


def _covers_the_same_files(new: Written, old: Written) -> bool:
    """A rule without `languages` or `when` is not narrowed by them."""
    if not _holds(new.inside, old.inside):
        return False
    if newly_matched(old.outside, new.outside) or newly_matched(old.to, new.to):
        return False
    if new.languages and not (old.languages and set(new.languages).issuperset(old.languages)):
        return False
    if not new.when:
        return True
    return bool(old.when) and _are_among(old.when, new.when)


def _holds(wide: PathSet, narrow: PathSet) -> bool:
    """Whether `wide` matches all that `narrow` does. No patterns means everywhere."""
    if not wide.patterns:
        return True
    return bool(narrow.patterns) and not newly_matched(wide, narrow)


def _are_among(matchers: Sequence[Matcher], others: Sequence[Matcher]) -> bool:
    return all(any(_includes(other, matcher) for other in others) for matcher in matchers)


def _includes(wide: Matcher, narrow: Matcher) -> bool:
    if wide.kind != narrow.kind:
        return False
    if wide.kind == "path":
        return _holds(wide.paths, narrow.paths)
    return wide.value == narrow.value
