"""How the layers of a lock are applied to today's files, and when a layer is added."""

from collections.abc import Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode
from driftcheck.changes.trees import GitTree
from driftcheck.decisions.model import Document
from driftcheck.plan.cache import load_plan
from driftcheck.plan.lock.discovered import reconciled
from driftcheck.plan.lock.model import Approval, Lock
from driftcheck.plan.model import Plan, PlanFiles


def plan_under_lock(
    plan_files: PlanFiles,
    layers: Sequence[PlanFiles],
    approvals: Sequence[Approval],
    cache: Cache,
    tree: GitTree | None = None,
) -> Plan:
    plan_files, layers = reconciled(plan_files, layers, cache)
    config = layers[0].config
    if approvals and config != plan_files.config:
        config = _with_approvals(config, plan_files.config, approvals, cache)
    locked = [layer for layer in layers if layer.ledgers]
    if locked:
        # Settings lock at the baseline. A later layer's configuration counts only for its written rules.
        locked[0] = locked[0]._replace(config=config)
    return load_plan(plan_files, cache, *locked, tree=tree)


def plan_under_revision(
    plan_files: PlanFiles,
    at_revision: PlanFiles | None,
    accepted: PlanFiles | None,
    approvals: Sequence[Approval],
    cache: Cache,
    tree: GitTree,
) -> Plan:
    """The lock is what the revision held, unless the user has since accepted files nearer to today's."""
    if at_revision is None:
        return load_plan(plan_files, cache, tree=tree)
    plan = plan_under_lock(plan_files, [at_revision], approvals, cache, tree)
    if not accepted or not accepted.ledgers or at_revision == plan_files:
        return plan
    under_accepted = plan_under_lock(plan_files, [accepted], approvals, cache, tree)
    if len(under_accepted.edits) < len(plan.edits):
        return under_accepted
    if accepted == plan_files and not under_accepted.edits:
        return under_accepted
    return plan


def with_new_rows(
    lock: Lock,
    in_force: Sequence[PlanFiles],
    plan_files: PlanFiles,
    approvals: Sequence[Approval],
    cache: Cache,
) -> Lock:
    """The lock with today's files as a further layer, if they hold a row that the layers in force lack."""
    if not plan_files.ledgers or plan_files == in_force[-1]:
        return lock
    if not any(layer.ledgers for layer in in_force):
        # The configuration that came with the first decisions is locked with them.
        first = in_force[0]._replace(config=in_force[0].config or plan_files.config)
        return lock._replace(layers=(first, plan_files))
    if plan_under_lock(plan_files, in_force, approvals, cache).unlocked:
        return lock._replace(layers=(*lock.layers, plan_files))
    return lock


def _with_approvals(
    locked: Document | None, current: Document | None, approvals: Sequence[Approval], cache: Cache
) -> Document | None:
    """The locked configuration as if it had always held the waivers that `approve` wrote."""
    if current is None:
        return locked
    text = decode(current.data)
    wanted = [approval for approval in approvals if approval.finding in text]
    if not wanted:
        return locked

    def add() -> Document:
        from driftcheck.config.editor import with_waiver

        data = locked.data if locked else None
        for approval in wanted:
            data = with_waiver(data, approval.decision, approval.path, "approved", approval.finding)
        return Document((locked or current).path, data or b"")

    try:
        return cache.remember(("approvals", locked, wanted), add)
    except DriftcheckError:
        return locked
