"""Reads a version that has a cell of its own."""

import re

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling
from driftcheck.decisions.cues import is_technology
from driftcheck.wording.model import Mention, Statement
from driftcheck.wording.units import read_units

_BARE_VERSION = r"`?[v^~]?((?:(?:>=|≥)\s*)?\d[\w.]*\+?)`?(?: LTS)?(?:\s[-–—]\s(.*))?"
_VERSION_CELL = r"(?:[v^~]|[=~]=|(>=?|≥))?\s*(\d+(?:\.[\dx*]+)*)(\+)?(?: ?\(?LTS\)?)?"


def subject_and_choice(subject: str, wording: str) -> tuple[str, str]:
    """The two as they are meant. In "React | 18.2", the subject is the choice and the rest its version."""
    found = re.fullmatch(_BARE_VERSION, wording)
    if not found or not subject or not is_technology(subject):
        return subject, wording
    return found[2] or "Library", f"{subject} {found[1]}"


def with_version_cell(statements: list[Statement], cell: str, catalog: Catalog) -> list[Statement]:
    chosen = []
    for statement in statements:
        for mention in statement.mentions:
            if mention.stance == "chosen" and mention.technologies and not mention.aside:
                chosen.append(mention)
    versions = _versions_in(cell, chosen, catalog)
    updated = []
    for statement in statements:
        mentions = []
        for mention in statement.mentions:
            mentions.append(mention._replace(version=mention.version or versions.get(mention, "")))
        updated.append(statement._replace(mentions=tuple(mentions)))
    return updated


def _versions_in(cell: str, chosen: list[Mention], catalog: Catalog) -> dict[Mention, str]:
    """A Version cell speaks of the choices that it names, or else of the only one."""
    if match := re.fullmatch(_VERSION_CELL, cell.strip("` ")):
        if len(chosen) != 1 or not chosen[0].bare:
            return {}
        at_least, version, plus = match.groups()
        if at_least or plus:
            version += "+"
        return {chosen[0]: version}
    versions = {}
    for unit in read_units(cell, catalog):
        for mention in chosen:
            if fold_spelling(unit.text) == fold_spelling(mention.text):
                versions[mention] = unit.version
    return versions
