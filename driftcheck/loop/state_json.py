"""The state as JSON. Each version of a file is stored once, and referred to by its number."""

import json
from binascii import crc32
from typing import Any

from driftcheck.decisions.model import Document, Origin
from driftcheck.loop.model import Checkpoint, LoopRun, State, Turns
from driftcheck.plan.lock.model import Approval, Lock
from driftcheck.plan.model import PlanFiles

VERSION = 2
# The tags and field names are the stored format. A renamed field keeps its old name through `_STORED_AS`.
# Version 1 differs only in lacking some fields, and in where its snapshots are.
_RECORDS: dict[str, Any] = {
    "State": State,
    "Mark": Checkpoint,
    "Lock": Lock,
    "LoopRun": LoopRun,
    "Turns": Turns,
    "Approval": Approval,
    "Papers": PlanFiles,
    "Origin": Origin,
}
_STORED_AS = {"checkpoint": "mark", "plan_files": "papers"}
_TAGS = {record: tag for tag, record in _RECORDS.items()}


class NewerFormat(ValueError):
    pass


def encode_state(state: State) -> bytes:
    numbers: dict[Document, int] = {}
    body = _to_json(state, numbers)
    documents = [[path, data.decode(errors="surrogateescape")] for path, data, _ in numbers]
    content = json.dumps({"state": body, "documents": documents})[1:]
    return f'{{"version": {VERSION}, "crc32": {crc32(content.encode())},\n{content}\n'.encode()


def decode_state(data: bytes) -> tuple[State, int]:
    """The state and its version.

    Raises ValueError for anything but what `encode_state` wrote: half a lock would be a wrong lock.
    """
    stored = json.loads(data)
    if not isinstance(stored, dict) or not isinstance(stored.get("version"), int):
        raise ValueError("it has no version")
    if stored["version"] > VERSION:
        raise NewerFormat(f"version {stored['version']}")
    if stored.get("crc32") != crc32(data.partition(b"\n")[2].rstrip()):
        raise ValueError("its checksum is wrong")
    documents = [Document(path, text.encode(errors="surrogateescape")) for path, text in stored["documents"]]
    state: State = _from_json(stored["state"], documents)
    return state, stored["version"]


def _to_json(value: Any, numbers: dict[Document, int]) -> Any:
    if isinstance(value, Document):
        number = numbers.setdefault(Document(value.path, value.data), len(numbers))
        if value.origin == Origin():
            return {"is": "Document", "number": number}
        return {"is": "Document", "number": number, "origin": _to_json(value.origin, numbers)}
    if isinstance(value, dict):
        return {"is": "Map", "entries": {key: _to_json(item, numbers) for key, item in value.items()}}
    if not isinstance(value, tuple):
        return value
    items = [_to_json(item, numbers) for item in value]
    names = [_STORED_AS.get(name, name) for name in getattr(value, "_fields", ())]
    if not names:
        return items
    return {"is": _TAGS[type(value)], **dict(zip(names, items, strict=True))}


def _from_json(value: Any, documents: list[Document]) -> Any:
    if isinstance(value, list):
        return tuple(_from_json(item, documents) for item in value)
    if not isinstance(value, dict):
        return value
    if value["is"] == "Document":
        document: Document = documents[value["number"]]
        return document._replace(origin=_from_json(value.get("origin"), documents) or Origin())
    if value["is"] == "Map":
        return {key: _from_json(item, documents) for key, item in value["entries"].items()}
    kind = _RECORDS[value["is"]]
    fields = {}
    for name in kind._fields:
        stored_as = _STORED_AS.get(name, name)
        if stored_as in value:
            fields[name] = _from_json(value[stored_as], documents)
    return kind(**fields)
