"""Draft a decisions.md from the stack that the repository already uses. It never replaces one.

examples:
  driftcheck init
  driftcheck init --print
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import counted
from driftcheck.cli.output import show, show_lines
from driftcheck.drafting.draft import FILE_NAME, Draft
from driftcheck.drafting.table import suggestions_for


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--print", action="store_true", help="show the draft and write nothing")


def run(args: Namespace) -> int:
    draft = api.init(".", write=not args.print)
    if args.print:
        show(draft.text.rstrip())
    else:
        show_lines(_summary(draft))
    return 0


def _summary(draft: Draft) -> list[str]:
    width = max((len(row.subject) for row in draft.rows), default=0)
    found = counted(len(draft.rows), "decision") if draft.rows else "an empty table: no known stack was found"
    return [
        f"Wrote {FILE_NAME} with {found}.",
        *(f"  {row.subject:<{width}}  {row.choice}" for row in draft.rows),
        *(f"Left out: {reason}." for reason in draft.left_out),
        "",
        "These rows switch on further checks. They are in a comment below the table:",
        *(f"  | {row.subject} | {row.choice} |" for row in suggestions_for(draft.rows)),
        "",
        "Edit the table and commit it. `driftcheck explain` shows how each row is enforced.",
    ]
