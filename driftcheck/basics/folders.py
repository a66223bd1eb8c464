"""Paths within a repository, which always use `/` and start at its root."""


def ancestors(path: str) -> list[str]:
    """The folders that hold the path, nearest first, down to the root, which is empty."""
    found = []
    while path:
        path = path.rpartition("/")[0]
        found.append(path)
    return found


def joined(*parts: str) -> str:
    """The parts as one path without `.` and `..`. What climbs above the root keeps its `..`."""
    kept: list[str] = []
    for part in "/".join(parts).split("/"):
        if part == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif part not in ("", "."):
            kept.append(part)
    return "/".join(kept)
