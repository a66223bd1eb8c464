"""What a handler takes from a request and answers with, in FastAPI, Django Ninja, Spring and NestJS."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.routes.model import BodyModel, Input
from driftcheck.syntax.node import NOTHING, Node


def python_inputs(function: Node) -> tuple[Input, ...] | None:
    """What a handler's parameters take. None if some other decorator may supply arguments."""
    for decorator in function.decorators:
        if not decorator.argument(0, "path").string.startswith("/") and decorator.argument(0).text:
            return None
        if decorator.kind != "call" or not decorator.receiver:
            return None
    return tuple(map(_python_input, function.parameters))


def response_model(decorator: Node, function: Node) -> str:
    """The class whose fields a FastAPI route answers with, alone or in a list."""
    if any(key.startswith("response_model_") for key, _ in decorator.named):
        return ""
    declared = decorator.argument(None, "response_model", "response")
    if declared == NOTHING:
        declared = dict(function.named).get("return", NOTHING)
    if "index" in declared.modifiers and declared.items[0].text in ("list", "List", "Sequence"):
        declared = declared.items[-1]
    if declared.kind != "name":
        return ""
    return declared.text


def body_models(tree: Node) -> Iterator[tuple[str, BodyModel]]:
    """Every top-level class that has a base, since any of them may turn out to be a model."""
    signs = vocabulary("routes")["inputs"]["reshaping"]
    for node in tree.items:
        if node.kind != "class" or not node.bases:
            continue
        words = set()
        for part in node.walk():
            words.update([part.text, *dict(part.named)])
        fields = tuple(filter(None, map(_model_field, node.items)))
        yield node.text, BodyModel(node.bases, fields, not words.isdisjoint(signs))


def _model_field(member: Node) -> Input | None:
    if any(decorator.text == "computed_field" for decorator in member.decorators):
        return Input(member.text, "body", False, member.line)
    declared = member.argument(None, "type")
    if member.kind != "assign" or declared == NOTHING or member.text.startswith(("_", "model_config")):
        return None
    words = {part.text.rpartition(".")[2] for part in declared.walk()}
    default = member.items[0]
    if "ClassVar" in words or default.text == "Relationship":
        return None
    options = [part for part in (default, *declared.walk()) if part.kind == "call" and part.text == "Field"]
    name = member.text
    if default in options:
        default = NOTHING
    for option in options:
        name = option.argument(None, "alias").string or name
        if default == NOTHING:
            default = option.argument(0, "default", "default_factory")
    # Pydantic 1 takes whatever may be None for optional.
    may_be_missing = not words.isdisjoint(("None", "Optional", "Any"))
    return Input(name, "body", _is_no_default(default) and not may_be_missing, member.line)


def annotated_inputs(function: Node) -> tuple[Input, ...]:
    return tuple(map(_annotated_input, function.parameters))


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
    required = _is_no_default(default)
    if marker.text in known["python"] and _is_plain(declared):
        name = marker.argument(None, "alias").string or parameter.text
        is_defaulted = marker.argument(None, "default_factory") != NOTHING
        return Input(name, known["python"][marker.text], required and not is_defaulted, parameter.line)
    if marker == NOTHING and default.kind != "call" and _is_plain(declared):
        return Input(parameter.text, "query", required, parameter.line, may_be_in_path=True)
    if marker.text in ("", "Body") and default.kind != "call" and declared.kind == "name":
        return Input(parameter.text, "", required, parameter.line, type=declared.text)
    return Input(parameter.text, "", False, parameter.line)


def _is_no_default(node: Node) -> bool:
    """Whether it is absent or `...`, which the tree gives as an empty group of that length."""
    if node.kind == "nothing":
        return True
    return node.kind == "group" and not node.items and node.span[1] - node.span[0] == len("...")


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
            required = _spring_requires(parameter, annotation)
            return Input(name.string or parameter.text, place, required, parameter.line)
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
