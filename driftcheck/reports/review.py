"""What `driftcheck review` prints."""

from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.basics.text import counted, printable
from driftcheck.changes.model import Citation
from driftcheck.reports.as_json import dump, question_json
from driftcheck.reports.model import Report
from driftcheck.reports.phrases import coverage, never_built_lines, question_lines
from driftcheck.rules.model import Note

Excerpt = Mapping[int, str]  # lines by their numbers


class Review(NamedTuple):
    report: Report
    excerpts: Mapping[Citation, Excerpt]
    never_built: tuple[Note, ...]


def review_text(review: Review) -> str:
    report = review.report
    blocks = [["No rule can decide these. For each, confirm that the code follows the decision, or mend it."]]
    if not report.review:
        blocks = [[report.reason or "Nothing in the change seems to bear on what the rules cannot check."]]
    for question in report.review:
        lines = question_lines([question])
        for place in question.places:
            lines += _excerpt_lines(place, review.excerpts[place])
        blocks.append(lines)
    blocks.append(never_built_lines(review.never_built))
    if report.findings:
        blocks.append([f"`driftcheck verify` has {counted(len(report.findings), 'finding')} too."])
    blocks.append([f"Warning: {warning}" for warning in report.warnings])
    if report.decisions:
        blocks.append([coverage(report)])
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)


def _excerpt_lines(place: Citation, excerpt: Excerpt) -> list[str]:
    if not excerpt:
        return []
    lines = ["", f"  {place.path}"]
    for number, line in excerpt.items():
        mark = ">" if number == place.line else " "
        lines.append(f"  {mark}{number:>5} | {line.expandtabs(4)}".rstrip())
    return lines


def review_json(review: Review) -> str:
    questions = []
    for question in review.report.review:
        places = []
        for place in question.places:
            excerpt = review.excerpts[place]
            hunk = {"start": min(excerpt, default=None), "lines": list(excerpt.values())}
            places.append({**place._asdict(), "hunk": hunk})
        questions.append({**question_json(question), "places": places})
    notes = [note._asdict() for note in review.never_built]
    return dump({"review": questions, "notes": notes, "warnings": review.report.warnings})
