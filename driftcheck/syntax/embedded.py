"""The script inside a Vue, Svelte or Astro component."""

import re

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.lexing import blanked

COMPONENT_LANGUAGES = ("vue", "svelte", "astro")

_SCRIPT = (
    r"""(?si)<!--.*?(?:-->|\Z)|<script\b((?:[^<>"']|"[^"]*"|'[^']*')*+)>(?<!/>)(.*?)(?:</script\s*>|\Z)"""
)
_FRONT_MATTER = r"(?s)\s*---[ \t]*\n(.*?)(?:\n---|\Z)"


def script_of(source: Source) -> tuple[str, str]:
    """The file's code with any markup blanked, on the file's own lines, and the grammar that parses it."""
    language = language_of(source.path)
    if language.name not in COMPONENT_LANGUAGES:
        return source.text, language.grammar
    text, grammar = source.text, "typescript"
    front = re.match(_FRONT_MATTER, text) if language.name == "astro" else None
    edges = [0, *(front.span(1) if front else ())]
    for match in re.compile(_SCRIPT).finditer(text, edges[-1]):
        if match[2] and not re.search(r"""type=["'][^"']*(?:json|template|html|plain)""", match[1]):
            edges += match.span(2)
            grammar = "tsx" if re.search(r"""lang=["']?[jt]sx""", match[1]) else grammar
    return blanked(text, zip(edges[::2], [*edges[1::2], len(text)], strict=True)), grammar
