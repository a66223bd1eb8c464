"""The project's configuration."""

from typing import NamedTuple

from driftcheck.basics.paths import PathSet

CONFIG_NAMES = (".driftcheck.yaml", ".driftcheck.yml")


class Waiver(NamedTuple):
    """Accepts drift from one row, in the files that `paths` match."""

    decision: str  # id or subject
    paths: PathSet
    reason: str
    finding: str = ""  # if set, only the finding with this id


class ConfigLine(NamedTuple):
    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Matcher(NamedTuple):
    """One thing that a written rule looks for."""

    kind: str  # import, package, code, regex, path or convention
    value: str  # as written; for code, the ast-grep rule as JSON
    origin: ConfigLine
    paths: PathSet = PathSet()  # for path


class Sample(NamedTuple):
    """A `bad` or `good` example of a written rule: one file, written or deleted."""

    bad: bool
    path: str
    content: str | None
    origin: ConfigLine


class Written(NamedTuple):
    """A rule as its author wrote it. docs/rules.md explains each field."""

    row: str
    origin: ConfigLine
    verb: str  # forbid, confine, require, freeze, limit, change or use
    matchers: tuple[Matcher, ...]
    when: tuple[Matcher, ...] = ()
    inside: PathSet = PathSet()
    outside: PathSet = PathSet()
    to: PathSet = PathSet()
    languages: tuple[str, ...] = ()
    skip_comments: bool = False
    allow_new: bool = False
    severity: str = "MAJOR"
    why: str = ""
    before: tuple[tuple[str, str], ...] = ()  # the files that the samples are laid over
    samples: tuple[Sample, ...] = ()
    needs: PathSet = PathSet()
    at_most: int | None = None


class Adjustment(NamedTuple):
    """Changes how the rules derived from a row's wording apply."""

    row: str
    origin: ConfigLine
    inside: PathSet = PathSet()
    outside: PathSet = PathSet()
    severity: str = ""
    disabled: tuple[str, ...] = ()  # rule kinds, or "all"


RuleEntry = Written | Adjustment


class Config(NamedTuple):
    decisions: tuple[str, ...] = ()
    exclude: PathSet = PathSet()
    strict: bool = False
    revert: bool = False
    block_unchecked: bool = False
    review: bool = False
    discover: bool | None = None  # None where the file does not say
    waivers: tuple[Waiver, ...] = ()
    stopwords: tuple[str, ...] = ()
    catalog: dict[str, bytes] | None = None  # compiled sections, if the project changes the catalogue
    rules: tuple[RuleEntry, ...] = ()
