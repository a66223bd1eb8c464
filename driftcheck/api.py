"""The functions that `driftcheck` exports."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from driftcheck.proposals.model import CheckResult
    from driftcheck.reports.model import Report

Path = str | os.PathLike[str]


def verify(
    path: Path = ".",
    *,
    since: str | None = None,
    until: str | None = None,
    staged: bool = False,
    all: bool = False,
    decisions: Path | Iterable[Path] = (),
    loop: Path | None = None,
    strict: bool = False,
    revert: bool = False,
    log: bool = True,
    allow_decision_changes: bool = False,
) -> Report:
    """Do what `driftcheck verify` would do in the folder `path`. Each argument is the flag of that name.

    Raises DriftcheckError where the command would exit with 1.
    """
    from driftcheck.verification.run import Options, run_verify

    options = Options(
        since=since,
        until=until,
        staged=staged,
        all=all,
        decisions=_paths(decisions),
        loop=None if loop is None else os.fspath(loop),
        strict=strict,
        revert=revert,
        log=log,
        allow_decision_changes=allow_decision_changes,
    )
    return run_verify(os.fspath(path), options)


def check(proposal: str, path: Path = ".", *, decisions: Path | Iterable[Path] = ()) -> CheckResult:
    """Do what `driftcheck check` would do in the folder `path`.

    Raises DriftcheckError where the command would exit with 1.
    """
    from driftcheck.proposals.run import run_check

    return run_check(os.fspath(path), proposal, _paths(decisions))


def _paths(given: Path | Iterable[Path]) -> tuple[str, ...]:
    return tuple(os.fspath(path) for path in ([given] if isinstance(given, str | os.PathLike) else given))
