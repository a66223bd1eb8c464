"""The inspector that gives what any file defines and spells out."""

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.definitions.code import definitions_in, script_lines_in
from driftcheck.inspectors.definitions.model import Outline
from driftcheck.inspectors.definitions.settings import settings_reader
from driftcheck.inspectors.definitions.texts import texts_in
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.tree import tree_of


def outline(source: Source) -> Outline:
    _, grammar = script_of(source)
    if grammar:
        tree = tree_of(source, tolerant=True)
        definitions = definitions_in(tree, source.text, is_python=language_of(source.path).name == "python")
        return Outline(definitions, texts_in(tree, source.text), script_lines_in(tree, source.text))
    if reader := settings_reader(source.path):
        return Outline(tuple(reader(source)))
    return Outline()
