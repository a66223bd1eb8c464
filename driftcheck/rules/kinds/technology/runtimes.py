"""The rule that keeps a runtime at the version that its row states: "Node.js 20", "Python 3.12+"."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_sideline, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_agents_own
from driftcheck.evidence.usage import facts_in
from driftcheck.inspectors.facts import reader_of
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope

# A version with no alternative after it, unlike `18 || 20`.
_PIN = r"\d+(?:\.\d+)?(?![^|]*\|)"


class RuntimeRule(NamedTuple):
    runtime: str
    version: tuple[int, ...]
    or_later: bool
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        summary = f"{self._stated}: no older version is pinned"
        if not self.or_later:
            summary += ", nor another major one"
        return summary

    @property
    def _entry(self) -> Mapping[str, Any]:
        entry: Mapping[str, Any] = vocabulary("paths")["runtimes"][self.runtime]
        return entry

    @property
    def _name(self) -> str:
        return str(self._entry["names"][0])

    @property
    def _stated(self) -> str:
        stated = f"{self._name} {'.'.join(map(str, self.version))}"
        if self.or_later:
            stated += "+"
        return stated

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        for file in evidence.files:
            if not _may_pin_a_runtime(file.path):
                continue
            pin = self._wrong_pin(evidence, file.after)
            if pin and not self._wrong_pin(evidence, file.before):
                found = f"{self._name} {pin.detail}"
                reason = f"The row states {self._stated}, and this is a move to another version."
                violations.append(Violation("MINOR", found, file.path, pin.line, reason, pin.name))
        return Judgement(tuple(violations))

    def _wrong_pin(self, evidence: Evidence, source: Source | None) -> Fact | None:
        if source is None:
            return None
        for fact in facts_in(evidence, source):
            if self._is_named_by(fact) and binds(self.scope, source.path, fact) and self._strays(fact.detail):
                return fact
        return None

    def _is_named_by(self, fact: Fact) -> bool:
        if fact.kind == "image":
            return fact.name in self._entry["images"]
        return fact.kind == "runtime" and fact.name == self.runtime

    def _strays(self, requirement: str) -> bool:
        """A range such as `>=3.9` admits the stated version, so it is wrong only under a stated floor."""
        if self.or_later:
            requirement = re.sub(r"^(?:>=|\^|~=?)\s*", "", requirement)
        pin = re.match(_PIN, requirement.removeprefix(self._entry.get("old_prefix", "")))
        if not pin:
            return False
        pinned = version_numbers(pin[0])[: len(self.version)]
        if pinned < self.version[: len(pinned)]:
            return True
        return not self.or_later and pinned[0] != self.version[0]


def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part[:6]) for part in version.split("."))


def _may_pin_a_runtime(path: str) -> bool:
    # A pipeline, a test or an example may well run on several versions.
    if path.startswith(".git") or is_test(path) or is_sideline(path) or is_agents_own(path):
        return False
    return not language_of(path).name and reader_of(path) is not None
