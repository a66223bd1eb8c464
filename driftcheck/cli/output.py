"""Printing."""

import os
import sys
from collections.abc import Iterable

from driftcheck.basics.text import printable


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. The verdict still decides the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def show_lines(lines: Iterable[str]) -> None:
    """Print lines that may quote a file, with whatever could control a terminal made harmless."""
    show("\n".join(map(printable, lines)))
