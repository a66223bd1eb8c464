"""Everything that one file uses: exactly, or cheaply with some to spare."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.ecosystems import FileType, ecosystems, manifest_patterns
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors import sources
from driftcheck.languages.registry import ecosystem_language, language_for
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, lexed

Way = Literal["read", "read_plainly", "skim"]


class FileReader(NamedTuple):
    """What reads a manifest of languages.yaml, or a configuration file of paths.yaml."""

    name: str
    ecosystem: str = ""  # that of a manifest

    def read(self, source: Source, way: Way) -> Iterable[Fact]:
        """A configuration module has `read`, and the cheaper two only if `read` needs a parser."""
        if self.ecosystem:
            language = ecosystem_language(self.ecosystem)
            if way == "skim":
                return language.skim_manifest(self.name, source)
            return language.read_manifest(self.name, source)
        module = import_module(f"driftcheck.inspectors.{self.name}")
        read: Callable[[Source], Iterable[Fact]] = getattr(module, way, module.read)
        return read(source)


def facts(source: Source) -> tuple[Fact, ...]:
    """What the file uses, by line. A broken file gives what can be made out, and a "problem"."""
    file_type = language_of(source.path)
    found = _declared(source, "read")
    if file_type.name == "notebook":
        found += _notebook_facts(source, file_type)
    elif file_type.name == "python":
        found += _python_facts(source.text, file_type, source.path)
    elif file_type.name:
        found += sources.parsed_facts(source, file_type)
    if file_type.name not in ("", "notebook"):
        found = _with_type_only_marked(source, found)
    return (Fact("file", source.path), *sorted(dict.fromkeys(found), key=lambda fact: fact.line or 0))


def skim(source: Source) -> tuple[Fact, ...]:
    """Holds the kind, name and ecosystem of each use among `facts`, and perhaps more. It loads no parser."""
    file_type = language_of(source.path)
    found = [Fact("file", source.path), *_declared(source, "skim")]
    if file_type.name == "notebook":
        found += sources.facts_of_code(Code(_code_cells(source)), file_type, source.path)
    elif file_type.name:
        found += sources.skimmed_facts(source, file_type)
    return tuple(found)


def plain_facts(source: Source) -> tuple[Fact, ...]:
    """`facts` as far as they can be told without a parser. Comments and strings do not fool it.

    A manifest is read in full, so a setup.py that declares anything is parsed after all.
    """
    file_type = language_of(source.path)
    found = [Fact("file", source.path), *_declared(source, "read_plainly")]
    if file_type.name == "notebook":
        found += _lexed_python(_code_cells(source), file_type, source.path)
    elif file_type.name:
        found += sources.lexed_facts(source, file_type)
    return tuple(found)


def _declared(source: Source, way: Way) -> list[Fact]:
    """What the file says as a manifest or as configuration."""
    found: list[Fact] = []
    if reader := reader_of(source.path):
        found += reader.read(source, way)
    return [*found, *inline_facts(source)]


def inline_facts(source: Source) -> tuple[Fact, ...]:
    """What a source file declares in a manifest of its own, as a Python script may in a comment."""
    file_type = language_of(source.path)
    if not file_type.name:
        return ()
    return tuple(language_for(file_type).read_inline_manifest(source))


def may_be_included(source: Source) -> bool:
    """Whether it is no manifest by its name, yet is such a file as manifests include."""
    for path_pattern, sign in _includable():
        if re.search(path_pattern, f"/{source.path.lower()}") and sign in source.text:
            return not is_manifest(source.path)
    return False


@cache
def _includable() -> list[tuple[str, str]]:
    found = []
    for ecosystem in ecosystems():
        for entry in manifest_patterns(ecosystem).values():
            if "included" in entry:
                found.append((entry["included"], entry.get("sign", "")))
    return found


@lru_cache(maxsize=20_000)
def reader_of(path: str) -> FileReader | None:
    folder, _, name = path.lower().rpartition("/")
    by_name, by_suffix = _index()
    if name in by_name:
        return by_name[name]
    suffix = name.rpartition(".")[2]
    if suffix not in by_suffix and not language_of(name).name:
        suffix = "*"
    for pattern, reader in by_suffix.get(suffix, ()):
        if re.search(pattern, f"/{folder}/{name}"):
            return reader
    return None


def is_manifest(path: str) -> bool:
    reader = reader_of(path)
    return bool(reader and reader.ecosystem)


@cache
def _index() -> tuple[dict[str, FileReader], dict[str, list[tuple[str, FileReader]]]]:
    """The readers by whole name, and by suffix with the pattern that the path must hold."""
    entries = {}
    for ecosystem in ecosystems():
        for name, entry in manifest_patterns(ecosystem).items():
            entries[FileReader(name, ecosystem)] = entry
    for name, entry in vocabulary("paths")["readers"].items():
        entries[FileReader(name)] = entry
    by_name: dict[str, FileReader] = {}
    by_suffix: dict[str, list[tuple[str, FileReader]]] = {}
    for reader, entry in entries.items():
        by_name |= dict.fromkeys(entry.get("names", ()), reader)
        for suffix in entry.get("suffixes", ()):
            by_suffix.setdefault(suffix, []).append((entry.get("pattern", ""), reader))
    return by_name, by_suffix


def _code_cells(notebook: Source) -> str:
    from driftcheck.languages.python.notebook import notebook_script

    return notebook_script(notebook.text).text


def _notebook_facts(notebook: Source, file_type: FileType) -> list[Fact]:
    from driftcheck.languages.python.notebook import notebook_script

    script = notebook_script(notebook.text)
    found = []
    for fact in _python_facts(script.text, file_type, notebook.path):
        # A notebook may hold IPython's own syntax, which is no fault.
        if fact.kind != "problem":
            found.append(fact._replace(line=script.file_line(fact.line)))
    return found


def _python_facts(text: str, file_type: FileType, path: str) -> list[Fact]:
    from driftcheck.inspectors.imports import python_facts

    try:
        return python_facts(text, path)
    except Unreadable as error:
        return [*_lexed_python(text, file_type, path), Fact("problem", str(error))]


def _with_type_only_marked(source: Source, found: list[Fact]) -> list[Fact]:
    from driftcheck.inspectors.imports import with_type_only_marked

    return with_type_only_marked(source, found)


def _lexed_python(text: str, file_type: FileType, path: str) -> list[Fact]:
    return sources.facts_of_code(lexed(text, language_for(file_type).hiding), file_type, path)
