"""Pairs each style that a row names with the things that it is for."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.naming.rule import Convention
from driftcheck.rules.model import Context, Derived
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Scope, Span, Statement, Word
from driftcheck.wording.words import stems_of

_KIND = "naming"


class _Wanted(NamedTuple):
    target: str
    style: str
    ecosystems: tuple[str, ...] = ()
    scope: Scope = Scope()


class _Piece(NamedTuple):
    role: str  # style, target, language, break, filler or unknown
    name: str = ""
    offset: int = 0
    end: int = 0

    @property
    def span(self) -> Span:
        return self.offset, self.end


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
        rules.append(Convention(key.target, tuple(own), key.ecosystems, key.scope, allowed))
    spans = _spans_read(reading)
    return Derived(rules, spans={rule: spans.get(rule.styles[0], spans[""]) for rule in rules})


def _spans_read(reading: Reading) -> dict[str, list[Span]]:
    """By style, the words for it and for the targets that are checked. A preset's are under no name."""
    spans: dict[str, list[Span]] = {"": []}
    for pieces in _sentences(reading):
        spans[""] += [piece.span for piece in pieces if piece.name == "preset"]
        for style, others in _groups(pieces):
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
    targets = (key.target, *vocabulary(_KIND)["within"].get(key.target, ()))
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
    about_naming = not subject_stems.isdisjoint(vocabulary(_KIND)["subjects"])
    subject = _pieces(reading.subject_words)
    wanted = []
    for pieces in _sentences(reading):
        for style, others in _groups(pieces):
            clause = reading.clause_at(style.offset)
            is_for_tests = clause.scope.tests and not clause.scope.outside
            if clause.stance not in ("chosen", "allowed") or is_for_tests:
                continue
            languages = tuple(dict.fromkeys(one.name for one in others + subject if one.role == "language"))
            scope = next((one for one in (clause.scope, reading.scope) if one.paths), Scope())
            for target in _targets_meant(others, subject, style.name, about_naming):
                wanted.append(_Wanted(target, style.name, languages, scope))
    if not wanted and not subject_stems.isdisjoint(("naming", "name")):
        return list(_presets(reading))
    return wanted


def _presets(reading: Reading) -> Iterator[_Wanted]:
    for statement in reading.statements:
        for term in terms_of(statement.words, _KIND, _phrases()):
            role, _, number = term.concept.partition(":")
            if role == "preset" and reading.clause_at(term.words[0].start).stance == "chosen":
                preset = vocabulary(_KIND)["presets"][int(number)]
                for target, style in preset["conventions"].items():
                    yield _Wanted(target, style, (preset["ecosystem"],))


@cache
def _phrases() -> tuple[tuple[str, str], ...]:
    known = vocabulary(_KIND)
    phrases = []
    for name, spellings in known["targets"].items():
        phrases += [(phrase, f"target:{name}") for phrase in spellings]
    for name, style in known["styles"].items():
        phrases += [(phrase, f"style:{name}") for phrase in style["phrases"]]
    for number, preset in enumerate(known["presets"]):
        phrases += [(phrase, f"preset:{number}") for phrase in preset["phrases"]]
    return tuple(phrases)


def _sentences(reading: Reading) -> list[list[_Piece]]:
    """A style's targets may be in its brackets, so a sentence is read as one, with breaks in it."""
    subject = _pieces(reading.subject_words)
    sentences: dict[int, list[_Piece]] = {}
    for statement in reading.statements:
        if statement.words:
            start, end = statement.words[0].start, statement.words[-1].end
            pieces = [
                _Piece("break", offset=start - 1),
                *_own_pieces(statement, subject),
                _Piece("break", offset=end),
            ]
            sentences.setdefault(statement.sentence, []).extend(pieces)
    return [sorted(pieces, key=lambda piece: piece.offset)[1:] for pieces in sentences.values()]


def _own_pieces(statement: Statement, subject: list[_Piece]) -> list[_Piece]:
    pieces = _pieces(statement.words)
    targets = [one.name for one in pieces if one.role == "target"] or _targets(subject)
    is_about_types = any(target in vocabulary(_KIND)["capitalised"] for target in targets)
    capitals = {word.start for word in statement.words if word.text == "CamelCase"}
    for index, piece in enumerate(pieces):
        # Spelled with a capital and said of types, it means what it shows.
        if is_about_types and piece.role == "style" and piece.offset in capitals:
            pieces[index] = piece._replace(name="PascalCase")
    return pieces


