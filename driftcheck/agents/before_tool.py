"""Before a tool runs: refuse certain drift, and leave to the user what only the user may do."""

import json

from driftcheck.agents.edit_preview import Files, files_after, foresee
from driftcheck.agents.messages import CHANGE_OF_MIND, finding_lines, message
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.agents.sessions import recall, remember
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import fingerprint
from driftcheck.catalog.file_types import is_prose
from driftcheck.changes.disk import DiskTree
from driftcheck.changes.memory import MemoryTree
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.decisions.places import is_record
from driftcheck.loop.folders import is_in_loop_folder
from driftcheck.loop.log import LogEvent, log_events, log_refusal
from driftcheck.loop.turns import accept_decision_changes, lock_new_rows
from driftcheck.loop.wiring import may_be_settings, weakenings
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.plan.file_source import FileSource
from driftcheck.verification.findings import finding_of_edit

_MOST_CHARACTERS = 200_000  # of an edit's files, for it to be judged beforehand
_USERS_OWN = ("approve", "finish", "uninstall")
_WEAKENING_FLAGS = ("--no-strict", "--no-revert", "--no-review", "--max-blocks")
_LEAVE_TO_THE_USER = "Nothing was written. Tell the user why it should change, and let them make the edit."


def guard_edit(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    files = files_after(workspace.repository, event.cwd, event.edits)
    own = {document.path for document in workspace.plan_files().documents} | set(CONFIG_NAMES)
    if any(path not in own and not is_prose(path) and not is_in_loop_folder(path) for path in files):
        workspace = lock_new_rows(workspace)
    asking = _guard_hook_settings(workspace, event, files)
    if asking == Reply() and any(path in own or is_record(path) for path in files):
        asking = _guard_plan_files(workspace, event, files)
    code = {path: text for path, text in files.items() if path not in own}
    if asking.block or not code or (workspace.folder and workspace.folder.planning):
        return asking
    if sum(len(text or "") for text in code.values()) > _MOST_CHARACTERS:
        return asking  # the agent waits for this answer, and the stop checks the files anyway
    in_force = plan_in_force(workspace)
    certain, doubtful = foresee(workspace, in_force, code, options.strict or in_force.strict)
    if certain:
        log_refusal(workspace, certain)
        way_out = "Nothing was written. Follow the decision, or ask the user to change it."
        return Reply(
            message(
                "This edit drifts from a locked decision.", finding_lines(certain), [way_out, CHANGE_OF_MIND]
            )
        )
    if doubtful and not asking.ask:
        caveat = "That is fine if you are only moving code. If it still stands when you stop, it will block."
        return Reply(context=message("This edit may be drift.", finding_lines(doubtful), [caveat]))
    return asking


def _guard_hook_settings(workspace: Workspace, event: Event, files: Files) -> Reply:
    changes = []
    for path in filter(may_be_settings, files):
        before = DiskTree(workspace.repository).source(path)
        for way in weakenings(before.text if before else "", files[path] or ""):
            changes.append(f"In {path}, {way}.")
    if not changes:
        return Reply()
    if event.can_ask:
        return Reply(ask=message("The agent wants to weaken the hooks that check it. Allow it?", changes))
    return Reply(message("Only the user may weaken the hooks.", changes, [_LEAVE_TO_THE_USER]))


def _guard_plan_files(workspace: Workspace, event: Event, files: Files) -> Reply:
    try:
        known = {edit.summary for edit in plan_in_force(workspace).plan.edits}
    except DriftcheckError:
        return Reply()  # this edit may be the repair
    tree = MemoryTree(files)
    file_source = FileSource(workspace.repository.root, replaced={path: tree.source(path) for path in files})
    try:
        edits = plan_in_force(workspace, workspace.plan_files(file_source)).plan.edits
    except DriftcheckError as error:
        return Reply(
            message("After this edit the decisions could not be read.", [str(error)], rest="explain")
        )
    changes = [edit.summary for edit in edits if edit.summary not in known]
    if not changes:
        return Reply()
    if event.can_ask:
        before: dict[str, str | None] = dict.fromkeys(files)
        for document in workspace.plan_files().documents:
            if document.path in files:
                before[document.path] = document.data.hex()
        asked = json.dumps([event.call, before, changes])
        remember(workspace.repository, event, lambda session: session._replace(asked=asked))
        return Reply(ask=message("The agent wants to change what is locked. Allow it?", changes))
    log_refusal(workspace, [finding_of_edit(edit) for edit in edits if edit.summary in changes])
    closing = [_LEAVE_TO_THE_USER, CHANGE_OF_MIND]
    return Reply(message("Only the user may change what is locked.", changes, closing))


def take_in_confirmed_edit(workspace: Workspace, event: Event) -> None:
    """After the tool. That it ran at all means that the user said yes."""
    asked = recall(workspace.repository, event).asked
    if not asked:
        return
    call, files, changes = json.loads(asked)
    if call != event.call or not files.keys() & _paths(workspace, event):
        return
    for path, before in files.items():
        accept_decision_changes(workspace, path, None if before is None else bytes.fromhex(before))
    remember(workspace.repository, event, lambda session: session._replace(asked=""))
    approval = LogEvent(
        id=f"lock-{fingerprint(asked)}",
        severity="MAJOR",
        action="APPROVED",
        decision="Decisions and configuration",
        planned="as locked",
        actual="; ".join(changes),
        place="",
        rationale="The user confirmed the edit at the agent's prompt.",
    )
    log_events(workspace, [approval])


def _paths(workspace: Workspace, event: Event) -> set[str]:
    touched = [edit._replace(content="") for edit in event.edits]
    return set(files_after(workspace.repository, event.cwd, touched))


def guard_command(workspace: Workspace, event: Event) -> Reply:
    if "driftcheck" not in event.command:
        return Reply()
    from driftcheck.agents.shell import own_calls

    for call in own_calls(event.command):
        if call[:1] == ["ask"]:
            from driftcheck.agents.questions import note_question

            note_question(workspace, call[1:])
        if not _is_for_the_user(workspace, call):
            continue
        named = f"`driftcheck {call[0]}`"
        if event.can_ask:
            return Reply(
                ask=message(f"The agent wants to run {named}, which may accept drift. Allow it?", [])
            )
        way_out = "Tell the user what you would like accepted and why, and let them run it."
        lines = [way_out]
        if call[0] == "approve":
            lines.append(
                "They can send the whole command as their next message. `driftcheck ask` asks them to."
            )
        return Reply(message(f"Only the user may run {named} here.", lines))
    return Reply()


def _is_for_the_user(workspace: Workspace, call: list[str]) -> bool:
    """Whether these arguments to driftcheck could accept drift."""
    if not call or "-h" in call or "--help" in call:
        return False
    if call[0] == "install":
        return any(word.startswith(_WEAKENING_FLAGS) for word in call)
    if call[0] != "start":
        return call[0] in _USERS_OWN
    if "--restart" in call:
        return True
    if workspace.state.start:
        return False
    from driftcheck.verification.run import look

    # A first `start` is as good as a restart, if it would put drift behind the baseline.
    return look(workspace).blocking
