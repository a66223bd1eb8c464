"""Finds the comments by which product code says that it stands in for a choice."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import stems
from driftcheck.changes.model import Citation, FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_tooling
from driftcheck.inspectors.sources import comments_of
from driftcheck.rules.kinds.technology.choices import Choice

Words = tuple[str, ...]


class _Comment(NamedTuple):
    """One line of a comment."""

    line: int
    text: str
    context: str  # with the comment's lines just before and after


def stand_ins(evidence: Evidence, choice: Choice) -> Iterator[Citation]:
    """The first such comment that each changed file gains."""
    for file in evidence.mentioning(spelling.lower() for spelling in choice.spellings):
        if not file.after or not language_of(file.path).is_code or is_test(file.path):
            continue
        if not any(_names(line, choice) for line in evidence.new_lines(file).values()):
            continue
        line = _confession(evidence, file, choice)
        if line and not choice.is_used_in(evidence, file.after) and not is_tooling(evidence, file.after):
            yield Citation(file.path, line)


def _confession(evidence: Evidence, file: FileChange, choice: Choice) -> int | None:
    assert file.after
    if not set(stems(file.path)).isdisjoint(vocabulary("choices")["test_doubles"]):
        return None
    for comment in _comments(file.after):
        if comment.line not in evidence.new_lines(file) or _was_moved(evidence, comment):
            continue
        if _says_it_stands_in(comment, choice) and not choice.is_used(evidence, evidence.after):
            return comment.line
        if _says_it_stands_in(comment, choice, outright=True):
            return comment.line
    return None


def _was_moved(evidence: Evidence, comment: _Comment) -> bool:
    return any(file.before and comment.text in file.before.text for file in evidence.files)


def _comments(source: Source) -> list[_Comment]:
    texts = comments_of(source)
    comments = []
    for number, text in texts.items():
        context = " ".join(texts.get(near, "") for near in (number - 1, number, number + 1))
        comments.append(_Comment(number, text, context))
    return comments


def _names(text: str, choice: Choice) -> bool:
    return any(re.search(_pattern(spelling), text) for spelling in choice.spellings)


def _pattern(spelling: str) -> str:
    return rf"(?i)(?<![\w/.-]){re.escape(spelling)}(?![\w/-]|\.\w)"


def _says_it_stands_in(comment: _Comment, choice: Choice, outright: bool = False) -> bool:
    """With `outright`, a plan to use the choice is not enough: the code must be called a stand-in."""
    context = stems(comment.context)
    if _has(context, "excuses"):
        return False
    for spelling in choice.spellings:
        for found in re.finditer(_pattern(spelling), comment.text):
            # In `"mock" | "stripe"`, each is one value of a setting.
            before = _without_between(stems(re.split(r"[|,]", comment.text[: found.start()])[-1]))
            after = stems(re.split(r"[.,;:()|]", comment.text[found.end() :])[0])
            if _ends_with(before, "before") or _begins_with(after, "after"):
                return True
            if before[-1:] == ("until",) and _begins_with(after, "awaited"):
                return True
            is_whole = not after or after[0] in _same_thing()
            if not _has(context, "pending") or not is_whole:
                continue
            if _ends_with(before, "swaps") or (not outright and _ends_with(before, "plans")):
                return True
    return False


def _without_between(words: Words) -> Words:
    while words and words[-1] in vocabulary("choices")["stand_ins"]["between"]:
        words = words[:-1]
    return words


@cache
def _same_thing() -> set[str]:
    return {*vocabulary("choices")["stand_ins"]["same_thing"], *stems(vocabulary("lexicon")["stopwords"])}


@cache
def _phrases(sort: str) -> list[Words]:
    return [stems(phrase) for phrase in vocabulary("choices")["stand_ins"][sort]]


def _has(words: Words, sort: str) -> bool:
    return any(_begins_with(words[start:], sort) for start in range(len(words)))


def _begins_with(words: Words, sort: str) -> bool:
    return any(words[: len(phrase)] == phrase for phrase in _phrases(sort))


def _ends_with(words: Words, sort: str) -> bool:
    return any(words[-len(phrase) :] == phrase for phrase in _phrases(sort))
