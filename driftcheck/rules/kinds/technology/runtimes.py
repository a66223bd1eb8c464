"""The rule that keeps a runtime at the version that its row states: "Node.js 20", "Python 3.12+"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_sideline, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import facts_in
from driftcheck.inspectors.facts import reader_of
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Reading, Scope

_STATED = (
    r"(?<![\w.-])({names})\s*(?:\(?(>=|≥)\s*|v)?(\d+(?:\.\d+)?)(?:\.[\dx]+)*(\+| or (?:later|newer|higher))?"
)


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
        return f"{self._stated}: no older version is pinned" + ", nor another major one" * (not self.or_later)

    @property
    def _stated(self) -> str:
        name = vocabulary("paths")["runtimes"][self.runtime]["names"][0]
        return f"{name} {'.'.join(map(str, self.version))}{'+' * self.or_later}"

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        for file in evidence.files:
            # A pipeline may well test on several versions.
            aside = file.path.startswith(".git") or is_test(file.path) or is_sideline(file.path)
            if aside or language_of(file.path).name or not reader_of(file.path):
                continue
            wrong_version = self._wrong_version(evidence, file.after)
            if wrong_version and not self._wrong_version(evidence, file.before):
                found, line = (
                    f"{self._stated.rpartition(' ')[0]} {wrong_version[0].detail}",
                    wrong_version[0].line,
                )
                reason = f"The row states {self._stated}, and this is a move to another version."
                violations.append(Violation("MINOR", found, file.path, line, reason, wrong_version[0].name))
        return Judgement(tuple(violations))

    def _wrong_version(self, evidence: Evidence, source: Source | None) -> list[Fact]:
        """Only a pin can be astray. A range such as `>=3.9` admits the stated version."""
        images = vocabulary("paths")["runtimes"][self.runtime]["images"]
        return [
            fact
            for fact in (facts_in(evidence, source) if source else ())
            if (fact.kind, fact.name) == ("runtime", self.runtime)
            or (fact.kind == "image" and fact.name in images)
            if source and binds(self.scope, source.path, fact) and self._strays(fact.detail)
        ]

    def _strays(self, pin: str) -> bool:
        found = re.match(
            r"\d+(?:\.\d+)?(?![^|]*\|)", pin.removeprefix("1.") if self.runtime == "java" else pin
        )
        if not found:
            return False
        pinned = _numbers(found[0])[: len(self.version)]
        return pinned < self.version[: len(pinned)] or (not self.or_later and pinned[0] != self.version[0])


def runtime_rules(reading: Reading) -> Iterator[RuntimeRule]:
    said = " ; ".join(each.text for each in reading.clauses if each.stance == "chosen" and not each.aside)
    said = f"{said.replace('`', '')} {reading.decision.version}"
    for runtime, entry in vocabulary("paths")["runtimes"].items():
        found = re.findall(_STATED.format(names="|".join(map(re.escape, entry["names"]))), said)
        # Several versions in one row are a range, or a story.
        if (
            len(found) == 1
            and len(said) < 100
            and len(re.findall(r"\d[\d.]*", said)) <= said.count(" + ") + 1
        ):
            _, at_least, version, later = found[0]
            yield RuntimeRule(runtime, _numbers(version), bool(at_least or later), reading.scope)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part[:6]) for part in version.split("."))
