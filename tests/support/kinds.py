"""Judges by one rule kind alone, so that a case shows what that kind sees."""

from support.judging import evidence_of, rules_for


def rules_of(kind, row, peers=()):
    return [derived.rule for derived in _derived(kind, row, peers)]


def _derived(kind, row, peers=()):
    """`row` is "subject | choice", or a choice alone."""
    rows = [(each.partition(" | ")[0], each.split(" | ", 1)[-1]) for each in (row, *peers)]
    rows = [(subject.replace("`", ""), choice) for subject, choice in rows]
    return [rule for rule in rules_for(*rows[0], *rows[1:]) if rule.kind == kind]


def judgements(kind, row, after, before=None, peers=()):
    rules = _derived(kind, row, peers)
    assert rules, f"no {kind} rule from {row!r}"
    evidence = evidence_of(after, before)
    found = [rule.judge(evidence) for rule in rules]
    assert evidence.unread == {}
    return found


def severities(*args, **options):
    return [each.severity for judgement in judgements(*args, **options) for each in judgement.violations]


def is_honoured(*args, **options):
    return any(judgement.honoured for judgement in judgements(*args, **options))
