"""The web addresses that source code calls. A link, a comparison or an entry of a list is no call."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.formats.addresses import web_addresses
from driftcheck.inspectors.configuration.urls import is_compared
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, line_before

_LONGEST_LEAD = 300
_OPENING_QUOTE = r"""[a-zA-Z$@]{0,2}["'`]\Z"""
_ASSIGNED_NAME = r"(\w+)(?:\s*:\s*[\w&'. ]+?)?\s*:?=(?!=)[^=]*\Z"


def host_facts(code: Code, ecosystem: str, path: str) -> Iterator[Fact]:
    if not code.exact:
        for _, address in web_addresses(code.text):
            yield Fact("host", address, None, ecosystem)
        return
    if is_test(path) or re.search(vocabulary("platform")["mocks"], path):
        return
    kept = []
    is_requested = cache(partial(_is_requested, code.text))
    for start, address in web_addresses(code.text):
        if not _is_whole_string(code, start) or is_compared(code.text, start):
            continue
        fact = Fact("host", address, code.line_at(start), ecosystem)
        lead = re.sub(_OPENING_QUOTE, "", code.text[max(start - _LONGEST_LEAD, 0) : start])
        own_lead = _own_lead(lead)
        has_scheme = re.match(r"\w+://", code.text[start : start + 8])
        if not has_scheme and not _ends_in("host", own_lead):
            continue
        if _ends_in("request", lead) or is_requested(_variable_in(own_lead)):
            yield fact
        elif _ends_in("kept", own_lead) and not _ends_in("link", own_lead):
            kept.append(fact)
    yield from _without_tables(kept)


def _is_whole_string(code: Code, start: int) -> bool:
    if code.text[start - 1 : start] not in ("'", '"', "`") or not code.opens_string(start - 1):
        return False
    # Words after the address make it a sentence or a policy header.
    return not re.match(r"""[^\s"'`{]*[ ]+[\w(*]""", code.text[start : start + _LONGEST_LEAD])


def _own_lead(lead: str) -> str:
    """The code before the string on its line, with the line above if a value was broken off there."""
    own = line_before(lead, len(lead))
    earlier = lead.removesuffix(own).rstrip()
    above = line_before(earlier, len(earlier))
    if own.strip() in ("?", ":", "||", "??"):
        return above + own
    if own.strip():
        return own
    if above.endswith(("=", ":", "(", "||", "??")):
        return f"{above} "
    return ""


def _ends_in(kind: str, lead: str) -> bool:
    pattern = vocabulary("platform")["addresses"][kind]
    return bool(re.search(rf"(?:{pattern})\Z", lead, re.VERBOSE | re.IGNORECASE))


def _variable_in(lead: str) -> str:
    """The variable that the string is given to, unless it is only an item of a list or a table."""
    assigned = re.search(_ASSIGNED_NAME, lead)
    if not assigned or "[" in assigned[0] or "{" in assigned[0]:
        return ""
    return assigned[1]


def _is_requested(text: str, variable: str) -> bool:
    """Whether some request starts its address with the variable."""
    if not variable:
        return False
    for use in re.finditer(rf"""(?:f?["'`]\$?\{{|[$&]|self\.|this\.)?\b{variable}\b""", text):
        if _ends_in("request", text[max(use.start() - _LONGEST_LEAD, 0) : use.start()]):
            return True
    return False


def _without_tables(kept: list[Fact]) -> list[Fact]:
    """Addresses of several providers for one role are a table to pick from, and no choice of any."""
    catalog = built_in_catalog()
    providers = defaultdict(set)
    roles = {}
    for fact in kept:
        if owner := catalog.identify("host", "", fact.name):
            roles[fact] = catalog.technology(owner).category
            providers[roles[fact]].add(owner)
    return [fact for fact in kept if fact not in roles or len(providers[roles[fact]]) == 1]
