"""The exports of a TypeScript or JavaScript module, ESM or CommonJS."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.languages.symbols import Exports, ImportedFrom, Parameter, Symbol
from driftcheck.syntax.grammar_imports import script_import
from driftcheck.syntax.grammar_nodes import field_text, parts
from driftcheck.syntax.parsers import line_of, syntax_tree

if TYPE_CHECKING:
    from ast_grep_py import SgNode

# A file's own names are kept under this prefix, since `export { a as b }` lets the two sets differ.
_LOCAL = "#"

_LITERAL = r"""'[^'\n]*'|"[^"\n]*\""""  # a union of these is an enum in all but name
_FUNCTIONS = (
    *("function_declaration", "generator_function_declaration", "function_signature"),
    *("arrow_function", "function_expression", "generator_function"),
)
_METHODS = ("method_definition", "method_signature", "abstract_method_signature")
_CLASSES = ("class_declaration", "abstract_class_declaration", "class")
_PLAIN_TYPE = r'(string|number|boolean|bigint)(\[\])?|null|undefined|"[^"]*"'
_INPUT_TYPE = r"(Options|Opts|Config|Props|Params|Args|Input|Settings)$"


def script_exports(source: Source) -> Exports:
    root = syntax_tree(source.text, language_of(source.path).grammar)
    reader = _Reader()
    for statement in parts(root):
        reader.read(statement)
    if any("export" in error.text() for error in parts(root, "ERROR")) or root.kind() == "ERROR":
        raise Unreadable("its exports could not be parsed")
    return Exports(reader.symbols, tuple(reader.stars), dynamic=reader.dynamic)


class _Reader:
    def __init__(self) -> None:
        self.symbols: dict[str, Symbol] = {}
        self.stars: list[str] = []
        self.dynamic = False

    def read(self, node: SgNode) -> None:
        if node.kind() == "export_statement":
            self._export(node)
        elif node.kind() == "import_statement":
            self._declare(_imported(node))
        elif node.kind() == "expression_statement" and (assigned := parts(node, "assignment_expression")):
            self._assign(assigned[0])
        else:
            self._declare(_declared(node))

    def _declare(self, symbols: Iterable[Symbol]) -> list[str]:
        names = []
        for symbol in symbols:
            key = _LOCAL + symbol.name
            self.symbols[key] = _merged(self.symbols.get(key), symbol)._replace(public=False)
            names.append(symbol.name)
        return names

    def _offer(self, name: str, origin: ImportedFrom, node: SgNode) -> None:
        public = not _is_internal(node, name)
        self.symbols[name] = Symbol(name, "export", line_of(node), public, origin=origin)

    def _offer_value(self, name: str, value: SgNode) -> None:
        if value.kind() in ("identifier", "shorthand_property_identifier"):
            self._offer(name, _own(value.text()), value)
        else:
            self.symbols[name] = _value(name, value, value)._replace(public=not name.startswith("_"))

    def _export(self, node: SgNode) -> None:
        module = field_text(node, "source")[1:-1]
        if declaration := node.field("declaration"):
            for name in self._declare(_declared(declaration)):
                if parts(node, "default"):
                    self._offer("default", _own(name), node)
                else:
                    self._offer(name, _own(name), node)
        elif value := node.field("value"):
            self._offer_value("default", value)
        elif clause := parts(node, "export_clause"):
            for specifier in parts(clause[0], "export_specifier"):
                self._offer_listed(specifier, module)
        elif namespace := parts(node, "namespace_export"):
            self._offer(namespace[0].text().split()[-1], ImportedFrom(module, ""), node)
        elif module:
            self.stars.append(module)
        else:
            self.dynamic = True

    def _offer_listed(self, specifier: SgNode, module: str) -> None:
        name = field_text(specifier, "name")
        origin = ImportedFrom(module, name)
        if not module:
            origin = _own(name)
        self._offer(field_text(specifier, "alias") or name, origin, specifier)

    def _assign(self, node: SgNode) -> None:
        """CommonJS: an assignment to `exports` or to `module.exports`."""
        target, value = field_text(node, "left"), node.field("right")
        if not value:
            return
        if named := re.fullmatch(r"(?:module\.)?exports\.(\w+)", target):
            self._offer_value(named[1], value)
        elif target == "module.exports" and value.kind() == "object":
            for entry in parts(value):
                name = (field_text(entry, "key") or field_text(entry, "name") or entry.text()).strip("'\"")
                if entry.kind() == "spread_element":
                    self.dynamic = True
                else:
                    self._offer_value(name, entry.field("value") or entry)
        elif target in ("module.exports", "exports"):
            self._offer_value("default", value)
            self.dynamic = True


