"""Strings in source code that select a technology: URLs, API hosts, Django back ends, SQL dialects."""

import re
from collections.abc import Iterator

from driftcheck.inspectors.configuration.hosts import host_facts
from driftcheck.inspectors.configuration.platform import platform_facts
from driftcheck.inspectors.configuration.urls import connection_urls, is_compared
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code

_QUOTES = ("'", '"', "`")
# `sqlite://` alone is a whole URL: that of a database in memory.
_SENTENCE_OR_BARE_SCHEME = (
    r"""[^\s"'`{]*\s+[a-zA-Z(]|(?!sqlite)[\w+:]+:(?://)?(?:\.\.\.)?["'`](?!\s*[+."'])"""
)
_DJANGO = r"""(?:ENGINE|BACKEND)(?=(?:[^\n{}]{0,200}?|["']\s*:\s*\(\s*)(["'])([a-z_]\w*(?:\.\w+)+)["'])"""
_DIALECT = r"""\b(dialect|client|type)["']?\s*:\s*(["'`])([\w-]+)["'`]"""
_DIALECT_READERS = {"dialect": ("drizzle", "sequelize"), "client": ("knex",), "type": ("typeorm",)}


def literal_facts(code: Code, ecosystem: str, path: str) -> Iterator[Fact]:
    text = code.text
    for start, scheme in connection_urls(text):
        if not code.exact or _is_chosen_url(code, start):
            yield Fact("url", scheme, code.line_at(start))
    yield from host_facts(code, ecosystem, path)
    yield from platform_facts(code, ecosystem, path)
    if ecosystem == "python" and ("ENGINE" in text or "BACKEND" in text):
        for match in re.finditer(_DJANGO, text):
            if code.opens_string(match.start(1)):
                yield Fact("setting", f"django:{match[2]}", code.line_at(match.start(1)))
    if ecosystem == "js" and any(word in text for word in ("dialect", "client", "orm", "Orm")):
        yield from _dialects(code, path)


def _is_chosen_url(code: Code, start: int) -> bool:
    """Whether the URL is the whole of a string, and is used and not merely recognised."""
    if code.text[start - 1 : start] not in _QUOTES or not code.opens_string(start - 1):
        return False
    if is_compared(code.text, start):
        return False
    return not re.match(_SENTENCE_OR_BARE_SCHEME, code.text[start : start + 300])


def _dialects(code: Code, path: str) -> Iterator[Fact]:
    context = (path + code.text).lower()
    keys = []
    for key, libraries in _DIALECT_READERS.items():
        if any(library in context for library in libraries):
            keys.append(key)
    if not keys:
        return
    for match in re.finditer(_DIALECT, code.text):
        if match[1] in keys and code.opens_string(match.start(2)):
            yield Fact("setting", f"dialect:{match[3].lower()}", code.line_at(match.start()))
