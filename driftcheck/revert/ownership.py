"""Whether all that has changed in a file is surely the loop's, so that a revert may take it away."""

import re

from driftcheck.changes.git import Repository, ask_git
from driftcheck.changes.revisions import find_commit
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.model import EVERY_FILE, Checkpoint
from driftcheck.revert.files import Unsafe


def require_the_loops_own(who: Attribution, path: str, now: str) -> None:
    checkpoint = who.checkpoint
    if checkpoint.was_unseen(path):
        raise Unsafe("it was ignored, binary or too large at the baseline, so its earlier content is unknown")
    if path in checkpoint.shared or EVERY_FILE in checkpoint.shared:
        raise Unsafe("the user may have edited it too, between the agent's turns")
    moved = bool(who.tips) and who.tips != [checkpoint.head]
    if moved and not all(map(who.is_own, who.commits(path, checkpoint.head))):
        raise Unsafe("commits that were not made in this loop have changed it too")
    if who.others_may_have_arrived and _left_behind(who, checkpoint, path):
        raise Unsafe("the loop has left the branch or the commits that its earlier content came from")
    if checkpoint.exact:
        return
    is_committed = moved and who.content(now, path) == who.content(who.tips[0], path)
    if not is_committed:
        raise Unsafe(
            "a time as the baseline cannot show which uncommitted changes are the loop's; "
            "run `driftcheck start` before the work"
        )


def require_one_author(repository: Repository, base: str, path: str) -> None:
    """With a revision as the baseline, any change may be reverted except in other people's commits."""
    if not find_commit(repository, "HEAD"):
        return
    log = ask_git(repository, "log", "--no-show-signature", "--format=<%ae>", f"{base}..HEAD", "--", path)
    user = ask_git(repository, "var", "GIT_AUTHOR_IDENT")
    if log is None or (log and user is None):
        raise Unsafe("git cannot tell who has changed it")
    people = f"{log} {user or ''}"
    if len(set(re.findall(r"<[^>]*>", people.lower()))) > 1:
        raise Unsafe("commits by another author have changed it too")


def _left_behind(who: Attribution, checkpoint: Checkpoint, path: str) -> bool:
    """Whether the checkpoint's commit holds a change to the file that HEAD's history lacks."""
    if not checkpoint.head:
        return False
    return bool(who.history.commits("-n1", checkpoint.head, f"^{who.tips[0]}", paths=[path]))
