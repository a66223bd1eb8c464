"""Reads documents of any layout into one ledger."""

from collections.abc import Sequence

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import decode, is_binary
from driftcheck.decisions.layouts.dira import is_dira, read_dira
from driftcheck.decisions.layouts.irp import is_irp, read_irp
from driftcheck.decisions.layouts.markdown import read_markdown
from driftcheck.decisions.model import Document, Ledger
from driftcheck.decisions.supersession import resolve

MAX_BYTES = 8_000_000
MAX_LINE_LENGTH = 50_000
MAX_DECISIONS = 20_000


def read_ledger(documents: Sequence[Document]) -> Ledger:
    """Every decision of the documents, with those that a later one supersedes marked so."""
    ledgers = [_read(document) for document in documents]
    return Ledger(
        resolve([decision for ledger in ledgers for decision in ledger.decisions]),
        tuple(block for ledger in ledgers for block in ledger.rule_blocks),
        tuple(warning for ledger in ledgers for warning in ledger.warnings),
    )


def _read(document: Document) -> Ledger:
    path, data = document
    if len(data) > MAX_BYTES:
        raise DriftcheckError(
            f"{path} is over {MAX_BYTES // 1_000_000} MB, the limit for one decisions file. Split it."
        )
    if is_binary(data):
        return Ledger(warnings=(f"{path}:1: this is not a text file, so it is not read",))
    text, warnings = _without_long_lines(path, decode(data))
    reader = read_irp if is_irp(path, text) else read_dira if is_dira(path, text) else read_markdown
    ledger = reader(path, text)
    if len(ledger.decisions) > MAX_DECISIONS:
        raise DriftcheckError(
            f"{path} holds over {MAX_DECISIONS} decisions, the limit for one file. Split it."
        )
    warnings += _conflict_marks(path, text) + list(ledger.warnings)
    if text.strip() and not (ledger.decisions or ledger.rule_blocks or warnings):
        warnings.append(
            f"{path}:1: no decision was found: no table with a Decision, Choice or Technology column, "
            "no list under a heading such as Decisions, and no entry with a Decision field"
        )
    return ledger._replace(warnings=tuple(warnings))


def _without_long_lines(path: str, text: str) -> tuple[str, list[str]]:
    lines, warnings = text.split("\n"), []
    for index, line in enumerate(lines):
        if len(line) > MAX_LINE_LENGTH:
            warnings.append(
                f"{path}:{index + 1}: this line is over {MAX_LINE_LENGTH} characters, so it is not read"
            )
            lines[index] = ""
    return "\n".join(lines), warnings


def _conflict_marks(path: str, text: str) -> list[str]:
    return [
        f"{path}:{number}: a merge conflict starts here, so what is decided is unclear; resolve it"
        for number, line in enumerate(text.split("\n"), 1)
        if line.startswith("<<<<<<< ")
    ]
