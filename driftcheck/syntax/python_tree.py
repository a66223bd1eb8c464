"""Sketches Python with libcst."""

import libcst as cst
from libcst.helpers import get_full_name_for_node
from libcst.metadata import MetadataWrapper, PositionProvider

from driftcheck.changes.model import Source
from driftcheck.syntax.node import NOTHING, Node, NodeKind
from driftcheck.syntax.parsers import with_python_tree

_CARRIERS = (
    *(cst.BaseExpression, cst.BaseStatement, cst.BaseSmallStatement, cst.BaseSuite, cst.BaseElement),
    *(
        cst.BaseDictElement,
        cst.Else,
        cst.ExceptHandler,
        cst.Finally,
        cst.WithItem,
        cst.SubscriptElement,
        cst.Index,
    ),
)


def python_tree(source: Source) -> Node:
    return with_python_tree(source.text, lambda module: _Sketcher(module).part(module))


class _Sketcher:
    def __init__(self, module: cst.Module) -> None:
        self._positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)

    def part(self, node: cst.CSTNode | None) -> Node:
        if node is None:
            return NOTHING
        return self._expression(node) or self._statement(node) or self._group(node)

    def _line(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line

    def _group(self, node: cst.CSTNode) -> Node:
        items = tuple(self.part(child) for child in node.children if isinstance(child, _CARRIERS))
        if len(items) == 1 and isinstance(node, cst.SimpleStatementLine | cst.Expr | cst.Element | cst.Await):
            return items[0]
        return Node("group", items=items)

    def _expression(self, node: cst.CSTNode) -> Node | None:
        if isinstance(node, cst.SimpleString | cst.FormattedStringText):
            raw = node.raw_value if isinstance(node, cst.SimpleString) else node.value
            return Node(
                "string", raw.replace("\\n", " ").replace('\\"', '"').replace("\\'", "'"), self._line(node)
            )
        if isinstance(node, cst.FormattedString):
            inner = (p.expression if isinstance(p, cst.FormattedStringExpression) else p for p in node.parts)
            return Node("join", "", self._line(node), tuple(map(self.part, inner)))
        if isinstance(node, cst.ConcatenatedString | cst.BinaryOperation):
            adds = isinstance(node, cst.ConcatenatedString) or isinstance(node.operator, cst.Add)
            return Node(
                "join" if adds else "group",
                "",
                self._line(node),
                (self.part(node.left), self.part(node.right)),
            )
        if isinstance(node, cst.Name | cst.Integer | cst.Float):
            return Node("name", node.value, self._line(node))
        if isinstance(node, cst.Attribute):
            owner = self.part(node.value)
            return owner._replace(text=f"{owner.text}.{node.attr.value}") if owner.kind == "name" else None
        return self._call(node) if isinstance(node, cst.Call) else None

    def _call(self, node: cst.Call) -> Node:
        items = tuple(self.part(each.value) for each in node.args if not each.keyword)
        named = tuple((each.keyword.value, self.part(each.value)) for each in node.args if each.keyword)
        if isinstance(node.func, cst.Name):
            return Node("call", node.func.value, self._line(node), items, named)
        if isinstance(node.func, cst.Attribute):
            name = node.func.attr
            return Node("call", name.value, self._line(name), items, named, self.part(node.func.value))
        return Node("call", "", self._line(node), items, named, self.part(node.func))

    def _statement(self, node: cst.CSTNode) -> Node | None:
        if isinstance(node, cst.Assign | cst.AnnAssign | cst.AugAssign):
            target = self.part(node.targets[0].target if isinstance(node, cst.Assign) else node.target)
            typed = (
                (("type", self.part(node.annotation.annotation)),) if isinstance(node, cst.AnnAssign) else ()
            )
            return Node("assign", target.text, self._line(node), (self.part(node.value),), typed)
        if isinstance(node, cst.FunctionDef | cst.ClassDef):
            return self._definition(node)
        if isinstance(node, cst.Return):
            return Node("return", items=(self.part(node.value),))
        if isinstance(node, cst.ImportFrom) and not isinstance(node.names, cst.ImportStar):
            module = "." * len(node.relative) + ((node.module and get_full_name_for_node(node.module)) or "")
            names = (
                (a.evaluated_alias or a.evaluated_name, Node("name", a.evaluated_name)) for a in node.names
            )
            return Node("import", module, named=tuple(names))
        if isinstance(node, cst.Import):
            bound = (
                (each.evaluated_name, each.evaluated_alias or each.evaluated_name) for each in node.names
            )
            return Node(
                "group", items=tuple(Node("import", name, named=((local, NOTHING),)) for name, local in bound)
            )
        return None

    def _definition(self, node: cst.FunctionDef | cst.ClassDef) -> Node:
        if isinstance(node, cst.ClassDef):
            kind: NodeKind = "class"
            named = [(get_full_name_for_node(base.value) or "", NOTHING) for base in node.bases]
            named += [(each.keyword.value, self.part(each.value)) for each in node.keywords if each.keyword]
        else:
            kind = "function"
            given = node.params.params
            named = [
                (each.name.value, self.part(each.annotation and each.annotation.annotation)) for each in given
            ]
        decorators = tuple(self.part(each.decorator) for each in node.decorators)
        body = self._group(node.body).items
        return Node(kind, node.name.value, self._line(node.name), body, tuple(named), None, decorators)
