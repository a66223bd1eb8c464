"""Finds where a change brings in something that a rule objects to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.usage import Use, asset_type, declared, technology_of, uses
from driftcheck.inspectors.facts import skim
from driftcheck.syntax.fact import Fact

# What a use in the file at a path offends as, or nothing. Uses with one answer are one offence, so that
# a package's former name or a second module of it is not new.
Objection = Callable[[str, Use], str | None]


class Newcomer(NamedTuple):
    offence: str
    path: str
    fact: Fact


def newcomers(evidence: Evidence, files: Iterable[FileChange], objection: Objection) -> list[Newcomer]:
    """The first use of each offence in each file that did not have it, unless it has only moved there."""
    found = []
    for file, renamed in first_uses(evidence, files, lambda source: offences(evidence, source, objection)):
        assert file.after
        fact = next(
            use.fact
            for use in uses(evidence, file.after)
            if use.fact.line == renamed.line and objection(file.path, use) == renamed.name
        )
        if fact.kind == "import" or not _was_configured(evidence, renamed, objection):
            found.append(Newcomer(renamed.name, file.path, _with_line(evidence, fact, file.after)))
    return found


def _with_line(evidence: Evidence, fact: Fact, source: Source) -> Fact:
    """Where the file's type is the evidence, as a GraphQL schema's is, its first line of code shows it."""
    by_type = f"file.{source.name.partition('.')[2]}"
    if fact.kind != "file" or not evidence.catalog.identify("file", "", by_type):
        return fact
    code = (n for n, line in enumerate(source.lines, 1) if line.strip()[:1] not in ("", "#", "/", "*"))
    return fact._replace(line=next(code, None))


def offences(evidence: Evidence, source: Source, objection: Objection) -> list[Fact]:
    """The offending facts of a file, each named by its offence."""
    guesses = (
        Use(technology_of(evidence, fact) or asset_type(evidence, fact), fact) for fact in skim(source)
    )
    # Most versions from before the change are clean, and that shows without a parser.
    is_old = source.tree is evidence.before and not evidence.unfiltered
    if is_old and not any(objection(source.path, use) for use in guesses):
        return []
    named = ((objection(source.path, use), use.fact) for use in uses(evidence, source))
    return [fact._replace(name=offence) for offence, fact in named if offence]


def _was_configured(evidence: Evidence, fact: Fact, objection: Objection) -> bool:
    """Whether a dependency or a setting has only moved to another file, where it may be spelled otherwise."""
    if fact.kind == "package" and any(
        objection(path, Use(technology_of(evidence, old), old)) == fact.name
        for path, old in declared(evidence, evidence.before)
    ):
        return True

    def configures(source: Source | None) -> bool:
        found = offences(evidence, source, objection) if source else ()
        return any(each.name == fact.name and each.kind not in ("import", "package") for each in found)

    candidates = (file for file in evidence.files if not file.after or not _is_code(file.path))
    return any(configures(file.before) and not configures(file.after) for file in candidates)


def _is_code(path: str) -> bool:
    return bool(language_of(path).name)
