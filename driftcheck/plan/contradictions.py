"""Finds where two files decide one matter differently, and lets the stronger of the two rows hold."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from driftcheck.basics.paths import path_set
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.plan.lock.rules import binds_all_of
from driftcheck.rules.allowed import brought_by, is_everywhere, taken_mentions
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.engine import derive_rules
from driftcheck.rules.kinds.technology.roles import Pick, picks_of
from driftcheck.rules.model import Context
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.model import Mention, Reading, Scope
from driftcheck.wording.statements import only_deciding


class Side(NamedTuple):
    row: Decision
    mention: Mention
    # Compared in this order: locked earlier, the active plan, the nearer folder, globs, a decisions record.
    strength: tuple[int, bool, int, bool, bool]

    def __str__(self) -> str:
        verb = "rules out" if self.mention.stance == "rejected" else "chooses"
        name = f"{self.mention.text} {self.mention.version}".strip()
        return f"{self.row.path}:{self.row.line} {verb} {name}"


class Contradiction(NamedTuple):
    stronger: Side  # of two that are equally strong, one that chooses
    weaker: Side

    @property
    def is_tie(self) -> bool:
        return self.stronger.strength == self.weaker.strength

    @property
    def warning(self) -> str:
        said = f"{self.stronger}, but {self.weaker}: the two contradict each other"
        if self.is_tie:
            return f"{said}, and neither is nearer, so what either chooses is allowed"
        grounds = (
            "it was locked earlier",
            "it is the active plan",
            "it is nearer",
            "it is nearer",
            "it is a record of decisions",
        )
        for ground, own, other in zip(grounds, self.stronger.strength, self.weaker.strength, strict=True):
            if own != other:
                return f"{said}, and the first holds where it binds, since {ground}"
        return said


def find_contradictions(
    readings: Mapping[Decision, Reading], ranks: Mapping[Decision, int], catalog: Catalog
) -> list[Contradiction]:
    """Two records that both bind the whole project are read as one, so they contradict nothing here."""
    if not any(row.binds or row.origin.is_discovered for row in readings):
        return []
    taken: dict[str, set[str]] = defaultdict(set)
    for row, reading in readings.items():
        for mention in taken_mentions((reading,)):
            taken[row.path].update(brought_by(mention.technologies, catalog))
    found: dict[frozenset[Side], Contradiction] = {}
    for (row, mention), (other_row, other_mention) in _clashes(readings, taken, catalog):
        if not _may_contradict(row, other_row):
            continue
        choosing = Side(row, mention, _strength(row, ranks[row]))
        other = Side(other_row, other_mention, _strength(other_row, ranks[other_row]))
        contradiction = Contradiction(choosing, other)
        if other.strength > choosing.strength:
            contradiction = Contradiction(other, choosing)
        found.setdefault(frozenset(contradiction), contradiction)
    return list(found.values())


def derive_among(
    reading: Reading, context: Context, contradictions: Sequence[Contradiction]
) -> tuple[DerivedRule, ...]:
    """The row's rules: not excused by a row that it overrides, and giving way to one that overrides it."""
    banned = _banned_by(reading)
    if banned and _has_discovered(context.peers):
        peers = tuple(_unexcusing(peer, reading, banned) for peer in context.peers)
        if peers != context.peers:
            context = context._replace(peers=peers)
    lost = []
    for contradiction in contradictions:
        stronger, weaker = contradiction
        if stronger.row == reading.decision and not contradiction.is_tie:
            peers = tuple(_without(peer, weaker) for peer in context.peers)
            context = context._replace(peers=peers)
        elif weaker.row == reading.decision:
            lost.append(contradiction)
    rules = derive_rules(reading, context)
    if not lost:
        return rules
    yielded = _yielded(reading, [contradiction.weaker.mention for contradiction in lost])
    peers = tuple(yielded if peer is reading else peer for peer in context.peers)
    remaining = derive_rules(yielded, context._replace(peers=peers))
    winners = [contradiction.stronger.row for contradiction in lost]
    if any(binds_all_of(winner, reading.decision) for winner in winners):
        return remaining
    return _by_place(rules, remaining, winners)


@once_for_peers
def _has_discovered(peers: Peers) -> bool:
    return any(peer.decision.origin.is_discovered for peer in peers)


def _banned_by(reading: Reading) -> set[str]:
    banned: set[str] = set()
    for mention in reading.mentions:
        if mention.stance == "rejected":
            banned.update(mention.technologies)
    return banned


def _unexcusing(peer: Reading, reading: Reading, banned: set[str]) -> Reading:
    """What an instruction file names in passing excuses a rival, but lifts no ban."""
    if peer is reading or not peer.decision.origin.is_discovered:
        return peer
    passing = []
    for mention in peer.mentions:
        is_granted = mention.stance != "allowed" or mention.cue in ("allow", "trailing")
        if not is_granted and not banned.isdisjoint(mention.technologies):
            passing.append(mention)
    if not passing:
        return peer
    return _only_mentioning(peer, passing)


