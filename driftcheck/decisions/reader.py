"""Reads documents of any layout into one ledger."""

import re
from collections.abc import Sequence

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.paths import path_set
from driftcheck.basics.text_file import decode, is_binary
from driftcheck.decisions.layouts.registry import format_of
from driftcheck.decisions.model import Decision, Document, Ledger, Origin, RuleBlock
from driftcheck.decisions.sources.model import Excerpt
from driftcheck.decisions.sources.registry import source_named
from driftcheck.decisions.supersession import resolve

MAX_LINE_LENGTH = 50_000
MAX_DECISIONS = 20_000
# A table row, a list item, a heading or a JSON line.
_ENTRY_START = r"(?m)^(?:.*\||[ \t]*(?:[-*+#{]|\d+[.)]))"


def read_ledger(documents: Sequence[Document]) -> Ledger:
    """Every decision of the documents, with those that a later one supersedes marked so."""
    decisions: list[Decision] = []
    rule_blocks: list[RuleBlock] = []
    remarks: list[str] = []
    unread: list[str] = []
    for document in documents:
        ledger = read_document(document)
        decisions += ledger.decisions
        rule_blocks += ledger.rule_blocks
        remarks += ledger.remarks
        unread += ledger.unread
    return Ledger(resolve(decisions), tuple(rule_blocks), tuple(remarks), tuple(unread))


def read_document(document: Document) -> Ledger:
    """The decisions of one file, each with its origin and the paths that it binds."""
    path, data, origin = document
    if is_binary(data):
        return Ledger(unread=(f"{path}:1: this is not a text file, so it is not read",))
    text, long_lines = _without_long_lines(path, decode(data))
    # Counted before parsing, which would take many seconds for a file of this size.
    if len(re.findall(_ENTRY_START, text)) > MAX_DECISIONS:
        raise DriftcheckError(f"{path} holds over {MAX_DECISIONS} rows, the limit for one file. Split it.")
    source = source_named(origin.source)
    if source and source.excerpt:
        return _read_excerpt(document, source.excerpt(path, text))
    ledger = _bound(format_of(path, text).read(path, text), origin, ())
    ledger = ledger._replace(unread=(*long_lines, *_merge_conflicts(path, text), *ledger.unread))
    if text.strip() and not (ledger.decisions or ledger.rule_blocks or ledger.warnings):
        nothing = (
            f"{path}:1: no decision was found: no table with a Decision, Choice or Technology column, "
            "no list under a heading such as Decisions, and no entry with a Decision field"
        )
        return ledger._replace(remarks=(nothing,))
    return ledger


def _read_excerpt(document: Document, excerpt: Excerpt) -> Ledger:
    from driftcheck.decisions.markdown.instructions import read_instructions

    try:
        path_set(excerpt.globs)
    except DriftcheckError as error:
        return Ledger(unread=(f"{document.path}:1: {error}, so this file is not read",))
    return _bound(read_instructions(document.path, excerpt), document.origin, excerpt.globs)


def _bound(ledger: Ledger, origin: Origin, globs: Sequence[str]) -> Ledger:
    binds = _patterns(origin.folder, globs)
    decisions = tuple(decision._replace(origin=origin, binds=binds) for decision in ledger.decisions)
    return ledger._replace(decisions=decisions)


def _patterns(folder: str, globs: Sequence[str]) -> tuple[str, ...]:
    """The globs below a folder, or else all of it, as patterns from the root."""
    is_narrowed = bool(globs) and not set(globs) & {"*", "**", "**/*", "**/*.*"}
    if not folder:
        return tuple(globs) if is_narrowed else ()
    base = "/" + re.sub(r"[*?\[\]{}\\]", r"\\\g<0>", folder)
    if not is_narrowed:
        return (f"{base}/",)
    patterns = []
    for glob in globs:
        negation = "!" if glob.startswith("!") else ""
        # People write a package's globs both from the package and from the root.
        below = glob.removeprefix("!").removeprefix("./").lstrip("/").removeprefix(f"{folder}/")
        patterns.append(f"{negation}{base}/**/{below}")
    return tuple(patterns)


def _without_long_lines(path: str, text: str) -> tuple[str, list[str]]:
    lines = text.split("\n")
    warnings = []
    for index, line in enumerate(lines):
        if len(line) > MAX_LINE_LENGTH:
            warnings.append(
                f"{path}:{index + 1}: this line is over {MAX_LINE_LENGTH} characters, so it is not read"
            )
            lines[index] = ""
    return "\n".join(lines), warnings


def _merge_conflicts(path: str, text: str) -> list[str]:
    warnings = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("<<<<<<< "):
            warnings.append(
                f"{path}:{number}: a merge conflict starts here, so what is decided is unclear; resolve it"
            )
    return warnings
