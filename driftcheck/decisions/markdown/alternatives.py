"""Reads the options that a record turns down, each apart from the reason given for it."""

import re
from collections.abc import Iterable, Iterator, Sequence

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
    """Split "Redux (too heavy)" or "Redux - too heavy" into the option and the reason."""
    first, *later = sentences(_PREAMBLE.sub("", unlabelled(wording_of(text)))) or [""]
    option = first
    reason = ""
    if cut := _REASON.search(masked(first), 1):
        option = first[: cut.start()]
        reason = first[cut.end() :]
        # A verb belongs to the reason: "needs a server".
        link = cut[0].strip(" ,")
        if link[:1].isalpha() and "because" not in link:
            reason = f"{link} {reason}"
    if aside := re.fullmatch(r"([^()（]+?)\s*[(（]([^()]*)[)）]\.?", option):
        option = aside[1]
        reason = f"{aside[2]} {reason}"
    return Alternative(option.replace("~~", "").strip(" .,;。❌✗"), bare(" ".join([reason, *later])))


def unlabelled(text: str) -> str:
    """Without its "Option 2:" or "B)", unless that is all there is."""
    match = _LABEL.match(text)
    if match and match.end() < len(text):
        return text[match.end() :]
    return text


def from_text(text: str) -> list[Alternative]:
    """The options in a cell or a paragraph."""
    found: list[Alternative] = []
    for line in text.split("\n"):
        found += _from_line(line)
    return list(filter(_is_turned_down, found))


def _from_line(line: str) -> Iterator[Alternative]:
    first, *later = sentences(line) or [""]
    parts = split_outside(first, "[;；]")
    parts += [sentence for sentence in later if cues.contains(sentence, "words.turned_down")]
    after_reason = False
    for part in parts:
        # After "Prisma - heavy;" comes more of the reason, unless it has the same form.
        if after_reason and not re.search(r"\s[-–—]+\s|—|:\s|\brejected\b|\)\.?$", part):
            continue
        has_reason = bool(_REASON.search(masked(part)))
        names = split_outside(part, r"[,、，]\s*(?:or |and )?|\s/\s")
        if not has_reason and all(map(_is_name, names)):
            yield from map(option_and_reason, names)
        else:
            yield option_and_reason(part)
            after_reason = has_reason


def _is_name(text: str) -> bool:
    words = len(masked(text).split())
    if text.endswith(")"):
        words -= 1  # a remark in brackets
    return words <= _LONGEST_NAME


def from_passages(passages: Iterable[Passage]) -> list[Alternative]:
    found = []
    for passage in passages:
        if passage.item or (passage.bold and not cues.field_role(passage.lead)):
            found.append(_from_item(passage))
        elif passage.children:
            found += from_passages(passage.children)
        elif not found and not cues.opening(passage.text, "words.explaining"):
            found += from_text(passage.text)
    return list(filter(_is_turned_down, found))


def _from_item(passage: Passage) -> Alternative:
    lead_is_only_a_label = unlabelled(passage.lead + ": x") == "x"
    if passage.bold and passage.joint and not lead_is_only_a_label:
        option, reason, _ = option_and_reason(passage.lead)
        found = Alternative(option, bare(f"{reason} {passage.rest}"))
    else:
        found = option_and_reason(passage.text)
    if found.why_not:
        return found
    return found._replace(why_not="; ".join(bare(child.text) for child in passage.children))


def from_table(table: Table) -> list[Alternative]:
    """The losers of a table with an option to a row."""
    roles = [cues.column_role(cell) for cell in table.header_cells]
    column = _option_column(roles)
    if column is None:
        return []
    found = []
    for row in table.rows:
        cells = dict(zip(roles, row.cells, strict=False))
        verdict = cells.get("status") or cells.get("decision", "")
        if column >= len(row.cells) or is_spared(verdict) or "✅" in verdict:
            continue
        option, reason, _ = option_and_reason(row.cells[column])
        if not is_spared(reason):
            reason = cells.get("why_not") or cells.get("rationale") or verdict or reason
        found.append(Alternative(option, bare(reason), bare(cells.get("revisit", ""))))
    return list(filter(_is_turned_down, found))


def _option_column(roles: list[str]) -> int | None:
    if not roles:
        return None
    # A matrix has the options across the top and criteria down the side.
    if roles[0] in ("", "subject") and {"rejected", "why_not", "status", "rationale"}.isdisjoint(roles):
        return None
    for role in ("rejected", "option", "technology"):
        if role in roles:
            return roles.index(role)
    return 1 if roles[0] == "id" else 0


def is_spared(verdict: str) -> bool:
    """Whether the words beside an option say that it was chosen, or is still allowed."""
    head = " ".join(verdict.split()[:3])
    return cues.contains(head, "words.spared") and not cues.contains(verdict, "words.turned_down")


def other_than(choice: str, alternatives: Iterable[Alternative]) -> tuple[Alternative, ...]:
    """Without repeats, and without the choice itself, which such lists often include."""
    chosen = cues.folded(unlabelled(choice))
    unique: dict[str, Alternative] = {}
    for alternative in alternatives:
        name = cues.folded(alternative.option)
        if f"{chosen} ".startswith((f"{name} ", f"use {name} ")):
            continue
        if name not in unique or not unique[name].why_not:
            unique[name] = alternative
    return tuple(unique.values())


def unchosen(choice: str, options: Sequence[Alternative]) -> list[Alternative]:
    """The options less the chosen ones. None at all if the choice cannot be found among them."""
    chosen = cues.folded(unlabelled(choice))
    if any(cues.folded(option.option) == chosen for option in options):
        return unnamed_in(chosen, options)
    # What the choice names only to refuse it is not chosen: "Zustand instead of Redux".
    chosen = re.split(r" (?:instead of|rather than|over|not|because|since) ", chosen)[0]
    shares = {option: _share_named(option, chosen) for option in options}
    best = max(shares.values(), default=0)
    if best < 0.5:
        return []
    return [option for option in options if shares[option] < min(best, 0.6)]


def unnamed_in(text: str, options: Sequence[Alternative]) -> list[Alternative]:
    """The options that the text does not name in full."""
    padded = f" {cues.folded(text)} "
    return [option for option in options if f" {cues.folded(option.option)} " not in padded]


def _share_named(option: Alternative, chosen: str) -> float:
    """The share of the option's words that the choice has too."""
    name = cues.folded(option.option)
    words = {word for word in name.split() if len(word) > 2} or {name}
    return len(words & set(chosen.split())) / len(words)


def labelled_option(choice: str, options: Sequence[str]) -> str:
    """The option that a bare "Option 2" stands for, else the choice as it is."""
    wanted = _LABEL.fullmatch(choice.strip(" ."))
    if not wanted:
        return unlabelled(choice)
    for number, option in enumerate(options, 1):
        own = _LABEL.match(option)
        label = _label_of(own) if own else str(number)
        if label == _label_of(wanted):
            return option_and_reason(option).option
    return choice


def _label_of(match: re.Match[str]) -> str:
    return (match[1] or match[2]).lower()


def _is_turned_down(alternative: Alternative) -> bool:
    option = alternative.option
    if not cues.folded(option) or cues.is_one_of(option, "words.nothing"):
        return False
    if cues.field_role(option) in ("other", "why_not", "rationale"):
        return False
    return not is_spared(alternative.why_not) and "✅" not in option
