"""Which of the catalogue's roles a phrase names."""

from collections.abc import Iterable

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import words as cue_words

_LONGEST = 8


def roles_named(subject: str, catalog: Catalog) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The categories that a subject names, and those that it only hints at."""
    words = stems(subject)
    roles: list[str] = []
    hints: list[str] = []
    for found in _occurrences(words, catalog, "hints").values():
        hints += found
    named = _occurrences(words, catalog, "subjects")
    for span, found in named.items():
        # "Database driver" names the driver, and leaves the database as a hint.
        hints += found
        if _outermost(span, named):
            roles += found
    return tuple(dict.fromkeys(roles)), tuple(role for role in dict.fromkeys(hints) if role not in roles)


def roles_of(technologies: Iterable[str], catalog: Catalog) -> list[str]:
    """Every role for which one of the technologies can be chosen."""
    return [role for name in technologies for role in catalog.technology(name).roles]


def words_beside_roles(subject: str, catalog: Catalog) -> list[str]:
    """What a subject says besides naming roles. Beside another role, "CLI" is a part of the project."""
    words = stems(subject)
    spans = _occurrences(words, catalog, "subjects")
    naming: set[int] = set()
    for start, end in spans:
        if len(spans) == 1 or " ".join(words[start:end]) not in cue_words("roles_that_are_areas"):
            naming.update(range(start, end))
    return [word for position, word in enumerate(words) if position not in naming]


def categories_banned_by(phrase: str, catalog: Catalog) -> tuple[str, ...]:
    return catalog.categories_called("bans", stems(phrase))


def _occurrences(
    words: tuple[str, ...], catalog: Catalog, field: str
) -> dict[tuple[int, int], tuple[str, ...]]:
    """For each run of words that is in this field of some categories, those categories."""
    occurrences = {}
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
            if categories := catalog.categories_called(field, words[start:end]):
                occurrences[start, end] = categories
    return occurrences


def _outermost(span: tuple[int, int], spans: dict[tuple[int, int], tuple[str, ...]]) -> bool:
    return not any(other != span and other[0] <= span[0] and span[1] <= other[1] for other in spans)
