"""Compares the OpenAPI descriptions of the baseline with those after the change."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from driftcheck.basics.folders import ancestors
from driftcheck.catalog.ecosystems import ecosystems_with
from driftcheck.catalog.file_types import is_test, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.formats.documents import Item
from driftcheck.inspectors.routes.openapi import Description, Endpoint, read_description
from driftcheck.rules.kinds.api.coverage import covers_route
from driftcheck.rules.kinds.api.description_breaks import Difference, EndpointComparison
from driftcheck.rules.kinds.api.route_changes import route_table
from driftcheck.rules.kinds.api.route_table import Served, shape_of

if TYPE_CHECKING:
    from driftcheck.rules.kinds.api.rule import StableApi


class BrokenDescription(NamedTuple):
    route: str
    found: str
    consequence: str
    path: str  # the changed file that answers for it
    line: int | None = None
    old_path: str = ""  # where a removed part stood
    old_line: int = 0


def broken_descriptions(
    rule: StableApi, evidence: Evidence, files: list[FileChange]
) -> Iterator[BrokenDescription]:
    """`files` are the changed ones that may have been a description, or a part of one."""
    now_at = {file.before.path: file.path for file in evidence.files if file.before}
    reported = set()
    for source in _roots(evidence, files):
        before = _description(evidence, source)
        successor = evidence.after.source(now_at.get(source.path, source.path))
        # A description that is deleted as a whole says nothing of what is still served.
        after = successor and _description(evidence, successor)
        if not before or not after or (rule.until_major and _major(before) != _major(after)):
            continue
        for route, difference in _differences(rule, evidence, before, after):
            broken = _placed(evidence, route, difference, now_at, files[0].path)
            # One description is often kept both as JSON and as YAML.
            if broken.found not in reported:
                reported.add(broken.found)
                yield broken


def _roots(evidence: Evidence, files: list[FileChange]) -> list[Source]:
    """The descriptions that changed, and those above a changed file that may be a part of one."""
    known = vocabulary("routes")["openapi"]
    sources = [file.before for file in files if file.before]
    folders = set()
    for source in sources:
        if not _is_description(source):
            folders.update(ancestors(source.path))
    if folders:
        named = [path for path in evidence.before.paths() if re.search(known["names"], path)]
        above = [path for path in named if path.rpartition("/")[0] in folders and evidence.counts(path)]
        sources += evidence.before.sources(sorted(above))
    return list({source.path: source for source in sources if _is_description(source)}.values())


def _is_description(source: Source) -> bool:
    known = vocabulary("routes")["openapi"]
    # Descriptions are often kept in `spec/`, which elsewhere is a folder of tests.
    if is_test(re.sub(r"(?<![^/])specs?/|[._-]spec(?=\.)", "", source.path)):
        return False
    if suffix_of(source.path) not in known["suffixes"] or re.search(known["not_served"], source.path):
        return False
    return bool(re.search(known["header"], source.text))


def _description(evidence: Evidence, source: Source) -> Description | None:
    root = evidence.inspect(read_description, source)
    if root is None:
        return None
    tree = source.tree

    def load(path: str) -> Item | None:
        if path in tree.paths() and (part := tree.source(path)):
            return evidence.inspect(read_description, part)
        return None

    return Description(root, load)


def _major(description: Description) -> str:
    found = re.search(r"0\.\d+|\d+", description.root.at("info", "version").value)
    return found[0] if found else ""


def _differences(
    rule: StableApi, evidence: Evidence, before: Description, after: Description
) -> Iterator[tuple[Served, Difference]]:
    now: dict[tuple[str, str], Endpoint] = {}
    # A step of the path may have moved to or from the address of the server.
    for endpoint in after.endpoints:
        now |= dict.fromkeys(_addresses(endpoint), endpoint)
    now |= {_addresses(endpoint)[0]: endpoint for endpoint in after.endpoints}
    unread = {shape_of(path) for path in after.unread_paths}
    comparison = EndpointComparison(before, after, rule.spares_deprecated)
    routes = list(map(_served, before.endpoints))
    in_full = [_served(endpoint, endpoint.prefixes[-1]) for endpoint in before.endpoints]
    for old, route, full in zip(before.endpoints, routes, in_full, strict=True):
        if not _is_covered(rule, evidence, old, full, in_full):
            continue
        successors = [now[address] for address in _addresses(old) if address in now]
        if successors:
            for difference in comparison.differences(old, successors[0]):
                yield route, difference
            continue
        may_be_unread = "" in after.unread_paths or route.shape in unread
        if not may_be_unread and not _is_elsewhere(evidence, old, after):
            yield route, Difference("route", "", old.item)


def _is_covered(
    rule: StableApi, evidence: Evidence, endpoint: Endpoint, route: Served, routes: list[Served]
) -> bool:
    if rule.spares_deprecated and endpoint.is_deprecated:
        return False
    return covers_route(rule._replace(spares_deprecated=False), evidence, route, routes)


def _addresses(endpoint: Endpoint) -> list[tuple[str, str]]:
    """Its method and shape: first by its own path, then with each server's before it."""
    return [(endpoint.method, shape_of(prefix + endpoint.path)) for prefix in ("", *endpoint.prefixes)]


def _served(endpoint: Endpoint, prefix: str = "") -> Served:
    path, item = prefix.rstrip("/") + endpoint.path, endpoint.item
    return Served(
        endpoint.method, path, shape_of(path), item.path, item.line, endpoint.path, (item.path, ""), ()
    )


def _is_elsewhere(evidence: Evidence, endpoint: Endpoint, after: Description) -> bool:
    """Whether the operation moved to another description, or the code answers for it."""
    known = evidence.shared(("other addresses", after.root.path), lambda: _other_addresses(evidence, after))
    return any((method, shape) in known or ("ANY", shape) in known for method, shape in _addresses(endpoint))


def _other_addresses(evidence: Evidence, after: Description) -> set[tuple[str, str]]:
    """The addresses in other changed descriptions, and those of the code, whose loss is reported there."""
    found = set()
    for file in evidence.files:
        if not file.after or file.path == after.root.path or not _is_description(file.after):
            continue
        if other := _description(evidence, file.after):
            for endpoint in other.endpoints:
                found.update(_addresses(endpoint))
    for ecosystem in ecosystems_with("routes"):
        for tree in (evidence.before, evidence.after):
            for route in route_table(evidence, tree, ecosystem).routes:
                found.add((route.method, route.shape))
    return found


def _placed(
    evidence: Evidence, route: Served, difference: Difference, now_at: dict[str, str], fallback: str
) -> BrokenDescription:
    item = difference.item
    broken = BrokenDescription(route.label, difference.found(route.label), difference.consequence, fallback)
    if difference.is_removal:
        path = now_at.get(item.path) or now_at.get(route.file, fallback)
        return broken._replace(path=path, old_path=item.path, old_line=item.line)
    if any(file.path == item.path for file in evidence.files):
        return broken._replace(path=item.path, line=item.line)
    return broken._replace(path=now_at.get(route.file, fallback))
