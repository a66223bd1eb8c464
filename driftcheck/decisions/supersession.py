"""Links records that replace one another, within a document and across documents."""

import re
from collections import defaultdict
from collections.abc import Sequence

from driftcheck.decisions.cues import folded
from driftcheck.decisions.model import Decision

_ID = r"(?:[A-Za-z]{1,6}(?:-[A-Z]+)*[-_ ]?\d+(?:[-.]\d+)*[a-z]?|[A-Z]+(?:-[A-Z]+)+|#?\d+)(?![\w-])"
_CLAIM = re.compile(
    rf"(\w+ )?\b(?i:super[sc]edes|super[sc]eding|replaces|reverses|overrides):? (?i:decision )?"
    rf"({_ID}(?:(?:,| and|, and| &|/) ?{_ID})*)"
    r"('s|’s| for\b| on\b| in part\b| only\b)?"
)
_NAMED_CLAIM = re.compile(r"\bSupersedes “([^”]+)”")
_PASSIVE_CLAIM = re.compile(r"\b([A-Z]{1,4}-?\d+) (?:is|was|has been) (?:now )?super[sc]eded(?! in part)")


def claimed_ids(*texts: str) -> tuple[str, ...]:
    """The ids in "supersedes D030 and D031" and in "D030 is superseded"."""
    names = []
    for text in texts:
        for claim in _CLAIM.finditer(text):
            names += _ids_in(claim)
    for text in texts:
        names += _PASSIVE_CLAIM.findall(text)
        names += _NAMED_CLAIM.findall(text)
    return tuple(names)


def _ids_in(claim: re.Match[str]) -> list[str]:
    word_before, ids, limit = claim.groups(default="")
    # Replacing a part of a record does not retire it.
    if limit or folded(word_before) in ("partially", "partly", "not", "never"):
        return []
    names = re.findall(_ID, re.sub(r"\band\b", ",", ids))
    if re.match(r"(?i)(\w+ )?super", claim[0]):
        return names
    # "Replaces 3 tools" counts things.
    return [name for name in names if not name.isdigit()]


def named_records(text: str) -> tuple[str, ...]:
    """The ids or subjects in a Supersedes cell or field."""
    if quoted := re.findall("“([^”]+)”", text):
        return tuple(quoted)
    parts = re.split(r"[,;\n]", text)
    return tuple(part.strip() for part in parts if folded(part) not in ("", "none", "n a"))


def resolve(decisions: Sequence[Decision]) -> tuple[Decision, ...]:
    """Retire what a later record supersedes, and leave only real ids in `supersedes`."""
    result = [decision._replace(supersedes=()) for decision in decisions]
    for old, new in _links(decisions):
        if result[old].active:
            result[old] = result[old]._replace(status="superseded")
        result[old] = result[old]._replace(superseded_by=result[new].id)
        result[new] = result[new]._replace(supersedes=(*result[new].supersedes, result[old].id))
    return tuple(result)


def _links(decisions: Sequence[Decision]) -> list[tuple[int, int]]:
    """The position of each superseded record, with that of its successor."""
    index: dict[str, list[int]] = defaultdict(list)
    for position, decision in enumerate(decisions):
        for key in {_key(decision.id), _key(decision.subject)}:
            index[key].append(position)
    links = []
    for position, decision in enumerate(decisions):
        if decision.status in ("active", "superseded", "struck"):
            for name in decision.supersedes:
                old = _find(name, position, decisions, index)
                if old is not None:
                    links.append((old, position))
        if decision.superseded_by:
            new = _find(decision.superseded_by, position, decisions, index)
            if new is not None:
                links.append((position, new))
    return list(dict.fromkeys(links))


def _folder(decision: Decision) -> str:
    return decision.path.rpartition("/")[0]


def _key(name: str) -> str:
    """The same for "ADR-0003", "adr 3" and "ADR003"."""
    return " ".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\d\s]+", folded(name)))


def _keys_for(name: str) -> list[str]:
    """The keys to try for a name: all of it, then without any remark after it, then its leading id."""
    keys = [_key(name), _key(re.split(r"[.;(]\s|\s[(–—-]", name)[0])]
    if leading := re.match(_ID, name) or re.match(r"\d+", name):
        keys.append(_key(leading[0]))
        if keys[-1].isdigit():
            keys.append(f"adr {keys[-1]}")
    return [key for key in keys if key]


def _find(name: str, asker: int, decisions: Sequence[Decision], index: dict[str, list[int]]) -> int | None:
    """The position of the record that the one at `asker` means by the name. Its own document comes first."""
    for key in _keys_for(name):
        others = [position for position in index.get(key, ()) if position != asker]
        near = [position for position in others if decisions[position].path == decisions[asker].path]
        # Each category or package may count its records from one.
        beside = [
            position for position in others if _folder(decisions[position]) == _folder(decisions[asker])
        ]
        candidates = near or beside or others
        if len(candidates) == 1:
            return candidates[0]
        if not near:
            continue
        # Of several with one name, a successor is the next and a predecessor the last before.
        if decisions[asker].superseded_by:
            return min((position for position in near if position > asker), default=None)
        return max((position for position in near if position < asker), default=None)
    return None