def _merged(earlier: Symbol | None, later: Symbol) -> Symbol:
    """One symbol for two of the same name: overloads, a getter and a setter, or a value and a type."""
    if not earlier:
        return later
    members, bases = earlier.members + later.members, earlier.bases + later.bases
    return earlier._replace(parameters=None, type="", members=members, bases=bases)


def _imported(node: SgNode) -> Iterator[Symbol]:
    statement = script_import(node)
    for local, imported in statement.named:
        yield Symbol(local, "name", statement.line, origin=ImportedFrom(statement.text, imported.text))


def _own(name: str) -> ImportedFrom:
    """The origin of a name that stands for one of this file's own."""
    return ImportedFrom("", _LOCAL + name)


def _declared(node: SgNode) -> Iterator[Symbol]:
    kind, name, line = node.kind(), field_text(node, "name"), line_of(node)
    if kind in ("lexical_declaration", "variable_declaration"):
        for declarator in parts(node, "variable_declarator"):
            yield from _variables(declarator)
    elif kind in ("ambient_declaration", "expression_statement"):
        for inner in parts(node):
            yield from _declared(inner)
    elif kind == "interface_declaration":
        yield Symbol(name, "interface", line, members=_members(node.field("body"), name), bases=_bases(node))
    elif kind == "type_alias_declaration" and (value := node.field("value")):
        yield _alias(name, value, line)
    elif kind == "enum_declaration":
        yield Symbol(name, "enum", line, members=tuple(map(_enum_member, parts(node.field("body")))))
    elif name and kind in (*_FUNCTIONS, *_CLASSES, "internal_module"):
        yield _value(name, node, node)


def _enum_member(node: SgNode) -> Symbol:
    return Symbol(field_text(node, "name") or node.text(), "member", line_of(node))


def _variables(node: SgNode) -> Iterator[Symbol]:
    target, value = node.field("name"), node.field("value")
    if not target:
        return
    if target.kind() == "identifier":
        symbol = _value(target.text(), value or node, node)
        if node.field("type"):
            # A declared type, not the function behind it, is what callers see.
            symbol = symbol._replace(parameters=None, type="")
        yield symbol
        return
    module = _required_module(value)
    for item in parts(target):
        local = field_text(item, "value") or field_text(item, "left") or item.text().lstrip(".")
        origin = None
        if module:
            origin = ImportedFrom(module, field_text(item, "key") or local)
        yield Symbol(local, "constant", line_of(item), origin=origin)


def _required_module(value: SgNode | None) -> str:
    if not value or value.kind() != "call_expression":
        return ""
    if call := re.fullmatch(r"require\(.(.+).\)", value.text()):
        return call[1]
    return ""


def _value(name: str, value: SgNode, place: SgNode) -> Symbol:
    kind, line = value.kind(), line_of(place)
    if kind in (*_FUNCTIONS, "method_definition"):
        return _function(name, "function", value)._replace(line=line)
    if kind in _CLASSES:
        return Symbol(name, "class", line, members=_members(value.field("body")), bases=_bases(value))
    if kind == "identifier":
        return Symbol(name, "constant", line, origin=_own(value.text()))
    if module := _required_module(value):
        return Symbol(name, "constant", line, origin=ImportedFrom(module, "default"))
    return Symbol(name, "constant", line)


