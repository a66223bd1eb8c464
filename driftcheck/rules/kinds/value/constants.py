"""The rule that a named constant or setting keeps its value."""

import re
from collections import Counter
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import new_occurrences
from driftcheck.inspectors.definitions.model import Definition
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.definitions.settings import settings_reader
from driftcheck.rules.kinds.value.amounts import (
    Value,
    code_value,
    is_comparable,
    is_same,
    plain_value,
    words_of,
)
from driftcheck.rules.model import Judgement, Violation
from driftcheck.syntax.fact import Fact


class _Assignment(NamedTuple):
    definition: Definition
    value: Value
    agrees: bool
    certain: bool  # it is the locked name beyond doubt, and not one that happens to be spelled alike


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
    def kind(self) -> str:
        return "value"

    @property
    def summary(self) -> str:
        return (
            f"{self.label} stays {self.value.text}"
            if self.only_changes
            else f"{self.label} is {self.value.text}"
        )

    def judge(self, evidence: Evidence) -> Judgement:
        files = [file for file in evidence.mentioning(self._words()) if self._is_suspect(evidence, file)]
        evidence.inspect_ahead(
            outline, [each for file in files for each in (file.before, file.after) if each]
        )
        changed = {file.path: self._changed(evidence, file) for file in files}
        sightings = new_occurrences(evidence, files, lambda source: self._departures(evidence, source))
        found = [(path, fact) for path, facts in changed.items() for fact in facts]
        found += [(file.path, fact) for file, fact in sightings if fact not in changed[file.path]]
        reason = f"The row locks {self.label} at {self.value.text}, and another value changes behaviour."
        violations = (
            Violation("MAJOR", f"{self.label} = {fact.detail}", path, fact.line, reason, fact.name)
            for path, fact in found
        )
        return Judgement(tuple(violations), any(self._is_honoured(evidence, file) for file in files))

    def _words(self) -> set[str]:
        words = {words_of(name.rpartition(".")[2])[0] for name in self.names}
        return {"port", "expose"} if self.port else words

    def _is_suspect(self, evidence: Evidence, file: FileChange) -> bool:
        if is_test(file.path) or not file.after or not re.fullmatch(self.files or ".*", file.after.name):
            return False
        if not language_of(file.path).grammar and not settings_reader(file.path):
            return False
        spellings = ("[-_.]?".join(words_of(name.rpartition(".")[2])) for name in self.names)
        spelled = r"port(?<![a-z]port)\b|expose " if self.port else "|".join(spellings)
        return evidence.unfiltered or bool(
            re.search(spelled, file.after.lowered) or (self.port and "Port" in file.after.text)
        )

    def _departures(self, evidence: Evidence, source: Source) -> list[Fact]:
        if self.only_changes or is_test(source.path) or overrides(source.path):
            return []
        return [
            self._fact(each)
            for each in self._assignments(evidence, source)
            if each.certain
            and not each.agrees
            and is_comparable(self.value, each.value)
            and words_of(each.value.text)
            != words_of(each.definition.name)  # the key's name, kept as a constant
            and not any(is_same(other, each.value, each.definition.name) for other in self.also_allowed)
        ]

    def _changed(self, evidence: Evidence, file: FileChange) -> list[Fact]:
        """The definitions that had the locked value, and have another."""
        if not file.before or not file.after:
            return []
        old, now = self._assignments(evidence, file.before), self._assignments(evidence, file.after)
        lost = Counter(each.definition.name for each in old if each.agrees)
        lost -= Counter(each.definition.name for each in now if each.agrees)
        known = {self._fact(each).name for each in old}
        facts = (self._fact(each) for each in now if not each.agrees and lost[each.definition.name])
        return [fact for fact in facts if fact.name not in known]

    def _is_honoured(self, evidence: Evidence, file: FileChange) -> bool:
        now = self._assignments(evidence, file.after) if file.after else []
        lines = {each.definition.line for each in now if each.agrees}
        return bool(lines) and not (file.before and lines.isdisjoint(evidence.hunks(file).added))

    def _fact(self, assignment: _Assignment) -> Fact:
        definition, value = assignment.definition, assignment.value
        amount = value.text if value.number is None else f"{value.number:g}{value.unit}"
        name = "_".join(words_of(definition.name.rpartition(".")[2]))
        return Fact("value", f"{name}={amount}", definition.line, detail=value.text)

    def _assignments(self, evidence: Evidence, source: Source) -> list[_Assignment]:
        found = evidence.inspect(outline, source)
        definitions = [each for each in found.definitions if each.value] if found else []
        constants = {each.name: each.value for each in definitions if each.kind == "constant"}
        assignments = []
        for each in definitions:
            name = self._name_of(each)
            if not name and not (self.port and words_of(each.name)[-1:] == ["port"]):
                continue
            value = plain_value(each.value) if each.kind == "setting" else code_value(each.value, constants)
            if value:
                certain = bool(name) and self._is_certain(each, name)
                assignments.append(_Assignment(each, value, is_same(self.value, value, each.name), certain))
        return assignments

    def _name_of(self, definition: Definition) -> str:
        keys = definition.name.split(".")
        fitting = (n for n in self.names if words_of(".".join(keys[-n.count(".") - 1 :])) == words_of(n))
        return max(fitting, key=len, default="")

    def _is_certain(self, definition: Definition, name: str) -> bool:
        own = definition.name.rpartition(".")[2]
        if self.files or "." in name or (own == name and own.isupper() and len(words_of(own)) > 1):
            return True
        if definition.kind == "setting" and "." in definition.name:  # a section may be of something else
            return own == name and len(words_of(own)) > 1
        if len(words_of(own)) == 1:
            return own == name and own.isupper() and not definition.local and definition.kind != "entry"
        if definition.local or definition.kind in ("entry", "parameter"):
            return own == name and not self.port
        return True


def overrides(path: str) -> bool:
    """Whether the file is for an environment of its own, such as `.env.test` or `settings/dev.py`."""
    return not set(words_of(path)).isdisjoint(vocabulary("values")["overriding"])
