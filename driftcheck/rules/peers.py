"""Lets a kind ask all rows a question once, and not once for each row."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from driftcheck.wording.model import Reading

Peers = tuple[Reading, ...]
P = ParamSpec("P")
T = TypeVar("T")


def once_for_peers(function: Callable[Concatenate[Peers, P], T]) -> Callable[Concatenate[Peers, P], T]:
    """Remembers the answers for the latest rows. It goes by identity, since a hash would read them all."""
    latest: tuple[Peers, dict[Any, T]] = ((), {})

    @wraps(function)
    def remembering(peers: Peers, /, *args: P.args, **options: P.kwargs) -> T:
        nonlocal latest
        if len(peers) <= 1:
            return function(peers, *args, **options)
        known_peers, answers = latest
        if known_peers is not peers:
            answers = {}
            latest = (peers, answers)
        key = (args, *options.items())
        if key not in answers:
            answers[key] = function(peers, *args, **options)
        return answers[key]

    return remembering
