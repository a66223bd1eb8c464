"""Carries out the steps of a revert: the backup first, then the index, then the files."""

from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.git import Repository
from driftcheck.inspectors.facts import is_manifest
from driftcheck.reports.model import Revert
from driftcheck.revert.backups import Step, forget_paths, save_backup
from driftcheck.revert.files import Unsafe, stage, swap_file


def carry_out(repository: Repository, plans: dict[str, list[Step]]) -> dict[str, Revert]:
    # A moved file may be named twice, by its old path and by its new one.
    steps: dict[str, Step] = {}
    for plan in plans.values():
        steps |= {step.path: step for step in plan}
    backup = save_backup(repository, list(steps.values()))
    restaged = [step for step in steps.values() if step.staged_before != step.staged_after]
    try:
        # First, because it fails as a whole while another git process holds the index.
        stage(repository, {step.path: step.staged_after for step in restaged})
    except (DriftcheckError, OSError):
        forget_paths(backup, steps)
        raise DriftcheckError("the index cannot be written; is another git command running?") from None
    outcomes = {}
    done: set[str] = set()
    for path, plan in plans.items():
        try:
            _swap_all(repository, [step for step in plan if step.path not in done])
        except Unsafe as why:
            outcomes[path] = Revert(path, "kept", str(why))
        else:
            done.update(step.path for step in plan)
            outcomes[path] = _outcome(path, plan)._replace(backup=backup.id)
    if kept := steps.keys() - done:
        stage(repository, {step.path: step.staged_before for step in restaged if step.path in kept})
        forget_paths(backup, kept)
    return outcomes


def _swap_all(repository: Repository, steps: list[Step]) -> None:
    """All of one file's steps, or none."""
    for number, step in enumerate(steps):
        try:
            swap_file(repository, step.path, step.before, step.after)
        except Unsafe:
            for taken in steps[:number]:
                swap_file(repository, taken.path, taken.after, taken.before)
            raise


def _outcome(path: str, plan: list[Step]) -> Revert:
    if len(plan) > 1:
        return Revert(path, "reverted", f"moved back to {plan[0].path}, as it was at the baseline")
    if not plan[0].after:
        return Revert(path, "removed", "it did not exist at the baseline")
    if plan[0].before and is_manifest(path):
        return Revert(path, "edited", "only the offending entries; update the lock file if there is one")
    return Revert(path, "reverted", "as it was at the baseline")
