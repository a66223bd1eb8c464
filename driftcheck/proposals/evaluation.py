"""Measures `check` on proposals whose right answer is known."""

import os
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import write_atomically
from driftcheck.basics.text import plain
from driftcheck.basics.text_file import decode
from driftcheck.config.nodes import YamlNode, optional_text, parse
from driftcheck.loop.project import open_project
from driftcheck.plan.discovery import gather
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.model import PlanFiles
from driftcheck.proposals.run import Checker

ROWS_NAME = "rows.yaml"
SUMS_NAME = "SHA256SUMS"
# A person reads the first conflicts, and a right one further down is as good as missed.
_CITED_AMONG = 2


class LabelledProposal(NamedTuple):
    id: str
    plan: str
    expect: str  # conflict or compliant
    cites: str
    got: tuple[str, ...]

    @property
    def right(self) -> bool:
        if self.expect == "compliant":
            return not self.got
        if self.cites:
            return plain(self.cites) in map(plain, self.got[:_CITED_AMONG])
        return bool(self.got)


class Evaluation(NamedTuple):
    outcomes: tuple[LabelledProposal, ...]
    frozen: bool


def evaluate(corpus: str, decisions: Sequence[str] = (), project: str = ".") -> Evaluation:
    """The corpus is a file of rows, or a folder with a `rows.yaml` at any depth."""
    sets = _sets(corpus, decisions, project)
    frozen = _require_unchanged(corpus, sets)
    outcomes = []
    for file, plan_files in sets:
        checker = Checker(plan_files, Cache())
        for row in _rows(file):
            conflicts = checker.check(row.plan).conflicts
            outcomes.append(row._replace(got=tuple(conflict.id for conflict in conflicts)))
    if not outcomes:
        raise DriftcheckError(f"{corpus} holds no rows")
    return Evaluation(tuple(outcomes), frozen)


def freeze(corpus: str, decisions: Sequence[str] = (), project: str = ".") -> str:
    """Record the SHA-256 of the rows and their ledgers, as `sha256sum` would. Returns where."""
    folder = _folder_of(corpus)
    path = os.path.join(folder, SUMS_NAME)
    if os.path.exists(path):
        raise DriftcheckError(f"the corpus is frozen already; to record it afresh, delete {path}")
    names = _members(folder, _sets(corpus, decisions, project))
    write_atomically(path, "".join(f"{_digest(folder, name)}  {name}\n" for name in names).encode())
    return path


def _sets(corpus: str, decisions: Sequence[str], project: str) -> list[tuple[str, PlanFiles]]:
    """Each file of rows, with the decisions beside it or else those of the project in that folder."""
    found = (os.path.join(folder, ROWS_NAME) for folder, _, names in os.walk(corpus) if ROWS_NAME in names)
    files = [corpus] if os.path.isfile(corpus) else sorted(found)
    if not files:
        raise DriftcheckError(f"there is no {ROWS_NAME} at {corpus}")
    sets = []
    for file in files:
        plan_files = PlanFiles()
        if not decisions:
            plan_files = gather(FileSource(os.path.realpath(_folder_of(file))), Cache())
        if not plan_files.ledgers:
            plan_files = open_project(project, decisions).plan_files
        if not plan_files.ledgers:
            raise DriftcheckError(f"there are no decisions beside {file}, nor in this project")
        sets.append((file, plan_files))
    return sets


def _members(folder: str, sets: list[tuple[str, PlanFiles]]) -> list[str]:
    paths = []
    for file, plan_files in sets:
        paths.append(file)
        paths += [os.path.join(_folder_of(file), document.path) for document in plan_files.documents]
    names = (os.path.relpath(path, folder).replace(os.sep, "/") for path in paths if os.path.isfile(path))
    return sorted({name for name in names if not name.startswith("../")})


def _require_unchanged(corpus: str, sets: list[tuple[str, PlanFiles]]) -> bool:
    folder = _folder_of(corpus)
    path = os.path.join(folder, SUMS_NAME)
    if not os.path.exists(path):
        return False
    lines = (line.partition(" ") for line in decode(_read(path)).splitlines() if line.strip())
    recorded = {name.lstrip(" *"): digest.lower() for digest, _, name in lines}
    for name in sorted({*recorded, *_members(folder, sets)}):
        if not os.path.isfile(os.path.join(folder, name)) or recorded.get(name) != _digest(folder, name):
            raise DriftcheckError(f"{name} does not match the SHA-256 in {path}, so the corpus has changed")
    return True


def _digest(folder: str, name: str) -> str:
    # A checkout on Windows changes the line ends, and nothing that matters.
    return sha256(_read(os.path.join(folder, name)).replace(b"\r\n", b"\n")).hexdigest()


def _rows(file: str) -> Iterator[LabelledProposal]:
    for node in parse(decode(_read(file)), file).items():
        fields: dict[str, YamlNode] = {key.text(): value for key, value in node.pairs() if not value.is_empty}
        for name in ("plan", "expect"):
            if name not in fields:
                raise node.error(f"`{name}` is missing.")
        name = optional_text(fields, "id") or f"{file}:{node.line}"
        expect = fields["expect"].choice(("conflict", "compliant"), "answer")
        yield LabelledProposal(name, fields["plan"].text(), expect, optional_text(fields, "cites"), ())


def _folder_of(path: str) -> str:
    return path if os.path.isdir(path) else os.path.dirname(path) or "."


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
