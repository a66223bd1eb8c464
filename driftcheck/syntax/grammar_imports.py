"""Import nodes from ast-grep's trees, for the two forms of import that names are resolved through."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from driftcheck.syntax.grammar_nodes import field_text, located, parts
from driftcheck.syntax.node import NOTHING, Node

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def script_import(node: SgNode) -> Node:
    """JavaScript's `import` and `export … from`, and TypeScript's `import a = require("a")`."""
    module = field_text(node, "source")
    names = []
    for clause in parts(node, "import_clause", "import_require_clause"):
        module = module or field_text(clause, "source")
        for default in parts(clause, "identifier"):
            names.append((default.text(), located(default, "name", "default")))
        for namespace in parts(clause, "namespace_import"):
            names.append((namespace.text().split()[-1], NOTHING))
    for specifier in node.find_all(any=[{"kind": "import_specifier"}, {"kind": "export_specifier"}]):
        name = field_text(specifier, "name")
        names.append((field_text(specifier, "alias") or name, located(specifier, "name", name)))
    imported = located(node, "import", module[1:-1], named=tuple(names))
    if re.match(r"(?:import|export)\s+type\b(?!\s*(?:,|from\b))", node.text()):
        return imported.marked("type")
    return imported


def required_names(target: SgNode, value: Node) -> tuple[tuple[str, Node], ...]:
    """What `const { a, b: c } = require("m")` imports. Nothing for any other assignment."""
    if target.kind() != "object_pattern" or value.text != "require" or not value.items:
        return ()
    names = []
    for entry in parts(target):
        local = field_text(entry, "value") or entry.text()
        name = field_text(entry, "key") or entry.text()
        names.append((local, located(entry, "name", name)))
    return tuple(names)


def package_import(node: SgNode) -> Node:
    """Go's import of a package by its path. Without an alias it is known by the path's last step."""
    module = field_text(node, "path").strip('"`')
    local = field_text(node, "name") or re.sub(r"[/.]v\d+$", "", module).rpartition("/")[2]
    return located(node, "import", module, named=((local, NOTHING),))
