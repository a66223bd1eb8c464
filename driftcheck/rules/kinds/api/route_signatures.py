"""The routes that are still served, but now require more of a request or answer with less."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.routes.model import Input
from driftcheck.rules.kinds.api.route_changes import route_table
from driftcheck.rules.kinds.api.route_table import Served


class ChangedPart(NamedTuple):
    route: Served  # as it was
    noun: str
    part: Input
    path: str  # of the file that declares the part, or that declared it if it is removed
    is_removed: bool = False


def changed_parts(evidence: Evidence, ecosystem: str) -> Iterator[ChangedPart]:
    after = route_table(evidence, evidence.after, ecosystem)
    now = _by_address(after.routes)
    for address, olds in _by_address(route_table(evidence, evidence.before, ecosystem).routes).items():
        # Of several handlers at one address, there is no telling which a request reaches.
        if len(olds) != 1 or len(now.get(address, ())) != 1:
            continue
        [old], [new] = olds, now[address]
        has_unseen_prefix = "«" in new.path or (after.loose_ends > 0 and not new.mounts)
        for given in _newly_required(evidence, old, new):
            if not (given.may_be_in_path and has_unseen_prefix):
                yield ChangedPart(old, f"{given.place} parameter", given, new.file)
        yield from _changed_fields(old, new)


def _by_address(routes: tuple[Served, ...]) -> dict[tuple[str, str], list[Served]]:
    found: dict[tuple[str, str], list[Served]] = {}
    for route in routes:
        found.setdefault((route.method, route.shape), []).append(route)
    return found


def _newly_required(evidence: Evidence, old: Served, new: Served) -> Iterator[Input]:
    if old.inputs is None or new.inputs is None:
        return
    had = {_key(given): given for given in old.inputs if given.place}
    kept = {given.name for given in new.inputs if not given.place}
    # What a dependency or the request itself gave the handler may now be spelled out.
    lost_a_source = any(not given.place and given.name not in kept for given in old.inputs)
    in_path = re.findall(r"\w+", " ".join(re.findall(r"\{[^/]*\}", new.path)))
    for given in new.inputs:
        if not given.place or not given.required or given.name in in_path:
            continue
        if was := had.get(_key(given)):
            if not was.required:
                yield given
        elif not lost_a_source and not _was_read_by_hand(evidence, old, given):
            yield given


def _key(given: Input) -> str:
    return given.name.lower().replace("_", "-")


def _was_read_by_hand(evidence: Evidence, old: Served, given: Input) -> bool:
    text = project_of(evidence, evidence.before).inventory.text(old.file)
    pattern = vocabulary("api")["read_by_hand"].replace("NAME", re.escape(given.name))
    return bool(re.search(pattern, text))


def _changed_fields(old: Served, new: Served) -> Iterator[ChangedPart]:
    if old.body is not None and new.body is not None:
        was_required = {name for name, (_, field) in old.body.items() if field.required}
        for name, (path, field) in new.body.items():
            if field.required and name not in was_required:
                yield ChangedPart(old, "request field", field, path)
    if old.response is not None and new.response is not None:
        for name, (path, field) in old.response.items():
            if name not in new.response:
                yield ChangedPart(old, "response field", field, path, is_removed=True)
