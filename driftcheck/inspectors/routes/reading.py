"""Follows routers through a file's sketch."""

import re
from typing import Any

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors.routes.calls import Effect, effect_of, methods_in, path_of
from driftcheck.inspectors.routes.declared import controller_routes, file_routes, url_patterns
from driftcheck.inspectors.routes.model import ANY_METHOD, Mount, Route, RouteFile
from driftcheck.syntax.node import NOTHING, Node
from driftcheck.syntax.tree import tree_of

Scope = dict[str, str]  # a variable's router; empty for a variable that is known to hold none


def read_routes(source: Source) -> RouteFile:
    tree = tree_of(source)
    ecosystem = language_of(source.path).ecosystem
    file = _Follower(ecosystem).read(tree)
    routes = [*controller_routes(tree, ecosystem), *file_routes(source.path, tree)]
    mounts: list[Mount] = []
    if ecosystem == "python":
        for found in url_patterns(tree):
            routes += [found] if isinstance(found, Route) else []
            mounts += [found] if isinstance(found, Mount) else []
    owners = [route.router for route in routes] + [mount.parent for mount in mounts]
    return file._replace(
        routes=(*file.routes, *routes),
        mounts=(*file.mounts, *mounts),
        prefixes=dict.fromkeys(owners, "") | file.prefixes,
    )


