"""The names of each sort that a file gives, without those that a language or a framework dictates."""

import re

from driftcheck.catalog.file_types import is_migration, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.definitions.model import Definition
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.schema.names import read_database_names
from driftcheck.syntax.fact import Fact

# Enough of Python's syntax to see which names a file might define, without parsing it.
_PYTHON_HINTS = {
    "functions": r"\bdef\s+(\w+)",
    "methods": r"\bdef\s+(\w+)",
    "classes": r"\bclass\s+(\w+)",
    "constants": r"(?m)^[ \t]*(\w+)[ \t]*(?::[^=\n]*)?=[ \t]*[\d\"'rb]",
    "variables": r"\b(\w+)(?=[ \t]*(?:[:,]|=(?!=)| in ))",
    "parameters": r"\b(\w+)(?=\s*[:,=)])",
}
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
    return (
        not name
        or not name.isascii()
        or bool(re.fullmatch(vocabulary("naming")["styles"][style]["shape"], name))
    )


def possible_names(source: Source, target: str) -> set[str]:
    """Every name that the file might give, and more."""
    if language_of(source.path).name != "python":
        return set(re.findall(r"\w+", source.text))
    return set(re.findall(_PYTHON_HINTS[target], source.text)) if target in _PYTHON_HINTS else set()


def code_names(evidence: Evidence, source: Source, target: str) -> list[Fact]:
    found = evidence.inspect(outline, source)
    if (
        not found
        or source.name.endswith((".d.ts", ".pyi"))
        or (is_migration(source.path) and target != "functions")
    ):
        return []
    ecosystem = language_of(source.path).ecosystem
    classes = [each for each in found.definitions if each.kind == "class"]
    return [
        Fact("name", each.name, each.line, ecosystem)
        for each in found.definitions
        if each.kind in _KINDS[target]
        and not _is_dictated(each, ecosystem)
        and _is_of_target(each, target, source, any(c.line < each.line <= c.last_line for c in classes))
    ]


def _is_dictated(definition: Definition, ecosystem: str) -> bool:
    known = vocabulary("naming")
    return (
        bool(re.fullmatch(known["dictated"].get(ecosystem, ""), definition.name, re.VERBOSE))
        or definition.name.startswith("__")
        or any(mark.rpartition(".")[2] in known["dictated_marks"] for mark in definition.marks)
        or (
            definition.kind not in ("constant", "class")
            and any(base.rpartition(".")[2] not in known["plain_bases"] for base in definition.inherits)
        )
    )


def _is_of_target(definition: Definition, target: str, source: Source, in_class: bool) -> bool:
    name, ecosystem = definition.name.lstrip("_"), language_of(source.path).ecosystem
    if target == "methods":
        return in_class
    if target == "components":
        return ecosystem == "js" and _is_component(definition, source)
    if target == "functions":
        return not (ecosystem == "js" and name[:1].isupper() and _may_be_capitalised(definition, source))
    if target == "variables":
        # Capitals mark a constant, and a capital first letter a class, a type or a component.
        holds_literal = bool(re.match(r"[\d\"'\[]|true|false", definition.value))
        is_data = definition.kind == "field" and ecosystem in ("python", "js")  # often named by a wire format
        return not (name.isupper() or is_data or (name[:1].isupper() and not holds_literal))
    return True


def _body(definition: Definition, source: Source) -> str:
    return "\n".join(source.lines[definition.line - 1 : definition.last_line])


def _may_be_capitalised(definition: Definition, source: Source) -> bool:
    """Components, constructor functions and decorators."""
    return source.name.endswith(("x", ".decorator.ts")) or bool(
        re.search(
            r"</|/>|\bthis\.\w+ =|Decorator|SetMetadata|createElement|\buse[A-Z]", _body(definition, source)
        )
    )


def _is_component(definition: Definition, source: Source) -> bool:
    if definition.local or "export" not in definition.marks:
        return False
    if re.match(r"(?:render|use|with|get|create|make|build|format)[A-Z]", definition.name):
        return False
    is_file = _squashed(definition.name) == _squashed(source.name.partition(".")[0])
    returns_markup = re.search(r"(?:return|=>)\s*\(?\s*<[\w>]", _body(definition, source))
    return bool(returns_markup) and (
        is_file or "default" in source.line(definition.line) or "components/" in source.path
    )


def _squashed(name: str) -> str:
    return re.sub("[-_]", "", name).lower()


def database_names(evidence: Evidence, source: Source, target: str) -> list[Fact]:
    """The names that the file gives to new tables, or to new columns."""
    noun = target.removesuffix("s")
    names = evidence.inspect(read_database_names, source) or ()
    return [Fact("name", name.text, name.line) for name in names if name.noun == noun]


def route_names(evidence: Evidence, source: Source) -> list[Fact]:
    """The fixed segments of the paths that the file serves."""
    found = evidence.inspect(outline, source)
    verbs = "(?i:get|post|put|patch|delete|route|handle|handlefunc|use|group)"
    serves = (
        rf"(?:(?:\b(?:app|r|e|mux|bp|server|fastify|\w*[rR]outer)\.|@\w+\.){verbs}|@\w+Mapping|Route::\w+)\($"
    )
    return [
        Fact("name", segment, text.line)
        for text in (found.texts if found else ())
        if text.content.startswith("/") and re.search(serves, text.lead)
        for segment in text.content.partition("?")[0].split("/")
        if re.fullmatch(r"[A-Za-z][\w-]*", segment)
    ]
