"""Entries of a dira ledger: one file each, with the facts in its front matter."""

from typing import Any

from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping, split_front_matter
from driftcheck.decisions.model import Alternative, Decision, Ledger
from driftcheck.decisions.places import is_dira_entry

# A rejected decision is in force: it bans what its title describes.
_STATUSES = {
    "decision": {
        "accepted": "active",
        "rejected": "active",
        "superseded": "superseded",
        "staged": "proposed",
    },
    "constraint": {"active": "active", "superseded": "superseded"},
    "intent": dict.fromkeys(("active", "achieved", "abandoned"), "informative"),
    "question": {"open": "open", "answered": "informative"},
    "note": dict.fromkeys(("active", "abandoned"), "informative"),
}


def is_dira(path: str, text: str) -> bool:
    keys = {line.partition(":")[0] for line in split_front_matter(text)[0].split("\n")}
    return {"id", "kind", "state"} <= keys or (is_dira_entry(path) and "/entries/" in f"/{path}")


def read_dira(path: str, text: str) -> Ledger:
    front_matter, body = split_front_matter(text)
    try:
        entry = load_mapping(front_matter)
        _check(entry, front_matter)
    except BadFrontMatter as error:
        return Ledger(unread=(f"{path}:{error.line}: {error}, so this entry is not enforced",))
    title, kind, state = (_text(entry, key) for key in ("title", "kind", "state"))
    options = tuple(
        Alternative(_text(each, "option"), _text(each, "why_not"), _text(each, "revisit_if"))
        for each in entry.get("alternatives") or ()
    )
    edges = entry.get("edges") or ()
    is_constraint = kind == "constraint"
    tags = entry.get("tags") if is_constraint and isinstance(entry.get("tags"), list) else None
    own_revisit = next((each.revisit_if for each in options if is_constraint and each.revisit_if), "")
    prose = " ".join(body.split())
    decision = Decision(
        id=_text(entry, "id"),
        subject=title.replace("`", ""),
        choice=title.replace("`", ""),
        wording=title,
        rationale=" ".join(body.strip().split("\n\n")[0].split()),
        status=_STATUSES[kind][state],
        path=path,
        line=_line_of("title", front_matter),
        layout="dira",
        rejected=() if is_constraint else options,
        forbids=state == "rejected",
        supersedes=tuple(_text(edge, "to") for edge in edges if _text(edge, "type") == "supersedes"),
        date=_text(entry, "created"),
        triggers=tuple(tag for tag in tags or () if isinstance(tag, str)),
        # In doubt, keep the text back.
        private=entry.get("private", "") not in ("", "false", "False", "no"),
        body=prose,
        revisit_if=_text(entry, "revisit_if") or own_revisit,
    )
    return Ledger((decision,))


def _check(entry: dict[str, Any], front_matter: str) -> None:
    """Messages name keys and never values, since the entry may be private."""
    if not entry:
        raise BadFrontMatter(1, "there is no front matter between two `---` lines")
    for key in ("id", "kind", "title", "state"):
        if not _text(entry, key):
            raise BadFrontMatter(_line_of(key, front_matter), f"`{key}` is missing or is not text")
    states = _STATUSES.get(_text(entry, "kind"))
    if not states:
        raise BadFrontMatter(_line_of("kind", front_matter), f"`kind` is not one of {', '.join(_STATUSES)}")
    if _text(entry, "state") not in states:
        raise BadFrontMatter(_line_of("state", front_matter), f"`state` is not one of {', '.join(states)}")
    for key, needed in (("alternatives", "option"), ("edges", "to")):
        items = entry.get(key) or []
        if not isinstance(items, list) or not all(
            isinstance(each, dict) and _text(each, needed) for each in items
        ):
            raise BadFrontMatter(
                _line_of(key, front_matter), f"`{key}` is not a list of items with `{needed}`"
            )


def _text(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(key)
    return " ".join(value.split()) if isinstance(value, str) else ""


def _line_of(key: str, front_matter: str) -> int:
    lines = enumerate(front_matter.split("\n"), 1)
    return next((number for number, line in lines if line.startswith(f"{key}:")), 1)
