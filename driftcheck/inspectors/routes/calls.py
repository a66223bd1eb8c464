"""What a call on a router does: add routes, mount another router, or open a group."""

from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.model import ANY_METHOD, HOLE
from driftcheck.syntax.node import NOTHING, Node

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")


class Effect(NamedTuple):
    path: str = ""
    methods: tuple[str, ...] = ()  # it adds a route for each
    children: tuple[Node, ...] = ()  # it mounts these
    overrides: bool = False
    group: bool = False  # it makes a router below the path, and hands it to `body`
    body: Node = NOTHING
    sets_prefix: bool = False


def path_of(node: Node) -> str:
    """The path that an expression spells, with a hole for each part that is not a string."""
    if node.kind in ("string", "nothing") or node.text == "None":
        return node.string
    if node.kind == "join":
        return "".join(map(path_of, node.items))
    if node.kind == "name":
        return HOLE.format(node.text)
    return HOLE.format("")


def methods_in(node: Node) -> tuple[str, ...]:
    """The methods named anywhere in the node: `["GET"]`, `http.MethodGet`, `get(list).post(add)`."""
    methods = []
    for part in _outside_functions(node):
        word = part.text.rpartition(".")[2].upper().removeprefix("METHOD")
        if word in METHODS and word not in methods:
            methods.append(word)
    return tuple(methods)


def methods_or_any(node: Node) -> tuple[str, ...]:
    return methods_in(node) or (ANY_METHOD,)


def _outside_functions(node: Node) -> list[Node]:
    if node.kind == "call":
        return node.chain()
    if node.kind != "group":
        return [node]
    parts = []
    for item in node.items:
        parts += _outside_functions(item)
    return parts


def effect_of(call: Node, ecosystem: str, decorating: bool = False) -> Effect:
    if role := vocabulary("routes")["calls"].get(ecosystem, {}).get(call.text):
        return _ROLES[role](call)
    method = call.text.upper()
    if method in ("ALL", "ANY"):
        method = ANY_METHOD
    elif method not in METHODS:
        return Effect()
    if decorating:
        return _decorating_verb(call, method)
    return _verb(call, method, ecosystem)


def _decorating_verb(call: Node, method: str) -> Effect:
    given = call.argument(0, "path", "rule")
    if given.kind == "function":
        return Effect()
    return Effect(path_of(given), (method,))


def _verb(call: Node, method: str, ecosystem: str) -> Effect:
    """A call that is named after a method, such as `app.get(path, handler)`."""
    first = call.argument(0)
    if first.kind not in ("string", "join") and _is_route_chain(call):
        return Effect("", (method,))
    # With no handler it reads a setting, or it is a client's request.
    if ecosystem == "python" or len(call.items) < 2 or not _may_be_handler(call.items[-1]):
        return Effect()
    path = path_of(first)
    if not path or path.startswith(("/", "«", "*", ":")) or ecosystem == "go":
        return Effect(path, (method,))
    return Effect()


def _may_be_handler(node: Node) -> bool:
    if node.kind == "object" and node.named:
        return any(key in ("handler", "schema", "body") for key, _ in node.named)
    return node.kind not in ("string", "join")


def _is_route_chain(call: Node) -> bool:
    return any(link.text == "route" and len(link.items) == 1 for link in call.chain())


def _with_methods(call: Node) -> Effect:
    """Flask and its kin: `route("/x", methods=[…])`, GET unless it says otherwise."""
    given = call.argument(None, "methods", "method")
    path = path_of(call.argument(0, "path", "rule"))
    if given != NOTHING or any(node.text == "as_view" for node in call.walk()):
        return Effect(path, methods_or_any(given))
    return Effect(path, ("GET",))


def _socket(call: Node) -> Effect:
    return Effect(path_of(call.argument(0, "path")), ("WEBSOCKET",))


def _resource(call: Node) -> Effect:
    return Effect(path_of(call.argument(1)), (ANY_METHOD,))


def _named_verb(call: Node) -> Effect:
    return Effect(path_of(call.argument(0)), (call.text.removeprefix("add_").upper(),))


def _handle(call: Node) -> Effect:
    """Go: `Handle("GET /x", h)`, `Handle("GET", "/x", h)`, or a router below a stripped prefix."""
    if len(call.items) > 2 and (methods := methods_in(call.items[0])):
        return Effect(path_of(call.items[1]), methods)
    handler = call.argument(1)
    if handler.text == "StripPrefix":
        return Effect(path_of(handler.argument(0)), children=(handler,))
    if handler == NOTHING or call.text == "Add":
        return Effect()
    method, _, path = path_of(call.items[0]).rpartition(" ")
    return Effect(path, (method.strip() or ANY_METHOD,))


def _include(call: Node) -> Effect:
    """A mount that takes the router first, and the prefix as an option."""
    prefix = call.argument(None, *vocabulary("routes")["prefix_options"])
    overrides = call.text == "register_blueprint" and prefix != NOTHING
    return Effect(path_of(prefix), children=(call.argument(0, "router"),), overrides=overrides)


def _mount(call: Node) -> Effect:
    """A mount that takes the prefix first, if there is one, and then routers and middleware."""
    first = call.argument(0)
    is_constant = first.kind == "name" and len(call.items) > 1 and _names_a_path(first.text)
    if first.kind in ("string", "join") or is_constant:
        return Effect(path_of(first), children=call.items[1:])
    return Effect(children=call.items)


def _names_a_path(name: str) -> bool:
    return name.isupper() or name.lower().endswith(("prefix", "path", "base", "url", "root"))


def _group(call: Node) -> Effect:
    first = call.argument(0)
    if first.kind == "function":
        return Effect(group=True, body=first)
    # Gin's further arguments are middleware, which take a context and add no routes.
    return Effect(path_of(first), group=True, body=call.argument(1))


def _script_route(call: Node) -> Effect:
    """`route` is a route in Fastify and hapi, a mount in Hono, and opens a chain in Express."""
    if call.argument(0).kind == "object":
        return Effect(path_of(call.argument(None, "url", "path")), methods_in(call.argument(None, "method")))
    if len(call.items) == 1:
        return _group(call)
    return Effect(path_of(call.argument(0)), children=call.items[1:])


def _rust_route(call: Node) -> Effect:
    if len(call.items) == 1:
        return Effect("", methods_or_any(call.items[0]))
    return Effect(path_of(call.argument(0)), methods_or_any(call.argument(1)))


def _prefix(call: Node) -> Effect:
    return Effect(path_of(call.argument(0)), sets_prefix=True)


_ROLES = {
    "with_methods": _with_methods,
    "socket": _socket,
    "resource": _resource,
    "named_verb": _named_verb,
    "handle": _handle,
    "include": _include,
    "mount": _mount,
    "group": _group,
    "script_route": _script_route,
    "rust_route": _rust_route,
    "prefix": _prefix,
}
