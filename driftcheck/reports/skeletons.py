"""Written rules to start from, for the clauses that are unchecked."""

import json
import re
from collections.abc import Sequence

from driftcheck.basics.text import shorten
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.decisions.model import Decision
from driftcheck.rules.kinds.convention.library import conventions
from driftcheck.rules.kinds.convention.nearest import nearest_conventions
from driftcheck.rules.kinds.convention.terms import KIND, is_path_name
from driftcheck.wording.meaning import terms_of
from driftcheck.wording.model import Word
from driftcheck.wording.units import read_units
from driftcheck.wording.words import words_of

HOW_TO_WRITE = (
    "To enforce what is unchecked, correct or fill in its rule and add the block to the decisions file.",
    "Leave out the rows that no file could contradict. `driftcheck explain` runs the examples.",
    "  forbid: {import | package | regex | path: ...}, or {code: PATTERN} with `language`",
    "  confine: {...} with `to: GLOBS`; require: {...} with `in: GLOBS`; freeze: GLOBS",
    "  use: CONVENTION; change: GLOBS with `needs: GLOBS`; limit: {...} with `at_most`",
    "  any rule: in, except, severity, why, and the examples bad and good as {PATH: CONTENT}",
)
_OPENING_WORDS = 12
_BLANK = ("forbid: {regex: }", "bad: {}", "good: {}")


def skeleton(decision: Decision, clauses: Sequence[str], is_unchecked: bool) -> list[str]:
    """A rule for each clause that suggests one. A row with no rule at all gets at least a blank."""
    rules = suggested_rules(decision, clauses)
    if is_unchecked and not rules:
        rules = [_BLANK]
    name = " ".join(decision.id.split()[:_OPENING_WORDS])
    lines = []
    for rule in rules:
        lines += [f"- row: {_quoted(name)}", *(f"  {line}" for line in rule)]
    return lines


def suggested_rules(decision: Decision, clauses: Sequence[str]) -> list[tuple[str, ...]]:
    """The lines of each rule, but for its `row`."""
    if decision.private:
        return []
    subject = _words(decision.subject) if decision.has_subject else ()
    rules: list[tuple[str, ...]] = []
    for clause in clauses:
        words = _words(_as_written(clause, decision.wording))
        nearest = [_using(name, words) for name in nearest_conventions(words, subject)]
        if nearest:
            rules += nearest
        elif own := _from_names(words, decision.forbids):
            rules.append((*own, f"why: {_quoted(shorten(clause, 120))}"))
    return list(dict.fromkeys(rules))


def _as_written(clause: str, wording: str) -> str:
    """A clause is shown without its backticks, which tell names from words."""
    offsets = [offset for offset, character in enumerate(wording) if character != "`"]
    start = wording.replace("`", "").find(clause)
    if start < 0 or not clause:
        return clause
    first, end = offsets[start], offsets[start + len(clause) - 1] + 1
    opening = "`" if wording.count("`", 0, first) % 2 else ""
    closing = "`" if wording.count("`", 0, end) % 2 else ""
    return f"{opening}{wording[first:end]}{closing}"


def _using(name: str, words: Sequence[Word]) -> tuple[str, ...]:
    entry = conventions()[name]
    number = next((word.text for word in words if word.text.isdecimal()), "")
    title = entry["title"].format(number=number or "so many", partner="its partner")
    lines = [f"use: {name}  # {title}"]
    if "size" in entry:
        lines.append(f"at_most: {number}")
    if paths := [word.text for word in words if is_path_name(word)]:
        is_outside = any(term.concept == "outside" for term in terms_of(words, KIND))
        lines.append(f"{'except' if is_outside else 'in'}: {_quoted(paths)}")
    return tuple(lines)


def _from_names(words: Sequence[Word], forbids: bool) -> tuple[str, ...]:
    """A rule made of the clause's own paths and code. It is empty if they do not show which."""
    concepts: set[str] = set()
    paths, names, denied_names = [], [], []
    for term in terms_of(words, KIND):
        concepts.add(term.concept)
        word = term.words[0]
        if is_path_name(word):
            paths.append(word.text)
        elif word.literal and word.text.strip("()"):
            names.append(word.text)
            if forbids or not concepts.isdisjoint(("not", "rather")):
                denied_names.append(word.text)
    if "banned" in concepts:
        denied_names = names
    if names and paths and not concepts.isdisjoint(("only", "outside", "confined")):
        return f"confine: {_matcher(denied_names or names)}", f"to: {_quoted(paths)}"
    where = (f"in: {_quoted(paths)}",) if paths else ()
    if denied_names:
        return f"forbid: {_matcher(denied_names)}", *where, "skip_comments: true"
    if names and paths:
        return f"require: {_matcher(names)}", *where
    return _from_paths(paths, concepts)


def _from_paths(paths: list[str], concepts: set[str]) -> tuple[str, ...]:
    is_denial = not concepts.isdisjoint(("not", "banned", "frozen"))
    is_of_changes = not concepts.isdisjoint(("edit", "change", "frozen", "in_step"))
    if paths and is_denial and is_of_changes:
        return (f"freeze: {_quoted(paths)}",)
    if len(paths) == 2 and is_of_changes:
        return f"change: {_quoted(paths[0])}", f"needs: {_quoted(paths[1])}"
    return ()


def _matcher(names: list[str]) -> str:
    expressions = []
    for name in names:
        expression = re.escape(name.removesuffix("()")).replace("\\ ", " ")
        start = r"\b" if re.match(r"\w", name) else ""
        end = r"\b" if re.search(r"\w$", name) else ""
        if name.endswith("()"):
            end = r"\("
        expressions.append(f"{start}{expression}{end}")
    doubled = "|".join(expressions).replace("'", "''")
    return f"{{regex: '{doubled}'}}"


def _words(text: str) -> tuple[Word, ...]:
    return words_of(text, read_units(text, built_in_catalog()))


def _quoted(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)
