"""Work that no import shows: a query sent through a handle, and a global such as `process.env`."""

import re
from collections.abc import Iterator

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.calls import written_calls
from driftcheck.inspectors.references import references, written_names
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.syntax.fact import Fact


def work_in(evidence: Evidence, source: Source, target: Target) -> list[Fact]:
    found: list[Fact] = []
    if target.queries:
        found += _queries(evidence, source, target.queries)
    if target.symbols and language_of(source.path).ecosystem == "python":
        found += _resolved_symbols(evidence, source, target.symbols)
    elif target.symbols:
        found += _written_symbols(evidence, source, target.symbols)
    return found


def _queries(evidence: Evidence, source: Source, sort: str) -> Iterator[Fact]:
    known = vocabulary("placement")
    for call in evidence.inspect(written_calls, source) or ():
        is_query = sort == "any" and any(_ends_in(call, f"(?:{pattern})") for pattern in known["query_calls"])
        # The pattern for SQL starts at the string's quote.
        if is_query or (_ends_in(call, known["sql_calls"]) and re.match(known["sql"], f'"{call.detail}')):
            yield call


def _ends_in(call: Fact, pattern: str) -> bool:
    return bool(re.search(f"{pattern}!?$", call.name))


def _resolved_symbols(evidence: Evidence, source: Source, symbols: tuple[str, ...]) -> Iterator[Fact]:
    for fact in evidence.inspect(references, source) or ():
        name = fact.name.removeprefix("builtins.")
        if any(_is_member(name, symbol) for symbol in symbols):
            yield fact


def _written_symbols(evidence: Evidence, source: Source, symbols: tuple[str, ...]) -> Iterator[Fact]:
    uses = evidence.inspect(written_names, source) or ()
    for symbol in symbols:
        for use in uses:
            if _is_use_of(symbol, use):
                yield Fact("call", symbol, use.line, use.ecosystem)


def _is_use_of(symbol: str, use: Fact) -> bool:
    if "::" in symbol:
        # The steps before it may be written out, or may have been imported.
        return f".{symbol.replace('::', '.')}." in f".{use.name}."
    for name in (use.name, re.sub(r"^(?:window|globalThis)\.", "", use.name)):
        if not _is_member(name, symbol):
            continue
        if "." in symbol:
            return True
        # A bare name counts only where it is the language's own, and is called or read from.
        if use.detail.startswith("builtins.") and (use.kind == "call" or name != symbol):
            return True
    return False


def _is_member(name: str, symbol: str) -> bool:
    return f"{name}.".startswith(f"{symbol}.")
