"""Applies one entry of a side's `evidence` to a file."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence import usage
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.calls import calls
from driftcheck.inspectors.definitions.model import Definition, Text
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.facts import skim
from driftcheck.inspectors.references import references
from driftcheck.inspectors.shapes import lines_matching

Detector = Mapping[str, Any]
Hit = tuple[int | None, str]  # the line, and the name as the source has it

_STATEMENT_LINES = 3
_LONGEST_FUNCTION = 40


def search(pattern: str, text: str) -> re.Match[str] | None:
    return _compiled(pattern).search(text)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.MULTILINE)


def lies_in(place: str, source: Source) -> bool:
    if place == "tests":
        return is_test(source.path)
    known = vocabulary("patterns")["places"][place]
    # In `src/main/java/com/example/`, the folders name a package and say nothing of its purpose.
    path = re.sub(r"(/(?:java|kotlin|scala)/)(?:com|org|net|io|dev)/[^/]+/", r"\1", source.path)
    return bool(search(known["path"], path) or ("holding" in known and search(known["holding"], source.text)))


def suspects(evidence: Evidence, detector: Detector) -> list[FileChange]:
    """The changed files in which the detector may find something. It parses none."""
    if "technologies" in detector or "categories" in detector:
        return usage.suspects(evidence, _technologies(evidence, detector))
    files = evidence.mentioning(detector.get("words", ("",)))
    return [file for file in files if file.after and _applies(detector, file.after)]


def prepare(evidence: Evidence, detector: Detector, files: list[FileChange]) -> None:
    for key, inspector in (("calls", calls), ("references", references), ("text", outline)):
        if key in detector:
            evidence.inspect_ahead(inspector, [file.after for file in files if file.after])


def hits(evidence: Evidence, detector: Detector, source: Source) -> list[Hit]:
    if not _applies(detector, source):
        return []
    find = next((_FINDERS[key] for key in _FINDERS if key in detector), _whole_file)
    return [
        hit for hit in find(evidence, detector, source) if _fits_context(evidence, detector, source, hit[0])
    ]


def shows(side: Mapping[str, Any], file: FileChange) -> bool:
    """Whether a new line of code bears the side's `sign`."""
    if not file.after or not language_of(file.path).name or not search(side.get("sign_path", ""), file.path):
        return False
    if not search(side["sign"], file.after.text):
        return False
    fresh = set(_without_comments(file.after.text).split("\n")) - set(
        file.before.lines if file.before else ()
    )
    return any(search(side["sign"], line[:1000]) for line in fresh)


def _applies(detector: Detector, source: Source) -> bool:
    language = language_of(source.path)
    if "path" in detector:
        placed = search(detector["path"], source.path)
        if not placed or ("project" in detector and not _is_project(source, placed["project"], detector)):
            return False
    elif "technologies" not in detector and "categories" not in detector and language.name in ("", "css"):
        return False
    if language.ecosystem not in detector.get("in", (language.ecosystem,)):
        return False
    return (
        any(word in source.lowered for word in detector.get("words", ("",)))
        and not ("not_path" in detector and search(detector["not_path"], source.path))
        and all(search(detector[key], source.text) for key in ("hint", "with") if key in detector)
        and not ("without" in detector and search(detector["without"], _without_comments(source.text)))
    )


def _is_project(source: Source, folder: str, detector: Detector) -> bool:
    """Whether the folder is a package that has the framework, or a likely root with no manifest to ask."""
    manifest = source.tree.source(f"{folder}package.json")
    if manifest and search(detector["project"], manifest.text):
        return True
    has_dependencies = manifest and '"dependencies"' in manifest.text
    return not has_dependencies and bool(re.fullmatch(r"((apps|packages)/[^/]+/|web/|frontend/)?", folder))


def _technologies(evidence: Evidence, detector: Detector) -> list[str]:
    catalog, named = evidence.catalog, detector.get("technologies", ())
    members = [each for name in detector.get("categories", ()) for each in catalog.categories[name].members]
    kin = {each for name in named for each in catalog.categories[catalog.technology(name).category].members}
    return members + sorted(each for each in kin if not set(catalog.implied(each)).isdisjoint(named))


