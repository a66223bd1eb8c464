"""The inspector that gives any file's outline."""

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.definitions.model import Outline
from driftcheck.inspectors.definitions.settings import settings_reader
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.parsers import syntax_tree, with_python_tree


def outline(source: Source) -> Outline:
    language = language_of(source.path)
    if language.name == "python":
        from driftcheck.inspectors.definitions.python import outline_of_module

        return with_python_tree(source.text, lambda module: outline_of_module(module, source.lines))
    text, grammar = script_of(source)
    if grammar:
        from driftcheck.inspectors.definitions.grammars import outline_of_tree

        return outline_of_tree(syntax_tree(text, grammar), grammar, source.lines)
    reader = settings_reader(source.path)
    return Outline(tuple(reader(source))) if reader else Outline()
