"""Looks for the cue words of `layouts.yaml` in headers, headings and sentences."""

import re
import unicodedata
from functools import cache, lru_cache

from driftcheck.basics.text import plain
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.catalog.names import stems

_ASIDE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_VERSION = re.compile(r"\s+[v^~>=]*\d[\w.+]*$")
_LONGEST_NAME = 3  # words
_FIRST_UNSPACED_SCRIPT = "\u1100"
# "Why this one" is a rationale, but "Decision owner" is no decision.
_NAMED_BY_FIRST_WORD = ("rationale", "rejected", "revisit", "version", "status", "date")
_NAMED_BY_LAST_WORD = (*_NAMED_BY_FIRST_WORD, "choice", "technology", "subject", "decision", "id")


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The words alone, without case or accents."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(character for character in decomposed if not unicodedata.combining(character))
    return plain(text)


def without_asides(text: str) -> str:
    return _ASIDE.sub(" ", text).strip()


def asides(text: str) -> list[str]:
    """What the text has in brackets."""
    return [aside[1:-1] for aside in _ASIDE.findall(text)]


@cache
def phrases(name: str) -> tuple[str, ...]:
    """The list called `group.key`, longest phrase first."""
    group, key = name.split(".")
    return tuple(sorted(map(folded, vocabulary("layouts")[group][key].split(",")), key=len, reverse=True))


def is_one_of(text: str, name: str) -> bool:
    return folded(text) in phrases(name)


def contains(text: str, name: str) -> bool:
    padded = f" {folded(text)} "
    return any(f"{_edge(phrase)}{phrase}{_edge(phrase)}" in padded for phrase in phrases(name))


def opening(text: str, name: str) -> str:
    """The longest phrase of the list that the text opens with, if any."""
    padded = folded(text) + " "
    for phrase in phrases(name):
        if padded.startswith(phrase) and padded.startswith(phrase + _edge(phrase)):
            return phrase
    return ""


def ends_with(text: str, name: str) -> bool:
    padded = " " + folded(text)
    return any(padded.endswith(_edge(phrase) + phrase) for phrase in phrases(name))


def field_role(label: str) -> str:
    """What a label stands for: a key of `names`, or nothing."""
    return _roles().get(folded(without_asides(label)), "")


def column_role(header: str) -> str:
    """Like `field_role`, but a header may add a word or two: "Current technology", "Area / topic"."""
    if header.strip() in ("#", "№"):
        return "id"
    for label in (header, *re.split(r"/|&|\band\b", without_asides(header))):
        if role := field_role(label):
            return role
    words = folded(without_asides(header)).split()
    if not 1 < len(words) <= 4:
        return ""
    first = _roles().get(words[0], "")
    if first in _NAMED_BY_FIRST_WORD:
        return first
    last = _roles().get(words[-1], "")
    if last in _NAMED_BY_LAST_WORD and len(words) == 2:
        return last
    return ""


def is_technology(text: str) -> bool:
    """Whether the text is just the name of a technology, or of several, with any version."""
    for name in _names_in(text):
        if not built_in_catalog().spelled(name) and not is_one_of(name, "words.languages"):
            return False
        # "Logging" and "HTTP client" are packages too, but here they name a topic.
        if folded(name) in _topics():
            return False
    return True


def opening_technology(text: str) -> str:
    """The longest name of a technology that the text opens with, if any."""
    words = text.split()
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = " ".join(words[:length]).rstrip(",.:;")
        if is_technology(name):
            return name
    return ""


def surely_opens_with_technology(text: str, topic: str = "") -> bool:
    """Whether the opening technology fits the topic or, with no topic, has a name that is no English word."""
    catalog = built_in_catalog()
    name = _names_in(opening_technology(text))[0]
    roles = set(catalog.categories_called("subjects", stems(without_asides(topic))))
    for spelling in catalog.spelled(name):
        if roles.intersection(catalog.technology(spelling.technology).roles):
            return True
        if not topic and not spelling.is_word:
            return True
    return False


def is_topic(text: str) -> bool:
    """Whether the text is just the name of a role, such as "State management"."""
    return folded(without_asides(text)) in _topics()


def _names_in(text: str) -> list[str]:
    """The items of a list such as "React 19 + Vite", without their versions."""
    items = re.split(r"\s[+&/]\s|,\s", without_asides(text).replace("`", ""))
    return [_VERSION.sub("", item.strip()) for item in items]


def _edge(phrase: str) -> str:
    """What must stand beside the phrase in a text: a space, unless its script is written without them."""
    return " " if phrase < _FIRST_UNSPACED_SCRIPT else ""


@cache
def _roles() -> dict[str, str]:
    roles = {}
    for role in vocabulary("layouts")["names"]:
        for phrase in phrases(f"names.{role}"):
            roles[phrase] = role
    return roles


@cache
def _topics() -> frozenset[str]:
    names: list[str] = []
    for category in built_in_catalog().categories.values():
        names += [category.label, *category.subjects]
    return frozenset(map(folded, names))
