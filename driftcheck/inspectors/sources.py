"""The facts of a source file, at three prices: skimmed, lexed and parsed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from driftcheck.catalog.ecosystems import FileType, ecosystem_named
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.configuration.literals import literal_facts
from driftcheck.languages.model import Language
from driftcheck.languages.registry import language_for
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Span, lexed, without_conflict_markers
from driftcheck.syntax.parsers import syntax_tree


def skimmed_facts(source: Source, file_type: FileType) -> list[Fact]:
    return facts_of_code(Code(source.text), file_type, source.path)


def lexed_facts(source: Source, file_type: FileType) -> list[Fact]:
    return facts_of_code(lexed_code(source), file_type, source.path)


def lexed_code(source: Source) -> Code:
    """A source file with its comments and strings told apart, by a pattern and no parser."""
    text, _ = script_of(source)
    return lexed(text, language_for(language_of(source.path)).hiding)


def comments_of(source: Source) -> dict[int, str]:
    """By line, the text that a comment or a docstring has there."""
    text, _ = script_of(source)
    comments = {}
    for number, (line, code) in enumerate(
        zip(text.split("\n"), lexed_code(source).text.split("\n"), strict=True), 1
    ):
        if line != code:
            blanked = [column for column, character in enumerate(line) if code[column] != character]
            comments[number] = line[blanked[0] : blanked[-1] + 1]
    return comments


@lru_cache(maxsize=8)
def inline_test_lines(source: Source) -> frozenset[int]:
    """The lines of the tests that a product's file holds, as Rust's `#[cfg(test)] mod tests`."""
    mark = ecosystem_named(language_of(source.path).ecosystem).inline_tests
    if not mark or not re.search(mark, source.text):
        return frozenset()
    code = lexed_code(source)
    lines: set[int] = set()
    start, depth = None, 0
    for found in re.finditer(rf"{mark}|[{{}};]", code.text):
        if not code.is_code(found.start()):
            continue
        if start is None:
            if len(found[0]) > 1:
                start = code.line_at(found.start())
            continue
        if found[0] == "{":
            depth += 1
        elif found[0] == "}":
            depth -= 1
        if depth <= 0 and found[0] in "};":
            lines.update(range(start, (code.line_at(found.start()) or start) + 1))
            start, depth = None, 0
    return frozenset(lines)


def parsed_facts(source: Source, file_type: FileType) -> list[Fact]:
    return facts_of_code(parsed_code(source), file_type, source.path)


def parsed_code(source: Source) -> Code:
    """The parser tells code from comments, strings and markup. It does so even around a syntax error."""
    language = language_for(language_of(source.path))
    text, grammar = script_of(source)
    if not language.comment_kinds:
        return lexed(text, language.hiding)
    text = without_conflict_markers(text)
    return Code(text, _spans(text, grammar, language))


def facts_of_code(code: Code, file_type: FileType, path: str) -> list[Fact]:
    found = []
    for offset, name, binds in language_for(file_type).imports(code):
        found.append(Fact("import", name, code.line_at(offset), file_type.ecosystem, "", binds))
    found += literal_facts(code, file_type.ecosystem, path)
    return found


def _spans(text: str, grammar: str, language: Language) -> Iterator[Span]:
    kinds = (*language.comment_kinds, *language.string_kinds)
    for node in syntax_tree(text, grammar).find_all(
        any=[{"kind": kind} for kind in kinds if _has_kind(grammar, kind)]
    ):
        where = node.range()
        yield Span(where.start.index, where.end.index, node.kind() in language.comment_kinds)


@cache
def _has_kind(grammar: str, kind: str) -> bool:
    """One language may serve related grammars, and ast-grep refuses a kind that the grammar lacks."""
    try:
        syntax_tree("", grammar).find(kind=kind)
    except RuntimeError:
        return False
    return True
