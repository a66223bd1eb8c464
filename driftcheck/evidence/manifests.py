"""Reads the manifests of one tree together, since one may include, pin or rename what another declares."""

from collections.abc import Iterable
from functools import cached_property

from driftcheck.basics.folders import ancestors, joined
from driftcheck.catalog.file_types import is_development, language_of
from driftcheck.changes.model import Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.facts import FileReader, inline_facts, is_manifest, may_be_included, plain_facts
from driftcheck.syntax.fact import Fact

Located = tuple[str, Fact]  # a manifest's path, and one of its facts

_LINKING_KINDS = ("pin", "inherited", "export")


class Manifests:
    """Nothing is listed or read until a file shows that it depends on another."""

    def __init__(self, evidence: Evidence, tree: Tree) -> None:
        self._evidence = evidence
        self._tree = tree

    @cached_property
    def facts(self) -> tuple[Located, ...]:
        found = []
        for path, facts in self._written.items():
            found += [(path, fact) for fact in self._linked(path, facts)]
        return tuple(found)

    def completed(self, source: Source, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        """The file's own facts, as the other manifests add to them or correct them."""
        if self._is_included(source):
            facts = (*facts, *self._written[source.path])
        elif not is_manifest(source.path):
            return tuple(facts)
        return self._linked(source.path, tuple(facts))

    def has(self, source: Source) -> bool:
        """Whether the file is a manifest: by its name, by being included, or by a block of its own."""
        return is_manifest(source.path) or bool(inline_facts(source)) or self._is_included(source)

    def _is_included(self, source: Source) -> bool:
        return may_be_included(source) and source.path in self._written

    @cached_property
    def _written(self) -> dict[str, tuple[Fact, ...]]:
        """What each manifest says, read by itself."""
        paths = sorted(filter(self._evidence.counts, filter(is_manifest, self._tree.paths())))
        written = {}
        for source in self._tree.sources(paths):
            written[source.path] = self._evidence.inspect(plain_facts, source) or ()
        written |= self._included_from(written)
        for script in self._scripts():
            written.setdefault(script.path, inline_facts(script))
        return written

    def _included_from(self, named: dict[str, tuple[Fact, ...]]) -> dict[str, tuple[Fact, ...]]:
        included: dict[str, tuple[Fact, ...]] = {}
        # A file that both the product and the tests include ships, so the product's includes go first.
        for development in (False, True):
            waiting = []
            for path, facts in named.items():
                waiting += [(path, fact) for fact in _includes(facts) if fact.development == development]
            for includer, include in waiting:
                path = joined(includer, "..", include.name)
                if path in included or not (facts := self._read_included(path, include, development)):
                    continue
                included[path] = facts
                waiting += [(path, fact) for fact in _includes(facts)]
        return included

    def _read_included(self, path: str, include: Fact, development: bool) -> tuple[Fact, ...]:
        if path not in self._tree.paths() or not self._evidence.counts(path):
            return ()
        source = self._tree.source(path)
        if not source or not may_be_included(source):
            return ()
        facts = FileReader(include.detail, include.ecosystem).read(source, "read")
        if development or is_development(source.name):
            return tuple(fact._replace(development=True) for fact in facts)
        return tuple(facts)

    def _scripts(self) -> list[Source]:
        """The source files that declare packages. To find them is slow, so it waits until one changes."""
        languages = set()
        for file in self._evidence.files:
            for version in (file.before, file.after):
                if version and inline_facts(version):
                    languages.add(language_of(version.path).name)
        if not languages:
            return []
        paths = [path for path in self._tree.paths() if language_of(path).name in languages]
        sources = self._tree.sources(sorted(filter(self._evidence.counts, paths)))
        return [source for source in sources if inline_facts(source)]

    def _linked(self, path: str, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        links = [fact for fact in facts if fact.kind in _LINKING_KINDS]
        if not links:
            return facts
        if any(link.kind == "export" and self._has_origin(path, link) for link in links):
            return tuple(fact for fact in facts if fact.kind != "package")
        by_entry = {(link.name, link.line): link for link in links}
        linked = []
        for fact in facts:
            link = by_entry.get((fact.name, fact.line))
            if fact.kind != "package" or link is None:
                linked.append(fact)
            elif link.kind == "pin":
                linked.append(fact._replace(development=fact.development or self._only_tests_inherit(link)))
            else:
                linked.append(self._as_pinned(path, fact))
        return tuple(linked)

    def _has_origin(self, path: str, export: Fact) -> bool:
        """Whether a manifest beside the export, or above it, declares what it was made from."""
        for other, facts in self._written.items():
            if other.rpartition("/")[0] not in ancestors(path):
                continue
            if any(fact.kind == "export" for fact in facts):
                continue
            for fact in facts:
                if fact.kind == "package" and fact.ecosystem == export.ecosystem and not fact.development:
                    return True
        return False

    def _only_tests_inherit(self, pin: Fact) -> bool:
        heirs = []
        for key in pin.binds:
            heirs += self._by_key.get(("inherited", pin.ecosystem, key), [])
        return bool(heirs) and all(heir.development for _, heir in heirs)

    def _as_pinned(self, path: str, package: Fact) -> Fact:
        """An inherited dependency, with the real name and the scope that its pin gives it."""
        found = nearest(path, self._by_key.get(("pin", package.ecosystem, package.name), []))
        if found is None:
            return package
        _, pin = found
        return package._replace(name=pin.name, development=package.development or pin.development)

    @cached_property
    def _by_key(self) -> dict[tuple[str, str, str], list[Located]]:
        """The pins and the inherited dependencies, by kind, ecosystem and key."""
        index: dict[tuple[str, str, str], list[Located]] = {}
        for path, facts in self._written.items():
            for fact in facts:
                if fact.kind == "pin":
                    for key in fact.binds:
                        index.setdefault((fact.kind, fact.ecosystem, key), []).append((path, fact))
                elif fact.kind == "inherited":
                    index.setdefault((fact.kind, fact.ecosystem, fact.name), []).append((path, fact))
        return index


def manifests_of(evidence: Evidence, tree: Tree) -> Manifests:
    return evidence.shared(("manifests", id(tree)), lambda: Manifests(evidence, tree))


def nearest(path: str, candidates: list[Located]) -> Located | None:
    """The candidate in this very manifest, or else in the closest folder above it, or else the only one."""
    for candidate in candidates:
        if candidate[0] == path:
            return candidate
    for folder in ancestors(path):
        for candidate in candidates:
            if candidate[0].rpartition("/")[0] == folder:
                return candidate
    if len(candidates) == 1:
        return candidates[0]
    return None


def _includes(facts: tuple[Fact, ...]) -> list[Fact]:
    return [fact for fact in facts if fact.kind == "include"]
