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


def path_of(part: Node) -> str:
    if part.kind in ("string", "nothing") or part.text == "None":
        return part.string
    if part.kind == "join":
        return "".join(map(path_of, part.items))
    return HOLE.format(part.text if part.kind == "name" else "")


def methods_in(part: Node) -> tuple[str, ...]:
    """The methods named anywhere in the part: `["GET"]`, `http.MethodGet`, `get(list).post(add)`."""
    words = (each.text.rpartition(".")[2].upper().removeprefix("METHOD") for each in _outside_functions(part))
    return tuple(dict.fromkeys(word for word in words if word in METHODS))


def _outside_functions(part: Node) -> list[Node]:
    if part.kind == "call":
        return part.chain()
    return (
        [part] if part.kind != "group" else [each for item in part.items for each in _outside_functions(item)]
    )


def effect_of(call: Node, ecosystem: str, decorating: bool = False) -> Effect:
    role = vocabulary("routes")["calls"].get(ecosystem, {}).get(call.text)
    method = call.text.upper()
    if not role and (method in METHODS or method in ("ALL", "ANY")):
        return _verb(call, method if method in METHODS else ANY_METHOD, ecosystem, decorating)
    return _ROLES[role](call) if role else Effect()


def _verb(call: Node, method: str, ecosystem: str, decorating: bool) -> Effect:
    if decorating:
        given = call.argument(0, "path", "rule")
        return Effect(path_of(given), (method,)) if given.kind != "function" else Effect()
    first, last = call.argument(0), call.argument(len(call.items) - 1) if call.items else NOTHING
    if first.kind not in ("string", "join") and _is_route_chain(call):
        return Effect("", (method,))
    # With no handler it reads a setting, or it is a client's request.
    if ecosystem == "python" or len(call.items) < 2 or last.kind in ("string", "join"):
        return Effect()
    if (
        last.kind == "object"
        and last.named
        and not any(key in ("handler", "schema", "body") for key, _ in last.named)
    ):
        return Effect()
    path = path_of(first)
    return Effect(path, (method,)) if path[:1] in "/«*:" or ecosystem == "go" else Effect()


def _is_route_chain(call: Node) -> bool:
    return any(each.text == "route" and len(each.items) == 1 for each in call.chain())


def _with_methods(call: Node) -> Effect:
    """Flask and its kin: `route("/x", methods=[…])`, GET unless it says otherwise."""
    given = call.argument(None, "methods", "method")
    unknown = given != NOTHING or any(each.text == "as_view" for each in call.walk())
    methods = methods_in(given) or ((ANY_METHOD,) if unknown else ("GET",))
    return Effect(path_of(call.argument(0, "path", "rule")), methods)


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
    """The router first, and the prefix as an option."""
    prefix = call.argument(None, *vocabulary("routes")["prefix_options"])
    overrides = call.text == "register_blueprint" and prefix != NOTHING
    return Effect(path_of(prefix), children=(call.argument(0, "router"),), overrides=overrides)


def _mount(call: Node) -> Effect:
    """The prefix first, if there is one, and then routers among middleware."""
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
    return (
        _group(call) if len(call.items) == 1 else Effect(path_of(call.argument(0)), children=call.items[1:])
    )


def _rust_route(call: Node) -> Effect:
    if len(call.items) == 1:
        return Effect("", methods_in(call.items[0]) or (ANY_METHOD,))
    return Effect(path_of(call.argument(0)), methods_in(call.argument(1)) or (ANY_METHOD,))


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
