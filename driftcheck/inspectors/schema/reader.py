"""Picks the reader for a file, by its path and a look at its text."""

import re

from driftcheck.catalog.file_types import is_migration, is_test, language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.inspectors.schema.model import Operation


def may_hold_schema(path: str) -> bool:
    known = vocabulary("schema")
    if is_test(path) or re.search(known["ignored_paths"], path, re.IGNORECASE):
        return False
    return suffix_of(path) in known["suffixes"] or language_of(path).name in known["languages"]


def mentions_schema(source: Source) -> bool:
    """A quick test that rules out most files in which `read_schema` would find nothing."""
    known = vocabulary("schema")
    if suffix_of(source.path) == "prisma" or _is_migration_code(source):
        return True
    if any(sign in source.text for sign in known["model_signs"]):
        return True
    if not any(verb in source.lowered for verb in known["sql"]["verbs"]):
        return False
    return bool(re.search(known["sql"]["statement"], source.lowered))


def is_history(source: Source) -> bool:
    """Whether the file is one migration among many, and not a description of the whole schema."""
    if is_migration(source.path) or re.match(r"[Vv]?\d+[_.-]", source.name):
        return True
    return "down_revision" in source.text


def read_schema(source: Source) -> tuple[Operation, ...]:
    """What the file surely declares of a schema, or does to one."""
    if not language_of(source.path).name:
        return _schema_file_operations(source)
    from driftcheck.inspectors.schema.migrations import migration_operations
    from driftcheck.inspectors.schema.models import model_operations
    from driftcheck.syntax.tree import tree_of

    tree = tree_of(source)
    if not _is_migration_code(source):
        return (*migration_operations(tree, in_migration=False), *model_operations(tree))
    # A squashed Django migration repeats others, and is not run where they were.
    if any(node.kind == "assign" and node.text == "replaces" for node in tree.walk()):
        return ()
    return tuple(migration_operations(tree, in_migration=True))


def read_state_only(source: Source) -> tuple[Operation, ...]:
    """What a Django project changes in its models while it tells Django to leave the database as it is."""
    if not any(sign in source.text for sign in vocabulary("schema")["state_signs"]):
        return ()
    if language_of(source.path).name != "python":
        return ()
    from driftcheck.inspectors.schema.migrations import state_operations
    from driftcheck.inspectors.schema.models import unmanaged_models
    from driftcheck.syntax.tree import tree_of

    tree = tree_of(source)
    return (*state_operations(tree), *unmanaged_models(tree))


def schema_declarations(source: Source) -> tuple[Operation, ...]:
    """Like `read_schema`, but any code is read both as a migration and as models."""
    if not language_of(source.path).name:
        return _schema_file_operations(source)
    from driftcheck.inspectors.schema.migrations import migration_operations
    from driftcheck.inspectors.schema.models import model_operations
    from driftcheck.syntax.tree import tree_of

    tree = tree_of(source)
    return (*migration_operations(tree, in_migration=True), *model_operations(tree))


def _schema_file_operations(source: Source) -> tuple[Operation, ...]:
    if suffix_of(source.path) == "prisma":
        from driftcheck.inspectors.schema.prisma import prisma_operations

        return tuple(prisma_operations(source.text))
    from driftcheck.inspectors.schema.sql import sql_operations

    return tuple(sql_operations(source.text))


def _is_migration_code(source: Source) -> bool:
    if not language_of(source.path).name:
        return False
    return is_history(source) or any(sign in source.text for sign in vocabulary("schema")["migration_signs"])
