"""The rules that keep out what a row rejects. Breaking any of them is MAJOR, in tests too."""

import re
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting, new_occurrences
from driftcheck.evidence.offences import new_offences
from driftcheck.evidence.usage import Use, naming, suspects
from driftcheck.inspectors.sources import comments_of
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds, excuse_for, spares_line
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class Banned(NamedTuple):
    used: str  # the technology that the evidence names
    name: str  # of the banned technology that this amounts to
    permits: tuple[Scope, ...] = ()  # where some row allows it


class TechnologyBan(NamedTuple):
    label: str  # a technology's name, or a category as the row puts it
    banned: tuple[Banned, ...]
    scope: Scope
    ecosystems: tuple[str, ...] = ()

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        summary = _summary(self.label, self.scope)
        names = dict.fromkeys(entry.name for entry in self.banned if entry.name != self.label)
        if names:
            summary += f": not {listed(list(names), 'or', 4)}"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        banned = {entry.used: entry for entry in self.banned}

        def objection(path: str, use: Use) -> str | None:
            if use.technology not in banned:
                return None
            entry, fact = banned[use.technology], use.fact
            if self.ecosystems and fact.ecosystem not in ("", *self.ecosystems):
                return None
            if excuse := excuse_for(self.scope, entry.permits, path, fact):
                evidence.spared.append(f"it has {entry.name}, but {excuse}")
                return None
            return entry.name

        found = new_offences(evidence, suspects(evidence, banned), objection)
        return Judgement(tuple(_violation(name, self.label, path, fact) for name, path, fact in found))


class PackageBan(NamedTuple):
    """Keeps out a package or module that is known by its name alone."""

    name: str
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        return _summary(f"package or module `{self.name}`", self.scope)

    def judge(self, evidence: Evidence) -> Judgement:
        def objection(path: str, use: Use) -> str | None:
            if is_of_package(use.fact, self.name) and binds(self.scope, path, use.fact):
                return self.name
            return None

        files = naming(evidence, lambda fact: is_of_package(fact, self.name))
        found = new_offences(evidence, files, objection)
        return Judgement(tuple(_violation(name, name, path, fact) for name, path, fact in found))


class CallBan(NamedTuple):
    name: str
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ("syntax",)

    @property
    def summary(self) -> str:
        return _summary(f"call of `{self.name}`", self.scope)

    def judge(self, evidence: Evidence) -> Judgement:
        last = self.name.replace("::", ".").rpartition(".")[2].lower().rstrip("!")
        files = [file for file in evidence.mentioning([last]) if language_of(file.path).name]
        found = new_occurrences(evidence, files, lambda source: self.calls_in(evidence, source))
        return _judgement_on(self.name, found)

    def calls_in(self, evidence: Evidence, source: Source) -> list[Fact]:
        from driftcheck.inspectors.calls import calls

        found = []
        for fact in evidence.inspect(calls, source) or ():
            if self._is_called_by(fact) and binds(self.scope, source.path, fact):
                found.append(fact._replace(name=self.name))
        return _outside_spared_tests(found, self.scope, source)

    def _is_called_by(self, fact: Fact) -> bool:
        known = vocabulary("ban")
        called = _without_global_object(fact.name)
        if self.name.startswith("."):
            return called.endswith(self.name)
        if self.name in known["methods"].get(fact.ecosystem, ()):
            return called.endswith(f".{self.name}")
        if called.rstrip("!") == self.name.rstrip("!"):
            return True
        if fact.ecosystem in known["whole_names"]:
            return False
        # `datetime.utcnow` is `datetime.datetime.utcnow` in full.
        is_qualified = "." in self.name or "::" in self.name
        return is_qualified and called.endswith((f".{self.name}", f"::{self.name}"))


