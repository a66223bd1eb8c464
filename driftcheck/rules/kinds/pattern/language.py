"""The rule that new source files are in the implementation language."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View, implementation_languages
from driftcheck.catalog.file_types import is_test, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.evidence.tooling import is_tooling
from driftcheck.rules.matchers.conditions import lies_in
from driftcheck.rules.matchers.model import search
from driftcheck.rules.model import Judgement, Severity, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class LanguageRule(NamedTuple):
    chosen: tuple[str, ...]
    rejected: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    # What the row speaks for: the whole project (""), its "backend", or "kin": only the choice among the
    # languages of one ecosystem, as of TypeScript over JavaScript.
    part: str = ""
    scope: Scope = Scope()
    needs: tuple[View, ...] = ()

    @property
    def summary(self) -> str:
        if self.part == "kin":
            return f"no new source files in {' or '.join(self.kin() + list(self.rejected))}"
        files = f"{self.part} source files".strip()
        return f"new {files} are in {' or '.join(self.chosen)}"

    def judge(self, evidence: Evidence) -> Judgement:
        present = [file for file in evidence.files if file.after]
        strays = [file for file in present if self._is_other_language(evidence, file)]
        sightings = first_uses(evidence, strays, self._lines)
        violations = tuple(self._violation(file.path, fact.name) for file, fact in sightings)
        honoured = None
        # A line in one of two chosen languages would be cited for the other too.
        for file in present:
            if not honoured and (_language_at(file.path),) == self.chosen:
                honoured = evidence.first_new_line(file)
        return Judgement(violations, honoured)

    def kin(self) -> list[str]:
        """The other languages of the chosen ones' ecosystems, of which the row says nothing."""
        known = implementation_languages()
        ecosystems = {known[name].ecosystem for name in self.chosen}
        taken = (*self.chosen, *self.allowed, *self.rejected)
        return [name for name in known if known[name].ecosystem in ecosystems and name not in taken]

    def _violation(self, path: str, language: str) -> Violation:
        chosen = " and ".join(self.chosen)
        severity: Severity = "MAJOR"
        if language in self.rejected:
            reason = f"The row explicitly rejects {language}."
        elif is_test(path):
            severity = "MINOR"
            reason = f"The row chooses {chosen}, but this is only a test."
        else:
            reason = f"The row chooses {chosen}; another language changes the design."
        return Violation(severity, f"a {language} file", path, None, reason, language)

    def _is_other_language(self, evidence: Evidence, file: FileChange) -> bool:
        assert file.after
        language = _language_at(file.path)
        if language in ("", *self.chosen, *self.allowed):
            return False
        if file.before and _language_at(file.before.path) == language:
            return False
        if not binds(self.scope, file.path, Fact("file", file.path)) or _is_glue(file.after):
            return False
        if language in self.rejected:
            return True
        if is_tooling(evidence, file.after):
            return False
        if self.part == "backend" and _is_in("frontend", file.path) and not _is_in("backend", file.path):
            return False
        folders = file.path.split("/")[:-1]
        if language in self.kin():
            # Only the top folder counts: old JavaScript deep in a TypeScript project is no part of its own.
            return not self._has_own_home(evidence, folders[:1], language)
        if self.part == "kin" or is_test(file.path) or self._is_for_a_browser(file.path, language):
            return False
        return not self._has_own_home(evidence, folders, language)

    def _is_for_a_browser(self, path: str, language: str) -> bool:
        if language not in vocabulary("languages")["for_browsers"] or _is_in("backend", path):
            return False
        return self.part == "backend" or _is_in("frontend", path)

    def _has_own_home(self, evidence: Evidence, folders: list[str], language: str) -> bool:
        """Whether the innermost of the folders that held code was in the language, and in no chosen one."""
        before = evidence.shared("languages before", lambda: _languages_by_folder(evidence.before))
        if before.get("", set()).isdisjoint(self.chosen):
            return False
        for depth in range(len(folders), 0, -1):
            if there := before.get("/".join(folders[:depth])):
                return language in there and there.isdisjoint(self.chosen)
        return False

    def _lines(self, source: Source) -> Sequence[Fact]:
        """A fact for each telling line, so that code split off from an old file is known as moved."""
        language = _language_at(source.path)
        if language in ("", *self.chosen):
            return []
        # Qt's translation files are named `.ts` too.
        if not source.text.strip() or source.text.startswith("<?xml"):
            return []
        facts = []
        for number, line in enumerate(source.lines, 1):
            if len(re.findall(r"\w+", line)) > 2:
                facts.append(Fact("language", language, number))
        return facts or [Fact("language", language, 1)]


def _is_in(place: str, path: str) -> bool:
    return bool(search(vocabulary("languages")["places"][place], path))


def _is_glue(source: Source) -> bool:
    """Whether a tool dictates the file's language, as for a build script or a configuration."""
    return _is_in("glue", source.path) or lies_in("scripts", source) or lies_in("config", source)


def _languages_by_folder(tree: Tree) -> dict[str, set[str]]:
    """The languages of the code at any depth in each folder. The root is the empty name."""
    found: dict[str, set[str]] = {}
    for path in tree.paths():
        if language := _language_at(path):
            steps = path.split("/")
            for depth in range(len(steps)):
                found.setdefault("/".join(steps[:depth]), set()).add(language)
    return found


@cache
def _by_suffix() -> dict[str, str]:
    found = {}
    for name, language in implementation_languages().items():
        found.update(dict.fromkeys(language.suffixes, name))
    return found


def _language_at(path: str) -> str:
    return _by_suffix().get(suffix_of(path), "")
