"""Makes a rule of a convention's entry. `conventions/words.yaml` explains the keys."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.checks.added import Added, as_words
from driftcheck.rules.checks.files import Files
from driftcheck.rules.checks.losses import Floors, Kept, Stripped
from driftcheck.rules.checks.model import Check
from driftcheck.rules.checks.partners import Partners
from driftcheck.rules.checks.paths import Fenced, Frozen, HandEdits, Home, quoted
from driftcheck.rules.checks.sizes import Size
from driftcheck.rules.checks.wrappers import Wrapper
from driftcheck.rules.kinds.convention.rule import ConventionRule, Reach
from driftcheck.rules.matchers.detector import Detector
from driftcheck.rules.matchers.entries import read_detector
from driftcheck.rules.model import Severity

Entry = Mapping[str, Any]

_NO_PATHS = PathSet()


class Arguments(NamedTuple):
    """What a row adds to a convention."""

    paths: PathSet = PathSet()
    other_paths: PathSet = PathSet()  # the partner of `paths`, or further homes
    files: str = ""  # a kind of file
    other_files: str = ""
    number: float | None = None
    things: tuple[str, ...] = ()  # concepts under the entry's `about`, or names
    language: str = ""
    name: str = ""  # what the row says to use
    other_name: str = ""  # what it says not to


def conventions() -> Mapping[str, Entry]:
    entries: Mapping[str, Entry] = vocabulary("conventions")["conventions"]
    return entries


def stands_alone(name: str) -> bool:
    """Whether the convention needs no path or name from a row, so that a written rule can `use` it."""
    entry = conventions()[name]
    return entry.get("about") != {} and not re.search(r"\{(paths|places|language|name)\}", entry["title"])


def convention_rule(name: str, arguments: Arguments, forbidden: bool = False) -> ConventionRule:
    """`forbidden` is for a row that forbids in words what the convention finds."""
    entry = conventions()[name]
    severity: Severity = "MAJOR" if forbidden else entry["severity"]
    if "files" in entry and not arguments.files:
        arguments = arguments._replace(files=entry["files"])
    if not arguments.other_files:
        arguments = arguments._replace(other_files=entry.get("partner", {}).get("files", ""))
    title = entry["title"].format(
        paths=_files(arguments.files, arguments.paths).label,
        places=quoted(arguments.paths),
        partner=_files(arguments.other_files, arguments.other_paths).label,
        files=_files(arguments.files).label,
        number=f"{arguments.number or 0:g}",
        language=arguments.language,
        name=arguments.name,
        other_name=arguments.other_name,
    )
    if arguments.things:
        title += f": {listed(arguments.things)}"
    if "floors" in entry and arguments.number:
        title += f" below {arguments.number:g}%"
    reach = Reach(tuple(entry.get("spare", ())), entry.get("only_tests", False))
    return ConventionRule(name, title, severity, entry["advice"], tuple(_checks(entry, arguments)), reach)


def _checks(entry: Entry, arguments: Arguments) -> Iterator[Check]:
    if "evidence" in entry:
        about = _about(entry.get("about", {}), arguments.things)
        yield Added(_detectors(entry["evidence"]), about, entry.get("in_prose", False))
    if "evidence_of_name" in entry:
        yield Added(_detectors(_naming(entry["evidence_of_name"], arguments.name)))
    if kept := entry.get("kept"):
        yield Kept(
            _detectors(kept["evidence"]),
            kept.get("in_deleted_files", False),
            tuple(kept.get("merged_by", ())),
        )
    if stripped := entry.get("stripped"):
        yield Stripped(_detectors(stripped["parts"]["evidence"]), _detectors(stripped["evidence"]))
    if floors := entry.get("floors"):
        yield Floors(_detectors(floors["evidence"]), arguments.number)
    if forbidden := entry.get("frozen"):
        files = _files(arguments.files, arguments.paths)
        if arguments.paths:
            files = files._replace(label=f"a file of {quoted(arguments.paths)}")
        yield Frozen(files, tuple(forbidden))
    if measure := entry.get("size"):
        yield Size(measure, int(arguments.number or 0))
    if wrapped := entry.get("wrapped"):
        yield Wrapper(arguments.name, Added(_detectors(wrapped["evidence"])))
    if "check" in entry:
        yield _named_check(entry["check"], arguments)
    if "partner" in entry:
        yield _partners(entry["partner"], arguments)


def _named_check(name: str, arguments: Arguments) -> Check:
    match name:
        case "fenced":
            return Fenced(arguments.paths)
        case "hand_edits":
            return HandEdits(arguments.paths)
        case "home":
            return Home(_files(arguments.files), arguments.paths, arguments.other_paths)
        case "swap":
            return Wrapper(arguments.name, Added((_use_of(arguments.other_name),)), is_named=True)
    suffixes = "|".join(implementation_languages()[arguments.language].suffixes)
    return Added((read_detector({"found": f"a file in {arguments.language}", "path": rf"\.({suffixes})$"}),))


def _use_of(name: str) -> Detector:
    """A detector for uses of the name. With a leading dot it is a method, and with brackets a call."""
    bare = name.removesuffix("()")
    last = re.split(r"\W+", bare)[-1]
    query = {"kind": "call", "text": last}
    if not name.startswith("."):
        spelled = r"(\.|::)".join(re.split(r"\W+", bare))
        query = {"kind": "call", "source": rf"^(new\s+)?{spelled}\b"}
        if bare == name:
            query["kind"] = "name|call"
    node = {**query, "not": {"modifier": "bound"}}
    return read_detector({"found": f"`{bare}`", "words": [last.lower()], "node": node})


def _partners(entry: Entry, arguments: Arguments) -> Partners:
    cause = _files(arguments.files, arguments.paths)
    partner = _files(arguments.other_files, arguments.other_paths)
    if "evidence" in entry:
        return Partners(cause, partner, addition=Added(_detectors(entry["evidence"])))
    return Partners(cause, partner, entry.get("only_additions", False))


def _files(kind: str, paths: PathSet = _NO_PATHS) -> Files:
    """The files at the paths or, if the row gives none, those of the kind."""
    if paths or not kind:
        return Files(quoted(paths), paths)
    entry = vocabulary("conventions")["files"][kind]
    return Files(entry["label"], paths, _detectors(entry["evidence"]), tuple(entry.get("spare", ())))


def _detectors(entries: Sequence[Entry]) -> tuple[Detector, ...]:
    return tuple(map(read_detector, entries))


def _naming(value: Any, name: str) -> Any:
    """The entries with a regex for the name in place of `NAME`. Its words may be joined either way."""
    if isinstance(value, str):
        return value.replace("NAME", "_?".join(re.split(r"(?<=[a-z])(?=[A-Z])|_", name)))
    if isinstance(value, Mapping):
        return {key: _naming(item, name) for key, item in value.items()}
    if isinstance(value, list):
        return [_naming(item, name) for item in value]
    return value


def _about(known: Mapping[str, str], things: tuple[str, ...]) -> str:
    """A regex for the things, as words with spaces between them."""
    expressions = []
    for thing in things:
        expressions.append(known.get(thing) or " ?".join(as_words(thing).split()))
    return "|".join(expressions)
