"""The code around a match, as far as its function reaches."""

from typing import NamedTuple

from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.definitions.model import Definition, Outline
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.rules.matchers.lines import without_likely_comments

_STATEMENT_LINES = 3
_LINES_AROUND = 20


class Surroundings(NamedTuple):
    source: Source
    line: int
    structure: Outline
    functions: list[Definition]  # those around the line, the outermost first

    @classmethod
    def of(cls, evidence: Evidence, source: Source, line: int) -> "Surroundings":
        structure = evidence.inspect(outline, source) or Outline()
        functions = []
        for definition in structure.definitions:
            if definition.kind == "function" and definition.line <= line <= definition.last_line:
                functions.append(definition)
        return cls(source, line, structure, functions)

    def is_in_main(self) -> bool:
        if any(first <= self.line <= last for first, last in self.structure.script_lines):
            return True
        return any(function.name == "main" for function in self.functions)

    def statement(self) -> str:
        """The line and the next few, after the name of the function that they are in."""
        statement = self._code_within(self.line, self.line + _STATEMENT_LINES - 1)
        if self.functions:
            return f"{self.functions[-1].name}(\n{statement}"
        return statement

    def function(self) -> str:
        """The function around the line, or as much of it as can be about one thing."""
        reach = _LINES_AROUND if self.functions else _STATEMENT_LINES
        return self._code_within(self.line - reach, self.line + reach)

    def _code_within(self, first: int, last: int) -> str:
        """Those of the lines that lie in all the functions, without their comments."""
        for function in self.functions:
            first = max(first, function.line)
            last = min(last, function.last_line)
        return without_likely_comments("\n".join(self.source.lines[max(first, 1) - 1 : last]))
