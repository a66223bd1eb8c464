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
_OBITUARY = re.compile(r"\b([A-Z]{1,4}-?\d+) (?:is|was|has been) (?:now )?super[sc]eded(?! in part)")


def claimed_ids(*texts: str) -> tuple[str, ...]:
    """The ids in "supersedes D030 and D031". Replacing a part of a record does not retire it."""
    return tuple(
        name
        for text in texts
        for claim in _CLAIM.finditer(text)
        if folded(claim[1] or "") not in ("partially", "partly", "not", "never") and not claim[3]
        for name in re.findall(_ID, re.sub(r"\band\b", ",", claim[2]))
        # "Replaces 3 tools" counts things.
        if not name.isdigit() or re.match(r"(?i)(\w+ )?super", claim[0])
    ) + tuple(name for text in texts for name in _OBITUARY.findall(text) + _NAMED_CLAIM.findall(text))


def named_records(text: str) -> tuple[str, ...]:
    """The ids or subjects in a Supersedes cell or field."""
    parts = re.findall("“([^”]+)”", text) or [
        part.strip() for part in re.split(r"[,;\n]", text) if folded(part) not in ("", "none", "n a")
    ]
    return tuple(parts)


def resolve(decisions: Sequence[Decision]) -> tuple[Decision, ...]:
    """Retire what a later record supersedes, and leave only real ids in `supersedes`."""
    index: dict[str, list[int]] = defaultdict(list)
    for place, decision in enumerate(decisions):
        for key in {_key(decision.id), _key(decision.subject)}:
            index[key].append(place)
    links = []
    for place, decision in enumerate(decisions):
        if decision.status in ("active", "superseded", "struck"):
            links += [
                (old, place) for name in decision.supersedes for old in _find(name, place, decisions, index)
            ]
        if decision.superseded_by:
            found = _find(decision.superseded_by, place, decisions, index)
            links += [(place, new) for new in sorted(found, key=lambda each: not decisions[each].active)[:1]]
    result = [decision._replace(supersedes=()) for decision in decisions]
    for old, new in dict.fromkeys(links):
        status = "superseded" if result[old].active else result[old].status
        result[old] = result[old]._replace(status=status, superseded_by=result[new].id)
        result[new] = result[new]._replace(supersedes=(*result[new].supersedes, result[old].id))
    return tuple(result)


def _key(name: str) -> str:
    """The same for "ADR-0003", "adr 3" and "ADR003"."""
    return " ".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\d\s]+", folded(name)))


def _find(name: str, asker: int, decisions: Sequence[Decision], index: dict[str, list[int]]) -> list[int]:
    """The one record that the name stands for; the asker's own document comes first."""
    keys = [_key(name), _key(re.split(r"[.;(]\s|\s[(–—-]", name)[0])]
    if leading := re.match(_ID, name) or re.match(r"\d+", name):
        keys.append(_key(leading[0]))
        if keys[-1].isdigit():
            keys.append(f"adr {keys[-1]}")
    for key in filter(None, keys):
        places = [place for place in index.get(key, ()) if place != asker]
        near = [place for place in places if decisions[place].path == decisions[asker].path]
        if len(near or places) == 1:
            return near or places
        if near:
            return (
                [place for place in near if place < asker][-1:]
                if not decisions[asker].superseded_by
                else [place for place in near if place > asker][:1]
            )
    return []
