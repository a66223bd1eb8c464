"""Tells the loop's work from other people's that was pulled, merged or checked out during it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from driftcheck.changes.git import Repository
from driftcheck.changes.reflog import Move, moves_since, read_reflog
from driftcheck.changes.revisions import find_commit, merge_heads
from driftcheck.changes.trees import GitTree
from driftcheck.loop.model import Checkpoint
from driftcheck.reports.model import Finding

if TYPE_CHECKING:
    from driftcheck.changes.history import History


class Attribution:
    """Who did what since a checkpoint. Nothing is asked of git until an answer needs it."""

    def __init__(self, repository: Repository, checkpoint: Checkpoint) -> None:
        self.repository, self.checkpoint = repository, checkpoint
        self._trees: dict[str, GitTree] = {}
        self._wrapped: dict[str, str] = {}

    @cached_property
    def history(self) -> History:
        from driftcheck.changes.history import History

        return History(self.repository)

    @cached_property
    def tips(self) -> list[str]:
        """HEAD, and what is being merged into it."""
        names = ["HEAD", *merge_heads(self.repository)]
        return [commit for name in names if (commit := find_commit(self.repository, name))]

    @cached_property
    def others_may_have_arrived(self) -> bool:
        """False while the loop has only made commits of its own, or if there is no telling."""
        if self.checkpoint.reflog is None or not self.tips or self.tips == [self.checkpoint.head]:
            return False
        return len(self.tips) > 1 or any(move.may_bring_others for move in self._moves)

    def commits(self, path: str, since: str) -> list[str]:
        """The commits that touched a path and that `since` lacks, oldest first."""
        span = ("--full-history", "--topo-order", "--reverse", *self.tips, *_without(since))
        return self.history.commits(*span, paths=[path])

    def is_own(self, commit: str) -> bool:
        return self.checkpoint.reflog is not None and commit in self._made_here

    def is_foreign(self, commit: str) -> bool:
        """Not made here, and either known to a remote or older than the checkpoint."""
        if self.checkpoint.reflog is None or commit in self._made_here:
            return False
        return self._unpublished.get(commit, 0) < self.checkpoint.time

    def content(self, revision: str, path: str) -> bytes | None:
        tree = self._trees.setdefault(revision, GitTree(self.repository, revision))
        if revision and (source := tree.source(path)):
            return source.data
        return None

    def excuses(self, finding: Finding, now: str) -> bool:
        """Whether a finding in the tree `now` is the work of others."""
        if not self.others_may_have_arrived:
            return False
        path, present = finding.path, self.content(now, finding.path)
        commits = self.commits(path, self.checkpoint.head)
        own = [commit for commit in commits if not self.is_foreign(commit)]
        began, committed = self.content(self._start, path), self.content(self.tips[0], path)
        if not own and present == committed:
            return committed != began
        if len(own) == len(commits):
            return False
        if now not in self._wrapped:
            self._wrapped[now] = self.history.wrap(now, self.tips)
        added, removed = self.history.lines_changed([*own, self._wrapped[now]], path)
        if finding.removal:
            return not any(finding.fact in line for line in removed - added if line)
        if not finding.line:
            return began is None and self.is_foreign(commits[0])
        source = self._trees[now].source(path)
        # The loop's own commit may come back from the remote under another id, squashed or rebased.
        if not source or source.line(finding.line).strip() in added:
            return False
        author = self.history.blame(self._wrapped[now], path, finding.line)
        return author in commits and self.is_foreign(author)

    @cached_property
    def _start(self) -> str:
        """The commit that the loop began on, unless that has been rewritten and pruned since."""
        if self.checkpoint.head and (commit := find_commit(self.repository, self.checkpoint.head)):
            return commit
        return self.checkpoint.tree

    @cached_property
    def _moves(self) -> list[Move]:
        return moves_since(read_reflog(self.repository), self.checkpoint.reflog or "")

    @cached_property
    def _made_here(self) -> set[str]:
        return {move.commit for move in self._moves if move.made_here}

    @cached_property
    def _unpublished(self) -> dict[str, int]:
        words = self.history.commits(
            "--timestamp", *self.tips, *_without(self.checkpoint.head), "--not", "--remotes"
        )
        return dict(zip(words[1::2], map(int, words[::2]), strict=True))


def _without(commit: str) -> list[str]:
    return [f"^{commit}"] if commit else []
