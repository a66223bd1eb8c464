"""A file's calls, strings and definitions in one shape for all languages.

Routes and migrations are declared by calls that look alike everywhere, so one reader serves many frameworks.
"""

from driftcheck.changes.model import Source
from driftcheck.inspectors.paths import language_of
from driftcheck.inspectors.sketch.model import Part


def sketch_of(source: Source) -> Part:
    if language_of(source.path).name == "python":
        from driftcheck.inspectors.sketch.python import python_sketch

        return python_sketch(source)
    from driftcheck.inspectors.sketch.grammars import grammar_sketch

    return grammar_sketch(source)
