"""The outline of a Python file, by libcst."""

from collections import Counter

import libcst as cst
from libcst.helpers import get_full_name_for_node
from libcst.metadata import MetadataWrapper, PositionProvider

from driftcheck.inspectors.definitions.model import MAX_TEXT, MAX_VALUE, Definition, Outline, Text, lead_of

_STRINGS = (cst.SimpleString, cst.FormattedString, cst.ConcatenatedString)
_LITERALS = (cst.SimpleString, cst.Integer, cst.Float)


def outline_of_module(module: cst.Module, lines: list[str]) -> Outline:
    reader = _Reader(module, lines)
    MetadataWrapper(module, unsafe_skip_copy=True).visit(reader)
    bindings = Counter(each.name for each in reader.definitions if each.kind in ("constant", "variable"))
    definitions = (
        each._replace(kind="variable") if each.kind == "constant" and bindings[each.name] > 1 else each
        for each in reader.definitions
    )
    return Outline(tuple(definitions), tuple(reader.texts), tuple(reader.script_lines))


class _Reader(cst.CSTVisitor):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, module: cst.Module, lines: list[str]) -> None:
        self.definitions: list[Definition] = []
        self.texts: list[Text] = []
        self.script_lines: list[tuple[int, int]] = []
        self._module = module
        self._lines = lines
        self._enclosing: list[cst.ClassDef | cst.FunctionDef] = []
        self._bases: dict[str, tuple[str, ...]] = {}

    def on_visit(self, node: cst.CSTNode) -> bool:
        if isinstance(node, _STRINGS):
            start = self.get_metadata(PositionProvider, node).start
            lead = lead_of(self._lines, start.line, start.column)
            self.texts.append(Text(_content(node)[:MAX_TEXT], start.line, lead))
            return False
        if isinstance(node, cst.Expr) and isinstance(node.value, _STRINGS):
            return False
        self._read_binding(node)
        if isinstance(node, (cst.ClassDef, cst.FunctionDef)):
            self._enter(node)
        elif isinstance(node, cst.If) and "__main__" in self._module.code_for_node(node.test):
            span = self.get_metadata(PositionProvider, node.body)
            self.script_lines.append((span.start.line, span.end.line))
        return True

    def on_leave(self, original_node: cst.CSTNode) -> None:
        if isinstance(original_node, (cst.ClassDef, cst.FunctionDef)):
            self._enclosing.pop()

    def _enter(self, node: cst.ClassDef | cst.FunctionDef) -> None:
        marks = tuple(get_full_name_for_node(each.decorator) or "" for each in node.decorators)
        self._define("class" if isinstance(node, cst.ClassDef) else "function", node.name.value, node.name)
        last_line = self.get_metadata(PositionProvider, node).end.line
        self.definitions[-1] = self.definitions[-1]._replace(last_line=last_line, marks=marks)
        if isinstance(node, cst.ClassDef):
            bases = [get_full_name_for_node(base.value) or "?" for base in node.bases]
            self._bases[node.name.value] = tuple(n for base in bases for n in self._bases.get(base, (base,)))
        self._enclosing.append(node)

    def _read_binding(self, node: cst.CSTNode) -> None:
        if isinstance(node, cst.Assign):
            for target in node.targets:
                self._bind(target.target, node.value)
        elif isinstance(node, cst.AnnAssign):
            self._bind(node.target, node.value)
        elif isinstance(node, cst.For):
            self._bind(node.target, None)
        elif isinstance(node, cst.Param):
            self._define("parameter", node.name.value, node.name, node.default)
        elif isinstance(node, cst.Arg) and node.keyword:
            self._define("entry", node.keyword.value, node.keyword, node.value)
        elif isinstance(node, cst.DictElement) and isinstance(node.key, cst.SimpleString):
            self._define("entry", node.key.raw_value, node.key, node.value)

    def _bind(self, target: cst.BaseExpression, value: cst.BaseExpression | None) -> None:
        if isinstance(target, cst.Name):
            if self._enclosing:
                kind = "field" if isinstance(self._enclosing[-1], cst.ClassDef) else "variable"
            else:
                kind = "constant" if isinstance(value, _LITERALS) else "variable"
            self._define(kind, target.value, target, value)
        elif isinstance(target, cst.Attribute):
            self._define("entry", target.attr.value, target, value)
        elif isinstance(target, cst.Subscript):
            index = target.slice[0].slice
            if isinstance(index, cst.Index) and isinstance(index.value, cst.SimpleString):
                self._define("entry", index.value.raw_value, target, value)
        elif isinstance(target, (cst.Tuple, cst.List)):
            values = [each.value for each in value.elements] if isinstance(value, cst.Tuple) else []
            for position, element in enumerate(target.elements):
                self._bind(element.value, values[position] if len(values) == len(target.elements) else None)

    def _define(self, kind: str, name: str, at: cst.CSTNode, value: cst.CSTNode | None = None) -> None:
        written = ""
        if value:
            span = self.get_metadata(PositionProvider, value)
            written = self._module.code_for_node(value) if span.end.line - span.start.line < 5 else ""
        owners = [each.name.value for each in self._enclosing if isinstance(each, cst.ClassDef)]
        in_class = bool(self._enclosing) and isinstance(self._enclosing[-1], cst.ClassDef)
        self.definitions.append(
            Definition(
                kind,
                name,
                self.get_metadata(PositionProvider, at).start.line,
                value=written if len(written) <= MAX_VALUE else "",
                local=any(isinstance(each, cst.FunctionDef) for each in self._enclosing),
                inherits=self._bases[owners[-1]] if owners and (in_class or kind == "parameter") else (),
            )
        )


def _content(node: cst.BaseExpression) -> str:
    if isinstance(node, cst.ConcatenatedString):
        return _content(node.left) + _content(node.right)
    if isinstance(node, cst.FormattedString):
        return "".join(
            part.value if isinstance(part, cst.FormattedStringText) else "{}" for part in node.parts
        )
    return node.raw_value if isinstance(node, cst.SimpleString) else ""
