"""Which technologies a repository uses in each role, and where."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from driftcheck.catalog.file_types import is_sideline, is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import plain_uses, suspects
from driftcheck.inspectors.facts import is_manifest


class Presence(NamedTuple):
    technology: str
    paths: tuple[str, ...]  # the most telling first
    importers: frozenset[str]  # those of the paths that import it
    is_declared: bool  # as a package, in a manifest
    is_used: bool  # more shows it than a line in a manifest

    @property
    def only_in_tests(self) -> bool:
        return all(map(is_test, self.paths))

    @property
    def only_on_the_side(self) -> bool:
        """Whether only examples, scripts or a docs site use it, whichever manifest declares it."""
        return all(map(is_sideline, self.importers or self.paths))


def survey(evidence: Evidence) -> dict[str, list[Presence]]:
    """For each role, its members that are present, the most used first."""
    catalog = evidence.catalog
    found = _presences(evidence)
    found.sort(key=_rank)
    roles: dict[str, list[Presence]] = defaultdict(list)
    for presence in found:
        known = catalog.technology(presence.technology)
        for role in (known.category, *known.also):
            roles[role].append(presence)
    return {role: _leaders(members, catalog) for role, members in roles.items()}


def _presences(evidence: Evidence) -> list[Presence]:
    catalog = evidence.catalog
    paths_by_kind: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for file in suspects(evidence, catalog.technology_ids()):
        for technology, fact in plain_uses(evidence, file):
            assert technology
            for name in catalog.implied(technology):
                paths_by_kind[name][fact.kind].add(file.path)
    found = []
    for name, kinds in sorted(paths_by_kind.items()):
        paths = tuple(sorted(set().union(*kinds.values()), key=_remoteness))
        is_used = set(kinds) != {"package"} or _needs_no_import(name, paths, catalog)
        found.append(Presence(name, paths, frozenset(kinds["import"]), "package" in kinds, is_used))
    return found


def _needs_no_import(name: str, manifests: Iterable[str], catalog: Catalog) -> bool:
    exempt = vocabulary("drafting")["used_without_import"]
    category = catalog.categories[catalog.technology(name).category]
    if category.tooling or category.id in exempt["roles"]:
        return True
    return any(path.rpartition("/")[2] in exempt["manifests"] for path in manifests)


def _rank(presence: Presence) -> tuple[bool, bool, bool, int, int]:
    return (
        not presence.is_used,
        presence.only_in_tests,
        presence.only_on_the_side,
        -len(presence.importers),
        -len(presence.paths),
    )


def _remoteness(path: str) -> tuple[bool, int, bool, str]:
    return is_test(path), path.count("/"), not is_manifest(path), path


def _leaders(members: list[Presence], catalog: Catalog) -> list[Presence]:
    """Without those that another member brings along, as FastAPI does Starlette."""
    kept = list(members)
    for member in reversed(members):
        if any(_brings(other, member, members[0], catalog) for other in kept if other is not member):
            kept.remove(member)
    return kept


def _brings(other: Presence, member: Presence, most_used: Presence, catalog: Catalog) -> bool:
    technology = catalog.technology(other.technology)
    if not other.is_used:
        return False
    if member.technology in technology.implies:
        # Tailwind CSS stays beside NativeWind if most of its files have nothing to do with NativeWind.
        return len(member.paths) <= 2 * len(other.paths)
    # A tool that merely may come along stays if it is the most used.
    return member is not most_used and member.technology in technology.companions
