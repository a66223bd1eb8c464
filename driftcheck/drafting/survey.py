"""Which technologies a repository uses in each role, and where."""

from collections import defaultdict
from typing import NamedTuple

from driftcheck.catalog.file_types import is_sideline, is_test
from driftcheck.catalog.lookup import Catalog
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import plain_uses, suspects
from driftcheck.inspectors.facts import is_manifest


class Presence(NamedTuple):
    technology: str
    paths: tuple[str, ...]  # the most telling first

    @property
    def only_in_tests(self) -> bool:
        return all(map(is_test, self.paths))

    @property
    def only_on_the_side(self) -> bool:
        return all(map(is_sideline, self.paths))


def survey(evidence: Evidence) -> dict[str, list[Presence]]:
    """For each role, its members that are in use, the most used first."""
    catalog = evidence.catalog
    paths: dict[str, set[str]] = defaultdict(set)
    for file in suspects(evidence, catalog.technology_ids()):
        for technology in plain_uses(evidence, file):
            for name in catalog.implied(technology):
                paths[name].add(file.path)
    found = []
    for name in sorted(paths):
        presence = Presence(name, tuple(sorted(paths[name], key=_remoteness)))
        # A frozen list of requirements also names what the dependencies themselves need.
        if not _is_only_pinned(presence, catalog, evidence):
            found.append(presence)
    found.sort(key=lambda presence: (presence.only_in_tests, presence.only_on_the_side, -len(presence.paths)))
    roles: dict[str, list[Presence]] = defaultdict(list)
    for presence in found:
        known = catalog.technology(presence.technology)
        for role in (known.category, *known.also):
            roles[role].append(presence)
    return {role: _leaders(members, catalog) for role, members in roles.items()}


def _is_only_pinned(presence: Presence, catalog: Catalog, evidence: Evidence) -> bool:
    category = catalog.categories[catalog.technology(presence.technology).category]
    if category.tooling or category.spans_ecosystems:
        return False  # these are used without being imported
    sources = evidence.after.sources(presence.paths)
    return all(source.path.endswith(".txt") and "==" in source.text for source in sources)


def _remoteness(path: str) -> tuple[bool, int, bool, str]:
    return is_test(path), path.count("/"), not is_manifest(path), path


def _leaders(members: list[Presence], catalog: Catalog) -> list[Presence]:
    """Without those that another member brings along, as FastAPI does Starlette."""
    kept = list(members)
    for member in reversed(members):
        brought: set[str] = set()
        for other in kept:
            if other is member:
                continue
            technology = catalog.technology(other.technology)
            brought.update(technology.implies)
            # A tool that merely may come along stays if it is the most used.
            if member is not members[0]:
                brought.update(technology.companions)
        if member.technology in brought:
            kept.remove(member)
    return kept
