"""The project's configuration."""

from typing import NamedTuple

from driftcheck.basics.globs import Globs

CONFIG_NAMES = (".driftcheck.yaml", ".driftcheck.yml")


class Waiver(NamedTuple):
    """Accepts drift from one row, in the files that `paths` match."""

    decision: str  # id or subject
    paths: Globs
    reason: str
    finding: str = ""  # if set, only the finding with this id


class Config(NamedTuple):
    decisions: tuple[str, ...] = ()
    exclude: Globs = Globs()
    strict: bool = False
    revert: bool = False
    block_unchecked: bool = False
    waivers: tuple[Waiver, ...] = ()
    stopwords: tuple[str, ...] = ()
    catalog: dict[str, bytes] | None = None  # compiled sections, if the project changes the catalogue
