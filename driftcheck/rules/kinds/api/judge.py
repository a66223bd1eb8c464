"""Finds the breaks that a row is about, and words them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from driftcheck.catalog.ecosystems import View, ecosystems, ecosystems_with
from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.kinds.api.route_changes import route_table, routes_may_differ
from driftcheck.rules.model import Judgement, Violation

if TYPE_CHECKING:
    from driftcheck.rules.kinds.api.exports import Broken
    from driftcheck.rules.kinds.api.lost_routes import Lost
    from driftcheck.rules.kinds.api.route_signatures import ChangedPart
    from driftcheck.rules.kinds.api.rule import StableApi


def judge(rule: StableApi, evidence: Evidence) -> Judgement:
    violations: list[Violation] = []
    if rule.code:
        violations += _code(rule, evidence)
    if rule.routes:
        violations += _routes(rule, evidence)
        violations += _descriptions(rule, evidence)
    if violations and rule.until_major and _starts_major_version(evidence):
        return Judgement()
    return Judgement(tuple(violations))


def _ecosystems(rule: StableApi, view: View) -> list[str]:
    """The ecosystems that have the view and that the row speaks for."""
    found = ecosystems_with(view)
    if rule.ecosystems:
        found = found.intersection(rule.ecosystems)
    return sorted(found)


def _code(rule: StableApi, evidence: Evidence) -> Iterator[Violation]:
    changed = {language_of(file.before.path).ecosystem for file in evidence.files if file.before}
    insisted = bool(rule.names) or not rule.inferred
    for ecosystem in _ecosystems(rule, "exports"):
        if ecosystem not in changed:
            continue
        from driftcheck.rules.kinds.api.coverage import covers_export
        from driftcheck.rules.kinds.api.exports import broken_exports

        seen = set()
        for broken in broken_exports(evidence, ecosystem, insisted=insisted, named=rule.names):
            key = (broken.path, broken.change.found)
            if key not in seen and covers_export(rule, evidence, broken):
                seen.add(key)
                yield _export_violation(evidence, broken)


def _export_violation(evidence: Evidence, broken: Broken) -> Violation:
    change = broken.change
    quoted = ""
    if broken.line is None:
        quoted = _old_line(evidence, broken.defined_in, broken.old_line)
    reason = _reason(change.consequence)
    return Violation(
        "MAJOR", change.found, broken.path, broken.line, reason, change.name, change.removal, quoted
    )


def _routes(rule: StableApi, evidence: Evidence) -> Iterator[Violation]:
    for ecosystem in _ecosystems(rule, "routes"):
        if not routes_may_differ(evidence, ecosystem):
            continue
        from driftcheck.rules.kinds.api.coverage import covers_route
        from driftcheck.rules.kinds.api.lost_routes import lost_routes
        from driftcheck.rules.kinds.api.route_signatures import changed_parts

        routes = route_table(evidence, evidence.before, ecosystem).routes
        for lost in lost_routes(evidence, ecosystem):
            if covers_route(rule, evidence, lost.route, routes):
                yield _lost_route(evidence, lost)
        # Many routes share one model, and one edit is one finding.
        reported = set()
        for changed in changed_parts(evidence, ecosystem):
            key = (changed.noun, changed.part, changed.path, changed.is_removed)
            if key not in reported and covers_route(rule, evidence, changed.route, routes):
                reported.add(key)
                yield _changed_part(evidence, changed)


def _lost_route(evidence: Evidence, lost: Lost) -> Violation:
    route = lost.route
    found = f"`{route.label}` removed"
    if lost.successor:
        found = f"`{route.label}` moved to `{lost.successor}`"
    quoted = ""
    if lost.line is None:
        quoted = _old_line(evidence, route.file, route.line)
    reason = _reason("Clients that call this route now get an error")
    return Violation("MAJOR", found, lost.path, lost.line, reason, route.label, removal=True, text=quoted)


def _changed_part(evidence: Evidence, changed: ChangedPart) -> Violation:
    name, part = changed.route.label, changed.part
    what = f"{changed.noun} `{part.name}` of `{name}`"
    now_at = {file.path: file.path for file in evidence.files}
    now_at |= {file.before.path: file.path for file in evidence.files if file.before}
    # Where the model is as it was, the route has taken another.
    path = now_at.get(changed.path) or now_at.get(changed.route.file, changed.path)
    if changed.is_removed:
        reason = _reason("Clients that expect it no longer get it")
        quoted = _old_line(evidence, changed.path, part.line)
        return Violation("MAJOR", f"{what} removed", path, None, reason, name, removal=True, text=quoted)
    reason = _reason("Requests that leave it out now get an error")
    line = part.line if path == changed.path else None
    return Violation("MAJOR", f"{what} newly required", path, line, reason, name)


def _descriptions(rule: StableApi, evidence: Evidence) -> Iterator[Violation]:
    known = vocabulary("routes")["openapi"]
    files = []
    for file in evidence.files:
        if not file.before or suffix_of(file.before.path) not in known["suffixes"]:
            continue
        if re.search(known["part"], file.before.text) or re.search(known["header"], file.before.text):
            files.append(file)
    if not files:
        return
    from driftcheck.rules.kinds.api.descriptions import broken_descriptions

    for broken in broken_descriptions(rule, evidence, files):
        reason = _reason(broken.consequence)
        if broken.old_line:
            quoted = _old_line(evidence, broken.old_path, broken.old_line)
            yield Violation(
                "MAJOR", broken.found, broken.path, None, reason, broken.route, removal=True, text=quoted
            )
        else:
            yield Violation("MAJOR", broken.found, broken.path, broken.line, reason, broken.route)


def _reason(consequence: str) -> str:
    return f"{consequence}, and an API break is MAJOR."


def _old_line(evidence: Evidence, path: str, line: int) -> str:
    source = evidence.before.source(path)
    if source is None:
        return ""
    return source.line(line).strip()


def _starts_major_version(evidence: Evidence) -> bool:
    version_files: set[str] = set()
    for ecosystem in ecosystems().values():
        version_files.update(ecosystem.version_files)
    for file in evidence.files:
        if not file.before or not file.after or file.after.name not in version_files:
            continue
        if _major_version(file.before) != _major_version(file.after):
            return True
    return False


def _major_version(manifest: Source) -> str:
    found = re.search(vocabulary("api")["major_version"], manifest.text)
    if not found:
        return ""
    return next(filter(None, found.groups()))
