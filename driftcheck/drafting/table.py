"""The rows of a draft."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.text import counted, printable
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.drafting.choices import Choice, choice_among, names_of, wordings_of
from driftcheck.drafting.survey import Presence


class DraftRow(NamedTuple):
    subject: str
    choice: str
    rationale: str
    role: str = ""
    looser_choice: str = ""  # to fall back on if the repository does not agree with `choice`


def rows_of(roles: dict[str, list[Presence]], catalog: Catalog) -> list[DraftRow]:
    settings = vocabulary("drafting")
    rows: dict[str, DraftRow] = {}
    named: dict[str, str] = {}  # for each chosen technology, the role of its row
    for role, subject in settings["subjects"].items():
        choice = choice_among(roles.get(role, []), catalog.categories[role], catalog)
        if settings["only_without"].get(role) in rows or not _looks_decided(choice, catalog):
            continue
        repeated = _roles_repeated(choice, named, catalog)
        has_more_to_say = bool(choice.others) and role not in settings["often_built_in"]
        if not repeated or has_more_to_say:
            # "Bundler | Vite" need not name Next.js again: what any row chooses is no rival.
            if role in settings["often_built_in"]:
                choice = _without(choice, named)
            strict, loose = wordings_of(choice, catalog)
            rows[role] = DraftRow(subject, strict, _rationale(choice, catalog), role, loose)
            for member in choice.chosen:
                named.setdefault(member.technology, role)
        elif _can_share_a_row(choice, role, repeated, named):
            earlier = rows[repeated[0]]
            rows[repeated[0]] = earlier._replace(subject=f"{earlier.subject} and {subject.lower()}")
    return list(rows.values())


def _looks_decided(choice: Choice, catalog: Catalog) -> bool:
    """Whether the role is filled by a library, and by few enough rivals to count as a choice."""
    if len(choice.tied) > vocabulary("drafting")["most_choices"]:
        return False
    # Using only what the language brings is seldom a decision against all libraries.
    for member in choice.chosen:
        if member.is_declared or not catalog.technology(member.technology).builtin:
            return True
    return False


def _roles_repeated(choice: Choice, named: dict[str, str], catalog: Catalog) -> list[str]:
    """The roles of the rows that already name or imply all of the choice. Empty if it has anything new."""
    roles = []
    for member in choice.chosen:
        saying = [role for name, role in named.items() if member.technology in catalog.implied(name)]
        if not saying:
            return []
        roles.append(saying[0])
    return list(dict.fromkeys(roles))


def _without(choice: Choice, named: dict[str, str]) -> Choice:
    chosen, others, tied = ([one for one in group if one.technology not in named] for group in choice)
    return Choice(tuple(chosen), tuple(others), tuple(tied))


def _can_share_a_row(choice: Choice, role: str, repeated: list[str], named: dict[str, str]) -> bool:
    """Whether one earlier row can be about this role too, as "Linter and formatter | Biome" is."""
    if len(repeated) > 1 or role in vocabulary("drafting")["often_built_in"]:
        return False
    return all(member.technology in named for member in choice.chosen)


def _rationale(choice: Choice, catalog: Catalog) -> str:
    rationale = _seen_in(choice.chosen)
    if len(choice.tied) > 1:
        rationale += f". Cannot tell which of {names_of(choice.tied, catalog)} is the choice"
    return rationale


def _seen_in(members: Sequence[Presence]) -> str:
    paths: set[str] = set()
    for member in members:
        paths.update(member.paths)
    # A file's name must not be able to end the code span or the cell.
    first = re.sub(r"[`|\\]", "?", printable(members[0].paths[0]))
    if len(paths) == 1:
        return f"Used in `{first}`"
    return f"Used in `{first}` and {counted(len(paths) - 1, 'other file')}"
