"""The definitions of a Python module, read with libcst."""

from collections.abc import Iterator, Sequence

import libcst as cst
from libcst.helpers import get_full_name_for_node

from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.languages.symbols import Exports, ImportedFrom, Parameter, Passing, Symbol
from driftcheck.syntax.parsers import python_positions, with_python_tree
from driftcheck.syntax.python_tree import imported_module

_NO_FIELDS = ("ClassVar", "KW_ONLY")


def python_exports(source: Source) -> Exports:
    return with_python_tree(source.text, lambda module: _Reader(source, module).exports())


class _Reader:
    def __init__(self, source: Source, module: cst.Module) -> None:
        self._source = source
        self._module = module
        self._is_package = source.name.startswith("__init__.")
        self._positions = python_positions(module)
        self._words = vocabulary("api")["python"]

    def exports(self) -> Exports:
        statements = list(_statements(self._module.body))
        symbols = self._definitions(statements, in_class=False)
        imports = [node for node in statements if isinstance(node, cst.ImportFrom | cst.Import)]
        # A package's `__init__` imports a name either to use it or to re-export it.
        used: set[str] = set()
        if self._is_package:
            for statement in statements:
                if statement not in imports:
                    used |= _names_in(statement)
        stars = []
        for statement in imports:
            if isinstance(statement, cst.ImportFrom) and isinstance(statement.names, cst.ImportStar):
                stars.append(imported_module(statement))
            for symbol in self._imported(statement, used):
                symbols.setdefault(symbol.name, symbol)
        listed = _listed_names(statements)
        if listed is not None:
            symbols = {name: symbol._replace(public=name in listed) for name, symbol in symbols.items()}
        sets_globals = any(code in self._source.text for code in self._words["dynamic"])
        return Exports(symbols, tuple(stars), dynamic=sets_globals or "__getattr__" in symbols)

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
            name = statement.name.value
            yield Symbol(name, "type", self._line(statement), _is_public(name))
        elif isinstance(statement, cst.Assign | cst.AnnAssign):
            for target in _targets(statement):
                if not isinstance(target, cst.Name):
                    continue
                if in_class:
                    yield self._attribute(target.value, statement)
                else:
                    yield self._constant(target.value, statement)

    def _attribute(self, name: str, statement: cst.Assign | cst.AnnAssign) -> Symbol:
        public = _is_public(name) and name not in self._words["settings"]
        symbol = Symbol(name, "attribute", self._line(statement), public)
        if isinstance(statement, cst.AnnAssign) and _names_in(statement.annotation).isdisjoint(_NO_FIELDS):
            return symbol._replace(kind="field", required=not statement.value)
        return symbol

    def _constant(self, name: str, statement: cst.Assign | cst.AnnAssign) -> Symbol:
        symbol = Symbol(name, "constant", self._line(statement), public=name[0].isupper())
        value = statement.value
        if isinstance(value, cst.Call) and _last_name(value.func) in self._words["private_values"]:
            return symbol._replace(public=False)
        if isinstance(value, cst.Name) and value.value not in (name, "True", "False", "None"):
            return symbol._replace(origin=ImportedFrom("", value.value))
        return symbol

    def _function(self, node: cst.FunctionDef, in_class: bool) -> Symbol:
        name, decorators, line = node.name.value, _decorators(node), self._line(node.name)
        special = in_class and name in self._words["special_methods"]
        public = (_is_public(name) or special) and decorators.isdisjoint(self._words["called_by_framework"])
        if not decorators.isdisjoint(self._words["properties"]):
            return Symbol(name, "property", line, public)
        symbol = Symbol(name, "function", line, public, asynchronous=bool(node.asynchronous))
        parameters = list(_parameters(node.params))
        if in_class:
            symbol = symbol._replace(kind="method")
            if "staticmethod" not in decorators and parameters and parameters[0].passing != "rest":
                del parameters[0]
        is_called_by_operator = special and name not in ("__init__", "__call__")
        if is_called_by_operator or any(map(self._reshapes, decorators)):
            return symbol
        return symbol._replace(parameters=tuple(parameters))

    def _reshapes(self, decorator: str) -> bool:
        """Whether the decorator may change the function's signature."""
        return any(word in decorator for word in self._words["reshaping"])

    def _class(self, node: cst.ClassDef) -> Symbol:
        name, line = node.name.value, self._line(node.name)
        members = self._definitions(list(_statements([node.body])), in_class=True)
        bases = tuple(get_full_name_for_node(base.value) or "?" for base in node.bases)
        makers = _decorators(node) | {base.rpartition(".")[2] for base in bases}
        kind = "class"
        if "__init__" not in members and not makers.isdisjoint(self._words["records"]):
            kind = "data class"
        has_total = any(option.keyword and option.keyword.value == "total" for option in node.keywords)
        if kind == "class" or has_total:
            members = {key: member._replace(required=False) for key, member in members.items()}
        for attribute in _instance_attributes(node):
            members.setdefault(attribute, Symbol(attribute, "attribute", line, public=False))
        public = _is_public(name) and name not in self._words["settings"]
        return Symbol(name, kind, line, public, members=tuple(members.values()), bases=bases)

    def _imported(self, node: cst.Import | cst.ImportFrom, used: set[str]) -> Iterator[Symbol]:
        if isinstance(node.names, cst.ImportStar):
            return
        for alias in node.names:
            name, local, line = alias.evaluated_name, alias.evaluated_alias, self._line(alias)
            if isinstance(node, cst.Import):
                if not local:
                    name = local = name.partition(".")[0]
                yield Symbol(local, "module", line, False, origin=ImportedFrom(name, ""))
                continue
            module, bound = imported_module(node), local or name
            # `import a as a` is the usual way to say that a name is re-exported.
            is_reexported = local == name or (self._is_own_submodule(module) and bound not in used)
            public = is_reexported and _is_public(bound)
            yield Symbol(bound, "name", line, public, origin=ImportedFrom(module, name))

    def _is_own_submodule(self, module: str) -> bool:
        """Whether this file is a package's `__init__`, and the module is the package's own."""
        if not self._is_package:
            return False
        return module.startswith(".") or module.partition(".")[0] in self._source.path.split("/")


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


