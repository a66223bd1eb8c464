"""What the active rows choose or allow, and where. None of that is ever a rival."""

from collections.abc import Iterator
from functools import lru_cache

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.model import TAKEN, Mention, Reading, Scope

Permits = dict[str, tuple[Scope, ...]]  # by technology id; an empty Scope is everywhere


def scope_of(mention: Mention, reading: Reading, catalog: Catalog) -> Scope:
    """The mention's own scope, narrowed by the subject's."""
    own, row = mention.scope, reading.scope
    with_area = own if own.area else row
    scope = with_area._replace(
        text=own.text or row.text,
        tests=own.tests or row.tests,
        paths=own.paths or row.paths,
        ecosystems=own.ecosystems or row.ecosystems,
        outside=own.outside,
    )
    if own.outside:
        return scope
    for name in mention.technologies:
        if catalog.categories[catalog.technology(name).category].tooling:
            # A test tool's configuration lies outside the tests.
            return scope._replace(tests=False)
    return scope


@once_for_peers
def permits_of(peers: Peers, catalog: Catalog, companions: bool = True) -> Permits:
    """Where the rows allow each technology."""
    permits: Permits = {}
    for reading in peers:
        for mention in taken_mentions((reading,)):
            scope = scope_of(mention, reading, catalog)
            for name in dict.fromkeys(brought_by(mention.technologies, catalog, companions)):
                permits[name] = (*permits.get(name, ()), scope)
    return permits


@once_for_peers
def taken_mentions(peers: Peers) -> list[Mention]:
    """The names that the rows choose or allow."""
    taken = []
    for reading in peers:
        taken += [mention for mention in reading.mentions if mention.stance in TAKEN]
    return taken


def brought_by(names: tuple[str, ...], catalog: Catalog, companions: bool = True) -> Iterator[str]:
    """The technologies, what they imply, and what comes with them."""
    for name in names:
        for implied in catalog.implied(name):
            yield implied
            if companions:
                yield from catalog.technology(implied).companions


def is_everywhere(scope: Scope) -> bool:
    """Whether it narrows nothing that a path can show, as with "for caching"."""
    return not any((scope.tests, scope.paths, scope.ecosystems, scope.area))


@lru_cache(maxsize=8192)
def proving(name: str, catalog: Catalog) -> tuple[str, ...]:
    """The technology, and all those whose use amounts to using it."""
    return (name, *catalog.implying(name))


@lru_cache(maxsize=8192)
def leaves_traces(name: str, catalog: Catalog) -> bool:
    """Whether anything in a repository can show that the technology is used."""
    proofs = map(catalog.technology, proving(name, catalog))
    return must_show(name, catalog) or any(proof.hosts or proof.calls for proof in proofs)


def must_show(name: str, catalog: Catalog) -> bool:
    """Whether an import, package, file or setting can show it. A host may be set outside the repository."""
    for proof in map(catalog.technology, proving(name, catalog)):
        traces = (proof.packages, proof.files, proof.images, proof.urls, proof.settings)
        if any(traces) or any(proof.imports.values()):
            return True
    return False