def _uses(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    wanted = _technologies(evidence, detector)
    for technology, fact in usage.uses(evidence, source):
        # A manifest's entry may only have moved, which the technology rule can tell and this cannot.
        if technology and technology in wanted and fact.kind in ("import", "file"):
            yield fact.line, evidence.catalog.technology(technology).name


def _imports(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    named = detector["imports"]
    if any(re.fullmatch(named, fact.name, re.VERBOSE) for fact in skim(source) if fact.kind == "import"):
        for _, fact in usage.uses(evidence, source):
            if fact.kind == "import" and re.fullmatch(named, fact.name, re.VERBOSE):
                yield fact.line, f"`{fact.name}`"


def _names(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    named = detector.get("calls") or detector["references"]
    for fact in evidence.inspect(calls if "calls" in detector else references, source) or ():
        if re.fullmatch(named, fact.name, re.VERBOSE):
            yield fact.line, f"`{fact.name}`"


def _texts(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    found = evidence.inspect(outline, source)
    for text in found.texts if found else ():
        if not re.search(detector["text"], text.content.replace("\\n", " "), re.VERBOSE):
            continue
        leads = _leads(text, source)
        if "lead" in detector and not any(search(detector["lead"], lead) for lead in leads):
            continue
        if not ("not_lead" in detector and search(detector["not_lead"], text.lead)):
            yield text.line, ""


def _leads(text: Text, source: Source) -> list[str]:
    """The code before the string, and before each use of the variable that holds it."""
    held = re.search(r"(\w+)(?:: ?\w+)? ?:?= ?\(?$", text.lead)
    uses = re.findall(rf"([\w.>()-]{{1,80}}\((?:ctx,)?)\s*\$?{held[1]}\b", source.text) if held else []
    return [text.lead, *uses]


def _syntax(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    return ((line, "") for line in lines_matching(source, detector["syntax"]))


def _lines(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    for number, line in enumerate(_without_comments(source.text).split("\n"), 1):
        if search(detector["line"], line[:1000]):
            yield number, ""


def _whole_file(evidence: Evidence, detector: Detector, source: Source) -> Iterator[Hit]:
    yield None, ""


_FINDERS: dict[str, Callable[[Evidence, Detector, Source], Iterator[Hit]]] = {
    "technologies": _uses,
    "categories": _uses,
    "imports": _imports,
    "calls": _names,
    "references": _names,
    "text": _texts,
    "syntax": _syntax,
    "line": _lines,
}


def _fits_context(evidence: Evidence, detector: Detector, source: Source, line: int | None) -> bool:
    if "line_with" in detector and not search(detector["line_with"], source.line(line)):
        return False
    if not any(key in detector for key in ("near", "not_near", "not_around", "not_in_main")):
        return True
    found = evidence.inspect(outline, source) if line else None
    at = line or 0
    around = [
        d
        for d in (found.definitions if found else ())
        if d.kind == "function" and d.line <= at <= d.last_line
    ]
    guarded = any(first <= at <= last for first, last in (found.script_lines if found else ()))
    if detector.get("not_in_main") and (guarded or any(each.name == "main" for each in around)):
        return False
    statement = _statement(source, at, around)
    if "near" in detector and not search(detector["near"], statement):
        return False
    if "not_near" in detector and search(detector["not_near"], f"{source.path}\n{statement}"):
        return False
    return not (
        "not_around" in detector and search(detector["not_around"], _surroundings(source, at, around))
    )


def _statement(source: Source, line: int, functions: list[Definition]) -> str:
    """The line and the next few, after the name of the function that they are in."""
    last = min(line + _STATEMENT_LINES - 1, *(each.last_line for each in functions), len(source.lines))
    lines = _without_comments("\n".join(source.lines[line - 1 : last])) if line else ""
    return "".join(f"{each.name}(\n" for each in functions[-1:]) + lines


def _surroundings(source: Source, line: int, functions: list[Definition]) -> str:
    """The function around the line, or as much of it as can be about one thing."""
    reach = _LONGEST_FUNCTION // 2 if functions else _STATEMENT_LINES
    first = max(line - reach, 1, *(each.line for each in functions))
    last = min(line + reach, len(source.lines), *(each.last_line for each in functions))
    return _without_comments("\n".join(source.lines[first - 1 : last]))


def _without_comments(text: str) -> str:
    """Near enough for conditions, which only refine what a parser found. Line numbers hold."""
    comments = r'(?m)(?:^|(?<=\s))(?:(?:#|//)(?:[ \t].*)?$|/\*[\s\S]*?\*/|"""[\s\S]*?""")'
    return re.sub(comments, lambda found: "\n" * found[0].count("\n"), text)
