"""The `driftcheck` command. It only parses, calls and prints."""

import gc
import os
import sys


def run() -> None:
    # Collecting garbage every few hundred objects, and tearing the interpreter down, would each cost
    # a short run more than its work does.
    gc.set_threshold(200_000)
    from driftcheck.cli.dispatch import main

    status = main(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, AttributeError):
            continue
    os._exit(status)
