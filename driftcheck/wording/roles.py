"""Which of the catalogue's roles a phrase names."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems

Phrase = tuple[str, ...]
_LONGEST = 8


def roles_named(subject: str, catalog: Catalog) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The categories that a subject names, and those that it only hints at."""
    words = stems(subject)
    named = _occurrences(words, catalog, "subjects")
    hinted = _occurrences(words, catalog, "hints")
    roles = dict.fromkeys(role for span, found in named.items() if _outermost(span, named) for role in found)
    # "Database driver" names the driver, and leaves the database as a hint.
    hints = dict.fromkeys(role for found in (*hinted.values(), *named.values()) for role in found)
    return tuple(roles), tuple(role for role in hints if role not in roles)


def words_beside_roles(subject: str, catalog: Catalog) -> list[str]:
    """What a subject says besides naming roles. Beside another role, "CLI" is a part of the project."""
    words = stems(subject)
    spans = _occurrences(words, catalog, "subjects")
    if len(spans) > 1:
        spans = {span: roles for span, roles in spans.items() if words[slice(*span)] != ("cli",)}
    return [word for at, word in enumerate(words) if not any(start <= at < end for start, end in spans)]


def categories_banned_by(phrase: str, catalog: Catalog) -> tuple[str, ...]:
    return catalog.categories_called("bans", stems(phrase))


def _occurrences(words: Phrase, catalog: Catalog, field: str) -> dict[tuple[int, int], tuple[str, ...]]:
    return {
        (start, end): found
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1)
        if (found := catalog.categories_called(field, words[start:end]))
    }


def _outermost(span: tuple[int, int], spans: dict[tuple[int, int], tuple[str, ...]]) -> bool:
    return not any(other != span and other[0] <= span[0] and span[1] <= other[1] for other in spans)
