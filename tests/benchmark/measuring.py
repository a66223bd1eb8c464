"""Times a command beside an empty Python run, round by round, so that load on the machine affects both."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple


class Cost(NamedTuple):
    cpu: float  # seconds of user and system time, children included
    wall: float
    megabytes: float
    ratio: float = 0


def run_once(command, cwd, stdin=b"", expect=(0,), says=""):
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
        given.write(stdin)
        given.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdin=given, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        said = output.read().decode()
    # A run that fails, or misses the drift, would be quick for the wrong reason.
    if process.returncode not in expect or says not in said:
        sys.exit(f"{command} exited with {process.returncode} and said:\n{said[:2000]}")
    return Cost(
        usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def measure(python, command, cwd, rounds, prepare=None, stdin=b"", **expected):
    """Medians. `prepare(round)` runs before each round; the first round only warms up."""
    costs = []
    for number in range(rounds + 1):
        if prepare:
            prepare(number)
        floors = [run_once([python, "-c", "pass"], cwd).cpu for _ in range(3)]
        cost = run_once(command, cwd, stdin(number) if callable(stdin) else stdin, **expected)
        floors += [run_once([python, "-c", "pass"], cwd).cpu for _ in range(3)]
        costs.append(cost._replace(ratio=cost.cpu / median(floors)))
    return Cost(*map(median, zip(*costs[1:], strict=True)))
