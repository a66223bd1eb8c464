"""The inspector that gives any file's outline."""

from driftcheck.changes.model import Source
from driftcheck.inspectors.embedded import script_of
from driftcheck.inspectors.outline.model import Outline
from driftcheck.inspectors.outline.settings import settings_reader
from driftcheck.inspectors.parsers import syntax_tree, with_python_tree
from driftcheck.inspectors.paths import language_of


def outline(source: Source) -> Outline:
    language = language_of(source.path)
    if language.name == "python":
        from driftcheck.inspectors.outline.python import outline_of_module

        return with_python_tree(source.text, lambda module: outline_of_module(module, source.lines))
    text, grammar = script_of(source)
    if grammar:
        from driftcheck.inspectors.outline.grammars import outline_of_tree

        return outline_of_tree(syntax_tree(text, grammar), grammar, source.lines)
    reader = settings_reader(source.path)
    return Outline(tuple(reader(source))) if reader else Outline()