def _alias(name: str, value: SgNode, line: int) -> Symbol:
    if value.kind() == "object_type":
        return Symbol(name, "interface", line, members=_members(value, name))
    if value.kind() == "type_identifier":
        return Symbol(name, "type", line, origin=_own(value.text()))
    if re.fullmatch(rf"(?:\s*\|?\s*(?:{_LITERAL}))++", value.text()):
        members = [Symbol(text[1:-1], "member", line) for text in re.findall(_LITERAL, value.text())]
        return Symbol(name, "enum", line, type=_plain_type(value.text()), members=tuple(members))
    return Symbol(name, "type", line, type=_plain_type(value.text()))


def _bases(node: SgNode) -> tuple[str, ...]:
    """What a class or an interface extends."""
    names = []
    for clause in parts(node, "class_heritage", "extends_type_clause"):
        for base in parts(clause):
            if base.kind() != "implements_clause":
                names.append(_LOCAL + (base.field("value") or base).text().partition("<")[0])
    return tuple(names)


def _members(body: SgNode | None, type_name: str = "") -> tuple[Symbol, ...]:
    members: dict[str, Symbol] = {}
    for node in parts(body):
        name = (field_text(node, "name") or field_text(node, "property")).strip("'\"")
        if not name or name.startswith("["):
            continue
        public = not _is_hidden(node) and not _is_internal(node, name)
        members[name] = _merged(members.get(name), _member(name, node, type_name)._replace(public=public))
        if name == "constructor":
            for held in _parameter_properties(node):
                members[held.name] = held
    return tuple(members.values())


def _member(name: str, node: SgNode, type_name: str) -> Symbol:
    if node.kind() in _METHODS and not parts(node, "get", "set"):
        return _function(name, "method", node)
    value = node.field("value")
    if value and value.kind() in _FUNCTIONS and not node.field("type"):
        return _function(name, "method", value)
    # Callers build the types that they pass in, so a new property there is theirs to supply.
    required = bool(re.search(_INPUT_TYPE, type_name)) and not parts(node, "?")
    return Symbol(name, "property", line_of(node), required=required)


def _parameter_properties(constructor: SgNode) -> Iterator[Symbol]:
    for parameter in parts(constructor.field("parameters")):
        if parts(parameter, "accessibility_modifier", "readonly"):
            name = field_text(parameter, "pattern")
            yield Symbol(name, "property", line_of(parameter), public=not _is_hidden(parameter))


def _is_hidden(node: SgNode) -> bool:
    return any(word.text() != "public" for word in parts(node, "accessibility_modifier"))


def _is_internal(node: SgNode, name: str) -> bool:
    if name.startswith(("_", "#", "unstable_", "experimental_")):
        return True
    above = node.prev()
    if not above or above.kind() != "comment":
        return False
    return bool(re.search(r"@(internal|private|alpha|experimental)\b", above.text()))


def _function(name: str, kind: str, node: SgNode) -> Symbol:
    given = parts(node.field("parameters"))
    if lone := node.field("parameter"):
        given = [lone]
    parameters = tuple(_parameter(item) for item in given if field_text(item, "pattern") != "this")
    result = field_text(node, "return_type").lstrip(": ")
    # Without `async`, a function may still return a promise, unless its type says otherwise.
    asynchronous = None
    if parts(node, "async") or result.startswith("Promise<"):
        asynchronous = True
    elif _plain_type(result):
        asynchronous = False
    awaited = _plain_type(result.removeprefix("Promise<").removesuffix(">"))
    return Symbol(name, kind, line_of(node), parameters=parameters, type=awaited, asynchronous=asynchronous)


def _parameter(node: SgNode) -> Parameter:
    name = field_text(node, "pattern") or field_text(node, "left") or node.text()
    if name.startswith("..."):
        return Parameter(name[3:], "rest", required=False)
    if not name.isidentifier():
        name = "{…}"
    # JavaScript lets a caller leave any argument out, so only TypeScript has required ones.
    required = node.kind() == "required_parameter" and not node.field("value")
    return Parameter(name, "position", required, _plain_type(field_text(node, "type").lstrip(": ")))


def _plain_type(text: str) -> str:
    """A union of primitives and string literals, sorted. Other types need a compiler to compare."""
    options = {option.strip().replace("'", '"') for option in text.split("|")} - {""}
    if not all(re.fullmatch(_PLAIN_TYPE, option) for option in options):
        return ""
    return " | ".join(sorted(options))
