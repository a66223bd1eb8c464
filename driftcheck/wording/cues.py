"""The cue words of cues.yaml, indexed for look-up."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.tokens import Token

_LONGEST = 5


class Cue(NamedTuple):
    """What a phrase can do. One may both lead and trail: "fallback requests", "requests (fallback)"."""

    leading: str = ""
    trailing: str = ""
    joiners: str = ""


@cache
def _index() -> dict[str, Cue]:
    roles: dict[str, dict[str, str]] = {}
    for group in Cue._fields:
        for role, phrases in vocabulary("cues")[group].items():
            for phrase in phrases:
                # Chinese and Japanese characters are tokens of their own.
                if "\u3040" <= phrase[0] <= "\u9fff":
                    phrase = " ".join(phrase)
                roles.setdefault(phrase, {})[group] = role
    return {key: Cue(**found) for key, found in roles.items()}


def cue_at(tokens: Sequence[Token], at: int) -> tuple[Cue, int] | None:
    """The longest cue that starts here, and how many tokens it takes."""
    keys = [token.key for token in tokens[at : at + _LONGEST]]
    for length in range(len(keys), 0, -1):
        if cue := _index().get(" ".join(keys[:length])):
            return cue, length
    return None


@cache
def words(*path: str) -> frozenset[str]:
    """One of the plain lists, such as `words("scopes", "tests")`."""
    found = vocabulary("cues")
    for key in path:
        found = found[key]
    return frozenset(found)


def has_file_suffix(name: str) -> bool:
    _, dot, suffix = name.rpartition(".")
    return bool(dot) and suffix in words("suffixes")


def ecosystems_among(keys: Iterable[str]) -> tuple[str, ...]:
    """The ecosystems that these lower-case words name."""
    known = ecosystem_words()
    return tuple(dict.fromkeys(known[key] for key in keys if key in known))


@cache
def area_words() -> dict[str, str]:
    """For each word for a part of a project, that part: "webapp" is the frontend."""
    areas: dict[str, str] = {}
    for area, spellings in vocabulary("cues")["scopes"]["areas"].items():
        areas |= dict.fromkeys(spellings, area)
    return areas
