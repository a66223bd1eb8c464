"""Follows routers through the variables, functions and calls of a file."""

import re
from typing import Any, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.calls import Effect, effect_of, methods_in, path_of
from driftcheck.inspectors.routes.inputs import python_inputs, response_model
from driftcheck.inspectors.routes.model import ANY_METHOD, Mount, Route, RouteFile
from driftcheck.syntax.node import NOTHING, Node
from driftcheck.syntax.scopes import spelled_name


class _Scope(NamedTuple):
    routers: dict[str, str]  # each variable's router; empty for a variable that is known to hold none
    function: str = ""  # the router that stands for the function around the code


class RouterFollower:
    def __init__(self, ecosystem: str) -> None:
        self._ecosystem = ecosystem
        self._words: Any = vocabulary("routes")
        self._routes: list[Route] = []
        self._mounts: list[Mount] = []
        self._prefixes: dict[str, str] = {}
        self._imports: dict[str, tuple[str, str]] = {}
        self._constants: dict[str, str] = {}
        self._globals: dict[str, str] = {}

    def read(self, tree: Node) -> RouteFile:
        self._router_of(tree, _Scope(self._globals))
        aliases = {name: router for name, router in self._globals.items() if router not in ("", name)}
        return RouteFile(
            tuple(self._routes), tuple(self._mounts), self._prefixes, aliases, self._imports, self._constants
        )

    def _define(self, name: str, prefix: str = "") -> str:
        """Record a new router, and give its name. Primes are added to a name that is taken or empty."""
        while name in self._prefixes or not name:
            name += "'"
        self._prefixes[name] = prefix
        return name

    def _is_router_name(self, name: str) -> bool:
        return bool(re.search(self._words["router_names"], name, re.IGNORECASE))

    def _router_of(self, node: Node, scope: _Scope, variable: str = "") -> str:
        """Read the node, and give its router if it is one. A new router is named after `variable`."""
        if node.kind == "name":
            return self._named(node.text, scope)
        if node.kind == "call":
            return self._call(node, scope, variable)
        if node.kind == "function":
            return self._function(node, scope, variable or node.text)
        if node.kind == "assign":
            self._assign(node, scope)
        elif node.kind == "import":
            for local, imported in node.named:
                self._imports[local] = (node.text, imported.text)
        elif node.kind == "return":
            self._returned(self._router_of(node.items[0], scope), scope.function)
        else:
            for inner in node.inner():
                self._router_of(inner, scope)
        return ""

    def _named(self, name: str, scope: _Scope) -> str:
        """The router that a variable or a field holds, if any."""
        if name in scope.routers:
            return scope.routers[name]
        owner, _, last = name.rpartition(".")
        is_field = bool(owner) and name.partition(".")[0] not in self._imports
        if is_field and f".{last}" in self._globals:
            return self._globals[f".{last}"]
        if self._is_router_name(last):
            return name
        return ""

    def _assign(self, node: Node, scope: _Scope) -> None:
        target = re.sub(r"^(module\.)?exports\.", "", node.text).replace("module.exports", "default")
        value = node.items[0]
        if value.kind in ("string", "join"):
            self._constants[target] = path_of(value)
        elif value.text == "require" and value.items:
            self._imports[target] = (value.items[0].string, "default")
        elif value.kind == "object" and target == "default":
            exported = {key: self._router_of(entry, scope, key) for key, entry in value.named}
            scope.routers.update(exported)
        else:
            self._assign_router(target, value, scope)

    def _assign_router(self, target: str, value: Node, scope: _Scope) -> None:
        variable = target
        if scope.function:
            variable = f"{scope.function}/{target}"
        router = self._router_of(value, scope, variable)
        if not router and target == "default" and value.kind in ("name", "call"):
            # What a file exports may be wrapped: `export default plugin(routes)`.
            router = value.text
            if value.items:
                router = value.items[0].text
        is_from_factory = value.kind == "call" and self._is_router_name(value.text)
        if router or not is_from_factory:
            scope.routers[target] = router
        # A field is shared by the methods of its class.
        if router and "." in target:
            self._globals["." + target.rpartition(".")[2]] = router

    def _returned(self, router: str, function: str) -> None:
        """Mount a router that a function returns below that function, unless it is mounted already."""
        if not function or router in ("", function):
            return
        if all(mount.child != router for mount in self._mounts):
            self._mounts.append(Mount(function, "", router, 0))

    def _function(self, node: Node, scope: _Scope, name: str, given: str = "") -> str:
        """A function is a router of its own: it holds what it adds to its parameter, and what it returns.

        `given` is the router that the function is known to be called with.
        """
        for decorator in node.decorators:
            self._decorator(decorator, node, scope)
        if node.receiver:
            name = f"{node.receiver.text}.{name}"
        own = given or self._define(name)
        inner = _Scope(dict(scope.routers), own)
        for position, parameter in enumerate(node.parameters):
            inner.routers[parameter.text] = ""
            if (given and position == 0) or self._is_router_parameter(parameter):
                inner.routers[parameter.text] = own
        last = ""
        for statement in node.items:
            last = self._router_of(statement, inner)
        if self._ecosystem == "rust":
            self._returned(last, own)
        if node.text and scope.routers is not self._globals:
            scope.routers[node.text] = own
        return own

    def _is_router_parameter(self, parameter: Node) -> bool:
        declared = dict(parameter.named).get("type", NOTHING)
        if declared.text:
            return bool(re.search(self._words["router_types"], declared.text))
        return self._is_router_name(parameter.text)

    def _decorator(self, call: Node, function: Node, scope: _Scope) -> None:
        receiver = call.receiver or NOTHING
        if call.kind != "call" or receiver.kind != "name":
            return
        effect = effect_of(call._replace(items=(*call.items[:1], function)), self._ecosystem, decorating=True)
        if effect.path and effect.path[0] not in "/«":
            return
        route = Route(self._named(receiver.text, scope) or receiver.text, "", effect.path, call.line)
        packages = {module.partition(".")[0] for module, _ in self._imports.values()}
        if not packages.isdisjoint(self._words["inputs"]["packages"]):
            route = route._replace(inputs=python_inputs(function), response=response_model(call, function))
        self._routes += [route._replace(method=method) for method in effect.methods]

    def _call(self, call: Node, scope: _Scope, variable: str) -> str:
        receiver = call.receiver or NOTHING
        if call.text == "Methods" and receiver.kind == "call" and len(receiver.items) == 2:
            self._route_with_methods(receiver, call, scope)
            return ""
        callee = spelled_name(call) or call.text
        if not {callee, call.text}.isdisjoint(self._words["constructors"].get(self._ecosystem, ())):
            return self._define(variable, path_of(self._constructor_prefix(call)))
        router = self._router_of(receiver, scope, variable)
        if callee.startswith("http.Handle"):  # Go's default router
            router = "http"
        if router and (effect := effect_of(call, self._ecosystem)) != Effect():
            return self._apply(effect, router, call.line, scope)
        for argument in (*call.items, *dict(call.named).values()):
            handed = self._router_of(argument, scope)
            # A function that is handed a router may add routes to it.
            if handed and argument.kind != "function" and not router:
                self._mounts.append(Mount(handed, "", callee, call.line))
        if call.text in self._words["fluent"]:
            return router
        return ""

    def _constructor_prefix(self, call: Node) -> Node:
        if call.text in self._words["prefixed_constructors"]:
            return call.argument(0, *self._words["prefix_options"])
        return call.argument(None, *self._words["prefix_options"])

    def _route_with_methods(self, adding: Node, naming: Node, scope: _Scope) -> None:
        """gorilla/mux names the methods after the route."""
        self._router_of(adding, scope)
        if not self._routes or self._routes[-1].line != adding.line:
            return
        methods: list[str] = []
        for argument in naming.items:
            methods += methods_in(argument)
        route = self._routes.pop()
        for method in methods or [ANY_METHOD]:
            self._routes.append(route._replace(method=method))

    def _apply(self, effect: Effect, router: str, line: int, scope: _Scope) -> str:
        self._routes += [Route(router, method, effect.path, line) for method in effect.methods]
        if effect.sets_prefix:
            self._prefixes[router] = effect.path
        for child in effect.children:
            if mounted := self._child(child, scope):
                self._mounts.append(Mount(router, effect.path, mounted, line, effect.overrides))
        if not effect.group:
            return router
        group = self._define("")
        self._mounts.append(Mount(router, effect.path, group, line))
        if effect.body.kind == "function":
            self._function(effect.body, scope, "", group)
        elif effect.body.kind == "name":
            self._mounts.append(Mount(group, "", effect.body.text, line))
        return group

    def _child(self, node: Node, scope: _Scope) -> str:
        """The name of the router that an argument mounts, which may be another file's."""
        if node.kind == "function":
            # A plug-in takes a router first, and a middleware the request.
            if node.parameters and self._is_router_name(node.parameters[0].text):
                return self._function(node, scope, "", self._define(""))
            return ""
        if node.text in ("require", "import") and node.items:
            local = f"<{len(self._imports)}>"
            self._imports[local] = (node.items[0].string, "default")
            return local
        if node.kind == "call" and node.text == "StripPrefix" and node.items:
            return self._child(node.items[-1], scope)
        if node.kind == "name":
            return self._named(node.text, scope) or node.text
        router = self._router_of(node, scope)
        if router or node.kind != "call":
            return router
        return spelled_name(node) or node.text
