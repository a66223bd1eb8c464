"""Finds the breaks that a row is about, and words them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import TYPE_CHECKING

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.kinds.api.route_changes import lost_routes, route_table, routes_may_differ
from driftcheck.rules.model import Judgement, Violation

if TYPE_CHECKING:
    from driftcheck.rules.kinds.api.exports import Broken
    from driftcheck.rules.kinds.api.route_table import Served
    from driftcheck.rules.kinds.api.rule import StableApi

_READ = ("python", "js", "go", "rust")
_MANIFESTS = ("pyproject.toml", "package.json", "Cargo.toml", "setup.cfg", "setup.py")


def judge(rule: StableApi, evidence: Evidence) -> Judgement:
    violations = [
        *(_code(rule, evidence) if rule.code else ()),
        *(_routes(rule, evidence) if rule.routes else ()),
    ]
    if violations and rule.until_major and _starts_major_version(evidence):
        return Judgement()
    return Judgement(tuple(violations))


def _code(rule: StableApi, evidence: Evidence) -> Iterator[Violation]:
    ecosystems = {language_of(file.before.path).ecosystem for file in evidence.files if file.before}
    for ecosystem in sorted(ecosystems.intersection(rule.ecosystems or ecosystems, _READ)):
        from driftcheck.rules.kinds.api.exports import broken_exports

        seen = set()
        for broken in broken_exports(
            evidence, ecosystem, insisted=not rule.inferred or bool(rule.names), named=rule.names
        ):
            key = (broken.path, broken.change.found)
            if key not in seen and _covers_export(rule, evidence, broken):
                seen.add(key)
                yield _export_violation(evidence, broken)


def _covers_export(rule: StableApi, evidence: Evidence, broken: Broken) -> bool:
    def is_named(name: str) -> bool:
        return any(_names_place(name, place, broken.change.name) for place in broken.places)

    if (rule.names and not any(map(is_named, rule.names))) or any(map(is_named, rule.excepted)):
        return False
    if rule.spares_deprecated and _is_deprecated(evidence.before.source(broken.defined_in), broken.old_line):
        return False
    from driftcheck.evidence.project import project_of

    inventory = project_of(evidence, evidence.before).inventory
    parts = [hint for hint in rule.hints if inventory.ending_in(hint)]
    if parts and not any(map(is_named, parts)):
        return False
    return not (rule.inferred and not rule.names and not parts and _is_in_service(evidence, broken))


def _names_place(name: str, place: str, symbol: str = "") -> bool:
    """Whether a path, glob, package, module or symbol as a row writes it takes in this place."""
    if "*" in name:
        return fnmatch(f"/{place}", f"*/{name.removeprefix('./')}")

    def steps(text: str) -> str:
        text = re.sub(r"\.(py|[cm]?[jt]sx?|go|rs)$|\(.*\)$", "", text).replace("-", "_")
        return "/" + "/".join(re.findall(r"\w+", text)) + "/"

    return (
        steps(name) in steps(place) + steps(symbol)[1:]
        or steps(name) in steps(place).removesuffix("__init__/") + steps(symbol)[1:]
    )


def _is_in_service(evidence: Evidence, broken: Broken) -> bool:
    """Whether the code belongs to a program that serves HTTP, whose functions are nobody else's concern."""
    table = route_table(evidence, evidence.before, language_of(broken.defined_in).ecosystem)
    homes = [path.rpartition("/")[0] for path in {route.file for route in table.routes}]
    return broken.is_program and any(not home or f"{home}/".startswith(broken.root) for home in homes)


def _is_deprecated(source: Source | None, line: int) -> bool:
    """Whether the block of lines around a definition says so."""
    lines = source.lines if source else []
    blanks = [index for index, text in enumerate(lines) if not text.strip()]
    start = max((index for index in blanks if index < line - 1), default=0)
    end = min((index for index in blanks if index >= line), default=len(lines))
    return any("deprecat" in text.lower() for text in lines[start:end])


def _export_violation(evidence: Evidence, broken: Broken) -> Violation:
    change = broken.change
    old = evidence.before.source(broken.defined_in)
    quoted = old.line(broken.old_line).strip() if old and broken.line is None else ""
    reason = f"{change.consequence}, and an API break is MAJOR."
    return Violation(
        "MAJOR", change.found, broken.path, broken.line, reason, change.name, change.removal, quoted
    )


def _routes(rule: StableApi, evidence: Evidence) -> Iterator[Violation]:
    for ecosystem in sorted(vocabulary("routes")["hints"]):
        if (rule.ecosystems and ecosystem not in rule.ecosystems) or not routes_may_differ(
            evidence, ecosystem
        ):
            continue
        for lost in lost_routes(evidence, ecosystem):
            route, everything = lost.route, route_table(evidence, evidence.before, ecosystem).routes
            if _covers_route(rule, evidence, route, everything):
                old = evidence.before.source(route.file)
                name = f"{route.method} {route.path}".removeprefix("ANY ")
                found = f"`{name}` moved to `{lost.successor}`" if lost.successor else f"`{name}` removed"
                reason = "Clients that call this route now get an error, and an API break is MAJOR."
                quoted = old.line(route.line).strip() if old and lost.line is None else ""
                yield Violation("MAJOR", found, lost.path, lost.line, reason, name, True, quoted)


def _covers_route(rule: StableApi, evidence: Evidence, route: Served, everything: tuple[Served, ...]) -> bool:
    def is_named(name: str) -> bool:
        if " /" in name or name.startswith("/"):
            from driftcheck.rules.kinds.api.route_table import shape_of

            method, _, url = name.rpartition(" ")
            return method in ("", route.method) and f"{shape_of(url.rstrip('/*'))}/" in f"{route.shape}/"
        return _names_place(name, route.file) or _names_place(name, route.path)

    def has_step(served: Served, word: str) -> bool:
        return bool(re.search(rf"/{word.removesuffix('s')}s?(/|$)", served.shape))

    if (rule.names and not any(map(is_named, rule.names))) or any(map(is_named, rule.excepted)):
        return False
    if rule.spares_deprecated and _is_deprecated(evidence.before.source(route.file), route.line):
        return False
    parts = [hint for hint in rule.hints if any(has_step(each, hint) for each in everything)]
    return not parts or any(has_step(route, hint) for hint in parts)


def _starts_major_version(evidence: Evidence) -> bool:
    def major(source: Source) -> str:
        found = re.search(r"""(?m)^\W*version\W*[=:]\s*["']?(0\.\d+|\d+)|^module \S+/v(\d+)""", source.text)
        return found[1] or found[2] if found else ""

    return any(
        major(file.before) != major(file.after)
        for file in evidence.files
        if file.before and file.after and file.after.name in (*_MANIFESTS, "go.mod")
    )
