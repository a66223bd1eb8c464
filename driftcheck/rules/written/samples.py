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
    if not written:
        return
    before = dict(written.before)
    for sample in written.samples:
        content = sample.content
        if content is None and sample.path not in before:
            content = ""  # there is nothing to delete, so it is an empty file
        evidence = Evidence(edited(MemoryTree(before), {sample.path: content}), catalog, exclude, Cache())
        yield Trial(sample, _fault(rule, sample, evidence))


def _fault(rule: Rule, sample: Sample, evidence: Evidence) -> str:
    violations = rule.judge(evidence).violations
    if sample.path in evidence.unread:
        return f"could not be checked: {evidence.unread[sample.path]}"
    if sample.bad and not violations:
        return "was not caught"
    if violations and not sample.bad:
        return f"was flagged for {violations[0].found}"
    return ""
