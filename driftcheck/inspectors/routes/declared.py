"""Routes that no call on a router makes: controllers, Django's lists, and routes named by their file."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.calls import METHODS, methods_in, path_of
from driftcheck.inspectors.routes.model import ANY_METHOD, Mount, Route
from driftcheck.syntax.node import NOTHING, Node

URL_PATTERNS = "urlpatterns"


def controller_routes(tree: Node, ecosystem: str) -> Iterator[Route]:
    """NestJS and Spring decorate a class and its methods; Actix and Rocket decorate functions."""
    if ecosystem == "rust":
        for function in (part for part in tree.walk() if part.kind == "function"):
            yield from _decorated_routes(function, function.text, "")
        return
    words = vocabulary("routes")
    for part in tree.walk():
        if part.kind == "class" and any(each.text in words["controllers"] for each in part.decorators):
            given = [
                _decorator_paths(each)[0]
                for each in part.decorators
                if each.text in words["controller_prefixes"]
            ]
            for method in part.items:
                yield from _decorated_routes(method, "controllers", given[-1] if given else "")


def _decorated_routes(function: Node, router: str, prefix: str) -> Iterator[Route]:
    for call in function.decorators:
        verb = call.text.upper().removesuffix("MAPPING")
        if verb in (*METHODS, "ALL", "REQUEST"):
            methods = (
                (verb,) if verb in METHODS else methods_in(call.argument(None, "method")) or (ANY_METHOD,)
            )
            paths = _decorator_paths(call)
            yield from (
                Route(router, each, f"{prefix}/{path}", call.line) for each in methods for path in paths
            )


def _decorator_paths(call: Node) -> list[str]:
    given = call.argument(0, "path", "value")
    if given.kind == "object":
        return [""]
    return [path_of(each) for each in (given.items if given.kind == "group" and given.items else (given,))]


def served_path(path: str) -> str | None:
    """The URL of a file in a folder that a framework serves by name."""
    for pattern in vocabulary("routes")["files"]:
        if found := re.search(pattern, path):
            return "/" + re.sub(r"\([^/]*\)(/|$)|(?<![^/])index$", "", found[1] or "")
    return None


def file_routes(path: str, tree: Node) -> Iterator[Route]:
    url = served_path(path)
    if url is None:
        return
    lines = {part.text: part.line for part in tree.walk() if part.kind in ("function", "assign")}
    passed_on = {name for part in tree.walk() if part.kind == "import" for name, _ in part.named}
    names = {word: line for text, line in lines.items() for word in re.findall(r"\w+", text)}
    methods = [method for method in METHODS if method in names or method in passed_on]
    url, _, suffix = url.rpartition(".") if url.rpartition(".")[2].upper() in METHODS else (url, "", "")
    for method in methods or [suffix.upper() or ANY_METHOD]:
        yield Route("files", method, url, names.get(method, 1))


def url_patterns(tree: Node) -> Iterator[Route | Mount]:
    """Django's `path` and `include`, REST framework's routers, and Starlette's lists."""
    for part in tree.walk():
        if part.kind == "assign" and part.items[0].kind in ("group", "join", "call"):
            yield from _listed(part.items[0], part.text, "")
        elif part.text in ("append", "extend", "insert") and part.receiver and part.items:
            yield from _listed(part.items[-1], part.receiver.text, "")
        elif part.text == "register" and part.receiver and "router" in part.receiver.text.lower():
            prefix = part.argument(0, "prefix")
            yield from [Route(part.receiver.text, ANY_METHOD, prefix.text, part.line)] * (
                prefix.kind == "string"
            )


def _listed(part: Node, router: str, prefix: str) -> Iterator[Route | Mount]:
    if part.kind == "name" and (router == URL_PATTERNS or prefix):
        yield Mount(router, prefix, part.text.removesuffix(".urls"), part.line)
    elif part.kind in ("group", "join") or part.text.endswith("_patterns"):
        yield from (found for item in part.items for found in _listed(item, router, prefix))
    elif part.kind == "call" and part.text in vocabulary("routes")["listed"]:
        yield from _entry(part, router, prefix)
    elif part.kind == "call" and part.argument(None, "routes") != NOTHING:
        yield from _listed(part.argument(None, "routes"), router, prefix)


def _entry(call: Node, router: str, prefix: str) -> Iterator[Route | Mount]:
    target = call.argument(1, "routes", "view", "endpoint")
    if target.kind in ("nothing", "string") or call.argument(0).kind not in ("string", "join"):
        return
    path = f"{prefix}/{path_of(call.items[0]).lstrip('^').rstrip('$')}"
    if target.text == "include":
        included = target.argument(0)
        # `include((patterns, "app"))` also gives a namespace.
        is_pair = included.kind == "group" and len(included.items) == 2 and included.items[1].string
        target = included.items[0] if is_pair else included
        if target.string:
            yield Mount(router, path, f"{target.string}:{URL_PATTERNS}", call.line)
            return
    elif call.text != "Mount":
        methods = methods_in(call.argument(None, "methods")) or (ANY_METHOD,)
        yield from (Route(router, method, path, call.line) for method in methods)
        return
    yield from _listed(target, router, path)
