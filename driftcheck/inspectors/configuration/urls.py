"""Connection URLs."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import line_before

# Code that tests or rewrites a URL's scheme names a database without choosing it.
_COMPARED_BEFORE = (
    r"(?i)(?:(?:starts?_?with\??|ends_?with|has_?prefix|(?:trim|strip|remove|cut)_?prefix|includes|contains|"
    r"index_?of|replace\w*|match|split|sub)\s*\([^()]*\(?[^()]*|[=!]=\s*|\b(?:case|when)\s+|"
    r"\b(?:placeholder|example|examples|help|hint|description)\W{1,6})\w?\W\Z"
)
_COMPARED_AFTER = r"""[^"'`\n]*["'`]\s*(?:(?:not\s+)?in\b|[=!]=|=>)"""
_WEB_SCHEMES = ("http", "https", "file", "ftp", "git", "ssh", "ws", "wss")


def connection_urls(text: str) -> Iterator[tuple[int, str]]:
    """Where each URL starts, and its scheme without `jdbc:` or a driver."""
    if "://" in text:
        for separator in re.finditer(r"://(?<!https://)(?<!http://)", text):
            lead = text[max(separator.start() - 60, 0) : separator.start()]
            found = re.search(r"(?:\bdb\+)?(?<![a-zA-Z0-9])([a-z][a-z0-9]*)(?:\+[\w+]+)?\Z", lead)
            if found and found[1] not in _WEB_SCHEMES:
                yield separator.start() - len(found[0]), found[1]
    if "dbc:" in text:
        for match in re.finditer(r"\b(?:jdbc|r2dbc):(?:tc:|pool:)?([a-z][a-z0-9]*):", text):
            yield match.start(), match[1]
    if "sqlite:" in text:
        for match in re.finditer(r"\bsqlite:(?::memory:|[\w./]+\.(?:db|sqlite3?)\b)", text):
            yield match.start(), "sqlite"


def is_compared(text: str, start: int) -> bool:
    """Whether the string whose content starts here is only looked for, or shown as an example."""
    if re.search(_COMPARED_BEFORE, line_before(text, start)):
        return True
    return bool(re.match(_COMPARED_AFTER, text[start : start + 300]))
