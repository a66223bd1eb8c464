"""What a handler's signature demands of a request, in FastAPI, Django Ninja, Spring and NestJS."""

import re

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.model import Input
from driftcheck.syntax.node import NOTHING, Node


def parameters_of(function: Node) -> list[Node]:
    return [node for _, node in function.named if node.kind == "parameter"]


def python_inputs(function: Node) -> tuple[Input, ...] | None:
    """None if another decorator than a route's may supply arguments."""
    for decorator in function.decorators:
        if not decorator.argument(0, "path").string.startswith("/") and decorator.argument(0).text:
            return None
        if decorator.kind != "call" or not decorator.receiver:
            return None
    return tuple(map(_python_input, parameters_of(function)))


def annotated_inputs(function: Node) -> tuple[Input, ...]:
    return tuple(map(_annotated_input, parameters_of(function)))


def _python_input(parameter: Node) -> Input:
    known = vocabulary("routes")["inputs"]
    declared = parameter.argument(None, "type")
    default = parameter.argument(0)
    marker = NOTHING
    if "index" in declared.modifiers and declared.items[0].text.endswith("Annotated"):
        declared, *extras = declared.items[1:] or (NOTHING,)
        marker = next((extra for extra in extras if extra.kind == "call"), NOTHING)
    if default.kind == "call" and default.text in known["python"]:
        marker = default
        default = marker.argument(0, "default", "default_factory")
    required = default.kind == "nothing" or (default.kind == "group" and _is_ellipsis(default))
    if marker.text in known["python"] and _is_plain(declared):
        name = marker.argument(None, "alias").string or parameter.text
        is_defaulted = marker.argument(None, "default_factory") != NOTHING
        return Input(name, known["python"][marker.text], required and not is_defaulted, parameter.line)
    if marker == NOTHING and default.kind != "call" and _is_plain(declared):
        return Input(parameter.text, "query", required, parameter.line, may_be_in_path=True)
    return Input(parameter.text, "", False, parameter.line)


def _is_ellipsis(node: Node) -> bool:
    """The tree has no node of its own for `...`, and an empty list is the only other empty group."""
    return not node.items and node.span[1] - node.span[0] == len("...")


def _is_plain(declared: Node) -> bool:
    """Whether the type is surely a value's, and not a model's or an alias for a dependency."""
    names = [node.text.rpartition(".")[2] for node in declared.walk() if node.kind == "name"]
    if "Literal" in names:
        return True
    return bool(names) and set(names).issubset(vocabulary("routes")["inputs"]["plain_types"])


def _annotated_input(parameter: Node) -> Input:
    known = vocabulary("routes")["inputs"]
    for annotation in parameter.decorators:
        name = annotation.argument(0, "name", "value")
        if annotation.text in known["spring"] and name.kind in ("string", "nothing"):
            place = known["spring"][annotation.text]
            return Input(
                name.string or parameter.text, place, _spring_requires(parameter, annotation), parameter.line
            )
        if annotation.text == "Query" and name.string:
            return Input(name.string, "query", _nest_requires(annotation), parameter.line)
    return Input(parameter.text, "", False, parameter.line)


def _spring_requires(parameter: Node, annotation: Node) -> bool:
    if annotation.argument(None, "required").text not in ("", "true"):
        return False
    if annotation.argument(None, "defaultValue") != NOTHING:
        return False
    if any(other.text == "Nullable" for other in parameter.decorators):
        return False
    return not re.search(r"Optional|Map\b|HttpHeaders", parameter.argument(None, "type").text)


def _nest_requires(annotation: Node) -> bool:
    """NestJS lets any value be missing, but a parsing pipe then refuses it, unless it is given options."""
    pipes = annotation.items[1:]
    return bool(pipes) and pipes[0].kind == "name" and pipes[0].text.startswith("Parse")
