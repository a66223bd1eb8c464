"""One chosen thing, and whether a tree uses it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from driftcheck.catalog.file_types import is_prose, language_of
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling, short_name
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import plain_facts_in
from driftcheck.evidence.project import project_of
from driftcheck.evidence.tooling import is_agents_own
from driftcheck.evidence.usage import asset_type, naming, suspects, technology_of, vanished
from driftcheck.inspectors.facts import is_manifest, reader_of
from driftcheck.inspectors.sources import lexed_code
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.syntax.fact import Fact

_BATCH = 200  # files read at once, in a search that mostly ends early


class Choice(NamedTuple):
    name: str  # as reports call it
    spellings: tuple[str, ...]  # as a comment may call it
    technologies: tuple[str, ...] = ()  # all whose use amounts to using it
    packages: tuple[str, ...] = ()  # where the catalogue lacks it, or the row names one package of several
    is_ambient: bool = False  # to declare it is to use it
    reached_through: tuple[str, ...] = ()  # roles whose members may use it unseen

    def is_shown_by(self, evidence: Evidence, fact: Fact) -> bool:
        """Whether the fact imports, declares, configures or runs it."""
        if (technology_of(evidence, fact) or asset_type(evidence, fact)) in self.technologies:
            return True
        if fact.kind == "setting":
            return any(short_name(fact.name) == short_name(package) for package in self.packages)
        return any(is_of_package(fact, package) for package in self.packages)

    def uses_in(self, evidence: Evidence, source: Source) -> list[Fact]:
        """The facts by which the file uses it. To declare a library is not to use it."""
        project = project_of(evidence, source.tree)
        found = []
        for fact in plain_facts_in(evidence, source):
            # A package for development that the catalogue lacks may be a tool, which nothing imports.
            is_tool = self.is_ambient or (fact.development and bool(self.packages))
            if fact.kind == "package" and not is_tool:
                continue
            if not self.is_shown_by(evidence, fact):
                continue
            if asset_type(evidence, fact) or not project.is_first_party(source.path, fact):
                found.append(fact)
        return found

    def is_used_in(self, evidence: Evidence, source: Source) -> bool:
        """By an import, or by its name in the code, as through the project's own wrapper."""
        if self.uses_in(evidence, source):
            return True
        code = lexed_code(source)
        names = "|".join(re.escape(fold_spelling(spelling)) for spelling in self.spellings)
        found = re.finditer(rf"(?i)(?<!\w)(?:{names})\w*\s*\.\w", code.text) if names else ()
        return any(code.is_code(match.start()) for match in found)

    def lost_use(self, evidence: Evidence, file: FileChange) -> Fact | None:
        """The file's first use of it, if the change leaves the file with none."""
        if not file.before or not any(self.is_shown_by(evidence, fact) for fact in vanished(evidence, file)):
            return None
        if file.after and self.uses_in(evidence, file.after):
            return None
        return next(iter(self.uses_in(evidence, file.before)), None)

    def suspects(self, evidence: Evidence) -> list[FileChange]:
        """The changed files that may now use it."""
        if self.packages:
            return naming(evidence, lambda fact: self.is_shown_by(evidence, fact))
        return suspects(evidence, self.technologies)

    def is_used(self, evidence: Evidence, tree: Tree) -> bool:
        """Whether any file of the tree uses it, or something that may use it unseen."""
        return evidence.shared(("used", self, id(tree)), lambda: self._search(evidence, tree))

    def _search(self, evidence: Evidence, tree: Tree) -> bool:
        catalog = evidence.catalog
        through = [name for role in self.reached_through for name in catalog.categories[role].members]
        wide = self._replace(technologies=(*self.technologies, *through))
        clues = wide._clues(catalog)
        paths = [path for path in tree.paths() if not is_prose(path) and not is_agents_own(path)]
        paths = [path for path in paths if evidence.counts(path)]
        # A lock file is generated, and still shows which tool is in use.
        if any(catalog.identify("file", "", path) in wide.technologies for path in tree.paths()):
            return True
        readable = [path for path in paths if language_of(path).name or reader_of(path)]
        for start in range(0, len(readable), _BATCH):
            for source in tree.sources(readable[start : start + _BATCH]):
                if not any(clue in source.lowered for clue in clues):
                    continue
                if wide.uses_in(evidence, source) or self._is_named_in(source):
                    return True
        return False

    def _is_named_in(self, source: Source) -> bool:
        """Whether code or configuration has an unknown package's name, as a plugin's or a command's."""
        if not self.packages or is_manifest(source.path):
            return False
        text = source.text
        if language_of(source.path).name:
            text = lexed_code(source).text
        names = "|".join(re.escape(short_name(package)) for package in self.packages)
        return bool(re.search(rf"(?i)(?<![\w-])(?:{names})(?![\w-])", text))

    def _clues(self, catalog: Catalog) -> set[str]:
        """A file that has none of these words does not use it."""
        traces = list(map(short_name, self.packages))
        for technology in map(catalog.technology, self.technologies):
            traces += _flat(technology.imports.values()) + _flat(technology.packages.values())
            traces += [*technology.images, *technology.urls, *technology.files]
            traces += [*technology.hosts, *technology.calls]
            traces += [setting.partition(":")[2] for setting in technology.settings]
        return {max(re.findall(r"[a-z\d]+", trace.lower()) or [""], key=len) for trace in traces}


def _flat(groups: Iterable[tuple[str, ...]]) -> list[str]:
    return [name for group in groups for name in group]
