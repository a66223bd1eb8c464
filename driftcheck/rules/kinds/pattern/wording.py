"""Turns the sides of a pattern that a row takes into rules."""

from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.rules.allowed import taken_mentions
from driftcheck.rules.kinds.pattern.language_wording import language_rules
from driftcheck.rules.kinds.pattern.rule import PatternRule, detectors_of
from driftcheck.rules.kinds.pattern.sides import Entry, Said, Words, is_exception, is_made_of, sides_said
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.model import TAKEN, Reading, Scope, Span, Statement


def pattern_rules(reading: Reading, context: Context) -> Derived:
    spans: dict[KindRule, list[Span]] = dict(_rules_from("patterns", reading, context))
    spans.update(_rules_from("dialects", reading, context))
    spans.update(language_rules(reading, context))
    return Derived(list(spans), spans=spans)


def auth_rules(reading: Reading, context: Context) -> Derived:
    spans: dict[KindRule, list[Span]] = dict(_rules_from("auth", reading, context))
    return Derived(list(spans), spans=spans)


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names only what some pattern spares anyway: "except in migrations"."""
    text = " ".join(word.text for word in statement.exception)
    patterns = vocabulary("patterns")["patterns"].values()
    return any(is_made_of(text, pattern.get("exceptions", ())) for pattern in patterns)


def _rules_from(source: str, reading: Reading, context: Context) -> Iterator[tuple[PatternRule, list[Span]]]:
    """Each rule with the words that it checks."""
    for name, pattern in vocabulary(source)["patterns"].items():
        said = sides_said(source, name, reading, context.catalog)
        for rule in _candidates(PatternRule(source, name, ""), pattern, said, reading):
            allowed = _allowances(rule, pattern, said, reading, context)
            if all(scope.text and not scope.vague for scope in allowed):
                yield rule._replace(allowed=tuple(dict.fromkeys(allowed))), _spans_behind(rule, said)


def _spans_behind(rule: PatternRule, said: tuple[Said, ...]) -> list[Span]:
    sides = ((rule.side, "rejected"), (rule.chosen, "chosen"))
    spans: list[Span] = []
    for taken in said:
        if taken.firm and (taken.side, taken.stance) in sides:
            spans += taken.spans
    return spans


def _candidates(
    blank: PatternRule, pattern: Entry, said: tuple[Said, ...], reading: Reading
) -> Iterator[PatternRule]:
    """A rule against each side that the row rejects, or that its choice rules out."""
    firm = [taken for taken in said if taken.firm]
    for name, side in pattern["sides"].items():
        bans = [taken for taken in firm if taken.side == name and taken.stance == "rejected"]
        rivals = []
        for taken in firm:
            if taken.stance == "chosen" and name in pattern["sides"][taken.side].get("rules_out", ()):
                rivals.append(taken)
        # "AnyIO, not asyncio" takes the side that it seems to reject, and bans only a library.
        if any(taken.side == name and taken.stance == "chosen" and not taken.scope.text for taken in said):
            bans = [taken for taken in bans if taken.scope.text]
        # A side that the row names outright goes before one that the baseline must bear out.
        rivals.sort(key=lambda taken: "declared" in pattern["sides"][taken.side])
        if not (bans or rivals) or not detectors_of(side, bool(bans), bool(rivals)):
            continue
        scopes = ((bans or rivals)[0].scope, reading.scope)
        rule = blank._replace(side=name, rejected=bool(bans), scopes=tuple(one for one in scopes if one.text))
        if rivals:
            rule = rule._replace(chosen=rivals[0].side, choice=rivals[0].name)
        if not bans:
            ecosystems = (ecosystem for rival in rivals for ecosystem in rival.ecosystems)
            rule = rule._replace(ecosystems=tuple(dict.fromkeys(ecosystems)))
        # "Use async/await" rules out no Python threads in a project that has no Python.
        is_at_home = bool(bans) or _shows_in(side, reading.ecosystems)
        if is_at_home and _shows_in(side, rule.ecosystems):
            yield rule


def _shows_in(side: Entry, ecosystems: Words) -> bool:
    """Whether any of the side's evidence can be found in one of these ecosystems; with none, in any."""
    if not ecosystems:
        return True
    return any(not set(entry.get("in", ecosystems)).isdisjoint(ecosystems) for entry in side["evidence"])


def _allowances(
    rule: PatternRule, pattern: Entry, said: tuple[Said, ...], reading: Reading, context: Context
) -> list[Scope]:
    """Where this row or another chooses or allows the side. A scope without a place is everywhere."""
    scopes = [taken.scope for taken in said if taken.side == rule.side and taken.stance in TAKEN]
    if rule.rejected:
        return [scope for scope in scopes if scope.text and not is_exception(scope, pattern)]
    for decision, scope in _excusing(context.peers, rule.source, rule.pattern, rule.side, context.catalog):
        if decision is not reading.decision:
            scopes.append(scope)
    return [scope for scope in dict.fromkeys(scopes) if not is_exception(scope, pattern)]


@once_for_peers
def _excusing(
    peers: Peers, source: str, pattern: str, side: str, catalog: Catalog
) -> list[tuple[Decision | None, Scope]]:
    """Where each row takes the side, or something that excuses it. A technology excuses its own row too."""
    excuses = set(vocabulary(source)["patterns"][pattern]["sides"][side].get("excused_by", ()))
    found: list[tuple[Decision | None, Scope]] = []
    for peer in peers:
        for taken in sides_said(source, pattern, peer, catalog):
            if taken.side in (side, *excuses) and taken.stance in TAKEN:
                scope = taken.scope if taken.scope.text else peer.scope
                found.append((peer.decision, scope))
    for mention in taken_mentions(peers):
        if any(catalog.technology(name).category in excuses for name in mention.technologies):
            found.append((None, mention.scope))
    return found
