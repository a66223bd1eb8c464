"""Notices when a loop folder whose decisions were being enforced has stopped counting."""

import os

from driftcheck.basics.text import printable
from driftcheck.loop.folders import STALE_SECONDS, LoopFolder, find_loop_folder
from driftcheck.loop.model import State
from driftcheck.loop.state import update_state
from driftcheck.loop.workspace import Workspace


def lapses(workspace: Workspace) -> dict[str, str]:
    """A warning for each such folder, by its path. A loop that reached its end has not lapsed."""
    warnings = {}
    for path, run in workspace.state.loops.items():
        is_enforced = workspace.folder and workspace.folder.path == path and not workspace.folder.planning
        if run.finished or is_enforced or LoopFolder(path).decisions not in workspace.state.locked_paths:
            continue
        if cause := _cause(workspace, path):
            warnings[path] = f"The decisions in {printable(path)} are no longer enforced: {cause}."
    return warnings


def forget_lapsed(workspace: Workspace) -> None:
    """Call once the user has been told. A loop that comes back to life is taken up again."""
    paths = lapses(workspace)

    def change(state: State) -> State:
        loops = dict(state.loops)
        for path in paths.keys() & loops.keys():
            loops[path] = loops[path]._replace(finished=True)
        return state._replace(loops=loops)

    if paths:
        update_state(workspace.repository, change)


def _cause(workspace: Workspace, path: str) -> str:
    root = workspace.repository.root
    if not os.path.isdir(os.path.join(root, path)):
        return "the folder is gone"
    folder = find_loop_folder(root, workspace.repository, named=path)
    assert folder
    if folder.complete:
        return ""
    by_hand = f"`driftcheck verify --loop {printable(path)}` still checks them"
    if folder.age >= STALE_SECONDS:
        return f"its loop began over {STALE_SECONDS // 3600} hours ago. {by_hand}"
    if not folder.live:
        return f"its state.json does not say that the loop is active. {by_hand}"
    if folder.planning:
        return f"its loop has gone back to planning. {by_hand}"
    return ""
