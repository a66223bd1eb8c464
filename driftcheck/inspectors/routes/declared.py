"""Routes that no call on a router makes: controllers, Django's lists, and routes named by their file."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.calls import METHODS, methods_or_any, path_of
from driftcheck.inspectors.routes.inputs import annotated_inputs
from driftcheck.inspectors.routes.model import ANY_METHOD, Mount, Route
from driftcheck.syntax.node import NOTHING, Node

_URL_PATTERNS = "urlpatterns"


def controller_routes(tree: Node, ecosystem: str) -> Iterator[Route]:
    """NestJS and Spring decorate a class and its methods; Actix and Rocket decorate functions."""
    for node in tree.walk():
        if node.kind == "function" and ecosystem == "rust":
            yield from _decorated_routes(node, node.text, "")
        elif node.kind == "class" and _is_controller(node):
            prefix = _controller_prefix(node)
            for method in node.items:
                yield from _decorated_routes(method, "controllers", prefix)


def _is_controller(node: Node) -> bool:
    return any(decorator.text in vocabulary("routes")["controllers"] for decorator in node.decorators)


def _controller_prefix(controller: Node) -> str:
    for decorator in reversed(controller.decorators):
        if decorator.text in vocabulary("routes")["controller_prefixes"]:
            return _decorator_paths(decorator)[0]
    return ""


def _decorated_routes(function: Node, router: str, prefix: str) -> Iterator[Route]:
    for decorator in function.decorators:
        verb = decorator.text.upper().removesuffix("MAPPING")
        if verb in METHODS:
            methods: tuple[str, ...] = (verb,)
        elif verb in ("ALL", "REQUEST"):
            methods = methods_or_any(decorator.argument(None, "method"))
        else:
            continue
        for method in methods:
            for path in _decorator_paths(decorator):
                yield Route(router, method, f"{prefix}/{path}", decorator.line, annotated_inputs(function))


def _decorator_paths(decorator: Node) -> list[str]:
    given = decorator.argument(0, "path", "value")
    if given.kind == "object":
        return [""]
    if given.kind == "group" and given.items:
        return [path_of(item) for item in given.items]
    return [path_of(given)]


def file_routes(path: str, tree: Node) -> Iterator[Route]:
    """The routes of a file in a folder that a framework serves by name."""
    url = _served_url(path)
    if url is None:
        return
    lines = _lines_of_names(tree)
    methods = [method for method in METHODS if method in lines]
    stem, _, suffix = url.rpartition(".")
    if suffix.upper() in METHODS:
        url = stem
        methods = methods or [suffix.upper()]
    for method in methods or [ANY_METHOD]:
        yield Route("files", method, url, lines.get(method, 1))


def _served_url(path: str) -> str | None:
    for pattern in vocabulary("routes")["files"]:
        if found := re.search(pattern, path):
            return "/" + re.sub(r"\([^/]*\)(/|$)|(?<![^/])index$", "", found[1] or "")
    return None


def _lines_of_names(tree: Node) -> dict[str, int]:
    """Where the file defines each name. One that it only passes on is put on the first line."""
    lines: dict[str, int] = {}
    for node in tree.walk():
        if node.kind in ("function", "assign"):
            lines |= dict.fromkeys(re.findall(r"\w+", node.text), node.line)
        elif node.kind == "import":
            for name, _ in node.named:
                lines.setdefault(name, 1)
    return lines


def url_patterns(tree: Node) -> Iterator[Route | Mount]:
    """Django's `path` and `include`, REST framework's routers, and Starlette's lists."""
    for node in tree.walk():
        if node.kind == "assign" and node.items[0].kind in ("group", "join", "call"):
            yield from _listed(node.items[0], node.text, "")
        elif node.kind == "call" and node.receiver:
            yield from _added(node, node.receiver.text)


def _added(call: Node, router: str) -> Iterator[Route | Mount]:
    if call.text in ("append", "extend", "insert") and call.items:
        yield from _listed(call.items[-1], router, "")
    elif call.text == "register" and "router" in router.lower():
        prefix = call.argument(0, "prefix")
        if prefix.kind == "string":
            yield Route(router, ANY_METHOD, prefix.text, call.line)
            yield Mount(router, prefix.text, call.argument(1, "viewset").text, call.line, of_class=True)


def _listed(node: Node, router: str, prefix: str) -> Iterator[Route | Mount]:
    if node.kind == "name":
        if router == _URL_PATTERNS or prefix:
            yield Mount(router, prefix, node.text.removesuffix(".urls"), node.line)
    elif node.kind in ("group", "join") or node.text.endswith("_patterns"):
        for item in node.items:
            yield from _listed(item, router, prefix)
    elif node.kind == "call" and node.text in vocabulary("routes")["listed"]:
        yield from _entry(node, router, prefix)
    elif node.kind == "call" and (routes := node.argument(None, "routes")) != NOTHING:
        yield from _listed(routes, router, prefix)


def _entry(call: Node, router: str, prefix: str) -> Iterator[Route | Mount]:
    target = call.argument(1, "routes", "view", "endpoint")
    if target.kind in ("nothing", "string") or call.argument(0).kind not in ("string", "join"):
        return
    path = f"{prefix}/{path_of(call.items[0]).lstrip('^').rstrip('$')}"
    if target.text == "include":
        included = _without_namespace(target.argument(0))
        if included.string:
            yield Mount(router, path, f"{included.string}:{_URL_PATTERNS}", call.line)
        else:
            yield from _listed(included, router, path)
    elif call.text == "Mount":
        yield from _listed(target, router, path)
    else:
        for method in methods_or_any(call.argument(None, "methods")):
            yield Route(router, method, path, call.line)
        if target.text == "as_view" and target.receiver and not target.items:
            yield Mount(router, path, target.receiver.text, call.line, of_class=True)


def _without_namespace(included: Node) -> Node:
    """`include((patterns, "app"))` also gives a namespace."""
    if included.kind == "group" and len(included.items) == 2 and included.items[1].string:
        return included.items[0]
    return included
