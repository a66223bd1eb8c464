"""Keeps a discovered file that is no longer read from counting as an edit of the lock."""

from collections.abc import Sequence

from driftcheck.basics.cache import Cache
from driftcheck.decisions.model import Document
from driftcheck.plan.discovery import discover_setting
from driftcheck.plan.model import PlanFiles


def reconciled(
    now: PlanFiles, layers: Sequence[PlanFiles], cache: Cache
) -> tuple[PlanFiles, list[PlanFiles]]:
    """Today's files and the lock's layers, with each such file either in both or in neither.

    A plan that was finished or archived since it was locked still binds the work that finished it, unless
    another has taken its place. A file that is unread because the setting was switched off binds too.
    """
    is_discovering = now.discover or discover_setting(now.config, cache)
    was_set = discover_setting(layers[0].config, cache)
    unread: dict[str, Document] = {}
    for layer in layers:
        for document in layer.ledgers:
            if document.origin.is_discovered and now.document_at(document.path) is None:
                unread[document.path] = document
    kept = []
    dropped = set()
    for path, document in unread.items():
        is_plan = document.origin.authority == "plan"
        if is_discovering and not is_plan:
            continue  # it was deleted or switched off, which is an edit
        if not (is_discovering or was_set) or (is_plan and _has_successor(document, now, layers)):
            dropped.add(path)
        else:
            why = "it was active when the work began" if is_plan else ""
            kept.append(document._replace(origin=document.origin._replace(why=why)))
    now = now._replace(ledgers=(*now.ledgers, *kept))
    return now, [layer.keeping(lambda path: path not in dropped) for layer in layers]


def _has_successor(plan: Document, now: PlanFiles, layers: Sequence[PlanFiles]) -> bool:
    """Whether its workflow has an active plan that was never locked beside it."""
    beside: set[str] = set()
    for layer in layers:
        if layer.document_at(plan.path):
            beside.update(document.path for document in layer.ledgers)
    for document in now.ledgers:
        is_alike = (document.origin.source, document.origin.authority) == (plan.origin.source, "plan")
        if is_alike and document.path not in beside:
            return True
    return False
