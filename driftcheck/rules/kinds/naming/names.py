"""The names of each sort that a file gives, without those that a language or a framework dictates."""

import re

from driftcheck.catalog.file_types import is_migration, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import fold_spelling
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.definitions.model import Definition
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.schema.names import read_database_names
from driftcheck.syntax.fact import Fact

_KINDS = {
    "functions": ("function",),
    "methods": ("function",),
    "components": ("function",),
    "classes": ("class",),
    "types": ("type",),
    "constants": ("constant",),
    "variables": ("variable", "constant", "field"),
    "parameters": ("parameter",),
}
CODE_TARGETS = tuple(_KINDS)


def is_written_in(style: str, name: str) -> bool:
    """A name in another script, which has no case to get wrong, is in every style."""
    name = name.strip("_$").rstrip("?!")
    if not name or not name.isascii():
        return True
    return bool(re.fullmatch(vocabulary("naming")["styles"][style]["shape"], name))


def possible_names(source: Source, target: str) -> set[str]:
    """Every name that the file might give, and more."""
    if language_of(source.path).name != "python":
        return set(re.findall(r"\w+", source.text))
    if hint := vocabulary("naming")["python_hints"].get(target):
        return set(re.findall(hint, source.text))
    return set()


def code_names(evidence: Evidence, source: Source, target: str) -> list[Fact]:
    found = evidence.inspect(outline, source)
    if not found or source.name.endswith(tuple(vocabulary("naming")["declaration_files"])):
        return []
    if is_migration(source.path) and target != "functions":
        return []
    ecosystem = language_of(source.path).ecosystem
    classes = [definition for definition in found.definitions if definition.kind == "class"]
    names = []
    for definition in found.definitions:
        if definition.kind not in _KINDS[target] or _is_dictated(definition, ecosystem):
            continue
        if _is_of_target(definition, target, source, classes):
            names.append(Fact("name", definition.name, definition.line, ecosystem))
    return names


def _is_dictated(definition: Definition, ecosystem: str) -> bool:
    known = vocabulary("naming")
    if definition.name.startswith("__"):
        return True
    pattern = known["dictated"].get(ecosystem)
    if pattern and re.fullmatch(pattern, definition.name, re.VERBOSE):
        return True
    if any(mark.rpartition(".")[2] in known["dictated_marks"] for mark in definition.marks):
        return True
    if definition.kind in ("constant", "class"):
        return False
    return any(base.rpartition(".")[2] not in known["plain_bases"] for base in definition.inherits)


def _is_of_target(definition: Definition, target: str, source: Source, classes: list[Definition]) -> bool:
    ecosystem = language_of(source.path).ecosystem
    if target == "methods":
        return any(owner.line < definition.line <= owner.last_line for owner in classes)
    if target == "components":
        return ecosystem == "js" and _is_component(definition, source)
    if target == "functions" and ecosystem == "js" and definition.name.lstrip("_")[:1].isupper():
        return not _may_be_capitalised(definition, source)
    if target == "variables":
        return _is_variable(definition, ecosystem)
    return True


def _is_variable(definition: Definition, ecosystem: str) -> bool:
    name = definition.name.lstrip("_")
    if name.isupper():  # a constant
        return False
    if definition.kind == "field" and ecosystem in vocabulary("naming")["wire_fields"]:
        return False
    if name[:1].isupper():  # a class, a type or a component, unless it holds a literal
        return bool(re.match(r"[\d\"'\[]|true|false", definition.value))
    return True


def _body(definition: Definition, source: Source) -> str:
    return "\n".join(source.lines[definition.line - 1 : definition.last_line])


def _may_be_capitalised(definition: Definition, source: Source) -> bool:
    """Whether it may be a component, a constructor function or a decorator."""
    known = vocabulary("naming")["capitalised_functions"]
    if source.name.endswith(tuple(known["files"])):
        return True
    return bool(re.search(known["signs"], _body(definition, source)))


def _is_component(definition: Definition, source: Source) -> bool:
    if definition.local or "export" not in definition.marks:
        return False
    if re.match(vocabulary("naming")["helper_names"], definition.name):
        return False
    if not re.search(r"(?:return|=>)\s*\(?\s*<[\w>]", _body(definition, source)):
        return False
    named_like_file = fold_spelling(definition.name) == fold_spelling(source.name.partition(".")[0])
    return named_like_file or "default" in source.line(definition.line) or "components/" in source.path


def database_names(evidence: Evidence, source: Source, target: str) -> list[Fact]:
    """The names that the file gives to new tables, or to new columns."""
    noun = target.removesuffix("s")
    names = evidence.inspect(read_database_names, source) or ()
    return [Fact("name", name.text, name.line) for name in names if name.noun == noun]


def route_names(evidence: Evidence, source: Source) -> list[Fact]:
    """The fixed segments of the paths that the file serves."""
    found = evidence.inspect(outline, source)
    if not found:
        return []
    names = []
    for text in found.texts:
        if not text.content.startswith("/") or not re.search(vocabulary("naming")["serving"], text.lead):
            continue
        for segment in text.content.partition("?")[0].split("/"):
            if re.fullmatch(r"[A-Za-z][\w-]*", segment):
                names.append(Fact("name", segment, text.line))
    return names
