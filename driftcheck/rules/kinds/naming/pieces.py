"""Cuts a sentence about naming into styles, targets and languages, and finds the targets of each style."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Span, Statement, Word
from driftcheck.wording.words import split_word, stems_of

KIND = "naming"


class Piece(NamedTuple):
    role: str  # style, target, language, break, filler or unknown
    name: str = ""
    offset: int = 0
    end: int = 0

    @property
    def span(self) -> Span:
        return self.offset, self.end


@cache
def known_phrases() -> tuple[tuple[str, str], ...]:
    known = vocabulary(KIND)
    phrases = []
    for name, spellings in known["targets"].items():
        phrases += [(phrase, f"target:{name}") for phrase in spellings]
    for name, style in known["styles"].items():
        phrases += [(phrase, f"style:{name}") for phrase in style["phrases"]]
    for number, preset in enumerate(known["presets"]):
        phrases += [(phrase, f"preset:{number}") for phrase in preset["phrases"]]
    return tuple(phrases)


def sentences_of(reading: Reading) -> list[list[Piece]]:
    """The pieces of each sentence, with its brackets, since those may hold a style's targets."""
    subject = pieces_of(reading.subject_words)
    sentences: dict[int, list[Piece]] = {}
    for statement in reading.statements:
        if statement.words:
            start, end = statement.words[0].start, statement.words[-1].end
            pieces = [
                Piece("break", offset=start - 1),
                *_own_pieces(statement, subject),
                Piece("break", offset=end),
            ]
            sentences.setdefault(statement.sentence, []).extend(pieces)
    return [sorted(pieces, key=lambda piece: piece.offset)[1:] for pieces in sentences.values()]


def _own_pieces(statement: Statement, subject: list[Piece]) -> list[Piece]:
    pieces = pieces_of(statement.words)
    targets = [one.name for one in pieces if one.role == "target"] or _targets(subject)
    is_about_types = any(target in vocabulary(KIND)["capitalised"] for target in targets)
    capitals = {word.start for word in statement.words if word.text == "CamelCase"}
    for index, piece in enumerate(pieces):
        # Spelled with a capital and said of types, it means what it shows.
        if is_about_types and piece.role == "style" and piece.offset in capitals:
            pieces[index] = piece._replace(name="PascalCase")
    return pieces


def pieces_of(words: Sequence[Word]) -> list[Piece]:
    pieces = []
    for term in terms_of(_plain_words(words), KIND, known_phrases()):
        if term.concept == "example":
            break
        pieces.append(_piece(term))
    return pieces


def _piece(term: Term) -> Piece:
    role, _, name = term.concept.partition(":")
    offset, end = term.words[0].start, term.words[-1].end
    if role in ("style", "target"):
        return Piece(role, name, offset, end)
    if role == "language":
        return Piece(role, ecosystem_words().get(term.text.lower(), ""), offset, end)
    if role in ("and", "comma", "colon"):
        return Piece("break", offset=offset)
    if role in ("filler", "only", "preset", "name"):
        return Piece("filler", role, offset, end)
    return Piece("unknown", offset=offset)


@cache
def _style_phrases() -> set[tuple[str, ...]]:
    return {stems_of(phrase) for phrase, concept in known_phrases() if concept.startswith("style")}


def _plain_words(words: Sequence[Word]) -> list[Word]:
    """With "files/folders" as a list, and a style in backticks as a word. Other code is only an example."""
    plain = []
    for word in words:
        first = stems_of(word.text.partition(".")[0])
        if first in _style_phrases():
            plain.append(word._replace(stems=first))
        elif word.stems and "/" in word.text[1:]:
            plain += split_word(word, re.split("(/)", word.text))
        else:
            plain.append(word)
    return plain


def styles_with_words(pieces: list[Piece]) -> Iterator[tuple[Piece, list[Piece]]]:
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
            words = [*opening, Piece("break"), *pieces[at + 1 : after]]
        else:
            words = pieces[at + 1 : after]
        yield pieces[at], words


def targets_meant(words: list[Piece], subject: list[Piece], style: str, about_naming: bool) -> list[str]:
    known = vocabulary(KIND)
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


def _targets(pieces: list[Piece]) -> list[str]:
    """The target of each stretch between breaks. A narrowed one, "CSS classes", is unchecked."""
    targets = []
    names: list[str] = []
    for piece in [*pieces, Piece("break")]:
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
    return str(vocabulary(KIND)["pairs"].get(" + ".join(names), "unchecked"))
