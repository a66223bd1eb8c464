"""Picks the reader for a file, by its path and a look at its text."""

import re

from driftcheck.catalog.file_types import is_migration, is_test, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors.schema.model import Operation

_SKETCHED = ("python", "javascript", "typescript", "go", "rust", "ruby", "java", "php")


def may_hold_schema(path: str) -> bool:
    words = vocabulary("schema")
    readable = suffix_of(path) in words["suffixes"] or language_of(path).name in _SKETCHED
    return readable and not is_test(path) and not re.search(words["ignored_paths"], path, re.IGNORECASE)


def mentions_schema(source: Source) -> bool:
    """A cheap test that every file with an operation passes."""
    words = vocabulary("schema")
    if any(mark in source.text for mark in words["model_marks"]) or suffix_of(source.path) == "prisma":
        return True
    if _is_migration_code(source):
        return True
    return any(verb in source.lowered for verb in words["sql"]["verbs"]) and bool(
        re.search(words["sql"]["statement"], source.lowered)
    )


def is_history(source: Source) -> bool:
    """Whether the file is one step in the schema's history, as against a picture of the whole."""
    return (
        is_migration(source.path)
        or bool(re.match(r"[Vv]?\d+[_.-]", source.name))
        or "down_revision" in source.text
    )


def _is_migration_code(source: Source) -> bool:
    if not language_of(source.path).name:
        return False
    return is_history(source) or any(mark in source.text for mark in vocabulary("schema")["migration_marks"])


def read_schema(source: Source) -> tuple[Operation, ...]:
    if suffix_of(source.path) == "prisma":
        from driftcheck.inspectors.schema.prisma import prisma_operations

        return tuple(prisma_operations(source.text))
    if not language_of(source.path).name:
        from driftcheck.inspectors.schema.sql import sql_operations

        return tuple(sql_operations(source.text))
    from driftcheck.inspectors.schema.migrations import migration_operations
    from driftcheck.inspectors.schema.models import model_operations
    from driftcheck.syntax.tree import tree_of

    tree = tree_of(source)
    if not _is_migration_code(source):
        return (*migration_operations(tree, in_migration=False), *model_operations(tree))
    # A squashed Django migration repeats others, and is not run where they were.
    if any(part.kind == "assign" and part.text == "replaces" for part in tree.walk()):
        return ()
    return tuple(migration_operations(tree, in_migration=True))
