"""Runs a user's regexes in a process of their own, since nothing can interrupt `re` on every platform."""

import marshal
import sys
from typing import Any

from driftcheck.basics.errors import Unreadable
from driftcheck.basics.text import shorten

LIMIT_SECONDS = 2
# After this many cut-offs a regex is given up, or a large change would wait out the limit for each file.
_MAX_CUT_OFFS = 2

# faulthandler's watchdog is a C thread that needs no GIL. The worker ends itself, so it leaves no orphan.
_WORKER = """
import faulthandler, marshal, re, sys
while header := sys.stdin.buffer.read(8):
    expression, text, limit = marshal.loads(sys.stdin.buffer.read(int.from_bytes(header)))
    faulthandler.dump_traceback_later(limit, exit=True)
    answer = marshal.dumps([found.span() for found in re.finditer(expression, text, re.MULTILINE)])
    faulthandler.cancel_dump_traceback_later()
    sys.stdout.buffer.write(len(answer).to_bytes(8) + answer)
    sys.stdout.buffer.flush()
"""


class RegexRunner:
    """One worker serves a whole run. It is started on first use, and ends when its input closes."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._cut_offs: dict[str, int] = {}

    def spans(self, expression: str, text: str) -> list[tuple[int, int]]:
        """Where the regex matches. Raises Unreadable if it runs away."""
        if self._cut_offs.get(expression, 0) < _MAX_CUT_OFFS:
            answer = self._ask(marshal.dumps((expression, text, LIMIT_SECONDS)))
            if answer:
                found: list[tuple[int, int]] = marshal.loads(answer)
                return found
            self._cut_offs[expression] = self._cut_offs.get(expression, 0) + 1
        raise Unreadable(
            f"the regex `{shorten(expression, 60)}` was cut off after {LIMIT_SECONDS} seconds;"
            " look for a repeat within a repeat, such as `(a+)+`"
        )

    def _ask(self, question: bytes) -> bytes:
        try:
            self._worker = self._worker or self._start()
            self._worker.stdin.write(len(question).to_bytes(8) + question)
            self._worker.stdin.flush()
            answer: bytes = self._worker.stdout.read(int.from_bytes(self._worker.stdout.read(8)))
        except OSError as error:
            self._worker = None
            raise Unreadable(f"regexes cannot be run ({error})") from None
        if not answer:
            self._worker = None
        return answer

    def _start(self) -> Any:
        from subprocess import DEVNULL, PIPE, Popen
        from weakref import finalize

        # -I keeps the checked project's folder, and any `re.py` in it, off the worker's path.
        worker = Popen([sys.executable, "-I", "-S", "-c", _WORKER], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        finalize(self, _end, worker)
        return worker


def _end(worker: Any) -> None:
    worker.kill()
    worker.communicate()
