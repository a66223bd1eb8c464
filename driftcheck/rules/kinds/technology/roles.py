"""Which role each chosen technology is chosen for."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.allowed import scope_of
from driftcheck.wording.model import Mention, Reading, Scope
from driftcheck.wording.roles import roles_named


class Pick(NamedTuple):
    role: str
    technology: str
    scope: Scope
    mention: Mention


def picks_of(reading: Reading, catalog: Catalog) -> list[Pick]:
    chosen = [mention for mention in reading.mentions if mention.stance == "chosen" and mention.technologies]
    has_main = any(not mention.aside for mention in chosen)
    picks = []
    for mention in chosen:
        scope = scope_of(mention, reading, catalog)
        for name in mention.technologies:
            for role, technology in _roles(name, mention, reading, catalog, has_main):
                picks.append(Pick(role, technology, scope, mention))
            if _is_a_choice(mention, has_main):
                for role in _overlapping_roles(name, mention, reading, catalog):
                    picks.append(Pick(role, name, scope, mention))
    return picks


def _overlapping_roles(name: str, mention: Mention, reading: Reading, catalog: Catalog) -> list[str]:
    """The neighbouring roles that the row speaks of: Huey's periodic tasks leave no room for a scheduler."""
    category = catalog.categories[catalog.technology(name).category]
    if not category.overlaps:
        return []
    in_clause, _ = roles_named(reading.clause_at(mention.start).text, catalog)
    return [role for role in category.overlaps if role in (*reading.categories, *in_clause)]


def _roles(
    name: str, mention: Mention, reading: Reading, catalog: Catalog, has_main: bool
) -> Iterator[tuple[str, str]]:
    """Each role that the mention decides, with the technology that fills it."""
    technology = catalog.technology(name)
    own = catalog.categories[technology.category]
    named = [role for role in technology.roles if role in reading.categories]
    for role in named:
        yield role, name
    for implied in catalog.implied(name)[1:]:
        role = catalog.technology(implied).category
        if role in named:
            continue  # PySide implies Qt, but to choose it is not to choose PyQt
        if _decides_implied(role, own.by_subject, mention, reading):
            yield role, implied

    hinted: tuple[str, ...] = ()
    if named:
        hinted = tuple(reading.hints)
    elif _is_a_choice(mention, has_main) or _fills_hinted_role(technology.category, mention, reading):
        likeliest = _likeliest_role(name, mention, reading, catalog)
        if likeliest and not catalog.categories[likeliest].by_subject:
            yield likeliest, name
            if likeliest == own.id:
                hinted = (*reading.hints, *mention.roles)
    # "Lint + format" names one of a tool's roles and hints at the other.
    if own.tooling:
        for role in technology.also:
            if role in hinted:
                yield role, name


def _decides_implied(role: str, only_a_driver: bool, mention: Mention, reading: Reading) -> bool:
    """Whether the role of an implied technology is decided too: Next.js as "Frontend" decides React."""
    if role in reading.categories:
        return True
    if not mention.bare or mention.aside:
        return False
    if role in reading.hints:
        return True
    return only_a_driver and not reading.categories


def _is_a_choice(mention: Mention, has_main: bool) -> bool:
    """Whether a technology is chosen although the subject names none of its roles."""
    if mention.passing:
        return False
    if mention.aside:
        return mention.bare and not has_main
    return True


def _fills_hinted_role(role: str, mention: Mention, reading: Reading) -> bool:
    """As SQLite does in "Storage | An SQL database (SQLite) via sqlx", although it stands in brackets."""
    return mention.bare and role in reading.hints and mention.start < reading.statements[0].span[1]


def _likeliest_role(name: str, mention: Mention, reading: Reading, catalog: Catalog) -> str | None:
    """The role of a technology whose subject does not name one of its roles."""
    technology = catalog.technology(name)
    for hinted in (mention.roles, reading.hints):
        for role in technology.roles:
            if role in hinted:
                return role
    # Redis beside a task queue is no cache.
    is_versatile = len(technology.can_be) > 1 and catalog.categories[technology.category].spans_ecosystems
    if reading.categories and is_versatile:
        return None
    return technology.category