class ReferenceBan(NamedTuple):
    """Keeps out a name that may be read as well as called: `process.env`, `os.environ`, `useEffect`."""

    name: str
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ("syntax",)

    @property
    def summary(self) -> str:
        return _summary(f"use of `{self.name}`", self.scope)

    def judge(self, evidence: Evidence) -> Judgement:
        last = self.name.replace("::", ".").rpartition(".")[2].lower()
        files = [file for file in evidence.mentioning([last]) if language_of(file.path).is_code]
        found = new_occurrences(evidence, files, lambda source: self._uses(evidence, source))
        return _judgement_on(self.name, found)

    def _uses(self, evidence: Evidence, source: Source) -> list[Fact]:
        from driftcheck.inspectors.references import written_names

        by_line = {fact.line: fact for fact in CallBan(self.name, self.scope).calls_in(evidence, source)}
        if language_of(source.path).grammar:
            for fact in evidence.inspect(written_names, source) or ():
                if self._is_read_by(fact) and binds(self.scope, source.path, fact):
                    by_line.setdefault(fact.line, fact._replace(name=self.name))
        return _outside_spared_tests(list(by_line.values()), self.scope, source)

    def _is_read_by(self, fact: Fact) -> bool:
        wanted = self.name.replace("::", ".")
        for name in map(_without_global_object, filter(None, (fact.name, fact.detail))):
            if f"{name}.".startswith(f"{wanted}."):
                return True
        # `React.useEffect` is `useEffect`, where it is imported.
        return "." not in wanted and fact.detail.endswith(f".{wanted}")


class DirectiveBan(NamedTuple):
    """Keeps out a comment that a tool obeys: `@ts-ignore`, `noqa`."""

    directive: str
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        return _summary(f"`{self.directive}` directive", self.scope)

    def judge(self, evidence: Evidence) -> Judgement:
        first = self.directive.lower().split()[0].rstrip(":")
        files = [file for file in evidence.mentioning([first]) if language_of(file.path).name]
        found = new_occurrences(evidence, files, self._directives)
        return _judgement_on(self.directive, found)

    def _directives(self, source: Source) -> list[Fact]:
        # A directive opens its comment. Further on, it is only spoken of.
        spelled = re.escape(self.directive).replace(":\\ ", r":\s*")
        opening = re.compile(rf"(?:#|//|/\*+|<!--)\s*{spelled}(?!\w)")
        found = []
        for line, comment in comments_of(source).items():
            fact = Fact("comment", self.directive, line, language_of(source.path).ecosystem)
            if opening.search(comment) and binds(self.scope, source.path, fact):
                found.append(fact)
        return found


class FileBan(NamedTuple):
    """Keeps a file out of the root, and from beside the file that the row chooses instead."""

    name: str
    chosen: tuple[str, ...]

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        return f"no file `{self.name}`"

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        for file in evidence.all_files:
            if not file.after or not f"/{file.path}".endswith(f"/{self.name}"):
                continue
            if file.before and file.before.name == file.after.name:
                continue
            folder = file.path.removesuffix(self.name)
            if not folder or evidence.after.sources(folder + name for name in self.chosen):
                violations.append(_violation(self.name, self.name, file.path, Fact("file", file.path)))
        return Judgement(tuple(violations))


def _outside_spared_tests(facts: list[Fact], scope: Scope, source: Source) -> list[Fact]:
    return [fact for fact in facts if not spares_line(scope, source, fact.line)]


def _without_global_object(called: str) -> str:
    for prefix in vocabulary("ban")["global_objects"]:
        if called.startswith(prefix):
            return called.removeprefix(prefix)
    return called


def _summary(what: str, scope: Scope) -> str:
    if scope.text:
        return f"no {what} ({scope.text})"
    return f"no {what}"


def _judgement_on(name: str, found: list[Sighting]) -> Judgement:
    label = f"`{name}`"
    return Judgement(tuple(_violation(label, label, file.path, fact) for file, fact in found))


def _violation(found: str, label: str, path: str, fact: Fact) -> Violation:
    if found == label:
        reason = f"The row rejects {found}."
    else:
        reason = f"The row rejects any {label}, and {found} is one."
    return Violation("MAJOR", found, path, fact.line, reason, fact.name)
