"""Tells why a hook would not fire, or would have nothing to check."""

import os
import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.agents.clients import NAMES, Json, client_named
from driftcheck.agents.sessions import last_fired
from driftcheck.agents.settings import own_handlers, program_of, read_settings
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted, listed
from driftcheck.changes.git import Repository, find_repository
from driftcheck.loop.times import iso_time
from driftcheck.loop.workspace import open_workspace, plan_in_force
from driftcheck.reports.phrases import NO_DECISIONS


class Symptom(NamedTuple):
    level: str  # ok, note or problem
    message: str


def diagnose(folder: str, names: Sequence[str]) -> list[Symptom]:
    """With no names, of every client that has our hooks."""
    try:
        repository = find_repository(folder)
    except DriftcheckError as error:
        return [Symptom("problem", str(error))]
    found = {name: list(_of_client(repository, name)) for name in names or NAMES}
    missing = [name for name in names if not found[name]] if names or any(found.values()) else ["AGENT"]
    return [
        *_of_decisions(repository, folder),
        *(each for symptoms in found.values() for each in symptoms),
        *(
            Symptom("problem", f"No hooks are installed. Run `driftcheck install {name}`.")
            for name in missing
        ),
    ]


def _of_decisions(repository: Repository, folder: str) -> Iterator[Symptom]:
    try:
        workspace = open_workspace(repository, cwd=folder)
        plan = plan_in_force(workspace).plan
    except DriftcheckError as error:
        yield Symptom("problem", str(error))
        return
    rows, checked = plan.active_rows, sum(bool(row.rules) for row in plan.active_rows)
    coverage = f"{checked} of {counted(len(rows), 'decision')} can be checked."
    yield Symptom("ok" if checked else "problem", coverage if rows else NO_DECISIONS)
    yield from (Symptom("note", warning) for warning in plan.warnings)
    if workspace.folder and workspace.folder.planning:
        yield Symptom(
            "note", f"The loop in {workspace.folder.path} is still planning. The gate opens at BUILD."
        )
    nearest = repository.state_dir if os.path.isdir(repository.state_dir) else repository.git_dir
    if not os.access(nearest, os.W_OK):
        yield Symptom("problem", f"{nearest} is not writable, so no snapshot can be kept.")


def _of_client(repository: Repository, name: str) -> Iterator[Symptom]:
    client = client_named(name)
    files: dict[str, tuple[str, Json]] = {}
    for scope, path in client.settings_paths(repository.root).items():
        try:
            files[scope] = path, read_settings(path)
        except DriftcheckError as error:
            yield Symptom("problem", f"{client.LABEL}: {error}")
    wired = {scope: list(own_handlers(settings)) for scope, (_, settings) in files.items()}
    fired = [at for key, at in last_fired(repository).items() if key.startswith(f"{name} ")]
    if not any(wired.values()) and not fired:
        return
    for scope, (path, settings) in files.items():
        # Of a file without our hooks, only a switch that turns all hooks off matters.
        relevant = settings if wired[scope] else {key: v for key, v in settings.items() if key != "hooks"}
        faults = client.obstacles(repository.root, scope, relevant)
        programs = dict.fromkeys(program_of(command) for _, command in wired[scope])
        faults += [f"`{each}` cannot be found; install again" for each in programs if not shutil.which(each)]
        yield from (Symptom("problem", f"{client.LABEL}: {path}: {fault}.") for fault in faults)
        if wired[scope] and not faults:
            yield Symptom("ok", f"{client.LABEL}: hooks are in {path}.")
    yield from _of_events(name, [event for handlers in wired.values() for event, _ in handlers])
    if fired:
        yield Symptom("ok", f"{client.LABEL}: a hook last ran here at {iso_time(max(fired))}.")
    else:
        yield Symptom("note", f"{client.LABEL}: no hook has run here yet. {client.TRUST}")


def _of_events(name: str, events: list[str]) -> Iterator[Symptom]:
    client = client_named(name)
    absent = [each for each in client.settings("driftcheck")["hooks"] if events and each not in events]
    if client.STOP in absent:
        yield Symptom("problem", f"{client.LABEL}: there is no {client.STOP} hook, and that is the gate.")
    elif absent:
        yield Symptom("note", f"{client.LABEL}: there is no hook for {listed(absent)}. Installing adds them.")
    if events.count(client.STOP) > 1:
        yield Symptom("note", f"{client.LABEL}: the hooks are installed twice, which only costs time.")
