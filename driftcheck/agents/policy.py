"""What driftcheck does at each moment of an agent's session, whatever the client."""

import os

from driftcheck.agents.clients import client_named
from driftcheck.agents.messages import briefing, message, row_title
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.agents.sessions import last_fired, note_firing, recall, remember, unreported
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import remove_quietly
from driftcheck.basics.text import fingerprint
from driftcheck.changes.git import NotARepository, Repository, find_repository
from driftcheck.decisions.places import find_ledgers
from driftcheck.loop.lapses import forget_lapsed, lapses
from driftcheck.loop.recent_findings import questions_path
from driftcheck.loop.turns import begin_turn, note_activity, note_stop, others_at_work
from driftcheck.loop.workspace import Workspace, open_workspace, plan_in_force
from driftcheck.plan.model import Plan, Row


def respond(client: str, event: Event, options: HookOptions) -> Reply:
    if event.moment is None:
        return Reply()
    reply = _respond_in_folder(client, event, options)
    if event.moment == "stop" and not event.project and not os.path.isdir(event.cwd):
        raise DriftcheckError(f"the client's folder, {event.cwd}, does not exist")
    if reply is None and event.project and not is_same_tree(event.project, event.cwd):
        reply = _respond_in_folder(client, event._replace(cwd=event.project), options)
    return reply or Reply()


def is_same_tree(first: str, second: str) -> bool:
    try:
        return first == second or find_repository(first).root == find_repository(second).root
    except NotARepository:
        return False


def _respond_in_folder(client: str, event: Event, options: HookOptions) -> Reply | None:
    """None where there is nothing to enforce."""
    try:
        repository = find_repository(event.cwd)
    except NotARepository:
        if event.moment in ("start", "stop") and find_ledgers(event.cwd):
            raise
        return None
    if repository.bare:
        return None
    with repository:
        answer = _users_command(repository, event)
        workspace = open_workspace(repository, event.session, event.cwd)._replace(agent=client)
        reply = _respond_in_workspace(client, workspace, event, options)
        if event.moment != "stop":
            return answer or reply
        return _with_lapses(workspace, event, reply)


def _users_command(repository: Repository, event: Event) -> Reply | None:
    if event.moment != "prompt" or "driftcheck" not in event.prompt:
        return None
    from driftcheck.agents.answers import run_users_command

    return run_users_command(repository, event)


def _with_lapses(workspace: Workspace, event: Event, reply: Reply | None) -> Reply | None:
    """Tell the user, once, of each loop whose decisions this stop no longer checked."""
    warnings = {fingerprint(warning): warning for warning in lapses(workspace).values()}
    fresh = [warnings[name] for name in unreported(workspace.repository, event, list(warnings))]
    forget_lapsed(workspace)
    if not fresh:
        return reply
    reply = reply or Reply()
    return reply._replace(notice=" ".join([reply.notice or "driftcheck:", *fresh]))


def _respond_in_workspace(
    client: str, workspace: Workspace, event: Event, options: HookOptions
) -> Reply | None:
    repository = workspace.repository
    note_firing(repository, client, event)
    try:
        workspace = _keep_track(client, workspace, event)
        if _has_decisions(workspace):
            return _answer(client, _without_draft(workspace), event, options)
    except DriftcheckError:
        if event.moment != "stop":
            raise
        from driftcheck.agents.stop import refuse_broken_plan_files

        if refusal := refuse_broken_plan_files(workspace, event, options):
            return refusal
        raise
    if event.moment == "stop":
        note_stop(workspace, passed=True)
    return None


def _without_draft(workspace: Workspace) -> Workspace:
    """A loop that is still planning binds nothing, but the project's standing decisions still do."""
    if not (workspace.folder and workspace.folder.planning):
        return workspace
    alone = workspace._replace(folder=None)
    if alone.plan_files().ledgers:
        return alone
    return workspace


def _keep_track(client: str, workspace: Workspace, event: Event) -> Workspace:
    """Also where there are no decisions: they may be written in this very turn."""
    repository = workspace.repository
    if event.moment in ("start", "prompt"):
        workspace = begin_turn(workspace)
        if _may_work_unseen(client, workspace, event):
            note_activity(workspace)
    if event.moment == "prompt":
        remember(repository, event, lambda old: old._replace(blocks=0, plan_blocks=0, asked="", step=""))
        if not others_at_work(workspace):
            remove_quietly(questions_path(repository))  # left by a turn that was cut short
    elif event.moment == "subagent-start" and not workspace.state.checkpoints:
        workspace = begin_turn(workspace)
        remember(repository, event, lambda old: old._replace(own_tree=True))
    elif event.moment == "before-tool" and event.tells_activity:
        note_activity(workspace)
    elif event.moment == "end" and event.session in workspace.state.turns.working:
        note_stop(workspace, passed=False, gave_up=True)
    if workspace.folder and event.moment != "stop":
        from driftcheck.agents.stop import wants_exit

        forced = wants_exit(workspace)
        remember(repository, event, lambda old: old._replace(force_exit=forced))
    return workspace


