"""Web addresses in any text."""

import re
from collections.abc import Iterator

# A part that is filled in when the code runs: `${region}`, `{project}`, `#{app}`, `%s`.
_HOLE = r"[$#]?\{[^{}\n]{0,80}\}|%[sv]|\$\w+"
_AFTER_SCHEME = rf"(?:[\w:.-]{{1,99}}@)?((?:[\w.-]|{_HOLE}){{4,200}}+)(?::\d+)?(/[\w./-]{{0,100}})?"
_WITH_SCHEME = rf"(?:http|ws)s://{_AFTER_SCHEME}"
_ON_THIS_MACHINE = r"http://(?:localhost|127\.0\.0\.1|host\.docker\.internal)(:\d+(?:/[\w./-]{0,100})?)"
_NAMED_HOST = r"""(?:ost(?:name)?["']?\s?[=:]|Connection\()\s*["']([a-z][\w-]*(?:\.[\w-]+){2,})["']"""


def web_addresses(text: str) -> Iterator[tuple[int, str]]:
    """Where each starts, and its host and path, with `x` for each part of the host that is filled in."""
    if "s://" in text:
        for match in re.finditer(_WITH_SCHEME, text):
            host = re.sub(_HOLE, "x", match[1]).lower()
            yield match.start(), host + (match[2] or "")
    if "http://" in text:
        for match in re.finditer(_ON_THIS_MACHINE, text):
            yield match.start(), f"localhost{match[1]}"
    if "host" in text or "Connection(" in text:
        for match in re.finditer(_NAMED_HOST, text):
            yield match.start(1), match[1].lower()
