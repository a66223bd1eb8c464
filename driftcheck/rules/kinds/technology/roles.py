"""Which role each chosen technology is chosen for."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.allowed import scope_of
from driftcheck.wording.model import Mention, Reading, Scope


class Pick(NamedTuple):
    role: str
    technology: str
    scope: Scope
    mention: Mention


def picks_of(reading: Reading, catalog: Catalog) -> list[Pick]:
    chosen = [each for each in reading.mentions if each.stance == "chosen" and each.technologies]
    has_main = any(
        not each.aside for each in reading.mentions if each.stance == "chosen" and each.technologies
    )
    return [
        Pick(role, technology, scope_of(mention, reading, catalog), mention)
        for mention in chosen
        for name in mention.technologies
        for role, technology in _roles(name, mention, reading, catalog, has_main)
    ]


def _roles(
    name: str, mention: Mention, reading: Reading, catalog: Catalog, has_main: bool
) -> Iterator[tuple[str, str]]:
    technology = catalog.technology(name)
    own = catalog.categories[technology.category]
    named = [role for role in technology.roles if role in reading.categories]
    yield from ((role, name) for role in named)
    for implied in catalog.implied(name)[1:]:
        role = catalog.technology(implied).category
        if role in named:
            continue  # PySide implies Qt, but to choose it is not to choose PyQt
        if role in reading.categories or (
            mention.bare and not mention.aside and _is_meant(role, own.by_subject, reading)
        ):
            yield role, implied
    if named:
        # "Lint + format" names one of a tool's roles and hints at the other.
        yield from ((more, name) for more in technology.also if own.tooling and more in reading.hints)
        return
    if mention.passing or (mention.aside and (has_main or not mention.bare)):
        return
    likeliest = _likeliest_role(name, mention, reading, catalog)
    if likeliest and not catalog.categories[likeliest].by_subject:
        yield likeliest, name
        if own.tooling and likeliest == own.id:
            yield from ((more, name) for more in technology.also if more in (*reading.hints, *mention.roles))


def _is_meant(role: str, only_a_driver: bool, reading: Reading) -> bool:
    """Whether the role of an implied technology is decided too: Next.js as "Frontend" decides React."""
    return role in reading.hints or (only_a_driver and not reading.categories)


def _likeliest_role(name: str, mention: Mention, reading: Reading, catalog: Catalog) -> str | None:
    """The role of a technology whose subject does not name one of its roles."""
    technology = catalog.technology(name)
    for hinted in (mention.roles, reading.hints):
        if role := next((each for each in technology.roles if each in hinted), None):
            return role
    # Redis beside a task queue is no cache.
    unclear = (
        reading.categories
        and len(technology.can_be) > 1
        and catalog.categories[technology.category].spans_ecosystems
    )
    return None if unclear else technology.category
