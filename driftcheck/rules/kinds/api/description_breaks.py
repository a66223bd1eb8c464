"""What breaks a client between two versions of one operation in an OpenAPI description."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.formats.documents import Item
from driftcheck.inspectors.routes.openapi import Description, Endpoint, Parameter, Schema

_DEEPEST = 8
# Each kind: what was found, and why clients mind.
_KINDS = {
    "route": ("`{route}` removed", "Clients that call this route now get an error"),
    "required": ("{part} of `{route}` newly required", "Requests that leave it out now get an error"),
    "removed": ("{part} of `{route}` removed", "Clients that expect it no longer get it"),
    "type": ("{part} of `{route}` changed from `{old}` to `{new}`", "Clients still use the old type"),
    "choice": ("value `{old}` removed from {part} of `{route}`", "Requests that send it now get an error"),
}


class Difference(NamedTuple):
    kind: str
    part: str
    item: Item  # in the new description, or for a removal in the old
    old: str = ""
    new: str = ""

    @property
    def is_removal(self) -> bool:
        return self.kind in ("route", "removed")

    @property
    def consequence(self) -> str:
        return _KINDS[self.kind][1]

    def found(self, route: str) -> str:
        return _KINDS[self.kind][0].format(route=route, part=self.part, old=self.old, new=self.new)


class _Place(NamedTuple):
    """A value in a request or a response."""

    noun: str
    steps: tuple[str, ...] = ()

    @property
    def is_sent(self) -> bool:
        return self.noun != "response"

    @property
    def label(self) -> str:
        if not self.steps:
            return f"{self.noun} body"
        name = ".".join(self.steps).replace(".[]", "[]")
        if self.noun in ("request", "response"):
            return f"{self.noun} field `{name}`"
        return f"{self.noun} parameter `{name}`"

    def below(self, step: str) -> "_Place":
        return self._replace(steps=(*self.steps, step))


class EndpointComparison:
    """A schema that many operations share is compared once, so that one edit is one finding."""

    def __init__(self, before: Description, after: Description, spares_deprecated: bool) -> None:
        self._before = before
        self._after = after
        self._spares_deprecated = spares_deprecated
        self._compared: set[tuple[int, int, bool]] = set()

    def differences(self, old: Endpoint, new: Endpoint) -> Iterator[Difference]:
        if old.parameters is not None and new.parameters is not None:
            for key, parameter in new.parameters.items():
                yield from self._parameter(key, old.parameters.get(key), parameter)
        for status, schema in old.responses.items():
            successor = new.responses.get(status)
            if status.startswith("2") and schema and successor:
                yield from self._value(schema, successor, _Place("response"))

    def _parameter(self, key: tuple[str, str], old: Parameter | None, new: Parameter) -> Iterator[Difference]:
        location, name = key
        # The path has its parameters by position, and Swagger 2's form fields are a body in OpenAPI 3.
        if location in ("path", "formData"):
            return
        place = _Place("request") if location == "body" else _Place(location, (name,))
        if old:
            yield from self._value(old.schema, new.schema, place)
        if not new.required or (old and old.required):
            return
        # Descriptions often leave a body unmarked that the server has always needed.
        if location == "body" and old:
            return
        schema = self._after.schema(new.schema)
        if not schema or "default" not in schema.flags:
            yield Difference("required", place.label, new.item)

    def _value(self, old_item: Item, new_item: Item, place: _Place) -> Iterator[Difference]:
        old, new = self._before.schema(old_item), self._after.schema(new_item)
        if not old or not new or len(place.steps) > _DEEPEST:
            return
        pair = (id(old.item), id(new.item), place.is_sent)
        if pair in self._compared:
            return
        self._compared.add(pair)
        if not _types_fit(old, new, place):
            was, now = " or ".join(sorted(old.types)), " or ".join(sorted(new.types))
            yield Difference("type", place.label, new.item, was, now)
            return
        if place.is_sent and new.choices:
            for choice in sorted(old.choices - new.choices):
                yield Difference("choice", place.label, new.item, choice)
        if old.elements and new.elements:
            yield from self._value(old.elements, new.elements, place.below("[]"))
        # An object without properties is not described, so there is nothing to compare.
        if old.properties and new.properties:
            yield from self._properties(old, new, place)

    def _properties(self, old: Schema, new: Schema, place: _Place) -> Iterator[Difference]:
        unused = "readOnly" if place.is_sent else "writeOnly"
        for name, item in old.properties.items():
            flags = _flags(self._before, item)
            if unused in flags or (self._spares_deprecated and "deprecated" in flags):
                continue
            if name in new.properties:
                yield from self._value(item, new.properties[name], place.below(name))
            elif not place.is_sent:
                yield Difference("removed", place.below(name).label, item)
        if not place.is_sent:
            return
        for name, entry in new.required.items():
            if name in old.required or name not in new.properties:
                continue
            if _flags(self._after, new.properties[name]).isdisjoint(("readOnly", "default")):
                yield Difference("required", place.below(name).label, entry)


def _flags(description: Description, item: Item) -> frozenset[str]:
    schema = description.schema(item)
    return schema.flags if schema else frozenset()


def _types_fit(old: Schema, new: Schema, place: _Place) -> bool:
    """A request may be allowed more than before, and a response may hold less."""
    if not old.types or not new.types:
        return True
    # A bare `object` is how generators write a value that they know nothing of.
    if any(schema.types == {"object"} and not schema.properties for schema in (old, new)):
        return True
    narrow, wide = new.types, set(old.types)
    if place.is_sent:
        narrow, wide = old.types, set(new.types)
    if "number" in wide:
        wide.add("integer")
    # Outside a body every value is text.
    if place.noun not in ("request", "response") and wide & {"string", "array"}:
        return True
    return narrow <= wide
