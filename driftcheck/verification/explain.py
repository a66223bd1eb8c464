"""Works out what `explain` says: each row's reading, its rules, and where the code breaks them already."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import listed
from driftcheck.changes.git import NotARepository, find_repository
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.changes.trees import GitTree
from driftcheck.decisions.model import Decision
from driftcheck.evidence.evidence import Evidence
from driftcheck.loop.project import ProjectFiles, open_project
from driftcheck.plan.cache import ground_of, load_plan
from driftcheck.plan.compiler import compile_plan
from driftcheck.plan.discovery import source_names, undiscovered
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.lock.entries import no_such_row, rows_named
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.reports.explanation import Explained, ExplainedRule, Explanation
from driftcheck.reports.phrases import nothing_to_enforce, place_of, shown
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.kinds.policy.rule import Policy
from driftcheck.rules.model import Rule
from driftcheck.rules.written.samples import Trial, try_samples
from driftcheck.verification.answers import answers_of
from driftcheck.verification.audit import as_if_new, breaches
from driftcheck.verification.staleness import is_about_changes, is_widespread, may_go_stale
from driftcheck.wording.model import NO_GROUND, Mention
from driftcheck.wording.statements import read_decision


def explain(
    folder: str, decisions: Sequence[str], row: str = "", against: str = "", discover: bool = False
) -> Explanation:
    """`row` picks one row, and `against` is a file to try its rules on. Both may be empty."""
    project = open_project(folder, decisions, discover)
    with ExitStack() as stack:
        tree = None
        with suppress(NotARepository):
            repository = stack.enter_context(find_repository(folder))
            tree = GitTree(repository, snapshot_work_tree(repository).tree)
        plan, faults = _plan_despite_faults(project, tree)
        everything = as_if_new(plan, tree, project.cache) if tree else None
        one_file = None
        if against:
            [against] = source_names(FileSource(project.root), folder, [against])
            one_file = as_if_new(plan, _tree_with(against, tree, project), project.cache, [against])
        rows = tuple(_explain_row(picked, plan, everything, one_file) for picked in _picked(plan, row))
    unread = tuple(undiscovered(project.root, project.plan_files, project.cache))
    return Explanation(
        rows, plan.warnings, faults, against, plan.discovered, unread, nothing_to_enforce(plan)
    )


def _plan_despite_faults(project: ProjectFiles, tree: GitTree | None) -> tuple[Plan, tuple[str, ...]]:
    with suppress(DriftcheckError):
        return load_plan(project.plan_files, project.cache, tree=tree), ()
    ground = ground_of(tree, project.cache, project.plan_files) if tree else NO_GROUND
    faults: list[DriftcheckError] = []
    plan = compile_plan(project.plan_files, None, project.cache, ground=ground, on_fault=faults.append)
    return plan, tuple(map(str, faults))


def _tree_with(path: str, tree: GitTree | None, project: ProjectFiles) -> GitTree:
    if tree is None:
        raise DriftcheckError("--against needs a git repository")
    if tree.source(path):
        return tree
    if not os.path.isfile(os.path.join(project.root, path)):
        raise DriftcheckError(f"there is no file {path}, which --against names")
    raise DriftcheckError(f"{path} is never checked: it is ignored by git, binary or outside the repository")


def _picked(plan: Plan, name: str) -> Sequence[Row]:
    if not name:
        return plan.rows
    decisions = [row.decision for row in plan.rows]
    places = rows_named(name, decisions)
    if not places:
        raise no_such_row(name, decisions)
    return [plan.rows[place] for place in places]


def _explain_row(row: Row, plan: Plan, everything: Evidence | None, one_file: Evidence | None) -> Explained:
    decision, catalog = row.decision, catalog_of(plan.config)
    if not decision.active:
        return Explained(shown(decision), why_none=f"the row is {decision.status}")
    mentions: tuple[Mention, ...] = ()
    if not decision.private:
        mentions = tuple(read_decision(decision, catalog, plan.ground).mentions)
    if not row.is_checked:
        return Explained(shown(decision), mentions, why_none=_why_unchecked(mentions), clauses=row.clauses)
    rules = []
    trials: list[Trial] = []
    for rule in row.rules:
        if rule.spans == ():
            continue  # it only watches over a name that is not known to be a package
        explained = _explain_rule(decision, rule, everything, one_file)
        rules.append(explained._replace(summary="private", answers=()) if decision.private else explained)
        trials += try_samples(rule, catalog, plan.config.exclude)
    return Explained(shown(decision), mentions, tuple(rules), "", tuple(trials), row.clauses)


def _explain_rule(
    decision: Decision, rule: Rule, everything: Evidence | None, one_file: Evidence | None
) -> ExplainedRule:
    explained = ExplainedRule(rule.kind, rule.summary)
    if everything:
        # "No new dependencies" is not broken by the old ones, as "standard library only" is.
        is_met_by_old_code = is_about_changes(rule) and not _limits_all_packages(rule)
        broken = [] if is_met_by_old_code else breaches(rule, everything)
        places = tuple(place_of(breach.path, breach.line) for breach in broken)
        is_stale = may_go_stale(decision, rule) and is_widespread(broken)
        explained = explained._replace(broken_at=places, is_stale=is_stale)
    if one_file:
        explained = explained._replace(answers=answers_of(rule, one_file))
    return explained


def _limits_all_packages(rule: Rule) -> bool:
    return isinstance(rule, DerivedRule) and isinstance(rule.rule, Policy) and not rule.rule.frozen


def _why_unchecked(mentions: tuple[Mention, ...]) -> str:
    decided = [mention for mention in mentions if mention.stance in ("chosen", "rejected")]
    if known := [mention.text for mention in decided if mention.technologies]:
        return f"nothing that a change could show would contradict {listed(known)} in this role"
    if unknown := [mention.text for mention in decided]:
        return (
            f"neither the repository nor the catalogue has {listed(unknown)}, and the subject names no role"
        )
    return "the wording chooses or bans nothing that a change could be checked against"
