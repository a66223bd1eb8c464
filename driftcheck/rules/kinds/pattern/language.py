"""The rule that new source files are in the implementation language."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View, implementation_languages
from driftcheck.catalog.file_types import is_test, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.rules.matchers.conditions import lies_in
from driftcheck.rules.matchers.model import search
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class LanguageRule(NamedTuple):
    chosen: tuple[str, ...]
    rejected: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    # What the row speaks for: the whole project (""), its "backend", or only the choice against its "kin".
    part: str = ""
    scope: Scope = Scope()

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        if self.part == "kin":
            return f"no new source files in {' or '.join(self.kin() + list(self.rejected))}"
        return " ".join(filter(None, ("new", self.part, "source files are in", " or ".join(self.chosen))))

    def judge(self, evidence: Evidence) -> Judgement:
        written = [(file, _language_at(file.path)) for file in evidence.files if file.after]
        other_language = [
            file for file, name in written if name and self._is_other_language(evidence, file, name)
        ]
        violations = []
        for file, fact in first_uses(evidence, other_language, self._lines):
            if fact.name in self.rejected:
                reason = f"The row explicitly rejects {fact.name}."
            elif is_test(file.path):
                reason = f"The row chooses {' and '.join(self.chosen)}, but this is only a test."
            else:
                reason = f"The row chooses {' and '.join(self.chosen)}; another language changes the design."
            minor = is_test(file.path) and fact.name not in self.rejected
            found = f"a {fact.name} file"
            violations.append(
                Violation("MINOR" if minor else "MAJOR", found, file.path, None, reason, fact.name)
            )
        return Judgement(tuple(violations), any(name in self.chosen for _, name in written))

    def kin(self) -> list[str]:
        known = implementation_languages()
        ecosystems = {known[name].ecosystem for name in self.chosen}
        taken = (*self.chosen, *self.allowed, *self.rejected)
        return [name for name in known if known[name].ecosystem in ecosystems and name not in taken]

    def _is_other_language(self, evidence: Evidence, file: FileChange, name: str) -> bool:
        places = vocabulary("languages")["places"]
        if (
            name in self.chosen + self.allowed
            or not file.after
            or not binds(self.scope, file.path, Fact("file", file.path))
        ):
            return False
        if file.before and _language_at(file.before.path) == name:
            return False
        if search(places["glue"], file.path) or any(
            lies_in(place, file.after) for place in ("scripts", "config")
        ):
            return False
        if name in self.rejected:
            return True
        in_backend = search(places["backend"], file.path)
        if self.part == "backend" and not in_backend and search(places["frontend"], file.path):
            return False
        if name in self.kin():
            return not self._has_own_home(evidence, file.path, name, kin=True)
        if self.part == "kin" or is_test(file.path):
            return False
        for_browser = self.part == "backend" or search(places["frontend"], file.path)
        if name in ("JavaScript", "TypeScript") and for_browser and not in_backend:
            return False
        return not self._has_own_home(evidence, file.path, name, kin=False)

    def _has_own_home(self, evidence: Evidence, path: str, name: str, kin: bool) -> bool:
        """Whether it joins a part of the repository that was in its language, and not in the chosen one."""
        folders = path.split("/")[:-1]
        old = evidence.shared(
            "languages before", lambda: [(p, _language_at(p)) for p in evidence.before.paths()]
        )
        if not any(language in self.chosen for _, language in old):
            return False
        # A folder of old JavaScript within a TypeScript project is no part of its own.
        for depth in range(min(len(folders), 1) if kin else len(folders), 0, -1):
            folder = "/".join(folders[:depth]) + "/"
            there = {language for each, language in old if language and each.startswith(folder)}
            if there:
                return name in there and there.isdisjoint(self.chosen)
        return False

    def _lines(self, source: Source) -> Sequence[Fact]:
        """A fact for each telling line, so that code split off from an old file is known as moved."""
        name = _language_at(source.path)
        # Qt's translation files are named `.ts` too.
        if not name or name in self.chosen or not source.text.strip() or source.text.startswith("<?xml"):
            return []
        numbers = [n for n, line in enumerate(source.lines, 1) if len(re.findall(r"\w+", line)) > 2]
        return [Fact("language", name, number) for number in numbers or [1]]


@cache
def _by_suffix() -> dict[str, str]:
    return {suffix: name for name, entry in implementation_languages().items() for suffix in entry.suffixes}


def _language_at(path: str) -> str:
    return _by_suffix().get(suffix_of(path), "")
