"""Tells why a hook would not fire, or would have nothing to check."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from driftcheck.agents.clients import NAMES, Json, client_named
from driftcheck.agents.clients.common import EXIT_GUARD
from driftcheck.agents.sessions import last_fired
from driftcheck.agents.settings import installed_commands, own_handlers, settings_file
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted, listed
from driftcheck.changes.git import Repository, find_repository
from driftcheck.loop.times import iso_time
from driftcheck.loop.wiring import program_of
from driftcheck.loop.workspace import open_workspace, plan_in_force
from driftcheck.plan.discovery import undiscovered
from driftcheck.reports.phrases import discovery_hint, nothing_to_enforce


class Symptom(NamedTuple):
    level: str  # ok, note or problem
    message: str


def diagnose(folder: str, names: Sequence[str]) -> list[Symptom]:
    """Check the decisions, and the named clients. With no names, every client that has our hooks."""
    try:
        repository = find_repository(folder)
    except DriftcheckError as error:
        return [Symptom("problem", str(error))]
    with repository:
        symptoms = list(_of_decisions(repository, folder))
        by_client = {name: list(_of_client(repository, name)) for name in names or NAMES}
    for found in by_client.values():
        symptoms += found
    missing = [name for name in names if not by_client[name]]
    if not names and not any(by_client.values()):
        missing = ["AGENT"]
    for name in missing:
        symptoms.append(Symptom("problem", f"No hooks are installed. Run `driftcheck install {name}`."))
    return symptoms


def _of_decisions(repository: Repository, folder: str) -> Iterator[Symptom]:
    try:
        workspace = open_workspace(repository, cwd=folder)
        plan = plan_in_force(workspace).plan
    except DriftcheckError as error:
        yield Symptom("problem", str(error))
        return
    checked = [row for row in plan.active_rows if row.is_checked]
    coverage = f"{len(checked)} of {counted(len(plan.active_rows), 'decision')} can be checked."
    if checked:
        yield Symptom("ok", coverage)
    elif plan.active_rows:
        yield Symptom("problem", coverage)
    else:
        yield Symptom("problem", nothing_to_enforce(plan))
    if paths := undiscovered(repository.root, workspace.plan_files(), workspace.cache):
        yield Symptom("note", discovery_hint(paths))
    for warning in plan.warnings:
        yield Symptom("note", warning)
    if workspace.folder and workspace.folder.planning:
        path = workspace.folder.path
        yield Symptom("note", f"The loop in {path} is still planning. The gate opens at BUILD.")
    nearest = repository.state_dir
    if not os.path.isdir(nearest):
        nearest = repository.git_dir
    if not os.access(nearest, os.W_OK):
        yield Symptom("problem", f"{nearest} is not writable, so no snapshot can be kept.")


def _of_client(repository: Repository, name: str) -> Iterator[Symptom]:
    client = client_named(name)
    files: dict[str, tuple[str, Json]] = {}
    events = []
    for scope, path in _distinct(client.settings_paths(repository.root)).items():
        try:
            settings = settings_file(client, path).read()
        except DriftcheckError as error:
            yield Symptom("problem", f"{client.LABEL}: {error}")
            continue
        files[scope] = path, settings
        events += [event for event, _ in own_handlers(settings)]
    fired = [moment for key, moment in last_fired(repository).items() if key.startswith(f"{name} ")]
    if not events and not fired:
        return
    for scope, (path, settings) in files.items():
        yield from _of_settings(name, repository.root, scope, path, settings)
    if events:
        yield from _of_events(name, events)
    if fired:
        yield Symptom("ok", f"{client.LABEL}: a hook last ran here at {iso_time(max(fired))}.")
    else:
        yield Symptom("note", f"{client.LABEL}: no hook has run here yet. {client.TRUST}")


def _distinct(paths: Mapping[str, str]) -> dict[str, str]:
    """Each file under one scope only. Two scopes share a file where the repository is the home folder."""
    by_file = {os.path.realpath(path): (scope, path) for scope, path in paths.items()}
    return dict(by_file.values())


def _of_settings(name: str, root: str, scope: str, path: str, settings: Json) -> Iterator[Symptom]:
    client = client_named(name)
    programs = dict.fromkeys(program_of(command) for _, command in own_handlers(settings))
    if not programs:
        # Of a file without our hooks, only a switch that turns all hooks off matters.
        settings = {key: value for key, value in settings.items() if key != "hooks"}
    faults = client.obstacles(root, scope, settings)
    for program in programs:
        if not shutil.which(program):
            faults.append(f"`{program}` cannot be found; install again")
    for fault in faults:
        yield Symptom("problem", f"{client.LABEL}: {path}: {fault}.")
    if programs and not faults:
        yield Symptom("ok", f"{client.LABEL}: hooks are in {path}.")
    if _lacks_guard(name, settings):
        advice = "these commands fail badly where driftcheck is missing, or in PowerShell. Install again."
        yield Symptom("note", f"{client.LABEL}: {path}: {advice}")


def _lacks_guard(name: str, settings: Json) -> bool:
    current = dict(installed_commands(client_named(name).settings(f"driftcheck hook {name}")))
    for event, command in installed_commands(settings):
        if current.get(event, "").endswith(EXIT_GUARD) and not command.endswith(EXIT_GUARD):
            return True
    return False


def _of_events(name: str, events: list[str]) -> Iterator[Symptom]:
    client = client_named(name)
    absent = [event for event in client.settings("driftcheck")["hooks"] if event not in events]
    if client.STOP in absent:
        yield Symptom("problem", f"{client.LABEL}: there is no {client.STOP} hook, and that is the gate.")
    elif absent:
        yield Symptom("note", f"{client.LABEL}: there is no hook for {listed(absent)}. Installing adds them.")
    if events.count(client.STOP) > 1:
        yield Symptom("note", f"{client.LABEL}: the hooks are installed twice, which only costs time.")
