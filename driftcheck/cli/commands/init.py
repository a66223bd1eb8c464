"""Draft a decisions.md from the stack that the repository already uses. It never replaces one.
With --discover, enforce the rules that AGENTS.md, CLAUDE.md and plans already give instead.

examples:
  driftcheck init
  driftcheck init --print
  driftcheck init --discover
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import counted
from driftcheck.cli.output import show, show_lines
from driftcheck.drafting.draft import FILE_NAME, Draft
from driftcheck.reports.explanation import ExplainedRule, Explanation
from driftcheck.reports.phrases import title


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--print", action="store_true", help="show the draft and write nothing")
    text = "set `discover: true`, and show what that enforces"
    parser.add_argument("--discover", action="store_true", help=text)


def run(args: Namespace) -> int:
    if args.discover:
        show_lines(_discovery_summary(api.init_discovery(".", write=not args.print), written=not args.print))
        return 0
    draft = api.init(".", write=not args.print)
    if args.print:
        show(draft.text.rstrip())
    else:
        show_lines(_summary(draft))
    return 0


def _discovery_summary(explanation: Explanation, *, written: bool) -> list[str]:
    lines = []
    if written:
        lines += ["The configuration now has `discover: true`. Commit it to share the setting.", ""]
    if not explanation.discovered:
        return [*lines, "No instruction file or active plan was found. One that is added later will be read."]
    for path, origin in explanation.discovered:
        rows = [row for row in explanation.rows if row.decision.path == path and row.rules]
        lines.append(f"{path}: {counted(len(rows), 'statement')} enforced")
        if origin.why:
            lines.append(f"  It is taken as the active plan, since {origin.why}.")
        for row in rows:
            lines.append(
                f"  line {row.decision.line}: {title(row.decision.subject, row.decision.choice, 100)}"
            )
            lines += map(_rule_line, row.rules)
    lines += [f"Warning: {warning}" for warning in explanation.warnings]
    return [*lines, "", "All else in these files is free prose. `driftcheck explain` shows this again."]


def _rule_line(rule: ExplainedRule) -> str:
    if not rule.is_stale:
        return f"    {rule.summary}"
    places = counted(len(rule.broken_at or ()), "place")
    return f"    {rule.summary}: stale, since it is already broken in {places}, so MINOR at most"


def _summary(draft: Draft) -> list[str]:
    width = max((len(row.subject) for row in draft.rows), default=0)
    found = counted(len(draft.rows), "decision") if draft.rows else "an empty table: no known stack was found"
    return [
        f"Wrote {FILE_NAME} with {found}.",
        *(f"  {row.subject:<{width}}  {row.choice}" for row in draft.rows),
        *(f"Left out: {reason}." for reason in draft.left_out),
        "",
        "It also has guardrails. Delete those that you do not want:",
        *(f"  {row.choice}" for row in draft.guardrails),
        "",
        "These rows switch on further checks. They are in a comment below the table:",
        *(f"  | {row.subject} | {row.choice} |" for row in draft.suggestions),
        "",
        "Edit the table and commit it. `driftcheck explain` shows how each row is enforced.",
    ]