def _by_place(
    rules: Sequence[DerivedRule], remaining: Sequence[DerivedRule], winners: Sequence[Decision]
) -> tuple[DerivedRule, ...]:
    """The rules where no winner binds, and what remains of them where one does."""
    patterns: list[str] = []
    for winner in winners:
        patterns += winner.binds
    files = ", ".join(dict.fromkeys(winner.path for winner in winners))
    inside = Scope(f"where {files} binds", paths=path_set(patterns))
    outside = inside._replace(text=f"except {inside.text}", outside=True)
    placed = []
    for rule in rules:
        if rule not in remaining:
            rule = rule._replace(scopes=(*rule.scopes, outside))
        placed.append(rule)
    for rule in remaining:
        if rule not in rules:
            placed.append(rule._replace(scopes=(*rule.scopes, inside)))
    return tuple(placed)


def _clashes(
    readings: Mapping[Decision, Reading], taken: Mapping[str, set[str]], catalog: Catalog
) -> Iterator[tuple[tuple[Decision, Mention], tuple[Decision, Mention]]]:
    """Each choice with a mention that is at odds with it. `taken` is what each file chooses or allows."""
    by_role: dict[str, list[tuple[Decision, Pick]]] = defaultdict(list)
    by_technology: dict[str, list[tuple[Decision, Mention]]] = defaultdict(list)
    for row, reading in readings.items():
        for pick in picks_of(reading, catalog):
            if is_everywhere(pick.scope):
                by_role[pick.role].append((row, pick))
                by_technology[pick.technology].append((row, pick.mention))
    for role, picks in by_role.items():
        for (row, pick), (other_row, other) in permutations(picks, 2):
            either_allows = pick.technology in taken[other_row.path] or other.technology in taken[row.path]
            if _differ_in_version(pick, other) or (
                not either_allows and _compete(pick, other, role, catalog)
            ):
                yield (row, pick.mention), (other_row, other.mention)
    for row, reading in readings.items():
        for mention in reading.mentions:
            if mention.stance != "rejected" or not mention.bare or mention.scope.text:
                continue
            for technology in mention.technologies:
                for choice in by_technology[technology]:
                    yield choice, (row, mention)


def _differ_in_version(pick: Pick, other: Pick) -> bool:
    versions = (pick.mention.version, other.mention.version)
    if pick.technology != other.technology or not all(versions) or "+" in "".join(versions):
        return False
    return versions[0].partition(".")[0] != versions[1].partition(".")[0]


def _compete(pick: Pick, other: Pick, role: str, catalog: Catalog) -> bool:
    if catalog.categories[role].spans_ecosystems:
        return True
    ecosystems = catalog.technology(pick.technology).ecosystems
    return not set(ecosystems).isdisjoint(catalog.technology(other.technology).ecosystems)


def _may_contradict(row: Decision, other: Decision) -> bool:
    if row.path == other.path or "habit" in (row.framing, other.framing):
        return False
    if not any(side.binds or side.origin.is_discovered for side in (row, other)):
        return False
    return binds_all_of(row, other) or binds_all_of(other, row)


def _strength(row: Decision, rank: int) -> tuple[int, bool, int, bool, bool]:
    origin = row.origin
    depth = len(origin.folder.split("/")) if origin.folder else 0
    has_globs = bool(row.binds) and row.binds != (f"/{origin.folder}/",)
    return -rank, origin.authority == "plan", depth, has_globs, origin.authority == "record"


def _without(peer: Reading, weaker: Side) -> Reading:
    """A peer that no longer allows what its file lost."""
    if peer.decision.path != weaker.row.path:
        return peer
    lost = [
        mention for mention in peer.mentions if set(mention.technologies) & {*weaker.mention.technologies}
    ]
    return _only_mentioning(peer, lost)


def _yielded(reading: Reading, lost: Sequence[Mention]) -> Reading:
    """Rules may be read from the words of a ban, so its whole statement gives way."""
    bans = [mention for mention in lost if mention.stance == "rejected"]
    deciding = [statement for statement in reading.statements if set(bans).isdisjoint(statement.mentions)]
    return _only_mentioning(only_deciding(reading, deciding), lost)


def _only_mentioning(reading: Reading, lost: Sequence[Mention]) -> Reading:
    statements = []
    for statement in reading.statements:
        mentions = []
        for mention in statement.mentions:
            mentions.append(mention._replace(stance="mentioned") if mention in lost else mention)
        statements.append(statement._replace(mentions=tuple(mentions)))
    return reading._replace(statements=tuple(statements))
