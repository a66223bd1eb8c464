"""IRP's ledger: one JSON object to a line, only ever appended to."""

import json
from typing import Any

from driftcheck.decisions.model import Decision, Ledger


def is_irp(path: str, text: str) -> bool:
    return path.lower().endswith(".jsonl") or text.lstrip().startswith('{"')


def read_irp(path: str, text: str) -> Ledger:
    decisions, retired, warnings = [], set(), []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            event = None
        if not isinstance(event, dict):
            warnings.append(f"{path}:{number}: this line is not a JSON object, so it is not read")
            continue
        kind = _text(event, "type").lower() or "decision"
        if kind == "retirement":
            retired.add(_text(event, "id"))
        elif kind != "decision":
            # IRP logs other events too. One that reads as a decision may have a misspelt type.
            if _text(event, "what") and _text(event, "why"):
                warnings.append(f"{path}:{number}: this line's type is not `decision`, so it is not enforced")
        elif _text(event, "what", "decision"):
            decisions.append(_decision(event, path, number))
        else:
            warnings.append(f"{path}:{number}: this decision has no `what`, so it is not enforced")
    marked = (each._replace(status="superseded") if each.id in retired else each for each in decisions)
    return Ledger(tuple(marked), unread=tuple(warnings))


def _decision(event: dict[str, Any], path: str, line: int) -> Decision:
    # A line that supersedes another has `decision` and `reasoning` for `what` and `why`.
    wording = _text(event, "what", "decision")
    what = wording.replace("`", "")
    return Decision(
        id=_text(event, "id") or what,
        subject=what,
        choice=what,
        wording=wording,
        rationale=_text(event, "why", "reasoning"),
        path=path,
        line=line,
        layout="irp",
        supersedes=_texts(event.get("supersedes")),
        date=_text(event, "timestamp"),
        triggers=_texts(event.get("triggers")),
        body=" ".join(_texts(event.get("tags"))),
    )


def _text(event: dict[str, Any], *keys: str) -> str:
    return next((text for key in keys for text in _texts([event.get(key)])), "")


def _texts(value: object) -> tuple[str, ...]:
    values = value if isinstance(value, list) else [value]
    # JSON can spell half of a surrogate pair, which nothing could print.
    texts = (str(each).encode(errors="replace").decode() for each in values if isinstance(each, str | int))
    return tuple(" ".join(text.split()) for text in texts if text.strip())
