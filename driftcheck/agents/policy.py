"""What driftcheck does at each moment of an agent's session, whatever the client."""

from driftcheck.agents.clients import client_named
from driftcheck.agents.memory import last_fired, message_id, note_firing, recall, remember, untold
from driftcheck.agents.messages import briefing, message, row_title
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.git import NotARepository, find_repository
from driftcheck.decisions.places import find_ledgers
from driftcheck.loop.lapses import forget_lapsed, lapses
from driftcheck.loop.scene import Scene, open_scene, plan_in_force
from driftcheck.loop.turns import begin_turn, note_activity, note_stop
from driftcheck.plan.model import Plan, Row


def respond(client: str, event: Event, options: HookOptions) -> Reply:
    if event.moment is None:
        return Reply()
    reply = _respond_in_folder(client, event, options)
    if reply is None and event.project and not _is_same_tree(event.project, event.cwd):
        reply = _respond_in_folder(client, event._replace(cwd=event.project), options)
    return reply or Reply()


def _is_same_tree(first: str, second: str) -> bool:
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
        scene = open_scene(repository, event.session, event.cwd)
        reply = _respond_in_scene(client, scene, event, options)
        if event.moment != "stop":
            return reply
        return _with_lapses(scene, event, reply)


def _with_lapses(scene: Scene, event: Event, reply: Reply | None) -> Reply | None:
    """Tell the user, once, of each loop whose decisions this stop no longer checked."""
    warnings = {message_id(warning): warning for warning in lapses(scene).values()}
    fresh = [warnings[name] for name in untold(scene.repository, event, list(warnings))]
    forget_lapsed(scene)
    if not fresh:
        return reply
    reply = reply or Reply()
    return reply._replace(notice=" ".join([reply.notice or "driftcheck:", *fresh]))


def _respond_in_scene(client: str, scene: Scene, event: Event, options: HookOptions) -> Reply | None:
    repository = scene.repository
    note_firing(repository, client, event)
    try:
        scene = _keep_track(client, scene, event)
        if _has_decisions(scene):
            return _answer(client, _without_draft(scene), event, options)
    except DriftcheckError:
        if event.moment != "stop":
            raise
        from driftcheck.agents.gate import refuse_broken_papers

        if refusal := refuse_broken_papers(scene, event, options):
            return refusal
        raise
    if event.moment == "stop":
        note_stop(scene, passed=True)
    return None


def _without_draft(scene: Scene) -> Scene:
    """A loop that is still planning binds nothing, but the project's standing decisions still do."""
    if not (scene.folder and scene.folder.planning):
        return scene
    alone = scene._replace(folder=None)
    return alone if alone.papers().ledgers else scene


def _keep_track(client: str, scene: Scene, event: Event) -> Scene:
    """Also where there are no decisions: they may be written in this very turn."""
    repository = scene.repository
    if event.moment in ("start", "prompt"):
        scene = begin_turn(scene)
        if _may_work_unseen(client, scene, event):
            note_activity(scene)
    if event.moment == "prompt":
        remember(repository, event, lambda old: old._replace(blocks=0, plan_blocks=0, asked=""))
    elif event.moment == "subagent-start" and not scene.state.marks:
        scene = begin_turn(scene)
        remember(repository, event, lambda old: old._replace(own_tree=True))
    elif event.moment == "before-tool":
        note_activity(scene)
    elif event.moment == "end" and event.session in scene.state.turns.working:
        note_stop(scene, passed=False, gave_up=True)
    if scene.folder and event.moment != "stop":
        from driftcheck.agents.gate import wants_exit

        forced = wants_exit(scene)
        remember(repository, event, lambda old: old._replace(force_exit=forced))
    return scene


def _may_work_unseen(client: str, scene: Scene, event: Event) -> bool:
    """Whether the agent may now write files with no hook to tell us, to judge by those that have fired."""
    fired = last_fired(scene.repository)
    if f"{client} before-tool" in fired:
        return False
    # A start is followed by a prompt, unless whole turns have gone by without one.
    return event.moment == "prompt" or (f"{client} stop" in fired and f"{client} prompt" not in fired)


def _has_decisions(scene: Scene) -> bool:
    """Locked ones count, or deleting the file would switch the check off."""
    locked = any(layer.ledgers for mark in scene.state.marks for layer in mark.lock.layers)
    if locked or scene.papers().documents:
        return True
    return not scene.state.marks and bool(plan_in_force(scene).plan.rows)


def _answer(client: str, scene: Scene, event: Event, options: HookOptions) -> Reply:
    if event.moment in ("start", "compact", "subagent-start"):
        plan, _, _, strict = plan_in_force(scene)
        _newly_unchecked(scene, event, plan)
        return Reply(context=briefing(plan, strict or options.strict) if plan.active_rows else "")
    if event.moment == "before-tool":
        reply = _before_tool(scene, event, options)
        if reply.context and not client_named(client).ADVISES_BEFORE_TOOL:
            remember(scene.repository, event, lambda old: old._replace(advice=reply.context))
            return reply._replace(context="")
        return reply
    if event.moment == "after-tool":
        return _after_tool(scene, event)
    # A subagent that shares the tree is checked at its parent's stop: it may have had no part in the drift.
    if event.moment == "stop" or (event.moment == "subagent-stop" and _has_own_tree(scene, event)):
        return _stop(scene, event, options)
    return Reply()


def _has_own_tree(scene: Scene, event: Event) -> bool:
    linked = scene.repository.git_dir != scene.repository.common_dir
    named = bool(event.subagent) and event.subagent in scene.repository.root
    return linked and (named or recall(scene.repository, event).own_tree)


def _before_tool(scene: Scene, event: Event, options: HookOptions) -> Reply:
    if event.plan.strip():
        from driftcheck.agents.planning import review_plan

        return review_plan(scene, event, options)
    from driftcheck.agents.guarding import guard_command, guard_edit

    return guard_edit(scene, event, options) if event.edits else guard_command(scene, event)


def _after_tool(scene: Scene, event: Event) -> Reply:
    session = recall(scene.repository, event)
    if session.asked:
        from driftcheck.agents.guarding import take_in_confirmed_edit

        take_in_confirmed_edit(scene, event)
        scene = open_scene(scene.repository, event.session, event.cwd)
    if session.advice:
        remember(scene.repository, event, lambda old: old._replace(advice=""))
        return Reply(context=session.advice)
    rows = _newly_unchecked(scene, event, plan_in_force(scene).plan)
    if not rows:
        return Reply()
    how = (
        "If a file could contradict one of them, give it a rule before you build: "
        "`driftcheck explain` prints one to fill in, and tests it."
    )
    lines = [f"- {row_title(row.decision)}" for row in rows]
    return Reply(context=message("No rule could be derived for these decisions:", lines, [how], "explain"))


def _newly_unchecked(scene: Scene, event: Event, plan: Plan) -> list[Row]:
    rows = {message_id(row.decision.id): row for row in plan.active_rows if not row.rules}
    return [rows[each] for each in untold(scene.repository, event, list(rows))]


def _stop(scene: Scene, event: Event, options: HookOptions) -> Reply:
    from driftcheck.agents.gate import gate

    reply = gate(scene, event, options)
    if reply.block or not event.plan.strip():
        return reply
    from driftcheck.agents.planning import review_plan

    review = review_plan(scene, event, options)
    return Reply(block=review.block, notice=f"{reply.notice} {review.notice}".strip())
