"""IRP's ledger: one JSON object to a line, only ever appended to."""

from typing import Any

from driftcheck.decisions.model import Decision, Ledger, LedgerFormat


def _is_record(name: str) -> bool:
    return name == "ledger.jsonl"


def _recognises(path: str, text: str) -> bool:
    return path.lower().endswith(".jsonl") or text.lstrip().startswith('{"')


def _read(path: str, text: str) -> Ledger:
    decisions = []
    retired = set()
    warnings = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        event = _parse(line)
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
    for index, decision in enumerate(decisions):
        if decision.id in retired:
            decisions[index] = decision._replace(status="superseded")
    return Ledger(tuple(decisions), unread=tuple(warnings))


def _parse(line: str) -> object:
    import json

    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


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
    """The value of the first of the keys that has one."""
    for key in keys:
        if text := _one_line(event.get(key)):
            return text
    return ""


def _texts(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        value = [value]
    return tuple(filter(None, map(_one_line, value)))


def _one_line(value: object) -> str:
    if not isinstance(value, str | int):
        return ""
    # JSON can spell half of a surrogate pair, which nothing could print.
    text = str(value).encode(errors="replace").decode()
    return " ".join(text.split())


FORMAT = LedgerFormat(
    places={".irp": _is_record},
    is_record=_is_record,
    recognises=_recognises,
    read=_read,
    tool_folder=".irp",
)
