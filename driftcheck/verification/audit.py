"""Holds the whole of a tree, or one file, to the rules as if it were new, and lists what it never built."""

from collections.abc import Iterable

from driftcheck.basics.cache import Cache
from driftcheck.changes.memory import MemoryTree, text_patch
from driftcheck.changes.model import Change, FileChange, Tree
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.changes.trees import GitTree
from driftcheck.evidence.evidence import Evidence
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import Plan, catalog_of
from driftcheck.rules.model import Note, Rule, Violation
from driftcheck.verification.judge import judge_row


def as_if_new(plan: Plan, tree: Tree, cache: Cache, paths: Iterable[str] | None = None) -> Evidence:
    """Evidence in which these files, or all of them, have just been added."""
    before: Tree = MemoryTree({})
    if paths is None:
        added = sorted(tree.paths())
    else:
        added = sorted(paths)
        before = MemoryTree(dict.fromkeys(added), tree)
    files = tuple(FileChange(source.path, None, source) for source in tree.sources(added))
    return _evidence(plan, Change(before, tree, files, text_patch), cache, is_audit=paths is None)


def breaches(rule: Rule, evidence: Evidence) -> list[Violation]:
    """One violation for each place that already breaks the rule. `evidence` is from `as_if_new`."""
    by_place = {}
    for violation in rule.judge(evidence).violations:
        by_place[violation.path, violation.line] = violation
    return list(by_place.values())


def never_built_in_work_tree(workspace: Workspace) -> list[Note]:
    repository, plan_files = workspace.repository, workspace.plan_files()
    if not plan_files.ledgers:
        return []
    tree = GitTree(repository, snapshot_work_tree(repository).tree)
    return never_built(load_plan(plan_files, workspace.cache, tree=tree), tree, workspace.cache)


def never_built(plan: Plan, tree: Tree, cache: Cache) -> list[Note]:
    """A note for each choice that the tree does not use."""
    # With no changed file the rules have nothing to judge, and only look for their choices.
    evidence = _evidence(plan, Change(tree, tree, (), text_patch), cache, is_audit=True)
    notes = []
    for row in plan.active_rows:
        notes += judge_row(row, plan, evidence, strict=False)[1]
    return [note for note in notes if note.kind == "never-built"]


def _evidence(plan: Plan, change: Change, cache: Cache, is_audit: bool) -> Evidence:
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    evidence.is_audit = is_audit
    return evidence
