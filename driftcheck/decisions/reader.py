"""Reads documents of any layout into one ledger."""

import re
from collections.abc import Sequence

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode, is_binary
from driftcheck.decisions.layouts.registry import format_of
from driftcheck.decisions.model import Decision, Document, Ledger, RuleBlock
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
        ledger = _read(document)
        decisions += ledger.decisions
        rule_blocks += ledger.rule_blocks
        remarks += ledger.remarks
        unread += ledger.unread
    return Ledger(resolve(decisions), tuple(rule_blocks), tuple(remarks), tuple(unread))


def _read(document: Document) -> Ledger:
    path, data = document
    if is_binary(data):
        return Ledger(unread=(f"{path}:1: this is not a text file, so it is not read",))
    text, long_lines = _without_long_lines(path, decode(data))
    # Counted before parsing, which would take many seconds for a file of this size.
    if len(re.findall(_ENTRY_START, text)) > MAX_DECISIONS:
        raise DriftcheckError(f"{path} holds over {MAX_DECISIONS} rows, the limit for one file. Split it.")
    ledger = format_of(path, text).read(path, text)
    ledger = ledger._replace(unread=(*long_lines, *_merge_conflicts(path, text), *ledger.unread))
    if text.strip() and not (ledger.decisions or ledger.rule_blocks or ledger.warnings):
        nothing = (
            f"{path}:1: no decision was found: no table with a Decision, Choice or Technology column, "
            "no list under a heading such as Decisions, and no entry with a Decision field"
        )
        return ledger._replace(remarks=(nothing,))
    return ledger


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
