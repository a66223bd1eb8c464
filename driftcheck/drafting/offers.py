"""The ready-made rows that a draft offers: guardrails for any unattended loop, and suggestions."""

from collections.abc import Iterable, Mapping, Sequence

from driftcheck.catalog.file_types import is_migration, is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.drafting.table import DraftRow


def guardrails_for(paths: Iterable[str]) -> list[DraftRow]:
    """One that is about tests or migrations is offered only to a project that has some."""
    present = set()
    for path in paths:
        if is_test(path):
            present.add("tests")
        elif is_migration(path):
            present.add("migrations")
    rows = []
    for entry in vocabulary("drafting")["guardrails"]:
        if "with" not in entry or entry["with"] in present:
            rows.append(_row(entry))
    return rows


def suggestions_for(rows: Sequence[DraftRow]) -> list[DraftRow]:
    """One that is about some roles is offered only beside a row for one of them."""
    roles = {row.role for row in rows}
    suggestions = []
    for entry in vocabulary("drafting")["suggestions"]:
        if "roles" not in entry or roles.intersection(entry["roles"]):
            suggestions.append(_row(entry))
    return suggestions


def _row(entry: Mapping[str, str]) -> DraftRow:
    return DraftRow(entry["subject"], entry["choice"], entry["rationale"])
