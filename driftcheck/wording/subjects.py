"""Which of the catalogue's roles a phrase names."""

from functools import lru_cache

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.tokens import stems

Phrase = tuple[str, ...]
_LONGEST = 8


@lru_cache(maxsize=6)
def _index(catalog: Catalog, field: str) -> dict[Phrase, tuple[str, ...]]:
    index: dict[Phrase, tuple[str, ...]] = {}
    for category in catalog.categories.values():
        for phrase in dict.fromkeys(map(stems, getattr(category, field))):
            index[phrase] = (*index.get(phrase, ()), category.id)
    return index


def roles_named(subject: str, catalog: Catalog) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The categories that a subject names, and those that it only hints at."""
    words = stems(subject)
    named = _occurrences(words, _index(catalog, "subjects"))
    hinted = _occurrences(words, _index(catalog, "hints"))
    roles = dict.fromkeys(role for span, found in named.items() if _outermost(span, named) for role in found)
    # "Database driver" names the driver, and leaves the database as a hint.
    hints = dict.fromkeys(role for found in (*hinted.values(), *named.values()) for role in found)
    return tuple(roles), tuple(role for role in hints if role not in roles)


def words_beside_roles(subject: str, catalog: Catalog) -> list[str]:
    """What a subject says besides naming roles. Beside another role, "CLI" is a part of the project."""
    words = stems(subject)
    spans = _occurrences(words, _index(catalog, "subjects"))
    if len(spans) > 1:
        spans = {span: roles for span, roles in spans.items() if words[slice(*span)] != ("cli",)}
    return [word for at, word in enumerate(words) if not any(start <= at < end for start, end in spans)]


def categories_banned_by(phrase: str, catalog: Catalog) -> tuple[str, ...]:
    return _index(catalog, "bans").get(stems(phrase), ())


def _occurrences(
    words: Phrase, index: dict[Phrase, tuple[str, ...]]
) -> dict[tuple[int, int], tuple[str, ...]]:
    return {
        (start, end): index[words[start:end]]
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1)
        if words[start:end] in index
    }


def _outermost(span: tuple[int, int], spans: dict[tuple[int, int], tuple[str, ...]]) -> bool:
    return not any(other != span and other[0] <= span[0] and span[1] <= other[1] for other in spans)