def _descendants(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    waiting = [node]
    while waiting:
        inner = waiting.pop()
        yield inner
        waiting += inner.children


def _names_in(node: cst.CSTNode) -> set[str]:
    return {inner.value for inner in _descendants(node) if isinstance(inner, cst.Name)}


def _targets(statement: cst.Assign | cst.AnnAssign) -> Iterator[cst.BaseExpression]:
    if isinstance(statement, cst.AnnAssign):
        yield statement.target
        return
    for assigned in statement.targets:
        if isinstance(assigned.target, cst.Tuple | cst.List):
            for element in assigned.target.elements:
                yield element.value
        else:
            yield assigned.target


def _instance_attributes(node: cst.ClassDef) -> Iterator[str]:
    """What the constructor sets. A property that becomes such an attribute has not been removed."""
    for method in _statements([node.body]):
        if not isinstance(method, cst.FunctionDef) or method.name.value not in ("__init__", "__post_init__"):
            continue
        for statement in _statements([method.body]):
            if not isinstance(statement, cst.Assign | cst.AnnAssign):
                continue
            for target in _targets(statement):
                if isinstance(target, cst.Attribute):
                    yield target.attr.value


def _listed_names(statements: Sequence[cst.CSTNode]) -> set[str] | None:
    """The names in `__all__`, if the module has one."""
    writes = list(filter(_writes_all, statements))
    if not writes:
        return None
    listed = set()
    for statement in writes:
        for node in _descendants(statement):
            if isinstance(node, cst.SimpleString):
                listed.add(node.raw_value)
    return listed


def _writes_all(statement: cst.CSTNode) -> bool:
    if isinstance(statement, cst.Assign | cst.AnnAssign):
        targets = list(_targets(statement))
    elif isinstance(statement, cst.AugAssign):
        targets = [statement.target]
    elif isinstance(statement, cst.Expr) and isinstance(statement.value, cst.Call):
        targets = [statement.value.func]
    else:
        return False
    return any((get_full_name_for_node(target) or "").partition(".")[0] == "__all__" for target in targets)


def _parameters(node: cst.Parameters) -> Iterator[Parameter]:
    groups: list[tuple[Passing, Sequence[object]]] = [
        ("position", node.posonly_params),
        ("either", node.params),
        ("rest", [node.star_arg]),
        ("keyword", node.kwonly_params),
        ("keywords", [node.star_kwarg]),
    ]
    for passing, group in groups:
        for parameter in group:
            if isinstance(parameter, cst.Param):
                required = parameter.default is None and passing not in ("rest", "keywords")
                yield Parameter(parameter.name.value, passing, required)


def _decorators(node: cst.FunctionDef | cst.ClassDef) -> set[str]:
    return {_last_name(line.decorator) for line in node.decorators}


def _last_name(node: cst.CSTNode) -> str:
    return (get_full_name_for_node(node) or "").rpartition(".")[2]


def _is_public(name: str) -> bool:
    return not name.startswith("_")
