"""Runs driftcheck, and kills it or fills its disk at its Nth write: faulty.py kill|full N ARGUMENTS..."""

import errno
import os
import sys

from driftcheck.cli.dispatch import main

KILLED = 99
FAULT_MARK = "the fault struck"


def strike_at(fault, number):
    writes = []

    def on_event(event, args):
        stages = event == "subprocess.Popen" and ("--index-info" in args[1] or "update-ref" in args[1])
        logs = event == "open" and str(args[0]).endswith("drift-log.md")
        moves = event in ("os.rename", "os.remove") and "/scratch/" not in str(args[0])
        if stages or logs or moves:
            writes.append(event)
            if len(writes) == number:
                print(FAULT_MARK, file=sys.stderr, flush=True)
                if fault == "kill":
                    os._exit(KILLED)
                raise OSError(errno.ENOSPC, "No space left on device")

    sys.addaudithook(on_event)


if __name__ == "__main__":
    strike_at(sys.argv[1], int(sys.argv[2]))
    sys.exit(main(sys.argv[3:]))
