"""The rules that keep out what a row rejects. Breaking any of them is MAJOR, in tests too."""

from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import new_occurrences
from driftcheck.evidence.usage import Use, naming, suspects
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.newcomers import newcomers
from driftcheck.rules.scope import binds, excuses
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope

_GLOBAL_OBJECTS = ("builtins.", "window.", "globalThis.", "global.", "Kernel.", "\\")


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
        names = [name for name in dict.fromkeys(each.name for each in self.banned) if name != self.label]
        return _summary(self.label, self.scope) + (f": not {listed(names, 'or', 4)}" if names else "")

    def judge(self, evidence: Evidence) -> Judgement:
        banned = {each.used: each for each in self.banned}

        def objection(path: str, use: Use) -> str | None:
            entry, fact = banned.get(use.technology or ""), use.fact
            if not entry or (self.ecosystems and fact.ecosystem and fact.ecosystem not in self.ecosystems):
                return None
            excused = any(excuses(permit, self.scope, path, fact) for permit in entry.permits)
            return entry.name if binds(self.scope, path, fact) and not excused else None

        found = newcomers(evidence, suspects(evidence, banned), objection)
        return Judgement(tuple(_violation(name, self.label, path, fact) for name, path, fact in found))


class PackageBan(NamedTuple):
    """Of a package or module by its name alone."""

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
            return (
                self.name
                if is_of_package(use.fact, self.name) and binds(self.scope, path, use.fact)
                else None
            )

        found = newcomers(evidence, naming(evidence, lambda fact: is_of_package(fact, self.name)), objection)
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
        found = new_occurrences(evidence, files, lambda source: self._calls(evidence, source))
        label = f"`{self.name}`"
        return Judgement(tuple(_violation(label, label, file.path, fact) for file, fact in found))

    def _calls(self, evidence: Evidence, source: Source) -> list[Fact]:
        from driftcheck.inspectors.calls import calls

        found = evidence.inspect(calls, source) or ()
        named = (fact for fact in found if self._is_called_by(fact) and binds(self.scope, source.path, fact))
        return [fact._replace(name=self.name) for fact in named]

    def _is_called_by(self, fact: Fact) -> bool:
        called = next(
            (fact.name.removeprefix(p) for p in _GLOBAL_OBJECTS if fact.name.startswith(p)), fact.name
        )
        if self.name.startswith("."):
            return called.endswith(self.name)
        if fact.ecosystem == "rust" and self.name in ("unwrap", "expect"):
            return called.endswith(f".{self.name}")
        # `datetime.utcnow` is `datetime.datetime.utcnow` in full.
        qualified = "." in self.name or "::" in self.name
        return called.rstrip("!") == self.name.rstrip("!") or (
            qualified and fact.ecosystem != "js" and called.endswith((f".{self.name}", f"::{self.name}"))
        )


class FileBan(NamedTuple):
    """Of a file at the root, or beside the file that the row chooses instead."""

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
            folder = file.path.removesuffix(self.name)
            if folder == file.path or folder[-1:] not in ("", "/") or not file.after:
                continue
            is_new = not file.before or file.before.name != file.after.name
            if is_new and (not folder or evidence.after.sources(folder + name for name in self.chosen)):
                violations.append(_violation(self.name, self.name, file.path, Fact("file", file.path)))
        return Judgement(tuple(violations))


def _summary(what: str, scope: Scope) -> str:
    return f"no {what} ({scope.text})" if scope.text else f"no {what}"


def _violation(found: str, label: str, path: str, fact: Fact) -> Violation:
    reason = (
        f"The row rejects {found}." if found == label else f"The row rejects any {label}, and {found} is one."
    )
    return Violation("MAJOR", found, path, fact.line, reason, fact.name)
