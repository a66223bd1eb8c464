"""Entries of a dira ledger: one file each, with the facts in its front matter."""

from typing import Any

from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping, split_front_matter
from driftcheck.decisions.model import Alternative, Decision, Ledger, LedgerFormat

_ID_PREFIXES = ("int", "dec", "qst", "cst", "note")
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


def _is_record(name: str) -> bool:
    prefix, _, number = name.removesuffix(".md").partition("-")
    return name.endswith(".md") and prefix in _ID_PREFIXES and len(number) >= 4 and number.isdigit()


def _recognises(path: str, text: str) -> bool:
    if "/entries/" in f"/{path}" and _is_record(path.rpartition("/")[2]):
        return True
    front_matter, _ = split_front_matter(text)
    keys = {line.partition(":")[0] for line in front_matter.split("\n")}
    return {"id", "kind", "state"} <= keys


def _read(path: str, text: str) -> Ledger:
    front_matter, body = split_front_matter(text)
    try:
        entry = load_mapping(front_matter)
        _check(entry, front_matter)
    except BadFrontMatter as error:
        return Ledger(unread=(f"{path}:{error.line}: {error}, so this entry is not enforced",))
    title = _text(entry, "title")
    kind = _text(entry, "kind")
    state = _text(entry, "state")
    first_paragraph = body.strip().split("\n\n")[0]
    decision = Decision(
        id=_text(entry, "id"),
        subject=title.replace("`", ""),
        choice=title.replace("`", ""),
        wording=title,
        rationale=" ".join(first_paragraph.split()),
        status=_STATUSES[kind][state],
        path=path,
        line=_line_of("title", front_matter),
        layout="dira",
        rejected=tuple(map(_alternative, _list(entry, "alternatives"))),
        forbids=state == "rejected",
        supersedes=tuple(
            _text(edge, "to") for edge in _list(entry, "edges") if _text(edge, "type") == "supersedes"
        ),
        date=_text(entry, "created"),
        # In doubt, keep the text back.
        private=entry.get("private", "") not in ("", "false", "False", "no"),
        body=" ".join(body.split()),
        # dira enforces a decision by its alternatives, and a constraint by its body.
        body_binds=_text(entry, "id").startswith("cst"),
        revisit_if=_text(entry, "revisit_if"),
    )
    if kind == "constraint":
        decision = _as_constraint(decision, _list(entry, "tags"))
    return Ledger((decision,))


def _as_constraint(decision: Decision, tags: list[Any]) -> Decision:
    """A constraint's tags are its triggers. Its alternatives only say when to revisit it."""
    revisit_if = decision.revisit_if
    for alternative in decision.rejected:
        revisit_if = revisit_if or alternative.revisit_if
    triggers = tuple(tag for tag in tags if isinstance(tag, str))
    return decision._replace(rejected=(), triggers=triggers, revisit_if=revisit_if)


def _alternative(item: dict[str, Any]) -> Alternative:
    return Alternative(_text(item, "option"), _text(item, "why_not"), _text(item, "revisit_if"))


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
        if entry.get(key) and not _is_list_of_items(entry[key], needed):
            cause = f"`{key}` is not a list of items with `{needed}`"
            raise BadFrontMatter(_line_of(key, front_matter), cause)


def _is_list_of_items(value: object, needed_key: str) -> bool:
    if not isinstance(value, list):
        return False
    return all(isinstance(item, dict) and _text(item, needed_key) for item in value)


def _text(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(key)
    if not isinstance(value, str):
        return ""
    return " ".join(value.split())


def _list(mapping: dict[str, Any], key: str) -> list[Any]:
    value = mapping.get(key)
    return value if isinstance(value, list) else []


def _line_of(key: str, front_matter: str) -> int:
    for number, line in enumerate(front_matter.split("\n"), 1):
        if line.startswith(f"{key}:"):
            return number
    return 1


FORMAT = LedgerFormat(
    places={".dira/entries": _is_record},
    is_record=_is_record,
    recognises=_recognises,
    read=_read,
    tool_folder=".dira",
)
