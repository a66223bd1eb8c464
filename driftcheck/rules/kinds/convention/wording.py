"""Turns a row's statements into conventions. A demand that is not understood whole gives none."""

import re
from collections.abc import Sequence

from driftcheck.basics.paths import PathSet, path_set
from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.file_types import suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.arguments import Row, arguments_of, paths_of, takes_paths
from driftcheck.rules.kinds.convention.demands import Demand, demands_by_statement
from driftcheck.rules.kinds.convention.formulas import Match, match
from driftcheck.rules.kinds.convention.library import Entry, convention_rule, conventions
from driftcheck.rules.kinds.convention.partners import partner_rules
from driftcheck.rules.kinds.convention.rule import ConventionRule, Reach
from driftcheck.rules.kinds.convention.terms import KIND, concept_class, language_named, subject_terms
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Span, Statement, Word

Found = list[tuple[ConventionRule, Span]]

_PERMITTING = ("allowed", "may", "waived")


def convention_rules(reading: Reading, context: Context) -> Derived:
    row, demands = _read_row(reading, context.peers)
    with_places = demands_by_statement(reading, [_own_place(statement) for statement in reading.statements])
    spans: dict[ConventionRule, list[Span]] = {}
    claimed, placed = [], []
    for position, statement in enumerate(reading.statements):
        if not statement.words or reading.is_remark(statement.words[0].start):
            continue
        found, is_whole = _rules_of(demands[position], row)
        if not found:
            partners = partner_rules((*statement.words, *_own_place(statement)), row.subject)
            found, is_whole = [(rule, statement.span) for rule in partners], True
            if not found and statement.place:
                found, is_whole = _rules_of(with_places[position], row, needs_path=True)
            found = [(_within_exceptions(rule, statement), span) for rule, span in found]
            placed += [rule for rule, _ in found]
        for rule, span in found:
            spans.setdefault(rule, []).append(span)
        if found and is_whole and not any(conventions()[rule.name].get("shared") for rule, _ in found):
            claimed.append(statement)
    kept = _without_repeats(spans)
    return Derived(list(kept), claimed, placed, spans=kept)


def conditional_rules(statement: Statement, reading: Reading) -> list[ConventionRule]:
    if any(term.concept == "unless" for term in terms_of(statement.conditional, KIND)):
        return []
    whole = Statement(statement.conditional)
    row, _ = _read_row(reading._replace(statements=(whole,)), ())
    if partners := partner_rules(whole.words, row.subject):
        return partners
    found, _ = _rules_of(row.demands, row)
    return [rule for rule, _ in found if conventions()[rule.name].get("reads_conditions")]


def _read_row(reading: Reading, peers: tuple[Reading, ...]) -> tuple[Row, list[list[Demand]]]:
    """The row, and the demands of each of its statements."""
    subject = subject_terms(reading)
    by_statement = demands_by_statement(reading, [()] * len(reading.statements))
    demands = [demand for found in by_statement for demand in found]
    concepts = {term.concept for term in subject}
    for demand in demands:
        concepts.update(term.concept for term in (*demand.terms, *demand.label))
    # A remark that gives no rule may still say that a path is generated.
    if re.search(r"(?i)generated\b", reading.wording):
        concepts.add("generated")
    return Row(reading, peers, subject, demands, concepts), by_statement


def _rules_of(demands: list[Demand], row: Row, needs_path: bool = False) -> tuple[Found, bool]:
    """The rules of one statement's demands, and whether all of them were understood."""
    rules = []
    is_whole = True
    for demand in demands:
        found = []
        for name, entry in conventions().items():
            if needs_path and not takes_paths(entry):
                continue
            matched = match(entry, demand, row.subject)
            if matched and (rule := _rule(name, entry, matched, row)):
                found.append((rule, demand.span))
        rules += found
        is_whole = is_whole and bool(found)
    return rules, is_whole


def _rule(name: str, entry: Entry, matched: Match, row: Row) -> ConventionRule | None:
    if not row.concepts.isdisjoint(entry.get("unless", ())):
        return None
    if entry.get("whole_statement") and _has_reason(row.reading):
        return None
    arguments = arguments_of(entry, matched, row)
    if arguments is None:
        return None
    rule = convention_rule(name, arguments, forbidden=matched.denied and not entry.get("never_graver"))
    reach = _as_narrowed(rule.reach, entry, matched, row, arguments.paths)
    for permit in _permits(matched, row):
        if not permit.having("in_tests"):
            return None
        reach = reach._replace(spare=(*reach.spare, "tests"))
    return rule._replace(reach=reach)


