"""The routes that Django REST framework makes of a view set or an API view, wherever it is mounted."""

from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.calls import METHODS, methods_in, methods_or_any, path_of
from driftcheck.inspectors.routes.model import ANY_METHOD, Mount, Route
from driftcheck.syntax.node import NOTHING, Node

_ITEM = "{pk}"


def view_classes(tree: Node) -> dict[str, list[Route | Mount]]:
    """By each class's name: its routes, and a mount for each base that it may inherit more from."""
    found: dict[str, list[Route | Mount]] = {}
    for node in tree.walk():
        if node.kind != "class":
            continue
        names = [node.text, *node.bases]
        actions = list(_actions(node))
        if any("ViewSet" in name for name in names):
            found[node.text] = [*actions, *_standard_routes(node, "view_set"), *_own_bases(node, "view_set")]
        elif any(name.endswith("APIView") for name in names):
            found[node.text] = list(_standard_routes(node, "api_view"))
        elif actions:
            found[node.text] = [*actions, *_own_bases(node, "view_set")]
    return found


def _own_bases(view: Node, sort: str) -> Iterator[Mount]:
    """A mount for each base that is not one of REST framework's."""
    known = vocabulary("routes")[sort]["bases"]
    for base in view.bases:
        if base.rpartition(".")[2] not in known:
            yield Mount(view.text, "", base, view.line, of_class=True)


def _standard_routes(view: Node, sort: str) -> Iterator[Route]:
    known = vocabulary("routes")[sort]
    lines: dict[str, int] = {}
    for base in view.bases:
        handlers = known["bases"].get(base.rpartition(".")[2])
        if handlers is None:
            # Any other base may answer to anything.
            yield Route(view.text, ANY_METHOD, "", view.line)
            yield Route(view.text, ANY_METHOD, _ITEM, view.line)
        lines |= dict.fromkeys(handlers or (), view.line)
    allowed: tuple[str, ...] = METHODS
    for member in view.items:
        if member.text in known["handlers"]:
            lines[member.text] = member.line
        elif member.kind == "assign" and member.text == "http_method_names":
            allowed = methods_in(member.items[0]) or METHODS
    for handler, line in lines.items():
        method, _, path = known["handlers"][handler].partition(" ")
        if method in allowed:
            yield Route(view.text, method, path, line)


def _actions(view: Node) -> Iterator[Route]:
    paths: dict[str, str] = {}
    for function in view.items:
        for decorator in function.decorators:
            if decorator.kind == "call" and decorator.text == "action":
                paths[function.text] = _action_path(decorator, function)
                listed = decorator.argument(0, "methods")
                methods = methods_or_any(listed)
                if listed == NOTHING:
                    methods = ("GET",)
                for method in methods:
                    yield Route(view.text, method, paths[function.text], decorator.line)
            # `@password.mapping.delete` gives the action `password` one more method.
            action, is_mapping, verb = decorator.text.partition(".mapping.")
            if is_mapping and action in paths:
                yield Route(view.text, verb.upper(), paths[action], decorator.line)


def _action_path(action: Node, function: Node) -> str:
    path = path_of(action.argument(2, "url_path")) or function.text
    if action.argument(1, "detail").text == "True":
        return f"{_ITEM}/{path}"
    return path
