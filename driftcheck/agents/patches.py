"""Codex's patch format, whose hunks have no line numbers."""

from collections.abc import Sequence

from driftcheck.agents.model import FileEdit


def read_patch(patch: str) -> tuple[FileEdit, ...]:
    sections: list[tuple[str, str, list[str]]] = []
    for line in patch.replace("\r\n", "\n").partition("\n*** End Patch")[0].split("\n"):
        heading, _, path = line.partition(": ")
        if heading in ("*** Add File", "*** Update File", "*** Delete File"):
            sections.append((heading.split()[1], path.strip(), []))
        elif sections:
            sections[-1][2].append(line)
    return tuple(_edit(*section) for section in sections)


def _edit(verb: str, path: str, lines: list[str]) -> FileEdit:
    if verb == "Add":
        return FileEdit(path, "".join(f"{line[1:]}\n" for line in lines if line.startswith("+")))
    moved_to = ""
    for line in lines:
        if line.startswith("*** Move to: "):
            moved_to = line.partition(": ")[2].strip()
            break
    hunks = tuple(line for line in lines if not line.startswith("*** "))
    return FileEdit(path, hunks=hunks, moved_to=moved_to, deleted=verb == "Delete")


def apply_hunks(text: str, patch: Sequence[str]) -> str | None:
    """None if the patch does not fit, in which case Codex will not apply it either."""
    lines = []
    if text:
        lines = text.removesuffix("\n").split("\n")
    position = 0
    for anchor, old, new in _hunks(patch):
        if anchor:
            position = _find(lines, [anchor], position) or position
        if not old:
            lines += new
            continue
        start = _find(lines, old, position)
        if start is None:
            return None
        lines[start : start + len(old)] = new
        position = start + len(new)
    return "".join(f"{line}\n" for line in lines)


def _hunks(patch: Sequence[str]) -> list[tuple[str, list[str], list[str]]]:
    """Each hunk's anchor, old lines and new lines."""
    hunks: list[tuple[str, list[str], list[str]]] = [("", [], [])]
    for line in patch:
        if line.startswith("@@"):
            hunks.append((line[2:].strip(), [], []))
            continue
        _, old, new = hunks[-1]
        if not line.startswith("+"):
            old.append(line[1:])
        if not line.startswith("-"):
            new.append(line[1:])
    return hunks


def _find(lines: list[str], wanted: list[str], start: int) -> int | None:
    for fold in (str, str.strip):
        folded, sought = list(map(fold, lines)), list(map(fold, wanted))
        for at in range(start, len(lines)):
            if folded[at] == sought[0] and folded[at : at + len(sought)] == sought:
                return at
    return None
