"""Installs the wheel afresh, runs the chosen groups, and exits with 1 if a budget is exceeded."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from support.repo import ENV

from benchmark.cases import GROUPS, Bench

ROOT = Path(__file__).parents[2]


def install(name, *requirements):
    folder = ROOT / "build" / "benchmark" / name
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin/pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", *requirements], check=True)
    return folder / "bin"


def main():
    parser = argparse.ArgumentParser(prog="make benchmark ARGS=")
    parser.add_argument("groups", nargs="*", help=f"some of {', '.join(GROUPS)}; default: all")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--repository", help="a real repository, by its full path, for the group `compared`")
    options = parser.parse_args()
    os.environ.update(ENV)
    over = 0
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(install("wheel", ROOT), Path(scratch), options.rounds, install, options.repository)
        print(f"{'Run':<44}{'CPU ms':>8}{'Wall ms':>9}{'MB':>6}{'Ratio':>9}  Budget")
        for group in options.groups or GROUPS:
            for name, cost, budget in GROUPS[group](bench):
                exceeded = bool(budget and cost.ratio > budget)
                figures = (
                    f"{cost.cpu * 1000:8.0f}{cost.wall * 1000:9.0f}{cost.megabytes:6.0f}{cost.ratio:8.1f}x"
                )
                print(
                    f"{name:<44}{figures}  {f'{budget}x' if budget else ''}{' OVER' * exceeded}", flush=True
                )
                over += exceeded
    return int(over > 0)


sys.exit(main())
