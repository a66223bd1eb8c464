"""Record a decision. It warns of a conflict with those in force, and leaves the rest of the file as it is.

examples:
  driftcheck decide "State management" Zustand --why "Little boilerplate"
  driftcheck decide Database Postgres --rejected "MongoDB: we need joins" --revisit-if "we shard"
  driftcheck decide "State management" Jotai --supersedes "State management"
"""

import os
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, nullcontext

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import write_atomically
from driftcheck.basics.text import plain, printable
from driftcheck.changes.git import NotARepository, find_repository
from driftcheck.cli.output import show
from driftcheck.decisions.editor import NewDecision, find_active, pick_target, with_decision
from driftcheck.decisions.model import Decision, Document
from driftcheck.decisions.reader import read_ledger
from driftcheck.loop.folders import find_loop_folder
from driftcheck.loop.project import Project, open_project
from driftcheck.plan.discovery import config_of
from driftcheck.proposals.rendering import conflict_lines
from driftcheck.proposals.run import check_proposal, load_index


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="SUBJECT", help="what is being decided")
    parser.add_argument("choice", metavar="CHOICE", help="what was chosen")
    parser.add_argument("--why", metavar="TEXT", default="", help="the rationale")
    text = 'an option turned down, with any reason: "Redux: too heavy"; repeatable'
    parser.add_argument("--rejected", metavar="OPTION", action="append", default=[], help=text)
    parser.add_argument("--revisit-if", metavar="TEXT", default="", help="what would reopen the question")
    text = "the id or subject of a decision that this one replaces; repeatable"
    parser.add_argument("--supersedes", metavar="ID", action="append", default=[], help=text)
    parser.add_argument("--decisions", metavar="PATH", help="the file to read and add to")


def run(args: Namespace) -> int:
    with _turn():
        project = open_project(".", [args.decisions] if args.decisions else [])
        documents = project.plan_files.ledgers
        decisions = read_ledger(documents).decisions
        replaced = tuple(dict.fromkeys(find_active(name, decisions) for name in args.supersedes))
        today = time.strftime("%Y-%m-%d")
        draft = NewDecision(
            args.subject, args.choice, args.why, (*args.rejected,), args.revisit_if, replaced, today
        )
        target = pick_target(documents, decisions) or _new_file(project, bool(args.decisions))
        data, added = with_decision(target, [each for each in documents if each != target], draft)
        for line in _warnings(project, draft, decisions):
            print(printable(line), file=sys.stderr)
        # Through a symbolic link, so that the link stays one.
        path = os.path.realpath(os.path.join(project.root, target.path))
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise DriftcheckError(f"{target.path} is read-only")
        write_atomically(path, data)
    show(printable(f"Recorded {added.subject}: {added.choice} ({added.path}:{added.line})."))
    for each in replaced:
        show(printable(f"It supersedes {each.id}, which stays as history."))
    if replaced:
        show("If it was locked, the user must run `driftcheck approve --decision-changes --reason TEXT`.")
    return 0


def _turn() -> AbstractContextManager[None]:
    """Two runs at once would each write the file without the other's row."""
    try:
        return Mutex(find_repository(".").state_dir, "decide")
    except NotARepository:
        return nullcontext()


def _new_file(project: Project, is_named: bool) -> Document:
    if is_named or config_of(project.plan_files.config, project.cache).decisions:
        raise DriftcheckError(
            "none of the named decision files is a log that a row can be added to. "
            "Name a Markdown table, list or log with --decisions."
        )
    loop = find_loop_folder(project.root, None, cwd=".")
    return Document(loop.decisions if loop else "decisions.md", b"")


def _warnings(project: Project, draft: NewDecision, decisions: tuple[Decision, ...]) -> list[str]:
    index = load_index(project.plan_files, project.cache)
    result = check_proposal(f"Use {draft.choice} for {draft.subject}", index)
    replaced = {each.id for each in draft.supersedes}
    conflicts = [each for each in result.conflicts if each.id not in replaced]
    lines = []
    for conflict in conflicts:
        lines += ["warning: this conflicts with a decision in force:", *conflict_lines(conflict)]
    cited = replaced | {each.id for each in conflicts}
    for each in decisions:
        if each.active and each.id not in cited and plain(each.subject) == plain(draft.subject):
            lines.append(f"warning: {each.id} is already decided.")
    return [*lines, "Both are in force. To replace a decision, use --supersedes."] if lines else []
