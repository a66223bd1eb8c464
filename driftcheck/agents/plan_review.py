"""The prose check of a plan, as the agent leaves plan mode."""

from binascii import crc32

from driftcheck.agents.messages import message
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.agents.sessions import remember, unreported
from driftcheck.basics.text import listed, printable, shorten
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.proposals.rendering import result_text
from driftcheck.proposals.run import MAX_PROPOSAL_CHARACTERS, Checker


def review_plan(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    plan = event.plan[:MAX_PROPOSAL_CHARACTERS].encode(errors="replace").decode()
    result = Checker(workspace.plan_files(), workspace.cache, workspace.repository).check(plan)
    if not result.conflicts:
        return Reply()
    said = message("The plan may conflict with a decision.", result_text(result).split("\n"), rest="check")
    if result.sure and (options.strict or plan_in_force(workspace).strict):
        # The check is lexical and can be wrong, so it must not hold a plan back for ever.
        session = remember(
            workspace.repository, event, lambda old: old._replace(plan_blocks=old.plan_blocks + 1)
        )
        if session.plan_blocks <= options.max_blocks:
            return Reply(block=said)
    plan_id = f"{crc32(plan.encode()):08x}"
    if event.moment == "stop" and not unreported(workspace.repository, event, [plan_id]):
        return Reply()
    rows = listed([shorten(conflict.what or conflict.id, 100) for conflict in result.conflicts], limit=4)
    return Reply(context=said, notice=printable(f"driftcheck: the plan may conflict with {rows}."))
