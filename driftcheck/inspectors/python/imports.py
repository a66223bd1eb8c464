"""Python imports and telling strings, as libcst sees them."""

import libcst as cst
from libcst.helpers import get_full_name_for_node
from libcst.metadata import MetadataWrapper, PositionProvider

from driftcheck.inspectors.configuration.literals import literal_facts
from driftcheck.languages.python.imports import LOADERS, named
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Span, line_starts
from driftcheck.syntax.parsers import with_python_tree


def python_facts(text: str) -> list[Fact]:
    anywhere = "import_module" in text or any(literal_facts(Code(text), "python", ""))
    last_line = None if anywhere else text.count("\n", 0, max(text.rfind("import"), 0)) + 1
    return with_python_tree(text, lambda module: _read(_up_to(module, last_line), text))


def _up_to(module: cst.Module, last_line: int | None) -> cst.Module:
    """Finding positions costs more than parsing, and imports mostly stand at the top."""
    lines = len(module.header)
    for count, statement in enumerate(module.body if last_line is not None else ()):
        if lines >= (last_line or 0):
            return module.with_changes(body=module.body[:count])
        lines += module.code_for_node(statement).count("\n")
    return module


def _read(module: cst.Module, text: str) -> list[Fact]:
    collector = _Collector()
    module.visit(collector)
    positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
    found = [
        Fact("import", name, positions[node].start.line, "python", binds=binds)
        for node, name, binds in collector.imports
    ]
    starts = line_starts(text)

    def span(node: cst.CSTNode, is_comment: bool) -> Span:
        ends = (positions[node].start, positions[node].end)
        start, end = (starts[min(each.line, len(starts)) - 1] + each.column for each in ends)
        return Span(start, end, is_comment)

    spans = [span(node, False) for node in collector.strings] + [span(node, True) for node in collector.prose]
    return found + list(literal_facts(Code(text, spans), "python", ""))


class _Collector(cst.CSTVisitor):
    def __init__(self) -> None:
        self.imports: list[tuple[cst.CSTNode, str, tuple[str, ...]]] = []
        self.strings: list[cst.CSTNode] = []
        self.prose: list[cst.CSTNode] = []
        self._loaders = set(LOADERS)

    def on_visit(self, node: cst.CSTNode) -> bool:
        kind = type(node).__name__
        # By name, because the forms with `lazy` are classes of their own that older releases lack.
        if kind.endswith(("Import", "ImportFrom")):
            self._import(node)  # type: ignore[arg-type]
        elif kind in ("SimpleString", "FormattedString", "TemplatedString"):
            self.strings.append(node)
        elif kind == "Comment" or (isinstance(node, cst.Expr) and isinstance(node.value, cst.BaseString)):
            self.prose.append(node)
        else:
            if isinstance(node, cst.Call):
                self._call(node)
            return True
        return False

    def on_leave(self, original_node: cst.CSTNode) -> None:
        """Spares the search for a method at every node, as the next two do."""

    def on_visit_attribute(self, node: cst.CSTNode, attribute: str) -> None:
        pass

    def on_leave_attribute(self, original_node: cst.CSTNode, attribute: str) -> None:
        pass

    def _import(self, node: cst.Import | cst.ImportFrom) -> None:
        module = None
        if hasattr(node, "relative"):
            base = getattr(node, "module", None)
            module = "." * len(node.relative) + ((base and get_full_name_for_node(base)) or "")
        if isinstance(node.names, cst.ImportStar):
            self.imports.append((node, *named(module, "*", None)))
            return
        for alias in node.names:
            name, binds = named(module, alias.evaluated_name, alias.evaluated_alias)
            self.imports.append((node, name, binds))
            if name == "importlib.import_module":
                self._loaders.update(binds)

    def _call(self, node: cst.Call) -> None:
        callee = node.func.attr if isinstance(node.func, cst.Attribute) else node.func
        if not (isinstance(callee, cst.Name) and callee.value in self._loaders and node.args):
            return
        first = node.args[0]
        if isinstance(first.value, cst.SimpleString) and (not first.keyword or first.keyword.value == "name"):
            name = first.value.raw_value
            if name.replace(".", "_").isidentifier():
                self.imports.append((node, name, ()))
