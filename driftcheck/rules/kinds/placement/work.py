"""Work that no import shows: a query sent through a handle, and a global such as `process.env`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.calls import calls
from driftcheck.inspectors.python.references import references
from driftcheck.inspectors.sources import parsed_code
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.parsers import with_python_tree

if TYPE_CHECKING:
    from libcst import CSTNode, Module


def work_in(evidence: Evidence, source: Source, target: Target) -> list[Fact]:
    found = list(_queries(evidence, source, target.queries)) if target.queries else []
    return found + list(_symbols(evidence, source, target.symbols)) if target.symbols else found


def _queries(evidence: Evidence, source: Source, sort: str) -> Iterator[Fact]:
    known = vocabulary("placement")
    inspector = python_callees if language_of(source.path).name == "python" else calls
    for call in evidence.inspect(inspector, source) or ():
        by_name = sort == "any" and any(
            re.search(f"(?:{each})!?$", call.name) for each in known["query_calls"]
        )
        if by_name or (re.search(f"{known['sql_calls']}!?$", call.name) and _is_given_sql(source, call)):
            yield call


def _is_given_sql(source: Source, call: Fact) -> bool:
    first = (call.line or 1) - 1
    method = re.escape(re.split(r"\.|::|->", call.name)[-1])
    # Before the SQL there may stand a context, a string prefix or a wrapper such as `text(`.
    opening = re.search(
        rf"""{method}\s*(?:<[^()]*>)?\(?[\w\s,(#]{{0,60}}(?:""(?=")|''(?='))?""",
        text := "\n".join(source.lines[first : first + 12]),
    )
    return bool(opening and re.match(vocabulary("placement")["sql"], text[opening.end() :]))


def _symbols(evidence: Evidence, source: Source, symbols: tuple[str, ...]) -> Iterator[Fact]:
    language = language_of(source.path)
    if language.ecosystem == "python":
        for fact in evidence.inspect(references, source) or ():
            name = fact.name.removeprefix("builtins.")
            if any(f"{name}.".startswith(f"{symbol}.") for symbol in symbols):
                yield fact
        return
    code = parsed_code(source)
    for symbol in symbols:
        # A bare name counts only where it is called or read from, and not where it is being defined.
        ending = r"\b" if re.search(r"\.|::", symbol) else r"(?=\.\w|\((?![^()]*\)\s*(?::[^;=\n]*)?\{))"
        for found in re.finditer(
            rf"(?<![\w$.])(?:window\.|globalThis\.)?{re.escape(symbol)}{ending}", code.text
        ):
            if code.is_code(found.start()) and not _is_own(code.text, symbol, language.ecosystem):
                yield Fact("call", symbol, code.line_at(found.start()), language.ecosystem)


def _is_own(text: str, symbol: str, ecosystem: str) -> bool:
    """Whether a bare name is the file's own, or no global of its language."""
    if re.search(r"\.|::", symbol):
        return False
    defined = rf"\b(?:const|let|var|function|import)\s+(?:\{{[^}}]*)?\b{symbol}\b|[(,]\s*{symbol}\s*[:,)]"
    return (ecosystem == "go") != (symbol == "panic") or bool(re.search(defined, text))


def python_callees(source: Source) -> tuple[Fact, ...]:
    """Each callee as written, also one on a parameter, which has no name to resolve: `db.query`."""
    return with_python_tree(source.text, _callees)


def _callees(module: Module) -> tuple[Fact, ...]:
    import libcst as cst
    from libcst import metadata

    positions = metadata.MetadataWrapper(module, unsafe_skip_copy=True).resolve(metadata.PositionProvider)
    found = (
        Fact("call", _spelled(node.func), positions[node.func].end.line, "python")
        for node in positions
        if isinstance(node, cst.Call)
    )
    return tuple(sorted(found, key=lambda fact: (fact.line, fact.name)))


def _spelled(node: CSTNode) -> str:
    import libcst as cst

    if isinstance(node, cst.Attribute):
        return f"{_spelled(node.value)}.{node.attr.value}"
    if isinstance(node, cst.Call):
        return f"{_spelled(node.func)}()"
    return node.value if isinstance(node, cst.Name) else ""
