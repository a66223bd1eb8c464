"""Matchers that search a file's text: one for the catalogue's regexes, and one for a user's."""

import json
import re
from typing import NamedTuple

from driftcheck.basics.errors import Unreadable
from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.matchers.code import grammar_of, refusal
from driftcheck.rules.matchers.model import catalog_regex, search
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Span
from driftcheck.syntax.parsers import syntax_tree

LONGEST_LINE = 1000  # no more of a line is searched

_COMMENT_KINDS = ("line_comment", "block_comment", "multiline_comment", "comment")
_LIKELY_COMMENT = r'(?m)(?:^|(?<=\s))(?:(?:#|//)(?:[ \t].*)?$|/\*[\s\S]*?\*/|"""[\s\S]*?""")'


class LineMatcher(NamedTuple):
    """A line that holds a match outside comments. In Python it may not begin or end inside a string."""

    expression: str
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        if language_of(source.path).name != "python":
            return True
        # A regex that ends in `$` fits a line only once its comment is gone.
        return bool(self._lines_in(source.text) or self._lines_in(without_likely_comments(source.text)))

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        language = language_of(source.path).name
        if language == "notebook":  # its lines are JSON
            return []
        if language == "python":
            lines = self._python_lines(evidence, source)
        else:
            lines = self._lines_in(without_likely_comments(source.text))
        return [Fact("line", "", line) for line in lines]

    def _lines_in(self, text: str) -> list[int]:
        numbered = enumerate(text.split("\n"), 1)
        return [number for number, line in numbered if search(self.expression, line[:LONGEST_LINE])]

    def _python_lines(self, evidence: Evidence, source: Source) -> list[int]:
        spans = evidence.inspect(strings_and_comments, source)
        if spans is None:
            return []
        code = Code(source.text, spans)
        lines = []
        line_start = 0
        for number, line in enumerate(code.text.split("\n"), 1):
            for found in catalog_regex(self.expression).finditer(line[:LONGEST_LINE]):
                if not any(_cuts_a_string(code, line_start + edge) for edge in found.span()):
                    lines.append(number)
                    break
            line_start += len(line) + 1
        return lines


class TextMatcher(NamedTuple):
    """A match anywhere in any file, comments included. The groups `name` and `value` may describe it."""

    expression: str
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        if is_binary(source.data):
            return []
        facts = []
        line, counted = 1, 0
        for found in catalog_regex(self.expression).finditer(source.text):
            line += source.text.count("\n", counted, found.start())
            counted = found.start()
            groups = found.groupdict("")
            facts.append(Fact("text", groups.get("name", ""), line, detail=groups.get("value", "")))
        return facts


class RegexMatcher(NamedTuple):
    """A user's regex, over the whole text. `find` raises Unreadable if it runs away."""

    expression: str
    skip_comments: bool = False
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        text = source.text
        spans = self._spans(evidence, source.path, text)
        if spans and self.skip_comments:
            text = _without_parsed_comments(source)
            spans = self._spans(evidence, source.path, text)
        facts = []
        line, counted = 1, 0
        for start, end in spans:
            # `^\s*` may begin on the blank lines above.
            if visible := text[start:end].lstrip():
                start = end - len(visible)
            line += text.count("\n", counted, start)
            counted = start
            facts.append(Fact("regex", "", line))
        return facts

    def _spans(self, evidence: Evidence, path: str, text: str) -> list[tuple[int, int]]:
        from driftcheck.rules.matchers.regex_runner import RegexRunner

        try:
            return evidence.shared("regex runner", RegexRunner).spans(self.expression, text)
        except Unreadable as error:
            evidence.unread.setdefault(path, str(error))
            raise


def strings_and_comments(source: Source) -> tuple[Span, ...]:
    """Where they stand in the file. A docstring is a comment."""
    from driftcheck.syntax.tree import tree_of

    spans = []
    for node in tree_of(source).walk():
        if node.kind in ("string", "comment") or "template" in node.modifiers:
            spans.append(Span(*node.span, is_comment=node.kind == "comment"))
    return tuple(spans)


def without_likely_comments(text: str) -> str:
    """The text without what looks like a comment in any language. Line numbers hold."""
    return re.sub(_LIKELY_COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)


def _cuts_a_string(code: Code, offset: int) -> bool:
    return not code.is_code(offset - 1) and not code.is_code(offset)


def _without_parsed_comments(source: Source) -> str:
    """The text with spaces in place of its comments. A file with markup, or with no grammar, keeps them."""
    grammar = grammar_of(source)
    if not grammar or script_of(source)[0] != source.text:
        return source.text
    rules = [{"kind": kind} for kind in _COMMENT_KINDS if not refusal(json.dumps({"kind": kind}), grammar)]
    spans = []
    for node in syntax_tree(source.text, grammar).find_all({"rule": {"any": rules}}):  # type: ignore[call-overload]
        extent = node.range()
        spans.append(Span(extent.start.index, extent.end.index, is_comment=True))
    return Code(source.text, spans).text
