"""Reads words as the concepts of `conventions/words.yaml`, and tells paths from other names."""

import re
from collections.abc import Sequence
from functools import cache

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.cues import words as cue_words
from driftcheck.wording.meaning import Term, subject_of, terms_of
from driftcheck.wording.model import Reading, Word
from driftcheck.wording.words import split_word, stems_of

KIND = "conventions"
_IN = ("in", "in_tests", "in_product", "in_library")


@cache
def concept_class(name: str) -> frozenset[str]:
    return frozenset(vocabulary(KIND)["classes"][name])


def read_terms(words: Sequence[Word]) -> list[Term]:
    return sharpened(terms_of(prepared(words), KIND))


def subject_terms(reading: Reading) -> tuple[Term, ...]:
    phrase = subject_of(reading._replace(subject_words=prepared(reading.subject_words)), KIND)
    return tuple(sharpened([term for term in phrase.terms if term.concept != "work"]))


def prepared(words: Sequence[Word]) -> tuple[Word, ...]:
    """With stems for the code that the vocabulary knows, none for paths, and "300-line" as two words."""
    found = []
    for word in words:
        amount = re.fullmatch(r"(\d+)-?([a-zA-Z]{3,})", word.text)
        if word.literal and (code := _as_known_code(word)).stems:
            found.append(code)
        elif word.literal or is_path_name(word):
            found.append(word._replace(stems=()))
        elif amount:
            found += split_word(word, amount.groups())
        elif re.fullmatch(r"[A-Za-z]{3,}(/[A-Za-z]{3,})+", word.text):  # "keys/secrets"
            found += split_word(word, re.split("(/)", word.text))
        else:
            found.append(word)
    return tuple(found)


def is_path_name(word: Word) -> bool:
    text = word.text
    if not re.fullmatch(r"[\w./*<>{},\[\]-]+", text) or not re.search(r"[A-Za-z]", text):
        return False
    if text.startswith("/") and (not text.endswith("/") or text.startswith("/api")):
        return False
    if text.endswith(("/", "/*", "/**")) or text in concept_class("file_names"):
        return True
    suffix = suffix_of(text)
    if "/" in text:
        if suffix or text.partition("/")[0] in concept_class("folders"):
            return True
        return word.literal and not word.technologies
    if word.technologies and not word.literal:
        return False
    if text.startswith(".") and text.count(".") == 1:
        return False
    is_known = suffix in cue_words("suffixes") | concept_class("suffixes") or bool(language_of(text).name)
    return is_known and suffix not in concept_class("unsure_suffixes")


def sharpened(terms: Sequence[Term]) -> list[Term]:
    """With the concepts that depend on a word's form or on its neighbours."""
    found = []
    for position, term in enumerate(terms):
        following = terms[position + 1].concept if position + 1 < len(terms) else "and"
        previous = terms[position - 1].text.lower() if position else ""
        word = term.words[0]
        if term.concept == "name" and (is_path_name(word) or _is_folder(word, following)):
            term = term._replace(concept="path")
        elif term.text == "any" and following in ("and", "type", "cast", *_IN):
            term = term._replace(concept="any_type")
        elif term.text == "Any" and position and following in ("and", "type", "in"):
            term = term._replace(concept="python_any")
        elif previous in vocabulary(KIND)["not_after"].get(term.concept, ()):
            term = term._replace(concept="unknown")
        elif term.concept == "over" and following != "number":
            term = term._replace(concept="rather")
        elif language_named(term.text) and not (word.literal and term.text.islower()):  # not `python`
            term = term._replace(concept="language")
        if term.concept != "filler":
            found.append(term)
    return found


def language_named(text: str) -> str:
    """The language of this name, or nothing. A short name needs its capital, since "go" is a word."""
    for name, language in implementation_languages().items():
        for spelling in (name, *language.aka):
            if text == spelling or (len(text) > 3 and text.lower() == spelling.lower()):
                return name
    return ""


def _is_folder(word: Word, following: str) -> bool:
    return following == "folder" and bool(re.fullmatch(r"[\w.-]+", word.text))


def _as_known_code(word: Word) -> Word:
    """A word in backticks, with stems if the vocabulary has a concept for that code."""
    known = vocabulary(KIND)
    spelling = word.text.removeprefix("@").removesuffix("()").removesuffix(":")
    for concept in (*known["code"], *known["shapes"]):
        shape = known["shapes"].get(concept)
        if spelling in known["code"].get(concept, ()) or (shape and re.fullmatch(shape, spelling)):
            return word._replace(stems=stems_of(known["concepts"][concept][0].replace("~", "")))
    if is_path_name(word):
        return word
    as_phrase = word._replace(stems=stems_of(word.text))
    terms = terms_of([as_phrase], KIND)
    if len(terms) == 1 and terms[0].concept in concept_class("written_as_code"):
        return as_phrase
    return word
