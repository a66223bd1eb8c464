"""Finds the clause at a place in a row, for the kinds that read more than names out of it."""

from driftcheck.wording.model import Clause, Reading


def clause_at(reading: Reading, offset: int) -> Clause:
    """The clause that holds this offset of the row's wording, or else the last one before it."""
    found, position = Clause("", "rejected" if reading.decision.forbids else "chosen"), 0
    for clause in reading.clauses:
        start = reading.decision.wording.find(clause.text, position)
        if not 0 <= start <= offset:
            break
        found, position = clause, start + len(clause.text)
    return found
