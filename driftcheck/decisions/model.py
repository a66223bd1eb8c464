"""A decision, whatever layout or ledger it was written in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

DECISIONS_FILE = "decisions.md"

# A record of decisions, standing instructions such as AGENTS.md, or the plan for the work under way.
Authority = Literal["record", "standing", "plan"]
# What the place of a statement says of it: that it is a decision, names a part of the stack, is a rule or
# a ban, is a habit that the code has so far, or nothing.
Framing = Literal["decision", "stack", "rule", "ban", "habit", "prose"]


class Origin(NamedTuple):
    """How a file came to be read. The default is for one that was named, or lies in a usual place."""

    source: str = ""  # the name of the source that found it
    authority: Authority = "record"
    folder: str = ""  # the folder that it binds; empty for the whole project
    why: str = ""  # of a plan, why it is taken to be the active one
    read_by: tuple[str, ...] = ()  # the agents' clients that load the file themselves

    @property
    def is_discovered(self) -> bool:
        """Whether only `discover` reads it."""
        return self.authority != "record"


class Document(NamedTuple):
    path: str  # relative to the repository's root with `/`, or absolute if it lies outside
    data: bytes
    origin: Origin = Origin()


class Alternative(NamedTuple):
    """An option that the record turns down."""

    option: str  # backticks kept
    why_not: str = ""
    revisit_if: str = ""


class Decision(NamedTuple):
    id: str  # the record's own id, else the subject
    subject: str  # without markup; where a record has no separate subject, the same as `choice`
    choice: str  # without markup
    wording: str  # the choice for the clause reader: only `backticks` and ~~strikes~~ are kept
    rationale: str = ""
    status: str = "active"  # else superseded, rejected, proposed, open (TBD), struck or informative
    path: str = ""
    line: int | None = None
    layout: str = "table"  # table, list, heading, adr, dira or irp
    section: str = ""  # the nearest heading above
    version: str = ""  # from a Version column
    rejected: tuple[Alternative, ...] = ()
    forbids: bool = False  # the choice itself is banned: an item of a "Forbidden" list, say
    supersedes: tuple[str, ...] = ()  # ids
    date: str = ""  # ISO 8601, where the record gives one
    triggers: tuple[str, ...] = ()  # terms that should bring the decision up in a proposal
    private: bool = False  # cited by id alone in every output
    body: str = ""  # further prose of the record; never a source of rules
    body_binds: bool = False  # `check` holds a proposal to what the body prohibits
    revisit_if: str = ""
    superseded_by: str = ""  # the successor's id, or what the record says of it where none is found
    origin: Origin = Origin()  # of its file
    binds: tuple[str, ...] = ()  # the paths that it holds for, as in a .gitignore file; with none, all
    framing: Framing = "decision"
    headings: tuple[str, ...] = ()  # in an instruction file, all those above it, outermost first
    # Of a discovered statement, the rules that it gives. Those are locked, and not its wording.
    gist: tuple[str, ...] | None = None

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def has_subject(self) -> bool:
        """Whether the record names what is decided apart from the choice."""
        return self.subject != self.choice


class RuleBlock(NamedTuple):
    """The YAML of a `driftcheck` fenced block."""

    path: str
    line: int  # of the block's first line of YAML
    text: str


class Ledger(NamedTuple):
    decisions: tuple[Decision, ...] = ()  # inactive ones too, in the order written
    rule_blocks: tuple[RuleBlock, ...] = ()
    remarks: tuple[str, ...] = ()  # oddities that hide no decision; each starts with `path:line: `
    unread: tuple[str, ...] = ()  # the same for what could not be read, and so may hide a decision
    prose: tuple[Decision, ...] = ()  # discovered statements that give no rule, but allow what they name

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self.unread, *self.remarks)


class LedgerFormat(NamedTuple):
    """One way of keeping decisions in files.

    Every run loads every format's module, so a module imports its parser only when it reads.
    Folders and file names are in lower case.
    """

    # The folders that are searched without being named, each with a test of which file names are read.
    places: Mapping[str, Callable[[str], bool]]
    # Whether a file of this name is a record, in a folder that the user names.
    is_record: Callable[[str], bool]
    # Both take a document's path and its text.
    recognises: Callable[[str, str], bool]
    read: Callable[[str, str], Ledger]
    # Whether `decide` may add Markdown to a document that holds these decisions.
    is_appendable: Callable[[Sequence[Decision]], bool] = lambda decisions: False
    # Those of the places whose records may be sorted into subfolders.
    grouped_places: frozenset[str] = frozenset()
    # A folder that belongs to another tool, so the drift log is never put there.
    tool_folder: str = ""
