"""The plan for a set of decision files, compiled once for each content."""

import os
from binascii import crc32

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.loader import build_stamp
from driftcheck.changes.git import Repository
from driftcheck.changes.trees import GitTree
from driftcheck.plan.model import Plan, PlanFiles
from driftcheck.wording.model import NO_GROUND, Ground


def cache_of(repository: Repository) -> Cache:
    return Cache(os.path.join(repository.shared_dir, "cache"), build_stamp())


def ground_of(tree: GitTree, cache: Cache, *plan_files: PlanFiles) -> Ground:
    """What the tree says of the names in these files, read once for each revision."""
    ledgers = tuple(dict.fromkeys(ledger for files in plan_files for ledger in files.ledgers))
    if not ledgers:
        return NO_GROUND

    def read_afresh() -> Ground:
        from driftcheck.plan.ground import read_ground

        return read_ground(tree, ledgers, cache)

    try:
        return cache.remember(("ground", tree.revision, [crc32(one.data) for one in ledgers]), read_afresh)
    except DriftcheckError:
        return NO_GROUND  # the run reports a lost baseline when it reads the change


def load_plan(
    plan_files: PlanFiles,
    cache: Cache,
    locked: PlanFiles | None = None,
    *later: PlanFiles,
    tree: GitTree | None = None,
) -> Plan:
    """With `locked`, what it held stays in force, and the plan lists how `plan_files` depart from it.

    `later` are the files as they stood each time that further rows were locked, oldest first.
    `tree` says what the names in the rows mean. Without it only the catalogue does.
    """
    has_nothing_to_hold = locked is None or locked == plan_files or not locked.ledgers
    if has_nothing_to_hold and not later:
        locked = None

    ground = NO_GROUND
    if tree:
        ground = ground_of(tree, cache, plan_files, *filter(None, (locked, *later)))

    def compile_afresh() -> Plan:
        from driftcheck.plan.compiler import compile_plan

        return compile_plan(plan_files, locked, cache, later, ground)

    return cache.remember(("plan", plan_files, locked, later, ground), compile_afresh)
