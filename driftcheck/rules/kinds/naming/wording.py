"""Turns the styles that a row names into rules."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.naming.pieces import (
    KIND,
    known_phrases,
    pieces_of,
    sentences_of,
    styles_with_words,
    targets_meant,
)
from driftcheck.rules.kinds.naming.rule import NamingRule
from driftcheck.rules.model import Context, Derived
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.meaning import terms_of
from driftcheck.wording.model import TAKEN, Reading, Scope, Span


class _Wanted(NamedTuple):
    target: str
    style: str
    ecosystems: tuple[str, ...] = ()
    scope: Scope = Scope()


def naming_rules(reading: Reading, context: Context) -> Derived:
    wanted = _wanted_styles(reading)
    if not wanted:
        return Derived()
    everyone = _wanted_by_any(context.peers)
    styles: dict[_Wanted, list[str]] = {}
    for one in dict.fromkeys(wanted):
        styles.setdefault(one._replace(style=""), []).append(one.style)
    rules = []
    for key, own in styles.items():
        allowed = _allowed_elsewhere(key, own, everyone)
        rules.append(NamingRule(key.target, tuple(own), key.ecosystems, key.scope, allowed))
    spans = _spans_read(reading)
    return Derived(rules, spans={rule: spans.get(rule.styles[0], spans[""]) for rule in rules})


def _spans_read(reading: Reading) -> dict[str, list[Span]]:
    """By style, the words for it and for the targets that are checked. A preset's are under no name."""
    spans: dict[str, list[Span]] = {"": []}
    for pieces in sentences_of(reading):
        spans[""] += [piece.span for piece in pieces if piece.name == "preset"]
        for style, others in styles_with_words(pieces):
            read = [piece for piece in others if piece.role != "unknown" and piece.name != "unchecked"]
            spans.setdefault(style.name, []).extend(piece.span for piece in (style, *read))
    return spans


@once_for_peers
def _wanted_by_any(peers: Peers) -> list[_Wanted]:
    return list(dict.fromkeys(one for peer in peers for one in _wanted_styles(peer)))


def _allowed_elsewhere(
    key: _Wanted, styles: list[str], everyone: list[_Wanted]
) -> tuple[tuple[str, str], ...]:
    """The other styles that this or another row gives to some of the same names."""
    targets = (key.target, *vocabulary(KIND)["within"].get(key.target, ()))
    allowed = []
    for other in everyone:
        if other.target not in targets or other.style in styles or (other.scope.paths and key.scope.paths):
            continue
        if other.ecosystems:
            allowed += [(ecosystem, other.style) for ecosystem in other.ecosystems]
        elif not key.ecosystems:
            allowed.append(("", other.style))
    return tuple(dict.fromkeys(allowed))


def _wanted_styles(reading: Reading) -> list[_Wanted]:
    subject_stems = {stem for word in reading.subject_words for stem in word.stems}
    about_naming = not subject_stems.isdisjoint(vocabulary(KIND)["subjects"])
    subject = pieces_of(reading.subject_words)
    wanted = []
    for pieces in sentences_of(reading):
        for style, others in styles_with_words(pieces):
            clause = reading.clause_at(style.offset)
            if clause.stance not in TAKEN or clause.scope.is_for_tests:
                continue
            languages = tuple(dict.fromkeys(one.name for one in others + subject if one.role == "language"))
            scope = next((one for one in (clause.scope, reading.scope) if one.paths), Scope())
            for target in targets_meant(others, subject, style.name, about_naming):
                wanted.append(_Wanted(target, style.name, languages, scope))
    if not wanted and not subject_stems.isdisjoint(vocabulary(KIND)["preset_subjects"]):
        return list(_presets(reading))
    return wanted


def _presets(reading: Reading) -> Iterator[_Wanted]:
    for statement in reading.statements:
        for term in terms_of(statement.words, KIND, known_phrases()):
            role, _, number = term.concept.partition(":")
            if role == "preset" and reading.clause_at(term.words[0].start).stance == "chosen":
                preset = vocabulary(KIND)["presets"][int(number)]
                for target, style in preset["conventions"].items():
                    yield _Wanted(target, style, (preset["ecosystem"],))
