"""The check that a change takes no file or function past a limit."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.sizes import FunctionSize, function_sizes
from driftcheck.rules.checks.model import Breach, Covers, changed_text

_PYTHON_FUNCTION = r"(?m)^([ \t]*)(?:async )?def .*\n(?:(?:\1[ \t)].*|[ \t]*|[ \t]*#.*)\n)*"


class Size(NamedTuple):
    """Nothing newly goes over the limit. What was over it already may stay so."""

    measure: str  # file lines, function lines or parameters
    limit: int

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in evidence.files:
            if not file.after or not language_of(file.path).is_code or not covers(file.after):
                continue
            if self.measure != "file lines":
                yield from self._functions(evidence, file, file.after)
            elif _line_count(file.before) <= self.limit < _line_count(file.after):
                yield Breach(f"a file of more than {self.limit} lines", file.path, at_stop=True)

    def _functions(self, evidence: Evidence, file: FileChange, source: Source) -> Iterator[Breach]:
        if not changed_text(evidence, file).added or not evidence.suspects([source], self._may_exceed):
            return
        new = self._too_large(evidence, source)
        if not new:
            return
        old = self._too_large(evidence, file.before)
        if len(new) <= len(old):
            return
        known = Counter(function.name for function in old)
        for other in evidence.files:
            # A function that was too large already may have moved here.
            removed = changed_text(evidence, other).removed
            if other is not file and any(function.name.lower() in removed for function in new):
                known.update(function.name for function in self._too_large(evidence, other.before))
        unit = self.measure.removeprefix("function ")
        for function in new:
            if function.name not in known:
                yield Breach(f"`{function.name}` has more than {self.limit} {unit}", file.path, function.line)

    def _may_exceed(self, source: Source) -> bool:
        if language_of(source.path).name != "python":
            return self.measure == "parameters" or len(source.lines) > self.limit
        if self.measure == "parameters":
            signatures = re.findall(r"(?s)\bdef \w+.*?:[ \t]*(?:#[^\n]*|\.\.\.|pass)?(?:\n|\Z)", source.text)
            return any(signature.count(",") >= self.limit for signature in signatures)
        if re.search(r"(?m)^[^\s#@)\w]|^\w+ \w+ \w+ \w+ \w+ [a-z]", source.text):
            return len(source.lines) > self.limit  # a string at the margin hides where a function ends
        for function in re.finditer(_PYTHON_FUNCTION, f"{source.text}\n"):
            if function[0].count("\n") > self.limit:
                return True
        return False

    def _too_large(self, evidence: Evidence, source: Source | None) -> list[FunctionSize]:
        if source is None or not language_of(source.path).is_code:
            return []
        found = []
        for function in evidence.inspect(function_sizes, source) or ():
            size = function.parameters if self.measure == "parameters" else function.lines
            if size > self.limit:
                found.append(function)
        return found


def _line_count(source: Source | None) -> int:
    if source is None:
        return 0
    return len(source.lines) - source.text.endswith("\n")
