"""What one file defines and spells out."""

from typing import NamedTuple


class Definition(NamedTuple):
    """A name that the file introduces or gives a value. The kinds:

    function, class, type, parameter
    constant  declared as one, or a literal bound once at the top of a file
    variable  any other binding
    field     a member of a class
    entry     a keyword argument, a key of an object, or an assignment to something declared elsewhere
    setting   a key of a configuration file, with the keys above it: `server.port`
    """

    kind: str
    name: str
    line: int
    last_line: int = 0
    value: str = ""  # the expression, as written
    local: bool = False  # inside a function
    inherits: tuple[str, ...] = ()  # for a member: what its class extends from outside the file
    marks: tuple[str, ...] = ()  # its decorators, annotations and modifiers


class Text(NamedTuple):
    """A string literal, or adjacent ones joined. Docstrings are comments, and are left out."""

    content: str
    line: int
    lead: str  # the code just before it: `cursor.execute(`, `query =`


class Outline(NamedTuple):
    definitions: tuple[Definition, ...] = ()
    texts: tuple[Text, ...] = ()
    script_lines: tuple[tuple[int, int], ...] = ()  # the ranges that run only when the file is the program
