"""The definitions of a Python module, read with libcst."""

from collections.abc import Iterator, Sequence

import libcst as cst
from libcst.helpers import get_full_name_for_node
from libcst.metadata import MetadataWrapper, PositionProvider

from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.languages.symbols import Exports, ImportedFrom, Parameter, Passing, Symbol
from driftcheck.syntax.parsers import with_python_tree


def python_exports(source: Source) -> Exports:
    return with_python_tree(source.text, lambda module: _Reader(source, module).exports())


class _Reader:
    def __init__(self, source: Source, module: cst.Module) -> None:
        self._source = source
        self._module = module
        self._positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
        self._words = vocabulary("api")["python"]

    def exports(self) -> Exports:
        statements = list(_statements(self._module.body))
        symbols = self._definitions(statements, in_class=False)
        imports = [each for each in statements if isinstance(each, cst.ImportFrom | cst.Import)]
        is_package = self._source.name.startswith("__init__.")
        # A package's `__init__` imports a name either to use it or to offer it.
        used = {name for each in statements if is_package and each not in imports for name in _names_in(each)}
        for statement in imports:
            for symbol in self._imported(statement, is_package, used):
                symbols.setdefault(symbol.name, symbol)
        listed = _listed_names(statements)
        if listed is not None:
            symbols = {name: each._replace(public=name in listed) for name, each in symbols.items()}
        stars = tuple(
            _module_of(each)
            for each in imports
            if isinstance(each, cst.ImportFrom) and isinstance(each.names, cst.ImportStar)
        )
        dynamic = "__getattr__" in symbols or any(
            mark in self._source.text for mark in self._words["dynamic"]
        )
        return Exports(symbols, stars, dynamic=dynamic)

    def _line(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line

    def _definitions(self, statements: Sequence[cst.CSTNode], in_class: bool) -> dict[str, Symbol]:
        symbols: dict[str, Symbol] = {}
        for statement in statements:
            for symbol in self._defined(statement, in_class):
                earlier = symbols.get(symbol.name)
                if earlier and earlier.parameters != symbol.parameters:
                    # Overloads, or one definition for each platform: no one signature holds.
                    symbol = earlier._replace(parameters=None)
                symbols[symbol.name] = symbol
        return symbols

    def _defined(self, statement: cst.CSTNode, in_class: bool) -> Iterator[Symbol]:
        if isinstance(statement, cst.FunctionDef):
            if "overload" not in _decorators(statement) or self._source.path.endswith(".pyi"):
                yield self._function(statement, in_class)
        elif isinstance(statement, cst.ClassDef):
            yield self._class(statement)
        elif isinstance(statement, cst.TypeAlias):
            yield Symbol(
                statement.name.value, "type", self._line(statement), _is_public(statement.name.value)
            )
        elif isinstance(statement, cst.Assign | cst.AnnAssign):
            for target in _targets(statement):
                if isinstance(target, cst.Name):
                    yield self._variable(target.value, statement, in_class)

    def _variable(self, name: str, statement: cst.Assign | cst.AnnAssign, in_class: bool) -> Symbol:
        value, line = statement.value, self._line(statement)
        if in_class:
            annotation = statement.annotation if isinstance(statement, cst.AnnAssign) else None
            is_field = annotation is not None and _names_in(annotation).isdisjoint(("ClassVar", "KW_ONLY"))
            public = _is_public(name) and name not in self._words["settings"]
            return Symbol(
                name, "field" if is_field else "attribute", line, public, required=is_field and not value
            )
        made_by = _last_name(value.func) if isinstance(value, cst.Call) else ""
        public = name[0].isupper() and made_by not in self._words["private_values"]
        origin = (
            ImportedFrom("", value.value) if isinstance(value, cst.Name) and value.value != name else None
        )
        if origin and origin.name in ("True", "False", "None"):
            origin = None
        return Symbol(name, "constant", line, public, origin=origin)

    def _function(self, node: cst.FunctionDef, in_class: bool) -> Symbol:
        name, decorators, line = node.name.value, _decorators(node), self._line(node.name)
        special = in_class and name in self._words["special_methods"]
        public = (_is_public(name) or special) and decorators.isdisjoint(self._words["called_by_framework"])
        if not decorators.isdisjoint(self._words["properties"]):
            return Symbol(name, "property", line, public)
        parameters = list(_parameters(node.params))
        if in_class and "staticmethod" not in decorators and parameters and parameters[0].passing != "rest":
            del parameters[0]
        reshaped = any(mark in each for each in decorators for mark in self._words["reshaping"])
        by_operator = special and name not in ("__init__", "__call__")
        return Symbol(
            name,
            "method" if in_class else "function",
            line,
            public,
            None if reshaped or by_operator else tuple(parameters),
            asynchronous=bool(node.asynchronous),
        )

    def _class(self, node: cst.ClassDef) -> Symbol:
        members = self._definitions(list(_statements([node.body])), in_class=True)
        bases = tuple(get_full_name_for_node(base.value) or "?" for base in node.bases)
        marks = _decorators(node) | {base.rpartition(".")[2] for base in bases}
        is_record = "__init__" not in members and not marks.isdisjoint(self._words["records"])
        fields = [each for each in members.values() if each.kind == "field"]
        if not is_record or any(
            keyword.keyword and keyword.keyword.value == "total" for keyword in node.keywords
        ):
            members |= {each.name: each._replace(required=False) for each in fields}
        for name in _instance_attributes(node):
            members.setdefault(name, Symbol(name, "attribute", self._line(node.name), public=False))
        name = node.name.value
        public = _is_public(name) and name not in self._words["settings"]
        kind = "data class" if is_record else "class"
        return Symbol(name, kind, self._line(node.name), public, members=tuple(members.values()), bases=bases)

    def _imported(
        self, node: cst.Import | cst.ImportFrom, is_package: bool, used: set[str]
    ) -> Iterator[Symbol]:
        if isinstance(node.names, cst.ImportStar):
            return
        for alias in node.names:
            name, local = alias.evaluated_name, alias.evaluated_alias
            if isinstance(node, cst.Import):
                bound = local or name.partition(".")[0]
                yield Symbol(
                    bound,
                    "module",
                    self._line(alias),
                    False,
                    origin=ImportedFrom(name if local else bound, ""),
                )
                continue
            module, bound = _module_of(node), local or name
            own = module.startswith(".") or module.partition(".")[0] in self._source.path.split("/")
            offered = local == name or (is_package and own and bound not in used)
            yield Symbol(
                bound,
                "name",
                self._line(alias),
                offered and _is_public(bound),
                origin=ImportedFrom(module, name),
            )


def _statements(nodes: Sequence[cst.CSTNode]) -> Iterator[cst.CSTNode]:
    """The statements of a block, and of its `if`, `try` and `with` blocks."""
    for node in nodes:
        if isinstance(node, cst.If) and "__name__" in _names_in(node.test):
            continue
        if isinstance(node, cst.SimpleStatementLine | cst.SimpleStatementSuite | cst.IndentedBlock):
            yield from _statements(node.body)
        elif isinstance(node, cst.If | cst.Else | cst.Try | cst.ExceptHandler | cst.Finally | cst.With):
            yield from _statements(node.children)
        elif isinstance(node, cst.BaseSmallStatement | cst.BaseCompoundStatement):
            yield node


def _descendants(node: cst.CSTNode) -> list[cst.CSTNode]:
    found: list[cst.CSTNode] = []

    class Collector(cst.CSTVisitor):
        def on_visit(self, node: cst.CSTNode) -> bool:
            found.append(node)
            return True

        def on_leave(self, original_node: cst.CSTNode) -> None:
            pass

    node.visit(Collector())
    return found


def _names_in(node: cst.CSTNode) -> set[str]:
    return {each.value for each in _descendants(node) if isinstance(each, cst.Name)}


def _targets(statement: cst.Assign | cst.AnnAssign) -> Iterator[cst.BaseExpression]:
    whole = (
        [each.target for each in statement.targets]
        if isinstance(statement, cst.Assign)
        else [statement.target]
    )
    for target in whole:
        if isinstance(target, cst.Tuple | cst.List):
            yield from (element.value for element in target.elements)
        else:
            yield target


def _instance_attributes(node: cst.ClassDef) -> Iterator[str]:
    """They are never judged, but one may take the place of a property or a class attribute."""
    for method in _statements([node.body]):
        if isinstance(method, cst.FunctionDef) and method.name.value in ("__init__", "__post_init__"):
            for statement in _statements([method.body]):
                if isinstance(statement, cst.Assign | cst.AnnAssign):
                    yield from (
                        each.attr.value for each in _targets(statement) if isinstance(each, cst.Attribute)
                    )


def _listed_names(statements: Sequence[cst.CSTNode]) -> set[str] | None:
    """The names in `__all__`, if the module has one."""
    listed = None
    for statement in statements:
        if isinstance(statement, cst.Assign | cst.AnnAssign):
            targets = list(_targets(statement))
        elif isinstance(statement, cst.AugAssign):
            targets = [statement.target]
        elif isinstance(statement, cst.Expr) and isinstance(statement.value, cst.Call):
            targets = [statement.value.func]
        else:
            continue
        if any((get_full_name_for_node(each) or "").partition(".")[0] == "__all__" for each in targets):
            strings = (each for each in _descendants(statement) if isinstance(each, cst.SimpleString))
            listed = (listed or set()) | {each.raw_value for each in strings}
    return listed


def _parameters(node: cst.Parameters) -> Iterator[Parameter]:
    groups: list[tuple[Passing, Sequence[object]]] = [
        ("position", node.posonly_params),
        ("either", node.params),
        ("rest", [node.star_arg]),
        ("keyword", node.kwonly_params),
        ("keywords", [node.star_kwarg]),
    ]
    for passing, group in groups:
        for each in group:
            if isinstance(each, cst.Param):
                required = each.default is None and passing not in ("rest", "keywords")
                yield Parameter(each.name.value, passing, required)


def _decorators(node: cst.FunctionDef | cst.ClassDef) -> set[str]:
    return {_last_name(each.decorator) for each in node.decorators}


def _last_name(node: cst.CSTNode) -> str:
    return (get_full_name_for_node(node) or "").rpartition(".")[2]


def _module_of(node: cst.ImportFrom) -> str:
    return "." * len(node.relative) + ((node.module and get_full_name_for_node(node.module)) or "")


def _is_public(name: str) -> bool:
    return not name.startswith("_")
