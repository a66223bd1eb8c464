"""Reads documents of any layout into one ledger."""

from collections.abc import Sequence

from markdown_it import MarkdownIt

from driftcheck.basics.text import decode
from driftcheck.decisions.model import Decision, Document, Ledger, RuleBlock


def read_ledger(documents: Sequence[Document]) -> Ledger:
    decisions, blocks = [], []
    for path, data in documents:
        header: list[str] = []
        cells: list[str] = []
        for token in MarkdownIt().enable("table").parse(decode(data)):
            if token.type == "fence" and token.info.strip() == "driftcheck" and token.map:
                blocks.append(RuleBlock(path, token.map[0] + 2, token.content))
            elif token.type == "table_open":
                header = []
            elif token.type == "tr_open":
                cells, line = [], (token.map or [0])[0] + 1
            elif token.type == "inline":
                cells.append(token.content.replace("**", ""))
            elif token.type == "tr_close" and not header:
                header = [cell.lower() for cell in cells]
            elif token.type == "tr_close" and {"decision", "choice"} <= set(header):
                row = dict(zip(header, cells, strict=True))
                subject, wording = row["decision"].replace("`", ""), row["choice"]
                choice, why = wording.replace("`", ""), row.get("rationale", "")
                decisions.append(Decision(subject, subject, choice, wording, why, path=path, line=line))
    return Ledger(tuple(decisions), tuple(blocks))
