"""The table of guardrails that a draft offers: conventions that matter in any unattended loop."""

from collections.abc import Iterable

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
            rows.append(DraftRow(entry["subject"], entry["choice"], entry["rationale"]))
    return rows
