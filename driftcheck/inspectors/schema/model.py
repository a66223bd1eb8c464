"""Operations on a schema, in one shape for SQL, migration tools and models."""

from typing import Literal, NamedTuple

Action = Literal[
    "add",
    "drop",
    "rename",
    "retype",
    "require",  # a column stops taking nulls
    "alter",  # any change that keeps what is stored and read
    "restate",  # a column's whole new definition, which may or may not differ from the last
    "empty",
]

# The owner of columns that a mixin or an abstract model lends to tables.
MIXIN = "*"


class Column(NamedTuple):
    type: str
    nullable: bool = True
    rest: str = ""  # defaults, keys and whatever else the database holds


class StatedName(NamedTuple):
    """The name of a table or a column, in its own case, where the file spells it out."""

    text: str
    line: int


class Operation(NamedTuple):
    action: Action
    noun: str  # table, column, index, constraint, view, type, value, …
    name: str  # in lower case; `table.column` for a part of a table
    line: int
    column: Column | None = None
    to: str = ""  # the new name of what is renamed
    was: str = ""  # the type that a retyped column had, where the migration says
    stated: StatedName | None = None
    needs_value: bool = False  # an added column takes no null and has no default, so inserts must name it

    @property
    def owner(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def own_name(self) -> str:
        return self.name.rpartition(".")[2]
