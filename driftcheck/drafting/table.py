"""The rows of a draft, and its text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.basics.text import counted, listed, printable
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.drafting.survey import Presence

_OPENING = """\
# Decisions

Drafted by `driftcheck init` from what the repository uses.
Delete the rows that are not decisions, and give the others their real reasons.

| Decision | Choice | Rationale |
|---|---|---|
"""


class DraftRow(NamedTuple):
    subject: str
    choice: str
    rationale: str
    role: str = ""


def rows_of(roles: dict[str, list[Presence]], catalog: Catalog) -> Iterator[DraftRow]:
    known = vocabulary("drafting")
    for role, subject in known["subjects"].items():
        members, category = roles.get(role, []), catalog.categories[role]
        main = [each for each in members if category.tooling or not each.only_in_tests]
        technologies = [catalog.technology(each.technology) for each in main]
        ecosystems = {() if category.spans_ecosystems else each.ecosystems[:1] for each in technologies}
        if all(each.only_on_the_side for each in main):
            continue
        # Using only what the language brings is seldom a decision against all libraries.
        if all(each.builtin for each in technologies) or len(main) > known["most_choices"] * len(ecosystems):
            continue
        choice = listed([each.name for each in technologies], limit=len(main))
        for_tests = [catalog.technology(each.technology).name for each in members if each not in main]
        choice += "".join(f"; {name} for tests" for name in for_tests)
        yield DraftRow(subject, choice, _seen_in(main), role)


def suggestions_for(rows: Sequence[DraftRow]) -> list[DraftRow]:
    roles = {row.role for row in rows}
    return [
        DraftRow(each["subject"], each["choice"], each["rationale"])
        for each in vocabulary("drafting")["suggestions"]
        if "roles" not in each or not roles.isdisjoint(each["roles"])
    ]


def document(rows: Sequence[DraftRow]) -> str:
    hint = "<!-- Each of these rows switches on another check. To use one, move it into the table."
    return f"{_OPENING}{_lines(rows)}\n{hint}\n{_lines(suggestions_for(rows))}-->\n"


def _lines(rows: Sequence[DraftRow]) -> str:
    return "".join(f"| {row.subject} | {row.choice} | {row.rationale} |\n" for row in rows)


def _seen_in(members: list[Presence]) -> str:
    others = len({path for each in members for path in each.paths}) - 1
    # A file's name must not be able to end the code span or the cell.
    path = re.sub(r"[`|\\]", "?", printable(members[0].paths[0]))
    return f"Used in `{path}`" + (f" and {counted(others, 'other file')}" if others else "")
