"""The rule that new names of one sort follow a style."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Citation, FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting, first_uses
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.schema.names import read_database_names
from driftcheck.rules.kinds.naming.names import (
    CODE_TARGETS,
    code_names,
    database_names,
    is_written_in,
    possible_names,
    route_names,
)
from driftcheck.rules.kinds.naming.path_names import (
    PATH_TARGETS,
    is_markup,
    is_named_after_old_file,
    new_path_names,
)
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds_file
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope

_DATABASE_TARGETS = ("tables", "columns")
# The sorts of name for which each language has a style of its own.
_IDIOMATIC_TARGETS = ("functions", "methods", "variables", "parameters")
_MIXED_CASES = {"camelCase", "PascalCase"}


class NamingRule(NamedTuple):
    target: str
    styles: tuple[str, ...]
    ecosystems: tuple[str, ...] = ()
    scope: Scope = Scope()
    # (ecosystem or "", style): what the same or another row allows for some of these names
    also_allowed: tuple[tuple[str, str], ...] = ()

    @property
    def needs(self) -> tuple[View, ...]:
        if self.target in PATH_TARGETS:
            return ()
        return ("syntax",)

    @property
    def summary(self) -> str:
        summary = f"new {self.target} are named in {' or '.join(self.styles)}"
        if limits := [*self.ecosystems, *self.scope.paths.patterns]:
            summary += f" ({', '.join(limits)})"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        files = [file for file in evidence.files if file.after and self._covers(file.path)]
        if self.target in PATH_TARGETS:
            named = self._path_names(evidence, files)
            off_style = [sighting for sighting in named if not self._fits(sighting.fact)]
            fitting = (Citation(file.path, 1) for file, fact in named if self._fits(fact))
            honoured = next(fitting, None)
        else:
            off_style = self._off_style_within(evidence, files)
            honoured = next(filter(None, (self._added_name(evidence, file) for file in files)), None)
        styles = " or ".join(self.styles)
        reason = f"New {self.target} are to be named in {styles}; a name changes no behaviour."
        violations = []
        for file, fact in off_style:
            if not self._is_meant_for_another_language(evidence, fact.ecosystem):
                found = f"`{fact.name}`"
                violations.append(Violation("MINOR", found, file.path, fact.line, reason, fact.name))
        return Judgement(tuple(violations), honoured)

    def _covers(self, path: str) -> bool:
        if not binds_file(self.scope, path):
            return False
        if self.target in (*_DATABASE_TARGETS, "routes") and is_test(path):
            return False
        language = language_of(path)
        if self.target in _DATABASE_TARGETS:
            return bool(language.grammar) or suffix_of(path) in vocabulary("naming")["schema_suffixes"]
        if self.ecosystems:
            return language.ecosystem in self.ecosystems
        return bool(language.name)

    def _fits(self, fact: Fact) -> bool:
        styles = set(self.styles)
        for ecosystem, style in self.also_allowed:
            if ecosystem in ("", fact.ecosystem):
                styles.add(style)
        is_exported_by_capital = fact.ecosystem in vocabulary("naming")["exported_by_capital"]
        if is_exported_by_capital and self.target in CODE_TARGETS and styles & _MIXED_CASES:
            styles |= _MIXED_CASES
        return any(is_written_in(style, fact.name) for style in styles)

    def _is_meant_for_another_language(self, evidence: Evidence, ecosystem: str) -> bool:
        """Whether a row that names no language is about others here, in which its style is usual."""
        known = vocabulary("naming")
        if self.ecosystems:
            return False
        if self.target == "constants":
            return ecosystem in known["plain_constants"]
        if self.target in PATH_TARGETS:
            homes = known["at_home"]["files"]
        elif self.target in _IDIOMATIC_TARGETS:
            homes = known["at_home"]["code"]
        else:
            return False
        at_home = set()
        for style in self.styles:
            at_home.update(homes.get(style, ()))
        if ecosystem in at_home:
            return False
        return not at_home.isdisjoint(evidence.shared("ecosystems", lambda: _ecosystems_in(evidence.after)))

    def _off_style_within(self, evidence: Evidence, files: list[FileChange]) -> list[Sighting]:
        """The new names in the files' content that do not fit."""

        def find(source: Source) -> list[Fact]:
            return [fact for fact in self._names(evidence, source) if not self._fits(fact)]

        suspects = self._suspects(evidence, files)
        sources = [file.after for file in suspects if file.after]
        if self.target in _DATABASE_TARGETS:
            evidence.inspect_ahead(read_database_names, sources)
        else:
            evidence.inspect_ahead(outline, sources)
        return first_uses(evidence, suspects, find)

    def _names(self, evidence: Evidence, source: Source) -> Sequence[Fact]:
        if self.target in CODE_TARGETS:
            return code_names(evidence, source, self.target)
        if self.target == "routes":
            return route_names(evidence, source)
        return database_names(evidence, source, self.target)

    def _suspects(self, evidence: Evidence, files: list[FileChange]) -> list[FileChange]:
        if signs := vocabulary("naming")["signs"].get(self.target):
            return evidence.mentioning(signs, files)
        return evidence.suspects(files, self._may_be_off_style)

    def _may_be_off_style(self, file: FileChange) -> bool:
        if not _is_skimmed(file.path):
            return True
        for fact in self._possibly_new(file):
            is_constant = self.target == "variables" and fact.name.isupper()
            if not is_constant and not self._fits(fact):
                return True
        return False

    def _possibly_new(self, file: FileChange) -> list[Fact]:
        """The names that the file may have gained, seen without parsing it."""
        assert file.after
        names = possible_names(file.after, self.target)
        if file.before:
            names -= possible_names(file.before, self.target)
        ecosystem = language_of(file.path).ecosystem
        return [Fact("name", name, None, ecosystem) for name in names]

    def _added_name(self, evidence: Evidence, file: FileChange) -> Citation | None:
        """The first added line with a new name that fits."""
        assert file.after
        candidates: list[Fact] = []
        if _is_skimmed(file.path) and self.target in ("functions", "classes"):
            candidates = self._possibly_new(file)
        elif self._suspects(evidence, [file]):
            old = file.before.text if file.before else ""
            candidates = [fact for fact in self._names(evidence, file.after) if fact.name not in old]
        names = [re.escape(fact.name) for fact in candidates if self._fits(fact)]
        if not names:
            return None
        for number, line in evidence.new_lines(file).items():
            if re.search(rf"(?<!\w)(?:{'|'.join(names)})(?!\w)", line):
                return Citation(file.path, number)
        return None

    def _path_names(self, evidence: Evidence, files: list[FileChange]) -> list[Sighting]:
        """The new names of files or folders that the row has a say in."""
        found = []
        for file in files:
            ecosystem = language_of(file.path).ecosystem
            # A style that the language prescribes gives way only to a row that names the language.
            prescribed = vocabulary("naming")["fixed_file_styles"].get(ecosystem)
            if prescribed and prescribed not in self.styles and not self.ecosystems:
                continue
            for name in new_path_names(evidence, file, self.target):
                fact = Fact("name", name, None, ecosystem)
                if self.target == "folders" or not self._spares_file(evidence, file.path, fact):
                    found.append(Sighting(file, fact))
        return found

    def _spares_file(self, evidence: Evidence, path: str, stem: Fact) -> bool:
        # PascalCase for files is meant for classes and components, and not for `index.ts` or `utils.ts`.
        is_plain_word = stem.name.islower() and stem.name.isalpha() and not is_markup(path)
        if is_plain_word and self.target == "files" and self.styles == ("PascalCase",):
            return True
        return not self._fits(stem) and is_named_after_old_file(evidence, path, stem.name)


def _ecosystems_in(tree: Tree) -> set[str]:
    return {language_of(path).ecosystem for path in tree.paths()}


def _is_skimmed(path: str) -> bool:
    return language_of(path).name in vocabulary("naming")["skimmed_files"]