def _may_work_unseen(client: str, workspace: Workspace, event: Event) -> bool:
    """Whether the agent may now write files with no hook to tell us, to judge by those that have fired."""
    fired = last_fired(workspace.repository)
    if event.tells_activity and f"{client} before-tool" in fired:
        return False
    # A start is followed by a prompt, unless whole turns have gone by without one.
    return event.moment == "prompt" or (f"{client} stop" in fired and f"{client} prompt" not in fired)


def _has_decisions(workspace: Workspace) -> bool:
    """Locked ones count, or deleting the file would switch the check off."""
    if workspace.state.locked_paths or workspace.plan_files().documents:
        return True
    return not workspace.state.checkpoints and bool(plan_in_force(workspace).plan.rows)


def _answer(client: str, workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    if event.moment in ("start", "compact", "subagent-start"):
        plan, _, _, strict = plan_in_force(workspace)
        _newly_unchecked(workspace, event, plan)
        if not plan.active_rows:
            return Reply()
        return Reply(context=briefing(plan, strict or options.strict, client))
    if event.moment == "before-tool":
        reply = _before_tool(workspace, event, options)
        if reply.context and not client_named(client).ADVISES_BEFORE_TOOL:
            remember(workspace.repository, event, lambda old: old._replace(advice=reply.context))
            return reply._replace(context="")
        return reply
    if event.moment == "after-tool":
        return _after_tool(workspace, event)
    # A subagent that shares the tree is checked at its parent's stop: it may have had no part in the drift.
    if event.moment == "stop" or (event.moment == "subagent-stop" and _has_own_tree(workspace, event)):
        return _stop(workspace, event, options)
    return Reply()


def _has_own_tree(workspace: Workspace, event: Event) -> bool:
    linked = workspace.repository.git_dir != workspace.repository.common_dir
    named = bool(event.subagent) and event.subagent in workspace.repository.root
    return linked and (named or recall(workspace.repository, event).own_tree)


def _before_tool(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    if event.plan.strip():
        from driftcheck.agents.plan_review import review_plan

        return review_plan(workspace, event, options)
    from driftcheck.agents.before_tool import guard_command, guard_edit

    if event.edits:
        return guard_edit(workspace, event, options)
    reply = guard_command(workspace, event)
    if reply.block or not event.command:
        return reply
    from driftcheck.agents.command_preview import guard_packages

    refusal = guard_packages(workspace, event, options)
    return refusal if refusal.block else reply


def _after_tool(workspace: Workspace, event: Event) -> Reply:
    session = recall(workspace.repository, event)
    if session.asked:
        from driftcheck.agents.before_tool import take_in_confirmed_edit

        take_in_confirmed_edit(workspace, event)
        workspace = open_workspace(workspace.repository, event.session, event.cwd)
    if session.advice:
        remember(workspace.repository, event, lambda old: old._replace(advice=""))
        return Reply(context=session.advice)
    rows = _newly_unchecked(workspace, event, plan_in_force(workspace).plan)
    if not rows:
        return Reply()
    how = (
        "If a file could contradict one of them, give it a rule before you build: "
        "`driftcheck explain` prints one to fill in, and tests it."
    )
    lines = [_with_suggestion(row) for row in rows]
    return Reply(context=message("No rule could be derived for these decisions:", lines, [how], "explain"))


def _with_suggestion(row: Row) -> str:
    from driftcheck.reports.skeletons import suggested_rules

    line = f"- {row_title(row.decision)}"
    if rules := suggested_rules(row.decision, row.unchecked_clauses):
        line += f" (perhaps {rules[0][0].partition('  # ')[0]})"
    return line


def _newly_unchecked(workspace: Workspace, event: Event, plan: Plan) -> list[Row]:
    rows = {fingerprint(row.decision.id): row for row in plan.active_rows if not row.is_checked}
    return [rows[name] for name in unreported(workspace.repository, event, list(rows))]


def _stop(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    from driftcheck.agents.stop import gate

    reply = gate(workspace, event, options)
    if reply.block or not event.plan.strip():
        return reply
    from driftcheck.agents.plan_review import review_plan

    review = review_plan(workspace, event, options)
    return Reply(block=review.block, notice=f"{reply.notice} {review.notice}".strip())
