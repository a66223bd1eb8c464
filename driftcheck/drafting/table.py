"""The rows of a draft, and its text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.basics.text import counted, listed, printable
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category, Technology
from driftcheck.drafting.survey import Presence

_OPENING = """\
# Decisions

Drafted by `driftcheck init` from what the repository uses.
Delete the rows that are not decisions, and give the others their real reasons.

| Decision | Choice | Rationale |
|---|---|---|
"""
_GUARDRAILS = """
## Guardrails

These hold in any unattended loop. Delete those that you do not want.

| Decision | Choice | Rationale |
|---|---|---|
"""


class DraftRow(NamedTuple):
    subject: str
    choice: str
    rationale: str
    role: str = ""


def rows_of(roles: dict[str, list[Presence]], catalog: Catalog) -> Iterator[DraftRow]:
    for role, subject in vocabulary("drafting")["subjects"].items():
        category = catalog.categories[role]
        main = []
        for_tests = ""
        for member in roles.get(role, []):
            if member.only_in_tests and not category.tooling:
                for_tests += f"; {catalog.technology(member.technology).name} for tests"
            else:
                main.append(member)
        if all(member.only_on_the_side for member in main):
            continue
        technologies = [catalog.technology(member.technology) for member in main]
        if _looks_decided(technologies, category):
            choice = listed([technology.name for technology in technologies], limit=len(main))
            yield DraftRow(subject, choice + for_tests, _seen_in(main), role)


def _looks_decided(technologies: list[Technology], category: Category) -> bool:
    """Whether the role is filled by a library, and by few enough of them to count as a choice."""
    # Using only what the language brings is seldom a decision against all libraries.
    if all(technology.builtin for technology in technologies):
        return False
    limit: int = vocabulary("drafting")["most_choices"]
    if not category.spans_ecosystems:
        limit *= len({technology.ecosystems[:1] for technology in technologies})
    return len(technologies) <= limit


def suggestions_for(rows: Sequence[DraftRow]) -> list[DraftRow]:
    roles = {row.role for row in rows}
    suggestions = []
    for entry in vocabulary("drafting")["suggestions"]:
        if "roles" not in entry or roles.intersection(entry["roles"]):
            suggestions.append(DraftRow(entry["subject"], entry["choice"], entry["rationale"]))
    return suggestions


def document(
    rows: Sequence[DraftRow], guardrails: Sequence[DraftRow] = (), suggestions: Sequence[DraftRow] = ()
) -> str:
    text = f"{_OPENING}{_lines(rows)}"
    if guardrails:
        text += f"{_GUARDRAILS}{_lines(guardrails)}"
    hint = "<!-- Each of these rows switches on another check. To use one, move it into a table."
    return f"{text}\n{hint}\n{_lines(suggestions)}-->\n"


def _lines(rows: Sequence[DraftRow]) -> str:
    return "".join(f"| {row.subject} | {row.choice} | {row.rationale} |\n" for row in rows)


def _seen_in(members: list[Presence]) -> str:
    paths: set[str] = set()
    for member in members:
        paths.update(member.paths)
    # A file's name must not be able to end the code span or the cell.
    first = re.sub(r"[`|\\]", "?", printable(members[0].paths[0]))
    if len(paths) == 1:
        return f"Used in `{first}`"
    return f"Used in `{first}` and {counted(len(paths) - 1, 'other file')}"
