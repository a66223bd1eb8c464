"""The flat form in which JSON, TOML, YAML, INI and env files are read."""

from typing import NamedTuple

Path = tuple[str | int, ...]

# Far deeper than any manifest. Each entry holds its whole path, so depth costs memory twice over.
MAX_DEPTH = 64


class Entry(NamedTuple):
    """A scalar and the keys and indexes that lead to it. A table or list is an entry too, with no value."""

    path: Path
    value: str
    line: int


def dotted(path: Path) -> str:
    """The keys joined by dots, without the positions in lists."""
    return ".".join(key for key in path if key and isinstance(key, str))
