"""Connection URLs and SQL dialects in `.env`, INI, properties, TOML, YAML and JSON files."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.inspectors.configuration.urls import connection_urls
from driftcheck.syntax.fact import Fact

# All that may stand before the URL: a key, and perhaps a variable whose default the URL is.
_KEY = r"""(?:^|[{,\[])[\s-]*+(?:export\s+)?["']?([\w.-]++)["']?\s*+[:=]\s*+["']?(?:\$\{[\w.]+:?-?)?\Z"""
_DIALECT = r"""[\s-]*+["']?(?:dialect|DB_(?:CONNECTION|DIALECT|CLIENT))["']?\s*[:=]\s*["']?([a-z][\w-]*)"""
_PROSE_KEYS = r"(?i)example|placeholder|description|help|hint|summary|title|label|pattern|message|text"


def read(source: Source) -> Iterator[Fact]:
    if "DB_" in source.text or "dialect" in source.text:
        for number, line in enumerate(source.lines, 1):
            if found := re.match(_DIALECT, line):
                yield Fact("setting", f"dialect:{found[1]}", number)
    if '"$schema"' in source.text:
        for number, line in enumerate(source.lines, 1):
            if found := re.search(r'"\$schema"\s*:\s*"https?://([\w.-]+)/', line):
                yield Fact("setting", f"schema:{found[1]}", number)
    if any(connection_urls(source.text)):
        yield from _urls(source)


def _urls(source: Source) -> Iterator[Fact]:
    for number, line in enumerate(source.lines, 1):
        for start, scheme in connection_urls(line):
            if _is_value_of_setting(line[max(start - 300, 0) : start]):
                yield Fact("url", scheme, number)


def _is_value_of_setting(lead: str) -> bool:
    """Whether what follows this start of a line is a value that is used, and not a comment or prose."""
    key = re.search(_KEY, lead)
    if not key or re.search(r"(?:^|\s)(?:[#;!]|//)", lead):
        return False
    return not re.search(_PROSE_KEYS, key[1])