def _as_narrowed(reach: Reach, entry: Entry, matched: Match, row: Row, paths: PathSet) -> Reach:
    """Where the convention holds, given the places and languages that the row names."""
    if matched.having("in_product"):
        reach = reach._replace(spare=(*reach.spare, "tests"))
    if matched.having("in_library"):
        reach = reach._replace(spare=(*reach.spare, "tests", "entry-points"))
    if matched.having("in_tests"):
        reach = reach._replace(only_tests=True, spare=())
    if not takes_paths(entry):
        places = matched.terms
        if "wrapped" in entry:
            # The one file that the row names is where the wrapper lies.
            places = tuple(term for term in places if not suffix_of(term.text))
        reach = reach._replace(paths=paths_of(places) or row.reading.scope.paths)
    elif "evidence" in entry:
        reach = reach._replace(paths=paths)
    if entry.get("only_tests") and not reach.paths:
        reach = reach._replace(paths=_tests_meant(row.reading))
    if entry.get("check") != "language":
        ecosystems = _ecosystems(matched.having("language")) or row.reading.scope.ecosystems
        reach = reach._replace(ecosystems=ecosystems)
    return reach


def _tests_meant(reading: Reading) -> PathSet:
    """The tests of the sort that the row names anywhere, such as integration tests."""
    said = re.findall(r"[\w-]+", f"{reading.subject} {reading.wording}".lower())
    patterns = []
    for sort, globs in vocabulary(KIND)["sorts_of_test"].items():
        if sort in said:
            patterns += globs
    return path_set(patterns)


def _has_reason(reading: Reading) -> bool:
    return any(term.concept in ("reason", "until") for term in terms_of(reading.words, KIND))


def _permits(matched: Match, row: Row) -> list[Demand]:
    """Where the row allows the very thing: "no `any`; it is fine in tests"."""
    concepts = {term.concept for term in matched.terms} | concept_class("small") | set(_PERMITTING)
    permits = []
    for demand in row.demands:
        if demand.denied or not demand.having(*_PERMITTING):
            continue
        if not matched.denied and not demand.having("waived"):
            continue
        before_place = []
        for term in demand.terms:
            if term.concept in ("in", "for"):
                break
            before_place.append(term.concept)
        if concepts.issuperset(before_place) and not demand.having("new"):
            permits.append(demand)
    return permits


def _own_place(statement: Statement) -> tuple[Word, ...]:
    """The words of the place that the statement may be about, without those of an exception to it."""
    terms = terms_of(statement.place, KIND)
    if all(scope.outside for scope in statement.scopes):
        if terms and terms[0].concept == "outside":
            return statement.place
        return ()
    words: list[Word] = []
    for term in terms:
        if term.concept in ("outside", "error", "allowed"):  # "exception: P", "P is exempt"
            break
        words += term.words
    return tuple(words)


def _within_exceptions(rule: ConventionRule, statement: Statement) -> ConventionRule:
    if all(scope.outside for scope in statement.scopes):
        return rule
    exceptions = tuple(scope for scope in statement.scopes if scope.outside)
    return rule._replace(reach=rule.reach._replace(scopes=exceptions))


def _ecosystems(languages: Sequence[Term]) -> tuple[str, ...]:
    names = filter(None, (language_named(term.text) for term in languages))
    return tuple(dict.fromkeys(implementation_languages()[name].ecosystem for name in names))


def _without_repeats(spans: dict[ConventionRule, list[Span]]) -> dict[KindRule, list[Span]]:
    """Drop a rule that a graver or a wider one covers, and give its words to that one."""
    kept: dict[KindRule, list[Span]] = {}
    for rule, own in spans.items():
        alike = [other for other in spans if _stands_for(other, rule)]
        widest = max(alike, key=lambda other: (other.name != rule.name, other.severity == "MAJOR"))
        kept.setdefault(widest, []).extend(own)
    return kept


def _stands_for(wide: ConventionRule, rule: ConventionRule) -> bool:
    if rule.name in conventions()[wide.name].get("covers", ()):
        is_as_grave = wide.severity in ("MAJOR", rule.severity)
        return is_as_grave and wide.reach.paths == rule.reach.paths
    return (wide.title, wide.reach) == (rule.title, rule.reach)
