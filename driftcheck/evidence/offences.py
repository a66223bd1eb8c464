"""Finds where a change brings in a technology or a package that a rule objects to."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.usage import Use, asset_type, declared, skimmed_facts_in, technology_of, uses
from driftcheck.inspectors.facts import is_manifest
from driftcheck.syntax.fact import Fact

# Given a file's path and a use in it, names the offence, if there is one. Uses with the same answer are one
# offence, so that a package's former name or a second module of it is not new.
Objection = Callable[[str, Use], str | None]


class Offence(NamedTuple):
    name: str  # the objection's answer
    path: str
    fact: Fact


def new_offences(evidence: Evidence, files: Iterable[FileChange], objection: Objection) -> list[Offence]:
    """The first use of each offence in each file that did not have it, unless it has only moved there."""
    found = []
    for file, first in first_uses(evidence, files, lambda source: offences_in(evidence, source, objection)):
        assert file.after
        fact = _as_written(evidence, file.after, first, objection)
        if fact.kind == "import" or not _was_configured(evidence, first, objection):
            found.append(Offence(first.name, file.path, _with_line(evidence, fact, file.after)))
    return found


def offences_in(evidence: Evidence, source: Source, objection: Objection) -> list[Fact]:
    """The offending facts of a file, each renamed to its offence."""

    def may_offend(version: Source) -> bool:
        for fact in skimmed_facts_in(evidence, version):
            technology = technology_of(evidence, fact) or asset_type(evidence, fact)
            if objection(version.path, Use(technology, fact)):
                return True
        return False

    # Most versions are clean, or are let be for their place or language, and that shows without a parser.
    is_new_manifest = source.tree is not evidence.before and is_manifest(source.path)
    if not is_new_manifest and not evidence.suspects([source], may_offend):
        return []
    found = []
    for use in uses(evidence, source, partial(objection, source.path)):
        if offence := objection(source.path, use):
            found.append(use.fact._replace(name=offence))
    return found


def _as_written(evidence: Evidence, source: Source, renamed: Fact, objection: Objection) -> Fact:
    """The fact that `offences_in` renamed, with the name that the source gives it."""
    on_its_line = uses(evidence, source, lambda use: use.fact.line == renamed.line)
    return next(use.fact for use in on_its_line if objection(source.path, use) == renamed.name)


def _with_line(evidence: Evidence, fact: Fact, source: Source) -> Fact:
    """Where the file's type is the evidence, as a GraphQL schema's is, point to its first line of code."""
    by_type = f"file.{source.name.partition('.')[2]}"
    if fact.kind != "file" or not evidence.catalog.identify("file", "", by_type):
        return fact
    for number, line in enumerate(source.lines, 1):
        if line.strip()[:1] not in ("", "#", "/", "*"):
            return fact._replace(line=number)
    return fact._replace(line=None)


def _was_configured(evidence: Evidence, renamed: Fact, objection: Objection) -> bool:
    """Whether a dependency or a setting has only moved to another file, where it may be spelled otherwise."""
    if renamed.kind == "package":
        for path, old in declared(evidence, evidence.before):
            if objection(path, Use(technology_of(evidence, old), old)) == renamed.name:
                return True

    def configures(source: Source | None) -> bool:
        if source is None:
            return False
        found = offences_in(evidence, source, objection)
        return any(fact.name == renamed.name and fact.kind not in ("import", "package") for fact in found)

    for file in evidence.files:
        if file.after and language_of(file.path).name:
            continue
        if configures(file.before) and not configures(file.after):
            return True
    return False
