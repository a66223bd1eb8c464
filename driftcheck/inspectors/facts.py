"""Everything that one file uses: exactly, or cheaply with some to spare."""

import re
from functools import cache, lru_cache
from typing import Any

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.ecosystems import FileType, ecosystems, manifest_patterns
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors import sources
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, lexed


def facts(source: Source) -> tuple[Fact, ...]:
    """What the file uses, by line. A broken file gives what can be made out, and a "problem"."""
    language, reader = language_of(source.path), reader_of(source.path)
    found = list(_module(reader).read(source)) if reader else []
    if language.ecosystem == "python":
        found += _python_facts(source, language)
    elif language.name:
        found += sources.parsed_facts(source, language)
    return (Fact("file", source.path), *sorted(dict.fromkeys(found), key=lambda fact: fact.line or 0))


def skim(source: Source) -> tuple[Fact, ...]:
    """Holds the kind, name and ecosystem of each of `facts`, and perhaps more. It loads no parser."""
    language, reader = language_of(source.path), reader_of(source.path)
    found = [Fact("file", source.path)]
    if reader:
        module = _module(reader)
        found += getattr(module, "skim", module.read)(source)
    if language.name == "notebook":
        found += sources.facts_of_code(Code(_notebook(source).text), language, source.path)
    elif language.name:
        found += sources.skimmed_facts(source, language)
    return tuple(found)


def plain_facts(source: Source) -> tuple[Fact, ...]:
    """`facts` as far as they can be told without a parser. Comments and strings do not fool it."""
    language, reader = language_of(source.path), reader_of(source.path)
    found = [Fact("file", source.path)]
    if reader:
        module = _module(reader)
        found += getattr(module, "read_plainly", module.read)(source)
    if language.name == "notebook":
        found += _lexed_python(_notebook(source).text, language)
    elif language.name:
        found += sources.lexed_facts(source, language)
    return tuple(found)


def is_manifest(path: str) -> bool:
    return reader_of(path).startswith("manifests.")


@lru_cache(maxsize=20_000)
def reader_of(path: str) -> str:
    """The module that reads this manifest or configuration file, or nothing."""
    folder, _, name = path.lower().rpartition("/")
    by_name, by_suffix = _readers()
    if name in by_name:
        return by_name[name]
    suffix = name.rpartition(".")[2]
    for pattern, reader in by_suffix.get(suffix) or (() if language_of(name).name else by_suffix["*"]):
        if re.search(pattern, f"/{folder}/{name}"):
            return reader
    return ""


@cache
def _readers() -> tuple[dict[str, str], dict[str, list[tuple[str, str]]]]:
    by_name: dict[str, str] = {}
    by_suffix: dict[str, list[tuple[str, str]]] = {"*": []}
    readers = {
        f"manifests.{key}": entry for name in ecosystems() for key, entry in manifest_patterns(name).items()
    }
    for reader, entry in (readers | vocabulary("paths")["readers"]).items():
        by_name |= dict.fromkeys(entry.get("names", ()), reader)
        for suffix in entry.get("suffixes", ()):
            by_suffix.setdefault(suffix, []).append((entry.get("pattern", ""), reader))
    return by_name, by_suffix


@cache
def _module(reader: str) -> Any:
    return __import__(f"driftcheck.inspectors.{reader}", fromlist=["read"])


def _notebook(source: Source) -> Any:
    from driftcheck.inspectors.python.notebook import notebook_script

    return notebook_script(source.text)


def _python_facts(source: Source, language: FileType) -> list[Fact]:
    from driftcheck.inspectors.python.imports import python_facts

    script = _notebook(source) if language.name == "notebook" else None
    text = script.text if script else source.text
    try:
        found = python_facts(text)
    except Unreadable as error:
        found = _lexed_python(text, language)
        # A notebook may hold IPython's own syntax, which is no fault.
        found += [] if script else [Fact("problem", str(error))]
    return [fact._replace(line=script.file_line(fact.line)) for fact in found] if script else found


def _lexed_python(text: str, language: FileType) -> list[Fact]:
    return sources.facts_of_code(lexed(text, sources.syntax_of(language).HIDING), language, "")
