"""HEAD's reflog: the only record of which commits were made in this work tree."""

import re
from typing import NamedTuple

from driftcheck.changes.git import Repository, ask_git

_MAKES_A_COMMIT = (
    r"^(commit|cherry-pick|revert|am)( \([\w -]+\))?: (?!fast-forward$)"
    r"|^(rebase|pull)\b.*? \((pick|reword|edit|squash|fixup|continue|merge)\): (?!fast-forward$)"
    r"|^(merge|pull)\b.*: Merge made by"
)


class Move(NamedTuple):
    commit: str
    time: int
    what: str

    @property
    def signature(self) -> str:
        return f"{self.commit} {self.time} {self.what}"

    @property
    def made_here(self) -> bool:
        return re.search(_MAKES_A_COMMIT, self.what) is not None

    @property
    def may_bring_others(self) -> bool:
        """A merge is made here, but what it merges need not be."""
        return not self.made_here or re.search(r"^(merge|pull|commit \(merge\))", self.what) is not None


def read_reflog(repository: Repository, limit: int = -1) -> list[Move]:
    """Newest first."""
    options = ("--no-show-signature", "--no-color", "--date=unix", "--format=%H %gd %gs", f"-n{limit}")
    listing = ask_git(repository, "log", "--walk-reflogs", *options, "HEAD", "--") or ""
    found = re.findall(r"(?m)^(\w+) \S*@\{(\d+)\} ?(.*)$", listing)
    return [Move(commit, int(moment), what) for commit, moment, what in found]


def moves_since(moves: list[Move], signature: str) -> list[Move]:
    """The moves after the one with this signature. If that is gone it has expired, as have all before it."""
    for place in reversed(range(len(moves))):
        if moves[place].signature == signature:
            return moves[:place]
    return moves
