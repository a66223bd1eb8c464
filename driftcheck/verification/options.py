"""What a run of `verify` is asked to do."""

from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError


class Options(NamedTuple):
    since: str | None = None
    until: str | None = None
    staged: bool = False
    all: bool = False
    strict: bool = False
    revert: bool = False
    log: bool = True
    allow_decision_changes: bool = False
    session: str = ""  # the agent whose stop this is; at a stop, new rows lock
    spare_files: bool = False  # revert nothing, whatever the configuration says
    review: bool | None = True  # also look for questions to put to a reader; None: if so configured

    @property
    def reads_work_tree(self) -> bool:
        return not self.staged and self.until is None

    @property
    def names_baseline(self) -> bool:
        return self.all or self.since is not None


def refuse_contradictions(options: Options) -> None:
    if options.all and options.since is not None:
        raise DriftcheckError("--all checks the whole tree, so it cannot be combined with --since")
    if options.staged and options.until is not None:
        raise DriftcheckError("--staged checks the index, so it cannot be combined with --until")
    if options.revert and (options.all or not options.reads_work_tree):
        raise DriftcheckError(
            "--revert undoes a change in the work tree, so it cannot go with --all, --staged or --until"
        )
