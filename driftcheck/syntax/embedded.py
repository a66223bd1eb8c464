"""The script inside a Vue, Svelte or Astro component."""

import re

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.lexing import blanked

_COMPONENT_LANGUAGES = ("vue", "svelte", "astro")

_SCRIPT = (
    r"""(?si)<!--.*?(?:-->|\Z)|<script\b((?:[^<>"']|"[^"]*"|'[^']*')*+)>(?<!/>)(.*?)(?:</script\s*>|\Z)"""
)
_FRONT_MATTER = r"(?s)\s*---[ \t]*\n(.*?)(?:\n---|\Z)"


def script_of(source: Source) -> tuple[str, str]:
    """The file's code with any markup blanked, on the file's own lines, and the grammar that parses it."""
    language = language_of(source.path)
    if language.name not in _COMPONENT_LANGUAGES:
        return source.text, language.grammar
    text, grammar = source.text, "typescript"
    markup = []
    done = 0
    if language.name == "astro" and (front := re.match(_FRONT_MATTER, text)):
        markup.append((0, front.start(1)))
        done = front.end(1)
    for script in re.compile(_SCRIPT).finditer(text, done):
        attributes, code = script.groups()
        if not code or re.search(r"""type=["'][^"']*(?:json|template|html|plain)""", attributes):
            continue
        markup.append((done, script.start(2)))
        done = script.end(2)
        if re.search(r"""lang=["']?[jt]sx""", attributes):
            grammar = "tsx"
    markup.append((done, len(text)))
    return blanked(text, markup), grammar
