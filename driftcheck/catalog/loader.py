"""Loads the compiled catalogue: from the wheel, or in a source checkout from a cache of the YAML."""

import marshal
import os
from functools import cache
from typing import Any

from driftcheck.basics.storage import write_atomically

FOLDER = os.path.dirname(__file__)
DATA = os.path.join(FOLDER, "data")
COMPILED_NAME = "compiled.marshal"


@cache
def build_stamp() -> str:
    """Differs between any two builds, so that nothing cached by one is read by another."""
    return _from_wheel()[0] or _stamp_of(os.path.dirname(FOLDER), (".py", ".yaml"))


@cache
def built_in_sections() -> dict[str, bytes]:
    return _from_wheel()[1] or _from_checkout()


@cache
def vocabulary(name: str) -> Any:
    """The content of `data/<name>.yaml`. It is shared, so never change it."""
    return marshal.loads(built_in_sections()[f"vocabulary {name}"])


@cache
def _from_wheel() -> tuple[str, dict[str, bytes]]:
    return _read(os.path.join(FOLDER, COMPILED_NAME))


def _from_checkout() -> dict[str, bytes]:
    path = os.path.join(FOLDER, "__pycache__", COMPILED_NAME)
    current = _stamp_of(FOLDER, (".py", ".yaml"))
    stamp, sections = _read(path)
    if stamp != current:
        from contextlib import suppress

        from driftcheck.catalog.compiler import compile_folder

        sections = compile_folder(DATA)
        with suppress(OSError):
            write_atomically(path, marshal.dumps((current, sections)), durable=False)
    return sections


def _read(path: str) -> tuple[str, dict[str, bytes]]:
    try:
        with open(path, "rb") as file:
            stamp, sections = marshal.loads(file.read())
    except (OSError, ValueError, EOFError, TypeError):
        return "", {}
    return stamp, sections


def _stamp_of(folder: str, suffixes: tuple[str, ...]) -> str:
    """Changes when any such file below the folder is added, removed or edited."""
    times = []
    for parent, _, names in os.walk(folder):
        for name in names:
            if name.endswith(suffixes):
                times.append(os.stat(os.path.join(parent, name)).st_mtime_ns)
    return f"{len(times)} {sum(times)}"
