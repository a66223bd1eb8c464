"""The operations of an OpenAPI 3 or Swagger 2 description, with its references followed from file to file."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.formats.documents import Item, read_document
from driftcheck.inspectors.routes.calls import METHODS

_LONGEST_CHAIN = 16


class Schema(NamedTuple):
    """What a schema says of one value, with all of its `allOf` taken together."""

    item: Item
    types: frozenset[str]  # without `null`; empty if it does not say
    choices: frozenset[str]  # of an `enum`
    properties: dict[str, Item]
    required: dict[str, Item]  # by name, the entry of `required`
    elements: Item | None
    flags: frozenset[str]  # among `default`, `readOnly`, `writeOnly` and `deprecated`


class Parameter(NamedTuple):
    item: Item
    required: bool
    schema: Item


class Endpoint(NamedTuple):
    method: str
    path: str
    prefixes: tuple[str, ...]  # the paths of its servers
    item: Item
    # By place and name. The body is `("body", "")`. None if some cannot be read.
    parameters: dict[tuple[str, str], Parameter] | None
    responses: dict[str, Item | None]  # by status, the schema

    @property
    def is_deprecated(self) -> bool:
        return self.item.at("deprecated").value == "true"


def read_description(source: Source) -> Item:
    """The inspector for any one file of a description."""
    return read_document(source)


class Description:
    def __init__(self, root: Item, load: Callable[[str], Item | None]) -> None:
        self.root = root
        self._load = load
        self.unread_paths: list[str] = []  # those whose operations cannot be read; "" stands for all
        self.endpoints = list(self._endpoints())

    def schema(self, item: Item, depth: int = 0) -> Schema | None:
        """None if it cannot be read, or offers a choice of shapes."""
        found = self._followed(item)
        if found is None or depth > _LONGEST_CHAIN:
            return None
        parts = list(found.at("allOf").parts.values())
        for key in ("oneOf", "anyOf"):
            choices = [part for part in found.at(key).parts.values() if part.at("type").value != "null"]
            if len(choices) > 1:
                return None
            parts += choices
        schema = _own_schema(found, item)
        for part in parts:
            inner = self.schema(part, depth + 1)
            if inner is None:
                return None
            schema = _merged(schema, inner)
        if "<<" in schema.properties:
            return None
        return schema

    def _followed(self, item: Item) -> Item | None:
        """What a `$ref` points to. None for an address, a broken reference, or a YAML alias or merge."""
        for _ in range(_LONGEST_CHAIN):
            reference = item.at("$ref").value
            if not reference:
                if not item.parts or "<<" in item.parts:
                    return None
                return item
            file, _, pointer = unquote(reference).partition("#")
            path = item.path
            if file:
                path = joined(path, "..", file)
            document = self._load(path)
            if document is None:
                return None
            keys = [key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/") if key]
            item = document.at(*keys)
        return None

    def _endpoints(self) -> Iterator[Endpoint]:
        paths = self._followed(self.root.at("paths"))
        if paths is None:
            self.unread_paths.append("")
            return
        prefixes = [self.root.at("basePath").value]
        for server in self.root.at("servers").parts.values():
            prefixes.append(re.sub(r"^[^/]*//[^/]*|^\{\w+\}", "", server.at("url").value))
        for path, written in paths.parts.items():
            shared = self._followed(written)
            if shared is None:
                self.unread_paths.append(path)
                continue
            for method, item in shared.parts.items():
                if method.upper() in METHODS and path.startswith("/"):
                    operation = self._followed(item) or item
                    inputs = self._parameters(shared, operation)
                    outputs = self._responses(operation)
                    yield Endpoint(method.upper(), path, tuple(prefixes), operation, inputs, outputs)

    def _parameters(self, shared: Item, operation: Item) -> dict[tuple[str, str], Parameter] | None:
        found = {}
        for listed in (shared.at("parameters"), operation.at("parameters")):
            for written in listed.parts.values():
                item = self._followed(written)
                if item is None:
                    return None
                place, name = item.at("in").value, item.at("name").value
                if place == "body":
                    name = ""
                elif place == "header":
                    name = name.lower()
                # Swagger 2 has the type in the parameter itself.
                found[place, name] = _parameter(item, item.parts.get("schema", item))
        if "requestBody" in operation.parts:
            body = self._followed(operation.at("requestBody"))
            if body is None:
                return None
            found["body", ""] = _parameter(body, _content(body))
        if self._followed(operation) is None:
            return None
        return found

    def _responses(self, operation: Item) -> dict[str, Item | None]:
        found: dict[str, Item | None] = {}
        for status, written in operation.at("responses").parts.items():
            found[status] = None
            if response := self._followed(written):
                found[status] = _content(response)
        return found


def _parameter(item: Item, schema: Item) -> Parameter:
    return Parameter(item, item.at("required").value == "true", schema)


def _content(message: Item) -> Item:
    """The schema of a request's or a response's body: that for JSON, or else the first."""
    forms = message.at("content").parts
    if not forms:
        return message.at("schema")
    for media_type, form in forms.items():
        if "json" in media_type:
            return form.at("schema")
    return next(iter(forms.values())).at("schema")


def _own_schema(item: Item, reference: Item) -> Schema:
    flags = set()
    for key in ("default", "readOnly", "writeOnly", "deprecated"):
        for holder in (item, reference):
            if key in holder.parts and (key == "default" or holder.at(key).value == "true"):
                flags.add(key)
    required = {entry.value: entry for entry in item.at("required").parts.values()}
    return Schema(
        item=item,
        types=frozenset(item.at("type").values) - {"null"},
        choices=frozenset(item.at("enum").values) - {"null", ""},
        properties=item.at("properties").parts,
        required=required,
        elements=item.parts.get("items"),
        flags=frozenset(flags),
    )


def _merged(outer: Schema, inner: Schema) -> Schema:
    return Schema(
        item=outer.item,
        types=outer.types or inner.types,
        choices=outer.choices or inner.choices,
        properties=inner.properties | outer.properties,
        required=inner.required | outer.required,
        elements=outer.elements or inner.elements,
        flags=outer.flags | inner.flags,
    )
