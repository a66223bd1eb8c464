"""Routes and routers as one file sees them.

A router is known by a name within its file. A name that the file does not define stands for an import.
"""

from typing import NamedTuple

ANY_METHOD = "ANY"
# Within a path, `«NAME»` stands for the value of a name, and `«»` for any other expression.
HOLE = "«{}»"


class Input(NamedTuple):
    """What a route's handler takes from a request."""

    name: str
    place: str  # query, header, cookie or body. Empty where that is unknown, as for a dependency
    required: bool
    line: int
    may_be_in_path: bool = False  # it is of the query only if the path has no part of this name
    type: str = ""  # given where the place is unknown, since it may be the model of the request's body


class BodyModel(NamedTuple):
    """A Pydantic class."""

    bases: tuple[str, ...]
    fields: tuple[Input, ...]
    is_reshaped: bool  # its validators or settings may rename, fill in or leave out any field


class Route(NamedTuple):
    router: str
    method: str
    path: str
    line: int
    inputs: tuple[Input, ...] | None = None  # None where the framework does not declare them
    response: str = ""  # the name of the model of its response


class Mount(NamedTuple):
    """The child's routes are served by the parent, below the prefix."""

    parent: str
    prefix: str
    child: str
    line: int
    overrides: bool = False  # the prefix takes the place of the child's own
    of_class: bool = False  # the child is a view class, which may well be a library's


class RouteFile(NamedTuple):
    routes: tuple[Route, ...]
    mounts: tuple[Mount, ...]
    prefixes: dict[str, str]  # every router that the file defines, with its own prefix
    aliases: dict[str, str]  # other names for routers, such as `default`
    imports: dict[str, tuple[str, str]]  # local name to module and imported name
    constants: dict[str, str]
    classes: frozenset[str] = frozenset()  # the routers that are view classes, and serve only once mounted
    models: tuple[tuple[str, BodyModel], ...] = ()