def _pieces(words: Sequence[Word]) -> list[_Piece]:
    pieces = []
    for term in terms_of(_plain_words(words), _KIND, _phrases()):
        if term.concept == "example":
            break
        pieces.append(_piece(term))
    return pieces


def _piece(term: Term) -> _Piece:
    role, _, name = term.concept.partition(":")
    offset, end = term.words[0].start, term.words[-1].end
    if role in ("style", "target"):
        return _Piece(role, name, offset, end)
    if role == "language":
        return _Piece(role, ecosystem_words().get(term.text.lower(), ""), offset, end)
    if role in ("and", "comma", "colon"):
        return _Piece("break", offset=offset)
    if role in ("filler", "only", "preset", "name"):
        return _Piece("filler", role, offset, end)
    return _Piece("unknown", offset=offset)


@cache
def _style_phrases() -> set[tuple[str, ...]]:
    return {stems_of(phrase) for phrase, concept in _phrases() if concept.startswith("style")}


def _plain_words(words: Sequence[Word]) -> list[Word]:
    """With "files/folders" as a list, and a style in backticks as a word. Other code is only an example."""
    plain = []
    for word in words:
        first = stems_of(word.text.partition(".")[0])
        if first in _style_phrases():
            plain.append(word._replace(stems=first))
        elif word.stems and "/" in word.text[1:]:
            plain += [word._replace(text=part, stems=stems_of(part)) for part in re.split("(/)", word.text)]
        else:
            plain.append(word)
    return plain


def _groups(pieces: list[_Piece]) -> Iterator[tuple[_Piece, list[_Piece]]]:
    """Each style with its words, which stand on the same side of it throughout a sentence."""
    places = [index for index, piece in enumerate(pieces) if piece.role == "style"]
    if not places:
        return
    opening = pieces[: places[0]]
    ends_in_style = all(piece.role != "target" for piece in pieces[places[-1] :])
    targets_lead = ends_in_style and any(piece.role in ("target", "language") for piece in opening)
    if ends_in_style and len(places) > 1 and opening and opening[-1].role != "break":
        # "Slices are kebab-case, types PascalCase": what comes first is a target that is not checked.
        targets_lead = targets_lead or any(piece.role == "unknown" for piece in opening)
    for before, at, after in zip([-1, *places], places, [*places[1:], len(pieces)], strict=False):
        if targets_lead:
            words = pieces[before + 1 : at]
            if after == len(pieces):
                words += [piece for piece in pieces[at:] if piece.role == "language"]
        elif at == places[0]:
            # "Serde renames keys to camelCase for classes" is about something else.
            words = [*opening, _Piece("break"), *pieces[at + 1 : after]]
        else:
            words = pieces[at + 1 : after]
        yield pieces[at], words


def _targets_meant(words: list[_Piece], subject: list[_Piece], style: str, about_naming: bool) -> list[str]:
    known = vocabulary(_KIND)
    named, by_subject = _targets(words), _targets(subject)
    if "files" in by_subject:
        named = [known["under_files"].get(target, "unchecked") for target in named]
    elif by_subject == ["components"] and named == ["functions"]:
        named = by_subject
    elif by_subject == ["components"] and "files" in named:
        named = ["component files" if target == "files" else target for target in named]
    elif by_subject == ["unchecked"] and not about_naming:
        return []
    if not named and not any(piece.role == "unknown" for piece in words[:2]):
        named = by_subject
        if about_naming and not by_subject and style in known["styles_of_identifiers"]:
            named = ["identifiers"]
    return [meant for target in named for meant in known["stands_for"].get(target, (target,))]


def _targets(pieces: list[_Piece]) -> list[str]:
    """The target of each stretch between breaks. A narrowed one, "CSS classes", is unchecked."""
    targets = []
    names: list[str] = []
    for piece in [*pieces, _Piece("break")]:
        if piece.role in ("target", "unknown"):
            names.append(piece.name)
        elif piece.role == "break":
            if any(names):
                targets.append(_combined(names))
            names = []
    return targets


def _combined(names: list[str]) -> str:
    if len(set(names)) == 1:
        return names[0]
    return str(vocabulary(_KIND)["pairs"].get(" + ".join(names), "unchecked"))
