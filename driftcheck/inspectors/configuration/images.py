"""Container image references."""

import re
from collections.abc import Iterator

from driftcheck.syntax.fact import Fact


def image_fact(reference: str, line: int | None) -> Iterator[Fact]:
    reference = with_defaults(reference).strip().partition("@")[0]
    *folders, last = reference.split("/")
    name, _, tag = last.partition(":")
    if folders and re.search(r"[.:$]|^localhost$", folders[0]):
        folders = folders[1:]
    if folders[-1:] == ["library"]:
        folders = []
    name = "/".join([*folders, name])
    if re.fullmatch(r"\w[\w./-]*", name):
        yield Fact("image", name.lower(), line, detail=tag)


def with_defaults(text: str) -> str:
    """`${NAME:-default}` as its default."""
    if "${" not in text:
        return text
    return re.sub(r"\$\{\w+:?-([^${}]*)\}", r"\1", text)
