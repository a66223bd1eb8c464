"""The facts of a source file, at three prices: skimmed, lexed and parsed."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from driftcheck.catalog.ecosystems import FileType
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.configuration.literals import literal_facts
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Span, lexed, without_conflict_markers
from driftcheck.syntax.parsers import syntax_tree

_MODULES = {"js": "javascript", "dotnet": "csharp"}


def skimmed_facts(source: Source, language: FileType) -> list[Fact]:
    return facts_of_code(Code(source.text), language, source.path)


def lexed_facts(source: Source, language: FileType) -> list[Fact]:
    return facts_of_code(lexed(script_of(source)[0], syntax_of(language).HIDING), language, source.path)


def parsed_facts(source: Source, language: FileType) -> list[Fact]:
    return facts_of_code(parsed_code(source), language, source.path)


def parsed_code(source: Source) -> Code:
    """The parser tells code from comments, strings and markup. It does so even around a syntax error."""
    syntax = syntax_of(language_of(source.path))
    text, grammar = script_of(source)
    if not syntax.COMMENTS:
        return lexed(text, syntax.HIDING)
    text = without_conflict_markers(text)
    return Code(text, _spans(text, grammar, syntax))


def facts_of_code(code: Code, language: FileType, path: str) -> list[Fact]:
    ecosystem = language.ecosystem
    found = [
        Fact("import", name, code.line_at(offset), ecosystem, "", binds)
        for offset, name, binds in syntax_of(language).imports(code)
    ]
    found += literal_facts(code, ecosystem, path)
    return found


@cache
def syntax_of(language: FileType) -> Any:
    """The module in `languages/`. Each compiles its patterns, so only those in use are imported."""
    name = "css" if language.name == "css" else _MODULES.get(language.ecosystem, language.ecosystem)
    return __import__(f"driftcheck.inspectors.languages.{name}", fromlist=["imports"])


def _spans(text: str, grammar: str, syntax: Any) -> Iterator[Span]:
    kinds = [{"kind": kind} for kind in (*syntax.COMMENTS, *syntax.STRINGS) if _has_kind(grammar, kind)]
    for node in syntax_tree(text, grammar).find_all({"rule": {"any": kinds}}):  # type: ignore[call-overload]
        where = node.range()
        yield Span(where.start.index, where.end.index, node.kind() in syntax.COMMENTS)


@cache
def _has_kind(grammar: str, kind: str) -> bool:
    """One module serves related grammars, and ast-grep refuses a kind that the grammar lacks."""
    try:
        syntax_tree("", grammar).find(kind=kind)
    except RuntimeError:
        return False
    return True
