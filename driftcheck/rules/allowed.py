"""What the active rows choose or allow, and where: all that is never a rival."""

from collections.abc import Iterator
from functools import lru_cache

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.model import Mention, Reading, Scope

Permits = dict[str, tuple[Scope, ...]]  # by technology id; an empty Scope is everywhere


def scope_of(mention: Mention, reading: Reading, catalog: Catalog) -> Scope:
    """The mention's own scope, narrowed by the subject's."""
    own, row = mention.scope, reading.scope
    scope = Scope(
        own.text or row.text,
        own.tests or row.tests,
        own.paths or row.paths,
        own.ecosystems or row.ecosystems,
        own.outside,
        own.area or row.area,
    )
    roles = (catalog.categories[catalog.technology(name).category] for name in mention.technologies)
    # A test tool's configuration lies outside the tests.
    return scope._replace(tests=False) if not own.outside and any(role.tooling for role in roles) else scope


@lru_cache(maxsize=4)
def permits_of(peers: tuple[Reading, ...], catalog: Catalog, companions: bool = True) -> Permits:
    permits: Permits = {}
    for reading in peers:
        for mention in reading.mentions:
            if mention.stance in ("chosen", "allowed"):
                scope = scope_of(mention, reading, catalog)
                for name in dict.fromkeys(brought_by(mention.technologies, catalog, companions)):
                    permits[name] = (*permits.get(name, ()), scope)
    return permits


def taken_mentions(peers: tuple[Reading, ...]) -> list[Mention]:
    """The names that the rows choose or allow."""
    mentions = [mention for reading in peers for mention in reading.mentions]
    return [mention for mention in mentions if mention.stance in ("chosen", "allowed")]


def brought_by(names: tuple[str, ...], catalog: Catalog, companions: bool = True) -> Iterator[str]:
    """The technologies, what they imply, and what comes with them."""
    for name in names:
        for implied in catalog.implied(name):
            yield implied
            if companions:
                yield from catalog.technology(implied).companions


def is_everywhere(scope: Scope) -> bool:
    """A scope that no path shows counts as everywhere, so that it never causes a false alarm."""
    return not (scope.tests or scope.paths or scope.ecosystems or scope.area)


def proving(name: str, catalog: Catalog) -> tuple[str, ...]:
    """The technology and all whose use amounts to using it."""
    return (name, *catalog.implying(name))


def leaves_traces(name: str, catalog: Catalog) -> bool:
    """Whether an import, package, file or setting can show that it is used."""
    for proof in map(catalog.technology, proving(name, catalog)):
        if any(
            (*proof.imports.values(), proof.packages, proof.files, proof.images, proof.urls, proof.settings)
        ):
            return True
    return False
