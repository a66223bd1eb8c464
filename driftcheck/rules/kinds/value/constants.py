"""The rule that a named constant or setting keeps its value."""

import re
from collections import Counter
from typing import NamedTuple

from driftcheck.basics.text import name_parts
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Citation, FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import new_occurrences
from driftcheck.inspectors.definitions.model import Definition
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.definitions.settings import settings_reader
from driftcheck.rules.kinds.value.amounts import Value, code_value, is_comparable, is_same, plain_value
from driftcheck.rules.model import Judgement, Violation
from driftcheck.syntax.fact import Fact


class _Assignment(NamedTuple):
    definition: Definition
    value: Value
    agrees: bool
    certain: bool  # it is the locked name beyond doubt, and not one that happens to be spelled alike

    @property
    def fact(self) -> Fact:
        value = self.value
        amount = value.text
        if value.number is not None:
            amount = f"{value.number:g}{value.unit}"
        name = "_".join(_own_words(self.definition.name))
        return Fact("value", f"{name}={amount}", self.definition.line, detail=value.text)


class LockedValue(NamedTuple):
    label: str
    value: Value
    names: tuple[str, ...]  # compared word by word, so case and separators do not matter
    # Only a definition that held the value is held to it, since others of the name may be other things.
    only_changes: bool = False
    port: bool = False
    files: str = ""  # a regular expression for the names of the only files that count
    also_allowed: tuple[Value, ...] = ()

    @property
    def needs(self) -> tuple[View, ...]:
        return () if self.files else ("syntax",)

    @property
    def summary(self) -> str:
        verb = "stays" if self.only_changes else "is"
        return f"{self.label} {verb} {self.value.text}"

    def judge(self, evidence: Evidence) -> Judgement:
        files = self._suspects(evidence)
        versions = [file.before for file in files] + [file.after for file in files]
        evidence.inspect_ahead(outline, filter(None, versions))
        found = []
        for file in files:
            found += [(file.path, fact) for fact in self._changed(evidence, file)]
        changed = set(found)
        for file, fact in new_occurrences(evidence, files, lambda source: self._departures(evidence, source)):
            if (file.path, fact) not in changed:
                found.append((file.path, fact))
        violations = tuple(self._violation(path, fact) for path, fact in found)
        return Judgement(violations, self._added_agreement(evidence, files))

    def _violation(self, path: str, fact: Fact) -> Violation:
        reason = f"The row locks {self.label} at {self.value.text}, and another value changes behaviour."
        return Violation("MAJOR", f"{self.label} = {fact.detail}", path, fact.line, reason, fact.name)

    def _suspects(self, evidence: Evidence) -> list[FileChange]:
        first_words = {_own_words(name)[0] for name in self.names}
        if self.port:
            first_words = {"port", "expose"}
        files = [file for file in evidence.mentioning(first_words) if self._covers(file.path)]
        return evidence.suspects(files, lambda file: file.after and self._is_spelled_in(file.after))

    def _covers(self, path: str) -> bool:
        if is_test(path):
            return False
        if self.files and not re.fullmatch(self.files, path.rpartition("/")[2]):
            return False
        return bool(language_of(path).grammar or settings_reader(path))

    def _is_spelled_in(self, source: Source) -> bool:
        if self.port:
            return "Port" in source.text or bool(re.search(r"port(?<![a-z]port)\b|expose ", source.lowered))
        spellings = ["[-_.]?".join(_own_words(name)) for name in self.names]
        return bool(re.search("|".join(spellings), source.lowered))

    def _departures(self, evidence: Evidence, source: Source) -> list[Fact]:
        if self.only_changes or is_test(source.path) or is_for_another_environment(source.path):
            return []
        return [one.fact for one in self._assignments(evidence, source) if self._departs(one)]

    def _departs(self, assignment: _Assignment) -> bool:
        name, value = assignment.definition.name, assignment.value
        if assignment.agrees or not assignment.certain or not is_comparable(self.value, value):
            return False
        if name_parts(value.text) == name_parts(name):  # the key's name, kept as a constant
            return False
        return not any(is_same(allowed, value, name) for allowed in self.also_allowed)

    def _changed(self, evidence: Evidence, file: FileChange) -> list[Fact]:
        """The definitions that had the locked value, and have another."""
        if not file.before or not file.after:
            return []
        old = self._assignments(evidence, file.before)
        now = self._assignments(evidence, file.after)
        lost = _agreeing_names(old) - _agreeing_names(now)
        known = {assignment.fact.name for assignment in old}
        facts = []
        for assignment in now:
            if assignment.agrees or assignment.fact.name in known:
                continue
            if assignment.definition.name in lost:
                facts.append(assignment.fact)
        return facts

    def _added_agreement(self, evidence: Evidence, files: list[FileChange]) -> Citation | None:
        for file in files:
            assert file.after
            lines = [one.definition.line for one in self._assignments(evidence, file.after) if one.agrees]
            if citation := evidence.first_new_line(file, lines):
                return citation
        return None

    def _assignments(self, evidence: Evidence, source: Source) -> list[_Assignment]:
        found = evidence.inspect(outline, source)
        if not found:
            return []
        definitions = [definition for definition in found.definitions if definition.value]
        constants = {constant.name: constant.value for constant in definitions if constant.kind == "constant"}
        assignments = []
        for definition in definitions:
            name = self._name_of(definition)
            is_some_port = self.port and name_parts(definition.name)[-1:] == ["port"]
            if not name and not is_some_port:
                continue
            if definition.kind == "setting":
                value = plain_value(definition.value)
            else:
                value = code_value(definition.value, constants)
            if value:
                agrees = is_same(self.value, value, definition.name)
                certain = bool(name) and self._is_certain(definition, name)
                assignments.append(_Assignment(definition, value, agrees, certain))
        return assignments

    def _name_of(self, definition: Definition) -> str:
        """The longest of the locked names that the definition's name ends with."""
        keys = definition.name.split(".")
        for name in sorted(self.names, key=len, reverse=True):
            last_keys = keys[-len(name.split(".")) :]
            if name_parts(".".join(last_keys)) == name_parts(name):
                return name
        return ""

    def _is_certain(self, definition: Definition, name: str) -> bool:
        if self.files or "." in name:
            return True
        own = definition.name.rpartition(".")[2]
        is_exact = own == name
        is_one_word = len(name_parts(own)) == 1
        if definition.kind == "setting" and "." in definition.name:  # a section may be of something else
            return is_exact and not is_one_word
        is_incidental = definition.local or definition.kind == "entry"
        if is_exact and own.isupper():
            return not (is_one_word and is_incidental)
        if is_one_word:
            return False
        if is_incidental or definition.kind == "parameter":
            return is_exact and not self.port
        return True


def _own_words(name: str) -> list[str]:
    """The words of a name's last key."""
    return name_parts(name.rpartition(".")[2])


def _agreeing_names(assignments: list[_Assignment]) -> Counter[str]:
    return Counter(assignment.definition.name for assignment in assignments if assignment.agrees)


def is_for_another_environment(path: str) -> bool:
    """Whether the file is for an environment of its own, such as `.env.test` or `settings/dev.py`."""
    return not set(name_parts(path)).isdisjoint(vocabulary("values")["overriding"])
