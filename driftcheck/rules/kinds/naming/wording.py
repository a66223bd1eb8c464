"""Pairs each style that a row names with the things that it is for."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import stems
from driftcheck.wording.model import Reading
from driftcheck.wording.spans import clause_at

_LONGEST_PHRASE = 4
_MEANS = {
    "identifiers": ("functions", "variables"),
    "database": ("tables", "columns"),
    "unchecked": (),
}

_TYPES = r"(?i:class|type|struct|component|module|interface|enum)\w*"
_CAPITAL_CAMEL = rf"\bCamelCase (?:for )?{_TYPES}|{_TYPES}\W+(?:\w+ )?CamelCase"


class Wanted(NamedTuple):
    target: str
    style: str
    ecosystems: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()


class _Term(NamedTuple):
    role: str  # style, target, language, break, filler or unknown
    name: str = ""
    offset: int = 0


def wanted_styles(reading: Reading) -> list[Wanted]:
    decision = reading.decision
    subject = decision.subject if decision.subject != decision.choice else ""
    about_naming = not set(stems(subject)).isdisjoint(vocabulary("naming")["subjects"])
    # Examples stand in backticks or after "e.g.", and their words are no targets.
    text = re.sub(r"`[^`]*`|\b(?:e\.g\.|like|such as) [^;)]*", _blank_unless_style, decision.wording)
    # Spelled with a capital and said of types, it means what it shows. The length stays, for the offsets.
    text = re.sub(_CAPITAL_CAMEL, lambda found: found[0].replace("CamelCase", "CapWords "), text)
    wanted = []
    for sentence in re.finditer(r"(?:[^;.\n|]|\.(?=\S))+", text):
        terms = _terms(sentence[0], sentence.start())
        for style, others in _groups(terms):
            clause = clause_at(reading, style.offset)
            if clause.stance not in ("chosen", "allowed") or (
                clause.scope.tests and not clause.scope.outside
            ):
                continue
            said = _terms(subject, 0)
            languages = [each.name for each in others + said if each.role == "language"]
            paths = () if clause.scope.outside else clause.scope.paths or reading.scope.paths
            for target in _targets_meant(others, said, style.name, about_naming):
                wanted.append(Wanted(target, style.name, tuple(dict.fromkeys(languages)), paths))
    return wanted + (list(_presets(reading)) if not wanted and {"naming", "name"} & {*stems(subject)} else [])


def _blank_unless_style(found: re.Match[str]) -> str:
    role = _phrases().get(stems(found[0].partition(".")[0]), ("", ""))[0]
    return found[0].partition(".")[0].ljust(len(found[0])) if role == "style" else " " * len(found[0])


def _presets(reading: Reading) -> Iterator[Wanted]:
    for preset in vocabulary("naming")["presets"]:
        found = re.search(
            "|".join(preset["phrases"]), reading.decision.wording.replace("-", " "), re.IGNORECASE
        )
        if found and clause_at(reading, found.start()).stance == "chosen":
            yield from (
                Wanted(target, style, (preset["ecosystem"],))
                for target, style in preset["conventions"].items()
            )


@cache
def _phrases() -> dict[tuple[str, ...], tuple[str, str]]:
    known = vocabulary("naming")
    return {
        **{stems(word): ("filler", "") for word in known["filler"]},
        **{stems(word): ("language", name) for word, name in ecosystem_words().items()},
        **{stems(each): ("target", name) for name, phrases in known["targets"].items() for each in phrases},
        **{
            stems(each): ("style", name)
            for name, style in known["styles"].items()
            for each in style["phrases"]
        },
    }


def _terms(text: str, start: int) -> list[_Term]:
    words = list(re.finditer(r"[^\W_]+#?|[,/&+:()]|\b(?:and|or)\b", text))
    terms, at = [], 0
    while at < len(words):
        term, taken = _Term("unknown" if words[at][0][0].isalnum() else "break", words[at][0]), 1
        for length in range(1, _LONGEST_PHRASE + 1):
            run = [each[0] for each in words[at : at + length]]
            if len(run) == length and all(word[0].isalnum() for word in run):
                known = _phrases().get(stems(" ".join(run)))
                term, taken = (_Term(*known), length) if known else (term, taken)
        if words[at][0].lower() in ("and", "or"):
            term = _Term("break", words[at][0].lower())
        terms.append(term._replace(offset=start + words[at].start()))
        at += taken
    return terms


def _groups(terms: list[_Term]) -> Iterator[tuple[_Term, list[_Term]]]:
    """Each style with its words, which stand on the same side of it throughout a sentence."""
    places = [at for at, term in enumerate(terms) if term.role == "style"]
    if not places:
        return
    opening = terms[: places[0]]
    ends_in_style = all(term.role != "target" for term in terms[places[-1] :])
    precede = any(term.role in ("target", "language") for term in opening) and ends_in_style
    for before, at, after in zip([-1, *places], places, [*places[1:], len(terms)], strict=False):
        words = terms[before + 1 : at] if precede else terms[at + 1 : after]
        if precede and after == len(terms):
            words += [term for term in terms[at:] if term.role == "language"]
        if not precede and at == places[0]:
            # "Serde renames keys to camelCase for classes" is about something else.
            words = [*opening, _Term("break", ","), *words]
        yield terms[at], words


def _targets_meant(words: list[_Term], subject: list[_Term], style: str, about_naming: bool) -> list[str]:
    named, by_subject = _targets(words), _targets(subject)
    if "files" in by_subject:
        files = {"components": "component files", "modules": "files", "identifiers": "files"}
        named = [
            files.get(each, each if "file" in each or each == "folders" else "unchecked") for each in named
        ]
    elif by_subject == ["unchecked"] and not about_naming:
        return []
    if not named and not any(term.role == "unknown" for term in words[:2]):
        unsaid = about_naming and not by_subject and style in ("snake_case", "camelCase")
        named = ["identifiers"] if unsaid else by_subject
    return [target for each in named for target in _MEANS.get(each, (each,))]


def _targets(terms: list[_Term]) -> list[str]:
    """The target of each part between breaks. A narrowed one, "CSS classes", is unchecked."""
    targets = []
    part: list[_Term] = []
    for term in [*terms, _Term("break")]:
        if term.role != "break":
            part += [term] if term.role in ("target", "unknown") else []
            continue
        names = [each.name if each.role == "target" else "" for each in part]
        part = []
        if len(names) == 2 and names[0] != names[1]:
            pairs = {
                ("files", "components"): "component files",
                ("files", "other files"): "other files",
                ("database", "tables"): "tables",
                ("database", "columns"): "columns",
                ("tables", "columns"): "columns",
                ("functions", "components"): "components",
                ("unchecked", "routes"): "routes",
            }
            names = [pairs.get((names[0], names[1]), "unchecked")] if any(names) else []
        if any(names):
            targets.append(names[0] if len(set(names)) == 1 else "unchecked")
    return targets
