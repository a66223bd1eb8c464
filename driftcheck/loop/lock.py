"""How a stored lock is applied, grows, and takes in the edits of other people."""

from collections.abc import Callable, Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode
from driftcheck.changes.git import Repository
from driftcheck.decisions.model import Document
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.folders import LoopFolder, is_in_loop_folder
from driftcheck.loop.model import Approval, Checkpoint, Lock, State
from driftcheck.plan.cache import load_plan
from driftcheck.plan.lock.merge import carry_into
from driftcheck.plan.model import Plan, PlanFiles


def plan_under_lock(plan_files: PlanFiles, layers: Sequence[PlanFiles], state: State, cache: Cache) -> Plan:
    first = layers[0]
    if first.config != plan_files.config and state.approvals:
        first = first._replace(
            config=_with_approvals(first.config, plan_files.config, state.approvals, cache)
        )
    # Settings lock at the baseline. A later layer's configuration counts only for its written rules.
    written = [layer for layer in layers if layer.ledgers]
    written[:1] = [layer._replace(config=first.config) for layer in written[:1]]
    return load_plan(plan_files, cache, *written)


def plan_under_revision(plan_files: PlanFiles, then: PlanFiles | None, state: State, cache: Cache) -> Plan:
    """The lock is what the revision held, unless the user has since accepted something nearer to `papers`."""
    if then is None:
        return load_plan(plan_files, cache)
    plan = plan_under_lock(plan_files, [then], state, cache)
    if not state.accepted or not state.accepted.ledgers or then == plan_files:
        return plan
    accepted = plan_under_lock(plan_files, [state.accepted], state, cache)
    nearer = len(accepted.edits) < len(plan.edits) or (state.accepted == plan_files and not accepted.edits)
    return accepted if nearer else plan


def layers_in_force(lock: Lock, folder: LoopFolder | None) -> list[PlanFiles]:
    """A loop folder's decisions bind only while it is the loop folder, and is past planning."""
    binding = folder.decisions if folder and (folder.torn or not folder.planning) else None
    return [
        keeping(layer, lambda path: path == binding or bool(lock.named) or not is_in_loop_folder(path))
        for layer in lock.layers
    ]


def keeping(plan_files: PlanFiles, wanted: Callable[[str], bool]) -> PlanFiles:
    return plan_files._replace(ledgers=tuple(each for each in plan_files.ledgers if wanted(each.path)))


def lockable(plan_files: PlanFiles, folder: LoopFolder | None) -> PlanFiles:
    """Without the draft of a loop that is still planning."""
    return keeping(plan_files, lambda path: not (folder and folder.planning and path == folder.decisions))


def with_new_rows(
    lock: Lock, plan_files: PlanFiles, folder: LoopFolder | None, state: State, cache: Cache
) -> Lock:
    layers = layers_in_force(lock, folder)
    if not plan_files.ledgers or plan_files == layers[-1] or (folder and folder.planning):
        return lock
    if not any(layer.ledgers for layer in layers):
        # The configuration that came with the first decisions is locked with them.
        lock = lock._replace(layers=(layers[0]._replace(config=layers[0].config or plan_files.config),))
    elif not plan_under_lock(plan_files, layers, state, cache).unlocked:
        return lock
    return lock._replace(layers=(*lock.layers, plan_files))


def with_upstream_edits(repository: Repository, checkpoint: Checkpoint, plan_files: PlanFiles) -> Lock:
    """The mark's lock after what other people's commits, or a switch of branch, did to the same files."""
    lock, who = checkpoint.lock, Attribution(repository, checkpoint)
    locked = {each for layer in lock.layers for each in layer.documents}
    paths = sorted({each.path for each in locked.symmetric_difference(plan_files.documents)})
    if plan_files in lock.layers[-1:] or not paths or who.tips == [lock.head] or not _has_moved(who, lock):
        return lock
    for path in paths:
        for before, after in _foreign_edits(who, lock.head, path):
            lock = carry_into(lock, path, before, after)
    # The commits of an unfinished merge are looked at again, since it may yet be abandoned.
    return lock._replace(head=who.tips[0])


def _has_moved(who: Attribution, lock: Lock) -> bool:
    back_at_the_start = who.tips == [who.checkpoint.head] and who.checkpoint.reflog is not None
    return who.others_may_have_arrived or (back_at_the_start and lock.head != who.checkpoint.head)


def _foreign_edits(who: Attribution, since: str, path: str) -> list[tuple[bytes | None, bytes | None]]:
    if path.startswith("/") or path[1:3] == ":/":
        return []
    commits = who.commits(path, since)
    if (
        len(who.tips) == 1
        and all(map(who.is_foreign, commits))
        and who.history.commits("-n1", since or "HEAD")
    ):
        return [(who.content(since, path), who.content(who.tips[0], path))]
    edits = []
    for commit in filter(who.is_foreign, commits):
        parents = who.history.commits("-n1", "--parents", commit)[1:]
        if len(parents) < 2:
            edits.append((who.content("".join(parents), path), who.content(commit, path)))
    return edits


def _with_approvals(
    locked: Document | None, current: Document | None, approvals: Sequence[Approval], cache: Cache
) -> Document | None:
    """The locked configuration as if it had always held the waivers that `approve` wrote."""
    if current is None:
        return locked
    text = decode(current.data)
    wanted = [approval for approval in approvals if approval.finding in text]

    def add() -> Document:
        from driftcheck.config.editor import with_waiver

        data = locked.data if locked else None
        for approval in wanted:
            data = with_waiver(data, approval.decision, approval.path, "approved", approval.finding)
        return Document((locked or current).path, data or b"")

    try:
        return cache.remember(("approvals", locked, wanted), add) if wanted else locked
    except DriftcheckError:
        return locked
