"""A file's calls, strings and definitions in one shape for all languages.

Routes and migrations are declared by calls that look alike everywhere, so one reader serves many frameworks.
"""

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.node import Node


def tree_of(source: Source) -> Node:
    if language_of(source.path).name == "python":
        from driftcheck.syntax.python_tree import python_tree

        return python_tree(source)
    from driftcheck.syntax.grammar_tree import grammar_tree

    return grammar_tree(source)
