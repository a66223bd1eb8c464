"""Turns ast-grep's tree of a file into the neutral one, by the roles that `grammars.yaml` gives."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from driftcheck.syntax.grammar import Grammar
from driftcheck.syntax.grammar_imports import package_import, required_names, script_import
from driftcheck.syntax.grammar_nodes import located
from driftcheck.syntax.node import NOTHING, Node, NodeKind
from driftcheck.syntax.parsers import line_of
from driftcheck.syntax.scopes import with_resolved_names

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_OPENING_QUOTE = re.compile(r"""[\w@$]{0,2}(#*)("{3}|["'`])""")
_DEFINITIONS = ("assign", "function", "class", "type")


def grammar_tree(root: SgNode, text: str, grammar: Grammar, last_line: int | None = None) -> Node:
    statements = grammar.children(root)
    if last_line is not None:
        statements = [node for node in statements if line_of(node) <= last_line]
    items = _Walker(grammar, text).read_all(statements)
    comment_kinds: Any = [{"kind": kind} for kind, role in grammar.roles.items() if role == "comment"]
    if comment_kinds:
        items += tuple(located(node, "comment", node.text()) for node in root.find_all(any=comment_kinds))
    return with_resolved_names(located(root, "group", items=items), grammar.builtins)


class _Walker:
    def __init__(self, grammar: Grammar, text: str) -> None:
        self._grammar = grammar
        self._text = text

    def read(self, node: SgNode | None) -> Node:
        if node is None:
            return NOTHING
        return _READERS[self._grammar.role(node)](self, node)

    def read_all(self, nodes: Iterable[SgNode]) -> tuple[Node, ...]:
        """A decorator among them goes to the node that follows it."""
        items = []
        decorators: list[Node] = []
        for node in nodes:
            item = self.read(node)
            if node.kind() in self._grammar.decorators:
                decorators.append(item)
                continue
            if decorators:
                item = item._replace(decorators=(*decorators, *item.decorators))
                decorators = []
            items.append(item)
        return (*items, *decorators)

    def _part(self, node: SgNode, part: str) -> Node:
        return self.read(self._grammar.part(node, part))

    def _rest(self, node: SgNode, *taken: SgNode | None) -> tuple[Node, ...]:
        """The statements in the children that are not read as something else."""
        children = [child for child in self._grammar.children(node) if child not in taken]
        return _statements(self.read_all(children))

    def _group(self, node: SgNode, *modifiers: str) -> Node:
        if node.is_leaf():
            return self._name(node)
        return located(node, "group", items=self.read_all(self._grammar.children(node)), modifiers=modifiers)

    def _block(self, node: SgNode) -> Node:
        return self._group(node, "block")

    def _body(self, node: SgNode) -> Node:
        return self._group(node, "body")

    def _wrapper(self, node: SgNode) -> Node:
        children = self._grammar.children(node)
        if not children:
            return located(node, "group")
        inner = self.read(children[0])
        if inner.kind in ("name", "group", "join") and "template" not in inner.modifiers:
            # `-1` and `(a + b)` are to be quoted whole.
            return inner._replace(span=located(node, "group").span)
        return inner

    def _list(self, node: SgNode) -> Node:
        children = self._grammar.children(node)
        if len(children) == 1:
            return self.read(children[0])
        return self._group(node)

    # Expressions

    def _name(self, node: SgNode) -> Node:
        text = node.text().replace("::", ".")
        if text in self._grammar.raising_calls:
            return located(node, "raise")
        return located(node, "name", text)

    def _member(self, node: SgNode) -> Node:
        owner = self._part(node, "member_owner")
        name = self._grammar.text(node, "member_name").partition("<")[0]
        if owner.kind == "name":
            return located(node, "name", f"{owner.text}.{name}")
        return located(node, "group", name, items=(owner,), modifiers=("member",))

    def _string(self, node: SgNode) -> Node:
        string = located(node, "string")
        start, end = self._content_span(node, string)
        holes = [child for child in node.named_children() if self._grammar.role(child) in ("hole", "ignored")]
        if not holes:
            return string._replace(text=_unescaped(self._text[start:end]))
        pieces = []
        line = string.line
        for hole in holes:
            place = located(hole, "group")
            pieces += self._piece(start, place.span[0], line)
            if self._grammar.role(hole) == "hole":
                pieces.append(self.read(hole))
            start, line = place.span[1], place.last_line
        pieces += self._piece(start, end, line)
        return string._replace(kind="join", items=tuple(pieces), modifiers=("template",))

    def _content_span(self, node: SgNode, string: Node) -> tuple[int, int]:
        """Where a string's text lies, without its delimiters."""
        start, end = string.span
        if self._grammar.role(node) == "heredoc":
            if self._text.startswith("<<", start):
                start = self._text.find("\n", start)
            return start, max(start, self._text.rfind("\n", start, end))
        if quote := _OPENING_QUOTE.match(self._text, start, end):
            return quote.end(), max(quote.end(), end - len(quote[1]) - len(quote[2]))
        if self._text.startswith(":", start):
            return start + 1, end
        return start, end

    def _piece(self, start: int, end: int, line: int) -> list[Node]:
        text = self._text[start:end]
        if not text:
            return []
        return [Node("string", _unescaped(text), line, last_line=line + text.count("\n"), span=(start, end))]

    def _hole(self, node: SgNode) -> Node:
        if node.is_leaf():
            return self._name(node)
        return self._list(node)

    def _binary(self, node: SgNode) -> Node:
        group = self._group(node)
        if any(child.kind() == self._grammar.joiner for child in node.children()):
            return group._replace(kind="join")
        return group

    def _object(self, node: SgNode) -> Node:
        keys, entries = [], []
        for child in self._grammar.children(node):
            if key := self._key(child):
                entries.append((key.text().strip("'\":"), self._part(child, "pair_value")))
                if (written := self.read(key)).kind != "name":
                    keys.append(written)
                continue
            value = self.read(child)
            if value.kind in ("name", "function"):
                entries.append((value.text, value.marked("shorthand")))
            else:
                entries.append(("", value))
        return located(node, "object", items=tuple(keys), named=tuple(entries))

    def _key(self, node: SgNode) -> SgNode | None:
        if self._grammar.role(node) != "pair":
            return None
        return self._grammar.part(node, "pair_key")

    def _tokens(self, node: SgNode) -> Node:
        """A macro's arguments, which the grammar leaves unparsed: their strings and dotted names."""
        items: list[Node] = []
        for child in self._grammar.children(node):
            item = self.read(child)
            if item.kind == "name" and items and items[-1].kind == "name":
                last = items[-1]
                if self._text[last.span[1] : item.span[0]] in (".", "::"):
                    span = (last.span[0], item.span[1])
                    items[-1] = last._replace(text=f"{last.text}.{item.text}", span=span)
                    continue
            items.append(item)
        kept = [item for item in items if item.kind != "name" or "." in item.text]
        return located(node, "group", items=tuple(kept))

    # Calls

    def _call(self, node: SgNode, *modifiers: str) -> Node:
        items, named = self._arguments(node)
        call = located(node, "call", items=items, named=named, modifiers=modifiers)
        owner = self._grammar.part(node, "call_owner")
        callee = self._grammar.part(node, "callee")
        if callee is None or callee == owner:
            return call._replace(receiver=self.read(owner))
        if owner is not None:
            return call._replace(text=callee.text(), line=line_of(callee), receiver=self.read(owner))
        if callee.text() in self._grammar.raising_calls:
            bare = call._replace(text=callee.text(), items=())
            return located(node, "raise", items=items, receiver=bare)
        return self._with_callee(call, self.read(callee))

    def _with_callee(self, call: Node, callee: Node) -> Node:
        if "member" in callee.modifiers:
            return call._replace(text=callee.text, line=callee.last_line, receiver=callee.items[0])
        if callee.kind != "name":
            return call._replace(line=callee.last_line, receiver=callee)
        owner, _, name = callee.text.rpartition(".")
        call = call._replace(text=name, line=callee.last_line)
        if not owner:
            return call
        start, end = callee.span
        end = max(start, self._text.rfind(name, start, end) - 1)
        return call._replace(receiver=callee._replace(text=owner, span=(start, end)))

    def _arguments(self, node: SgNode) -> tuple[tuple[Node, ...], tuple[tuple[str, Node], ...]]:
        items: list[Node] = []
        named = []
        for given in self._grammar.parts(node, "arguments"):
            role = self._grammar.role(given)
            if role == "string":
                items.append(self.read(given))
            elif role == "tokens":
                items += self.read(given).items
            else:
                for argument in self._grammar.children(given):
                    if key := self._key(argument):
                        named.append((key.text().strip("'\":"), self._part(argument, "pair_value")))
                    else:
                        items.append(self.read(argument))
        items += self.read_all(self._grammar.parts(node, "trailing_blocks"))
        return tuple(items), tuple(named)

    def _new(self, node: SgNode) -> Node:
        return self._call(node, "new")

    def _annotation(self, node: SgNode) -> Node:
        return self._call(node, "annotation")

    def _macro(self, node: SgNode) -> Node:
        call = self._call(node)
        return call._replace(text=f"{call.text}!")

    # Definitions

    def _declared(self, node: SgNode, definition: Node) -> Node:
        """The definition with the keywords and the decorators that the node holds."""
        words: list[str] = []
        decorators: list[Node] = []
        waiting = node.children()[::-1]
        while waiting:
            child = waiting.pop()
            if child.kind() in self._grammar.decorators:
                decorators.append(self.read(child))
            elif self._grammar.role(child) == "modifiers" and not child.is_leaf():
                waiting += reversed(child.children())
            elif self._grammar.role(child) == "modifiers" or not child.is_named():
                words += re.findall(r"\w+", child.text())
        if not words and not decorators:
            return definition
        return definition._replace(
            modifiers=(*words, *definition.modifiers), decorators=(*decorators, *definition.decorators)
        )

    def _preamble(self, node: SgNode) -> list[SgNode]:
        """The children that `_declared` reads."""
        found = []
        for child in node.named_children():
            if child.kind() in self._grammar.decorators or self._grammar.role(child) == "modifiers":
                found.append(child)
        return found

    def _declaration(self, node: SgNode) -> Node:
        """`export const a = 1, b = 2` gives its keywords to each name."""
        items = []
        for item in self._rest(node, *self._preamble(node), self._grammar.part(node, "declared_type")):
            if item.kind in _DEFINITIONS:
                item = self._declared(node, item)
            items.append(item)
        if len(items) == 1:
            return items[0]
        return located(node, "group", items=tuple(items), modifiers=("body",))

    def _variable(self, node: SgNode, *modifiers: str) -> Node:
        target = self._grammar.part(node, "target")
        value = self._part(node, "value")
        assign = self._declared(node, located(node, "assign", items=(value,), modifiers=modifiers))
        # Rust's `let … else` has a branch.
        branch = self._clauses("else", self._grammar.parts(node, "else"))
        assign = assign._replace(named=self._type(node) + branch)
        if target is None:
            return assign
        if names := required_names(target, value):
            return located(node, "import", value.items[0].string, items=(value,), named=names)
        assign = assign._replace(text=target.text().partition(",")[0])
        written = self.read(target)
        if written.kind == "name" and "." not in written.text:
            return assign
        if "reassigned" not in modifiers:
            written = _bound(written)
        return assign._replace(receiver=Node("group", items=(written,)))

    def _type(self, node: SgNode) -> tuple[tuple[str, Node], ...]:
        declared = self._grammar.part(node, "declared_type")
        if declared is None:
            return ()
        return (("type", located(declared, "name", declared.text().lstrip(": "))),)

    def _constant(self, node: SgNode) -> Node:
        return self._variable(node, "constant")

    def _assignment(self, node: SgNode) -> Node:
        return self._variable(node, "reassigned")

    def _loop(self, node: SgNode) -> Node:
        target = self._grammar.part(node, "target")
        items = (_bound(self.read(target)), *self._rest(node, target))
        return located(node, "group", items=items, modifiers=("block",))

    def _function(self, node: SgNode, *modifiers: str) -> Node:
        named = []
        for parameter in self._grammar.parts(node, "parameters"):
            named += self._parameter(parameter)
        body = _statements(self.read_all(self._grammar.parts(node, "function_body")))
        name = self._grammar.text(node, "name")
        function = located(node, "function", name, items=body, named=tuple(named), modifiers=modifiers)
        if owner := self._grammar.part(node, "method_owner"):
            function = function._replace(receiver=located(owner, "name", owner.text().lstrip("*")))
        return self._declared(node, function)

    def _lambda(self, node: SgNode) -> Node:
        return self._function(node, "expression")

    def _closure(self, node: SgNode) -> Node:
        return self._function(node, "expression", "closure")

    def _parameter(self, node: SgNode) -> list[tuple[str, Node]]:
        """Go's `a, b int` is two parameters. The names in a pattern are bound in its `receiver`."""
        if self._grammar.role(node) != "parameter":
            bare = located(node, "parameter", node.text(), items=(NOTHING,))
            return [_parameter_named(self.read(node), bare)]
        default = self._part(node, "value")
        if (sign := node.next()) and sign.kind() == "=":  # some grammars put the default beside it
            default = self.read(sign.next())
        shared = self._declared(node, located(node, "parameter", items=(default,), named=self._type(node)))
        found = []
        for name in self._grammar.parts(node, "parameter_names") or [node]:
            written = NOTHING
            if name != node:
                written = self.read(name)
            found.append(_parameter_named(written, shared._replace(text=name.text())))
            shared = shared._replace(items=(NOTHING,), decorators=())
        return found

    def _class(self, node: SgNode, *modifiers: str, kind: NodeKind = "class") -> Node:
        named = []
        for base in self._grammar.parts(node, "bases"):
            name = re.split(r"[^\w.:\\$]", base.text(), maxsplit=1)[0]
            named.append((name, self.read(base).marked("base")))
        body = _statements(self.read_all(self._grammar.parts(node, "class_body")))
        name = self._grammar.text(node, "name")
        definition = located(node, kind, name, items=body, named=tuple(named), modifiers=modifiers)
        return self._declared(node, definition)

    def _class_expression(self, node: SgNode) -> Node:
        return self._class(node, "expression")

    def _type_definition(self, node: SgNode) -> Node:
        return self._class(node, kind="type")

    def _export(self, node: SgNode) -> Node:
        if node.field("source"):
            return script_import(node)
        renamed = []
        for specifier in self._grammar.parts(node, "exported_names"):
            if alias := specifier.field("alias"):
                value = (self.read(specifier.field("name")),)
                renamed.append(located(specifier, "assign", alias.text(), items=value, modifiers=("alias",)))
        if renamed:
            return located(node, "group", items=tuple(renamed))
        inner = self._declaration(node)
        if any(child.kind() == "default" for child in node.children()):
            return located(node, "assign", "default", items=(inner,), modifiers=("alias",))
        return inner

    def _script_import(self, node: SgNode) -> Node:
        return script_import(node)

    def _package_import(self, node: SgNode) -> Node:
        return package_import(node)

    # Statements

    def _jump(self, node: SgNode) -> Node:
        """A `return` or a `throw`. Some grammars give them one kind of node with `break` and `continue`."""
        jump = located(node, "group", items=self._rest(node))
        if self._text.startswith("return", jump.span[0]):
            return jump._replace(kind="return", items=jump.items or (NOTHING,))
        if self._text.startswith("throw", jump.span[0]):
            return jump._replace(kind="raise")
        return jump

    def _if(self, node: SgNode) -> Node:
        condition = self._grammar.part(node, "condition")
        others = self._grammar.parts(node, "else")
        body = self._rest(node, condition, *others)
        return located(
            node, "if", receiver=self.read(condition), items=body, named=self._clauses("else", others)
        )

    def _try(self, node: SgNode) -> Node:
        catches = self._grammar.parts(node, "catches")
        endings = self._grammar.parts(node, "finally")
        if not catches and not endings:
            return self._body(node)
        others = self._grammar.parts(node, "try_else")
        named = self._clauses("catch", catches)
        named += self._clauses("else", others)
        named += self._clauses("finally", endings)
        return located(node, "try", items=self._rest(node, *catches, *others, *endings), named=named)

    def _clauses(self, name: str, nodes: list[SgNode]) -> tuple[tuple[str, Node], ...]:
        """The `else`, `catch` or `finally` parts. An `else` that holds only an `if` is that `if`."""
        clauses = []
        for node in nodes:
            clause = self.read(node)
            if clause.kind == "group":
                statements = _statements((clause,))
                if len(statements) == 1 and statements[0].kind == "if":
                    clause = statements[0]
                else:
                    clause = clause._replace(items=statements, modifiers=())
            clauses.append((name, clause))
        return tuple(clauses)

    def _catch(self, node: SgNode) -> Node:
        body = _statements(self.read_all(self._grammar.parts(node, "catch_body")))
        catch = located(node, "catch", self._grammar.text(node, "caught_name"), items=body)
        caught = self.read_all(self._grammar.parts(node, "caught"))
        if len(caught) > 1:
            return catch._replace(receiver=Node("group", line=catch.line, items=caught))
        if caught:
            return catch._replace(receiver=caught[0])
        return catch


def _statements(nodes: Iterable[Node]) -> tuple[Node, ...]:
    """The nodes, with a block's statements in place of the block."""
    found: list[Node] = []
    for node in nodes:
        if node.kind == "group" and node.modifiers in (("block",), ("body",)):
            found += _statements(node.items)
        else:
            found.append(node)
    return tuple(found)


def _bound(pattern: Node) -> Node:
    """The pattern, with each plain name in it marked as given a value."""
    if pattern.kind == "name" and "." not in pattern.text:
        return pattern.marked("bound")
    if pattern.kind == "group":
        return pattern._replace(items=tuple(_bound(item) for item in pattern.items))
    return pattern


def _parameter_named(written: Node, parameter: Node) -> tuple[str, Node]:
    if written.kind == "group":
        parameter = parameter._replace(receiver=_bound(written))
    return parameter.text, parameter


def _unescaped(text: str) -> str:
    return re.sub(r"\\([\"'`])", r"\1", text.replace("\\n", " "))


_READERS: dict[str, Callable[[_Walker, SgNode], Node]] = {
    "": _Walker._group,
    "modifiers": _Walker._group,
    "parameter": _Walker._group,
    "comment": _Walker._group,
    "ignored": _Walker._group,
    "block": _Walker._block,
    "body": _Walker._body,
    "wrapper": _Walker._wrapper,
    "list": _Walker._list,
    "pair": _Walker._list,
    "name": _Walker._name,
    "member": _Walker._member,
    "string": _Walker._string,
    "heredoc": _Walker._string,
    "hole": _Walker._hole,
    "binary": _Walker._binary,
    "object": _Walker._object,
    "tokens": _Walker._tokens,
    "call": _Walker._call,
    "new": _Walker._new,
    "annotation": _Walker._annotation,
    "macro": _Walker._macro,
    "declaration": _Walker._declaration,
    "variable": _Walker._variable,
    "constant": _Walker._constant,
    "assignment": _Walker._assignment,
    "loop": _Walker._loop,
    "function": _Walker._function,
    "lambda": _Walker._lambda,
    "closure": _Walker._closure,
    "class": _Walker._class,
    "class_expression": _Walker._class_expression,
    "type": _Walker._type_definition,
    "export": _Walker._export,
    "script_import": _Walker._script_import,
    "package_import": _Walker._package_import,
    "jump": _Walker._jump,
    "if": _Walker._if,
    "try": _Walker._try,
    "catch": _Walker._catch,
}
