"""The packages that an HTML page or template loads from a CDN."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.languages.javascript.addresses import package_at
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import lexed

_COMMENTS = r"(?P<comment>(?s:<!--.*?(?:-->|\Z)|\{#\s.{0,2000}?#\}))"
_ADDRESS = r"""(?:(?:https?:)?//|(?:@\{)?/webjars/)[^\s"'>]+"""
_LOADED = rf"""(?i)<(?:script|link)\b[^<>]{{0,1000}}?\b(?:src|href)=["']?({_ADDRESS})"""


def read(source: Source) -> Iterator[Fact]:
    if "//" not in source.text and "/webjars/" not in source.text:
        return
    code = lexed(source.text, _COMMENTS)
    for tag in re.finditer(_LOADED, code.text):
        if name := package_at(tag[1]):
            yield Fact("import", name, code.line_at(tag.start(1)), "js")
