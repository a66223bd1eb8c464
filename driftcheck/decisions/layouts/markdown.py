"""Decisions in Markdown: a log such as decisions.md, or a folder of ADRs."""

from collections.abc import Callable, Sequence

from driftcheck.decisions.model import DECISIONS_FILE, Decision, Ledger, LedgerFormat

_LOG_FOLDERS = ("", "docs", ".planning", ".gsd")
_ADR_PARENTS = ("", "doc/", "docs/", "architecture/", "doc/architecture/", "docs/architecture/")
_ADR_FOLDERS = ("adr", "adrs", "decisions", "decision-records", "architecture-decision-records")
_SUFFIXES = (".md", ".markdown", ".mdx")
_NOT_RECORDS = ("readme", "index", "_index", "toc", "summary", "contributing", "changelog", "drift-log")
_WORDS_FOR_RECORD = {"adr", "madr", "decision", "record", "architecture"}
_TEMPLATE_SIZES = {"minimal", "bare", "short", "long", "full"}


def _places() -> dict[str, Callable[[str], bool]]:
    places: dict[str, Callable[[str], bool]] = dict.fromkeys(_LOG_FOLDERS, _is_log)
    for parent in _ADR_PARENTS:
        for folder in _ADR_FOLDERS:
            places[parent + folder] = _is_record
    return places


def _is_log(name: str) -> bool:
    return name == DECISIONS_FILE


def _is_record(name: str) -> bool:
    stem = name.partition(".")[0]
    if not stem or not name.endswith(_SUFFIXES):
        return False
    return stem not in _NOT_RECORDS and not _is_template(stem)


def _is_template(stem: str) -> bool:
    """True of `0000-adr-template`, but not of `0007-use-jinja-as-template-engine`."""
    words = stem.replace("_", "-").replace(" ", "-").split("-")
    unnumbered = {word for word in words if word.strip("0123456789xn")}
    return unnumbered - _WORDS_FOR_RECORD - _TEMPLATE_SIZES == {"template"}


def _read(path: str, text: str) -> Ledger:
    # The Markdown parser is slow to import.
    from driftcheck.decisions.markdown.document import read_markdown

    return read_markdown(path, text)


def _is_appendable(decisions: Sequence[Decision]) -> bool:
    """A log takes any number of decisions, but an ADR holds just one."""
    return all(decision.layout != "adr" for decision in decisions)


FORMAT = LedgerFormat(
    places=_places(),
    is_record=_is_record,
    recognises=lambda path, text: True,
    read=_read,
    is_appendable=_is_appendable,
    grouped_places=frozenset(_places()).difference(_LOG_FOLDERS),
)
