"""Reads the options that a record turns down, each apart from the reason given for it."""

import re
from collections.abc import Iterable, Sequence

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import bare, masked, sentences, split_outside, wording_of
from driftcheck.decisions.markdown.sections import Passage, Table
from driftcheck.decisions.model import Alternative

_LABEL = re.compile(
    r"(?i)(?:(?:option|alternative|plan|approach)\s+([a-z]|\d\d?)\b|\(?([a-z1-9])(?=[.):]\s|\s[-–—]\s))"
    r"[\s.):–—-]*"
)
_REASON = re.compile(
    r"\s[-–—]+\s|—|:\s|：|\s?(?:→|->)\s?"
    r"|,?\s(?:because|since|but|which|due to|as it|was|were|is|are|has|have|had|would|adds|needs|"
    r"requires|lacks)\s"
    r"|,?\s(?=rejected\b|too\s)"
)
_PREAMBLE = re.compile(
    r"^(?:(?:we|i) )?(?:also )?(?:considered|rejected|evaluated|looked at|could have used):? ", re.I
)
_LONGEST_NAME = 3


def option_and_reason(text: str) -> Alternative:
    """Part "Redux (too heavy)" or "Redux - too heavy" into the option and the reason."""
    first, *later = sentences(_PREAMBLE.sub("", unlabelled(wording_of(text)))) or [""]
    option, reason = first, ""
    if cut := _REASON.search(masked(first), 1):
        kept = cut[0].strip(" ,") if cut[0].strip(" ,")[:1].isalpha() and "because" not in cut[0] else ""
        option, reason = first[: cut.start()], f"{kept} {first[cut.end() :]}"
    if aside := re.fullmatch(r"([^()（]+?)\s*[(（]([^()]*)[)）]\.?", option):
        option, reason = aside[1], f"{aside[2]} {reason}"
    return Alternative(option.replace("~~", "").strip(" .,;。❌✗"), bare(" ".join([reason, *later])))


def unlabelled(text: str) -> str:
    """Without its "Option 2:" or "B)"."""
    match = _LABEL.match(text)
    return text[match.end() :] or text if match else text


def from_text(text: str) -> list[Alternative]:
    """The options in a cell or a paragraph."""
    found: list[Alternative] = []
    for line in text.split("\n"):
        first, *later = sentences(line) or [""]
        parts = [*split_outside(first, "[;；]"), *(s for s in later if cues.contains(s, "words.turned_down"))]
        explained = False
        for part in parts:
            # After "Prisma - heavy;" comes more of the reason, unless it has the same form.
            if explained and not re.search(r"\s[-–—]+\s|—|:\s|\brejected\b|\)\.?$", part):
                continue
            names = split_outside(part, r"[,、，]\s*(?:or |and )?|\s/\s")
            if all(
                len(masked(name).split()) <= _LONGEST_NAME + name.endswith(")") for name in names
            ) and not (_REASON.search(masked(part))):
                found += map(option_and_reason, names)
            else:
                found.append(option_and_reason(part))
                explained = bool(_REASON.search(masked(part)))
    return [each for each in found if _is_turned_down(each)]


def from_notes(notes: Iterable[Passage]) -> list[Alternative]:
    found = []
    for note in notes:
        if note.item or (note.bold and not cues.field_role(note.lead)):
            found.append(from_item(note))
        elif note.children:
            found += from_notes(note.children)
        elif not found and not cues.opening(note.text, "words.explaining"):
            found += from_text(note.text)
    return [each for each in found if _is_turned_down(each)]


def from_item(note: Passage) -> Alternative:
    if note.bold and note.joint and unlabelled(note.lead + ": x") != "x":
        option, reason, _ = option_and_reason(note.lead)
        found = Alternative(option, bare(f"{reason} {note.rest}"))
    else:
        found = option_and_reason(note.text)
    return found._replace(why_not=found.why_not or "; ".join(bare(child.text) for child in note.children))


def from_table(table: Table) -> list[Alternative]:
    """The losers of a table with an option to a row."""
    roles = [cues.column_role(cell) for cell in table.header.cells] if table.header else []
    # A matrix has the options across the top and criteria down the side.
    if not roles or (
        roles[0] in ("", "subject") and not {"rejected", "why_not", "status", "rationale"} & {*roles}
    ):
        return []
    named = (roles.index(role) for role in ("rejected", "option", "technology") if role in roles)
    column = next(named, 1 if roles[0] == "id" else 0)
    found = []
    for row in table.rows:
        cells = dict(zip(roles, row.cells, strict=False))
        verdict = cells.get("status") or cells.get("decision") or ""
        if column < len(row.cells) and not is_spared(verdict) and "✅" not in verdict:
            option, reason, _ = option_and_reason(row.cells[column])
            reason = (
                reason
                if is_spared(reason)
                else cells.get("why_not") or cells.get("rationale") or verdict or reason
            )
            found.append(Alternative(option, bare(reason), bare(cells.get("revisit", ""))))
    return [each for each in found if _is_turned_down(each)]


def is_spared(verdict: str) -> bool:
    """Whether the words beside an option say that it was chosen, or is still allowed."""
    head = " ".join(verdict.split()[:3])
    return cues.contains(head, "words.spared") and not cues.contains(verdict, "words.turned_down")


def other_than(choice: str, alternatives: Iterable[Alternative]) -> tuple[Alternative, ...]:
    """Without repeats, and without the choice itself, which such lists often include."""
    chosen = cues.folded(unlabelled(choice))
    unique: dict[str, Alternative] = {}
    for each in alternatives:
        name = cues.folded(each.option)
        if not f"{chosen} ".startswith((f"{name} ", f"use {name} ")) and not (
            name in unique and unique[name].why_not
        ):
            unique[name] = each
    return tuple(unique.values())


def unchosen(choice: str, options: Sequence[Alternative]) -> list[Alternative]:
    """The options less the chosen ones. None at all if the choice cannot be found among them."""
    chosen = cues.folded(unlabelled(choice))
    names = [cues.folded(each.option) for each in options]
    if chosen in names:
        return [each for each, name in zip(options, names, strict=True) if f" {name} " not in f" {chosen} "]
    # What the choice names only to refuse it is not chosen: "Zustand instead of Redux".
    chosen = re.split(r" (?:instead of|rather than|over|not|because|since) ", chosen)[0]
    words = [{word for word in name.split() if len(word) > 2} or {name} for name in names]
    shares = [len(each & set(chosen.split())) / len(each) for each in words]
    best = max(shares, default=0)
    return (
        [each for each, share in zip(options, shares, strict=True) if share < min(best, 0.6)]
        if best >= 0.5
        else []
    )


def labelled_option(choice: str, options: Sequence[str]) -> str:
    """The option that a bare "Option 2" stands for, else the choice as it is."""
    wanted = _LABEL.fullmatch(choice.strip(" ."))
    if not wanted:
        return unlabelled(choice)
    label = (wanted[1] or wanted[2]).lower()
    for number, option in enumerate(options, 1):
        own = _LABEL.match(option)
        if label == ((own[1] or own[2]).lower() if own else str(number)):
            return option_and_reason(option).option
    return choice


def _is_turned_down(alternative: Alternative) -> bool:
    option = alternative.option
    empty = (
        not cues.folded(option)
        or cues.is_one_of(option, "words.nothing")
        or cues.field_role(option) in ("other", "why_not", "rationale")
    )
    return not empty and not is_spared(alternative.why_not) and "✅" not in option
