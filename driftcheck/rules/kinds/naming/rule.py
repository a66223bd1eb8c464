"""The rule that new names of one sort follow a style."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_migration, is_test, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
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
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds_file
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope

_PATH_TARGETS = ("files", "modules", "component files", "other files", "folders")
_WORDS = {"tables": ("table", "@@map"), "columns": ("table", "column", "@map"), "routes": ('"/', "'/")}


class Convention(NamedTuple):
    target: str
    styles: tuple[str, ...]
    ecosystems: tuple[str, ...] = ()
    scope: Scope = Scope()
    # (ecosystem or "", style): what the same or another row allows for some of these names
    also_allowed: tuple[tuple[str, str], ...] = ()

    @property
    def needs(self) -> tuple[View, ...]:
        return () if self.target in _PATH_TARGETS else ("syntax",)

    @property
    def summary(self) -> str:
        limits = [*self.ecosystems, *self.scope.paths.patterns]
        where = f" ({', '.join(limits)})" if limits else ""
        return f"new {self.target} are named in {' or '.join(self.styles)}{where}"

    def judge(self, evidence: Evidence) -> Judgement:
        files = [file for file in evidence.files if file.after and self._covers(file.path)]
        if self.target in _PATH_TARGETS:
            named = [(file, fact) for file in files for fact in self._path_names(evidence, file)]
            off = [(file, fact) for file, fact in named if not self._fits(fact)]
            honoured = len(off) < len(named)
        else:
            suspects = [file for file in files if self._is_suspect(evidence, file)]
            view = read_database_names if self.target in ("tables", "columns") else outline
            evidence.inspect_ahead(view, [file.after for file in suspects if file.after])
            off = list(first_uses(evidence, suspects, lambda source: self._off_style(evidence, source)))
            honoured = any(self._is_honoured(evidence, file) for file in files)
        reason = (
            f"New {self.target} are to be named in {' or '.join(self.styles)}; a name changes no behaviour."
        )
        violations = (
            Violation("MINOR", f"`{fact.name}`", file.path, fact.line, reason, fact.name)
            for file, fact in off
            if not self._is_meant_for_another_language(evidence, fact)
        )
        return Judgement(tuple(violations), honoured)

    def _covers(self, path: str) -> bool:
        language = language_of(path)
        if not binds_file(self.scope, path):
            return False
        if self.target in ("tables", "columns"):
            return not is_test(path) and bool(language.grammar or suffix_of(path) in ("sql", "prisma"))
        if self.target == "routes" and is_test(path):
            return False
        return bool(language.name) and (not self.ecosystems or language.ecosystem in self.ecosystems)

    def _fits(self, fact: Fact) -> bool:
        styles = [
            *self.styles,
            *(style for where, style in self.also_allowed if where in ("", fact.ecosystem)),
        ]
        if fact.ecosystem == "go" and self.target in CODE_TARGETS and {"camelCase", "PascalCase"} & {*styles}:
            styles += ["camelCase", "PascalCase"]  # the first letter says whether a name is exported
        return any(is_written_in(style, fact.name) for style in styles)

    def _names(self, evidence: Evidence, source: Source) -> Sequence[Fact]:
        if self.target in CODE_TARGETS:
            return code_names(evidence, source, self.target)
        return (
            route_names(evidence, source)
            if self.target == "routes"
            else database_names(evidence, source, self.target)
        )

    def _off_style(self, evidence: Evidence, source: Source) -> list[Fact]:
        return [fact for fact in self._names(evidence, source) if not self._fits(fact)]

    def _fresh(self, evidence: Evidence, file: FileChange) -> list[Fact]:
        """The names that the file may have gained, seen without parsing it."""
        old, now = (
            possible_names(each, self.target) if each else set() for each in (file.before, file.after)
        )
        ecosystem = language_of(file.path).ecosystem
        return [Fact("name", name, None, ecosystem) for name in now - old]

    def _is_suspect(self, evidence: Evidence, file: FileChange) -> bool:
        if self.target in _WORDS:
            return bool(evidence.mentioning(_WORDS[self.target], [file]))
        if evidence.unfiltered or language_of(file.path).name != "python":
            return True
        fresh = self._fresh(evidence, file)
        return any(
            not self._fits(fact) and not (self.target == "variables" and fact.name.isupper())
            for fact in fresh
        )

    def _is_honoured(self, evidence: Evidence, file: FileChange) -> bool:
        if not file.after:
            return False
        if language_of(file.path).name == "python" and self.target in ("functions", "classes"):
            return any(map(self._fits, self._fresh(evidence, file)))
        if not self._is_suspect(evidence, file):
            return False
        old = file.before.text if file.before else ""
        return any(self._fits(fact) and fact.name not in old for fact in self._names(evidence, file.after))

    def _path_names(self, evidence: Evidence, file: FileChange) -> list[Fact]:
        known, language = vocabulary("naming"), language_of(file.path)
        *folders, name = file.path.split("/")
        if (
            (file.before and file.before.path == file.path)
            or is_migration(file.path)
            or file.path.startswith(".")
        ):
            return []
        fixed = known["fixed_file_styles"].get(language.ecosystem)
        if fixed and fixed not in self.styles and not self.ecosystems:
            return []
        if self.target == "folders":
            old = evidence.shared(
                "folders before", lambda: {f for p in evidence.before.paths() for f in p.split("/")}
            )
            return [
                Fact("name", each, None, language.ecosystem)
                for each in folders
                if _is_free(each) and each not in old
            ]
        stem = name.partition(".")[0]
        if (
            not _is_free(stem)
            or re.fullmatch(known["dictated_files"], stem, re.VERBOSE)
            or ".config." in name
        ):
            return []
        if (file.before and file.before.name.partition(".")[0] == stem) or not self._is_such_a_file(
            file, stem
        ):
            return []
        fact = Fact("name", stem, None, language.ecosystem)
        # A test or a style sheet takes the name of the file that it belongs to.
        if not self._fits(fact) and any(
            p.rpartition("/")[2].startswith(f"{stem}.")
            for p in evidence.before.paths()
            if is_test(file.path) or language.is_stylesheet
        ):
            return []
        return [fact]

    def _is_such_a_file(self, file: FileChange, stem: str) -> bool:
        language = language_of(file.path)
        markup = suffix_of(file.path) in ("tsx", "jsx", "vue", "svelte", "astro")
        if self.target == "modules":
            return language.ecosystem in ("python", "rust")
        if self.target == "other files":
            return not markup and not language.is_stylesheet and not re.match("use[A-Z]", stem)
        if self.target == "component files":
            # Pages and routes are named by their URL, and `ui/` by the kit that was copied into it.
            placed = re.search(r"(?:^|/)components/(?!ui/)", file.path) and not is_test(file.path)
            return markup and bool(placed) and not re.match(r"index$|use[A-Z-]|utils?$|columns$|types$", stem)
        is_route = re.search(r"(?:^|/)(?:pages|routes)/", file.path) and markup
        return not is_route and not (
            stem.islower() and stem.isalpha() and self.styles == ("PascalCase",) and not markup
        )

    def _is_meant_for_another_language(self, evidence: Evidence, fact: Fact) -> bool:
        if self.ecosystems or self.target not in (
            "functions",
            "methods",
            "variables",
            "parameters",
            *_PATH_TARGETS,
        ):
            return self.target == "constants" and fact.ecosystem == "go" and not self.ecosystems
        homes = vocabulary("naming")["at_home"]["files" if self.target in _PATH_TARGETS else "code"]
        at_home = {ecosystem for style in self.styles for ecosystem in homes.get(style, ())}
        if fact.ecosystem in at_home:
            return False
        present = evidence.shared(
            "ecosystems", lambda: {language_of(p).ecosystem for p in evidence.after.paths()}
        )
        return not at_home.isdisjoint(present)


def _is_free(name: str) -> bool:
    """Whether its author chose it. Brackets, `+`, `$` and `_` belong to file-based routers and tools."""
    return bool(re.fullmatch(r"[A-Za-z][\w -]*", name))