class _Follower:
    def __init__(self, ecosystem: str) -> None:
        self._ecosystem = ecosystem
        self._words: Any = vocabulary("routes")
        self._routes: list[Route] = []
        self._mounts: list[Mount] = []
        self._prefixes: dict[str, str] = {}
        self._imports: dict[str, tuple[str, str]] = {}
        self._constants: dict[str, str] = {}
        self._globals: Scope = {}

    def read(self, tree: Node) -> RouteFile:
        self._value(tree, self._globals, "")
        aliases = {name: router for name, router in self._globals.items() if router not in ("", name)}
        return RouteFile(
            tuple(self._routes), tuple(self._mounts), self._prefixes, aliases, self._imports, self._constants
        )

    def _define(self, name: str, prefix: str = "") -> str:
        while name in self._prefixes or not name:
            name += "'"
        self._prefixes[name] = prefix
        return name

    def _value(self, part: Node, scope: Scope, owner: str, name: str = "") -> str:
        """The part's router, if it is one. `owner` is the function around it, `name` its variable."""
        if part.kind == "name":
            return self._named(part.text, scope)
        if part.kind == "call":
            return self._call(part, scope, owner, name)
        if part.kind == "function":
            return self._function(part, scope, name or part.text)
        if part.kind == "assign":
            self._assign(part, scope, owner)
        elif part.kind == "import":
            self._imports |= {local: (part.text, imported.text) for local, imported in part.named}
        elif part.kind == "return":
            self._returned(self._value(part.items[0], scope, owner), owner)
        else:
            for inner in part.inner():
                self._value(inner, scope, owner)
        return ""

    def _named(self, text: str, scope: Scope) -> str:
        last = text.rpartition(".")[2]
        if text in scope:
            return scope[text]
        if text.partition(".")[0] not in self._imports and f".{last}" in self._globals and last != text:
            return self._globals[f".{last}"]
        return text if re.search(self._words["router_names"], last, re.IGNORECASE) else ""

    def _assign(self, part: Node, scope: Scope, owner: str) -> None:
        target = re.sub(r"^(module\.)?exports\.", "", part.text).replace("module.exports", "default")
        value = part.items[0]
        if value.kind in ("string", "join"):
            self._constants[target] = path_of(value)
        elif value.text == "require" and value.items:
            self._imports[target] = (value.items[0].string, "default")
        elif value.kind == "object" and target == "default":
            scope |= {key: self._value(each, scope, owner, key) for key, each in value.named}
        else:
            router = self._value(value, scope, owner, f"{owner}/{target}" if owner else target)
            if not router and target == "default" and value.kind in ("name", "call"):
                router = (value.items[0] if value.items else value).text
            if router or value.kind != "call" or not self._is_router_factory(value):
                scope[target] = router
            # A field is shared by the methods of its class.
            if router and "." in target:
                self._globals["." + target.rpartition(".")[2]] = router

    def _is_router_factory(self, call: Node) -> bool:
        return bool(re.search(self._words["router_names"], call.text, re.IGNORECASE))

    def _returned(self, router: str, owner: str) -> None:
        if router and owner and router != owner and not any(each.child == router for each in self._mounts):
            self._mounts.append(Mount(owner, "", router, 0))

    def _function(self, part: Node, scope: Scope, name: str, given: str = "") -> str:
        """A function is a router of its own: it holds what it adds to its parameter, and what it returns."""
        self._decorated(part, scope)
        if part.receiver:
            name = f"{part.receiver.text}.{name}"
        own = given or self._define(name)
        inner = dict(scope)
        for position, (parameter, declared) in enumerate(part.named):
            if declared.kind != "parameter":
                continue
            declared = dict(declared.named).get("type", NOTHING)
            by_type = re.search(self._words["router_types"], declared.text)
            by_name = not declared.text and re.search(self._words["router_names"], parameter, re.IGNORECASE)
            inner[parameter] = own if by_type or by_name or (given and position == 0) else ""
        last = [self._value(each, inner, own) for each in part.items][-1:]
        if last and self._ecosystem == "rust":
            self._returned(last[0], own)
        if part.text and scope is not self._globals:
            scope[part.text] = own
        return own

    def _decorated(self, part: Node, scope: Scope) -> None:
        for call in part.decorators:
            if call.kind == "call" and call.receiver and call.receiver.kind == "name":
                effect = effect_of(call._replace(items=(*call.items[:1], part)), self._ecosystem, True)
                router = self._named(call.receiver.text, scope) or call.receiver.text
                if not effect.path or effect.path[0] in "/«":
                    self._routes += [
                        Route(router, method, effect.path, call.line) for method in effect.methods
                    ]

    def _call(self, call: Node, scope: Scope, owner: str, name: str) -> str:
        receiver = call.receiver or NOTHING
        if call.text == "Methods" and receiver.kind == "call" and len(receiver.items) == 2:
            # gorilla/mux names the methods after the route.
            self._value(receiver, scope, owner)
            if self._routes and self._routes[-1].line == receiver.line:
                methods = [each for item in call.items for each in methods_in(item)]
                self._routes[-1:] = [self._routes[-1]._replace(method=m) for m in methods or [ANY_METHOD]]
            return ""
        dotted = f"{receiver.text}.{call.text}" if receiver.kind == "name" else call.text
        if {dotted, call.text} & set(self._words["constructors"].get(self._ecosystem, ())):
            prefix = call.argument(
                0 if call.text in self._words["prefixed_constructors"] else None,
                *self._words["prefix_options"],
            )
            return self._define(name, path_of(prefix))
        router = "http" if dotted.startswith("http.Handle") else self._value(receiver, scope, owner, name)
        effect = effect_of(call, self._ecosystem) if router else Effect()
        if effect != Effect():
            return self._apply(effect, router, call.line, scope, owner, name)
        for argument in (*call.items, *(value for _, value in call.named)):
            handed = self._value(argument, scope, owner)
            if handed and argument.kind != "function" and not router:
                self._mounts.append(Mount(handed, "", dotted, call.line, by_call=True))
        return router if call.text in self._words["fluent"] else ""

    def _apply(self, effect: Effect, router: str, line: int, scope: Scope, owner: str, name: str) -> str:
        self._routes += [Route(router, method, effect.path, line) for method in effect.methods]
        if effect.sets_prefix:
            self._prefixes[router] = effect.path
        for child in effect.children:
            if mounted := self._child(child, scope, owner):
                self._mounts.append(Mount(router, effect.path, mounted, line, effect.overrides))
        if not effect.group:
            return router
        group = self._define("")
        self._mounts.append(Mount(router, effect.path, group, line))
        if effect.body.kind == "function":
            self._function(effect.body, scope, "", group)
        elif effect.body.kind == "name":
            self._mounts.append(Mount(group, "", effect.body.text, line, by_call=True))
        return group

    def _child(self, part: Node, scope: Scope, owner: str) -> str:
        if part.kind == "function":
            return self._function(part, scope, "", self._define("")) if self._takes_router(part) else ""
        if part.text in ("require", "import") and part.items:
            module = part.items[0].string
            self._imports[f"<{len(self._imports)}>"] = (module, "default")
            return f"<{len(self._imports) - 1}>"
        if part.kind == "call" and part.text == "StripPrefix" and part.items:
            return self._child(part.items[-1], scope, owner)
        if part.kind == "name":
            return scope.get(part.text) or self._named(part.text, scope) or part.text
        receiver = part.receiver.text + "." if part.receiver and part.receiver.kind == "name" else ""
        return self._value(part, scope, owner) or (receiver + part.text if part.kind == "call" else "")

    def _takes_router(self, function: Node) -> bool:
        """Tells a plug-in from a middleware, whose first parameter is the request."""
        return any(
            re.search(self._words["router_names"], name, re.IGNORECASE) for name, _ in function.named[:1]
        )
