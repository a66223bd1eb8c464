"""The plan for a set of decision files, compiled once for each content."""

import os

from driftcheck.basics.cache import Cache
from driftcheck.catalog.loader import build_stamp
from driftcheck.changes.git import Repository
from driftcheck.plan.model import Plan, PlanFiles


def cache_of(repository: Repository) -> Cache:
    return Cache(os.path.join(repository.common_dir, "driftcheck", "cache"), build_stamp())


def load_plan(
    plan_files: PlanFiles, cache: Cache, locked: PlanFiles | None = None, *later: PlanFiles
) -> Plan:
    """With `locked`, what it held stays in force, and the plan lists how `plan_files` depart from it.

    `later` are the files as they stood each time that further rows were locked, oldest first.
    """
    has_nothing_to_hold = locked is None or locked == plan_files or not locked.ledgers
    if has_nothing_to_hold and not later:
        locked = None

    def compile_afresh() -> Plan:
        from driftcheck.plan.compiler import compile_plan

        return compile_plan(plan_files, locked, cache, later)

    return cache.remember(("plan", plan_files, locked, later), compile_afresh)
