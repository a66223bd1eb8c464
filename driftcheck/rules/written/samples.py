"""Runs the `bad` and `good` examples of a written rule."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.paths import PathSet
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.memory import MemoryTree, edited
from driftcheck.config.model import Sample
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Rule
from driftcheck.rules.written.compiler import written_in


class Trial(NamedTuple):
    sample: Sample
    fault: str  # empty if the rule treats the example as it should


def try_samples(rule: Rule, catalog: Catalog, exclude: PathSet) -> Iterator[Trial]:
    written = written_in(rule)
    before = dict(written.before) if written else {}
    for sample in written.samples if written else ():
        content = "" if sample.content is None and sample.path not in before else sample.content
        evidence = Evidence(edited(MemoryTree(before), {sample.path: content}), catalog, exclude, Cache())
        found = rule.judge(evidence).violations
        if sample.path in evidence.unread:
            yield Trial(sample, f"could not be checked: {evidence.unread[sample.path]}")
        elif sample.bad:
            yield Trial(sample, "" if found else "was not caught")
        else:
            yield Trial(sample, f"was flagged for {found[0].found}" if found else "")
