"""Lists the ledger formats."""

from driftcheck.decisions.layouts import dira, irp, markdown
from driftcheck.decisions.model import LedgerFormat

# Tried in this order. Markdown takes any text, so it comes last.
FORMATS = (
    irp.FORMAT,
    dira.FORMAT,
    markdown.FORMAT,
)


def format_of(path: str, text: str) -> LedgerFormat:
    return next(candidate for candidate in FORMATS if candidate.recognises(path, text))
