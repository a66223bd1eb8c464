"""Holds the whole of a tree, or one file, to the rules as if it were new."""

from collections.abc import Iterable

from driftcheck.basics.cache import Cache
from driftcheck.changes.memory import MemoryTree, text_patch
from driftcheck.changes.model import Change, FileChange, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.plan.model import Plan, catalog_of
from driftcheck.rules.model import Rule, Violation


def as_if_new(plan: Plan, tree: Tree, cache: Cache, paths: Iterable[str] | None = None) -> Evidence:
    """Evidence in which these files, or all of them, have just been added."""
    before: Tree = MemoryTree({})
    if paths is None:
        paths = tree.paths()
    else:
        paths = list(paths)
        before = MemoryTree(dict.fromkeys(paths), tree)
    files = tuple(FileChange(source.path, None, source) for source in tree.sources(sorted(paths)))
    evidence = Evidence(
        Change(before, tree, files, text_patch), catalog_of(plan.config), plan.config.exclude, cache
    )
    evidence.is_audit = True
    return evidence


def breaches(rule: Rule, evidence: Evidence) -> list[Violation]:
    """One violation for each place that already breaks the rule. `evidence` is from `as_if_new`."""
    by_place = {}
    for violation in rule.judge(evidence).violations:
        by_place[violation.path, violation.line] = violation
    return list(by_place.values())
