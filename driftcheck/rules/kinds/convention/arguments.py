"""Reads what a row adds to a convention: its paths, its number, its names or its language."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from driftcheck.basics.paths import PathSet, named_paths
from driftcheck.catalog.file_types import suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.demands import Demand
from driftcheck.rules.kinds.convention.formulas import Match, read_formula
from driftcheck.rules.kinds.convention.library import Arguments, Entry
from driftcheck.rules.kinds.convention.terms import (
    KIND,
    concept_class,
    is_path_name,
    language_named,
    prepared,
)
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Word
from driftcheck.wording.words import stems_of


class Row(NamedTuple):
    """A row as the conventions read it."""

    reading: Reading
    peers: tuple[Reading, ...]
    subject: tuple[Term, ...]
    demands: list[Demand]  # of all its statements
    concepts: set[str]  # of all its words


def arguments_of(entry: Entry, matched: Match, row: Row) -> Arguments | None:
    """What the convention needs from the row. None if the row does not give it."""
    arguments = Arguments()
    numbers = [re.sub(r"[^\d.]", "", term.text).strip(".") for term in matched.having("number")]
    if len(numbers) > 1 or not all(re.fullmatch(r"\d+(\.\d+)?", number) for number in numbers):
        return None
    if numbers:
        arguments = arguments._replace(number=float(numbers[0]))
    if "about" in entry:
        things = [term.concept for term in matched.having(*entry["about"])]
        things += [term.text for term in matched.having("name", "technology", "css_class")]
        arguments = arguments._replace(things=tuple(things))
    if entry.get("check") == "language":
        return _with_language(arguments, matched, row)
    if "{name}" in entry["title"]:
        return _with_names(arguments, entry, matched, row)
    if not takes_paths(entry):
        return arguments
    if entry.get("check") == "home":
        return _with_home(arguments, matched, row)
    return _with_paths(arguments, entry, matched, row)


def _with_paths(arguments: Arguments, entry: Entry, matched: Match, row: Row) -> Arguments | None:
    names = matched.having("path")
    if entry.get("check") == "fenced":
        if all(suffix_of(term.text) for term in names):
            return None  # "Only edit `en.json`" is said of some files, and not of all
        if any(map(_names_files_without_a_path, row.demands)):
            return None  # "only `src/` and its tests"
        # One fence goes round all that the row lists. A path that it puts off limits has a rule of its own.
        names = [term for demand in row.demands for term in demand.having("path")] + names
        names = list({term.text: term for term in names}.values())
    if "frozen" in entry:
        names = [term for term in names if not _is_written_by_a_tool(term.text)]
    if entry.get("check") == "hand_edits":
        is_said = "generated" in row.concepts
        names = [term for term in names if is_said or _is_written_by_a_tool(term.text)]
        names = [term for term in names if not _is_lock_file(term.text)]
    if not names:
        return None
    return arguments._replace(paths=paths_of(names))


def _names_files_without_a_path(demand: Demand) -> bool:
    kinds = set(vocabulary(KIND)["files"]) - {"code"}
    return not demand.denied and not demand.having("path") and bool(demand.having("config", *kinds))


def takes_paths(entry: Entry) -> bool:
    return any("path" in slot for text in entry.get("say", ()) for slot in read_formula(text).slots)


def paths_of(terms: Iterable[Term]) -> PathSet:
    return named_paths(_as_glob(term.text) for term in terms if term.concept == "path")


def _with_names(arguments: Arguments, entry: Entry, matched: Match, row: Row) -> Arguments | None:
    if "name_shape" in entry:
        names = [term.text for term in matched.having("name")]
        if len(names) != 1 or not re.fullmatch(entry["name_shape"], names[0]):
            return None
        return arguments._replace(name=names[0])
    own = _code_names(matched.terms)
    if len(own) != 1 or len(matched.having("name")) != 1:
        return None
    if not matched.denied:
        return arguments._replace(name=own[0].removesuffix("()"))
    chosen = []
    for demand in row.demands:
        if not demand.denied and (demand.having("use") or len(demand.terms) == 1):
            chosen += _code_names(demand.terms)
    # Without brackets or a dot it may be a column or a key, unless the row says to use it in code.
    is_code = "(" in own[0] or any(re.search(r"[.(:]", name) for name in chosen)
    if not chosen or own[0] in chosen or not is_code:
        return None
    return arguments._replace(name=chosen[0].removesuffix("()"), other_name=own[0])


def _with_language(arguments: Arguments, matched: Match, row: Row) -> Arguments | None:
    # Beside a chosen language, the pattern kind judges the rejected one, but for scripts.
    chooses_one = any(demand.having("language") and not demand.denied for demand in row.demands)
    name = language_named(matched.having("language")[0].text)
    if not name or (chooses_one and "script" not in row.concepts):
        return None
    return arguments._replace(language=name)


def _with_home(arguments: Arguments, matched: Match, row: Row) -> Arguments | None:
    kinds = {term.concept for term in matched.having(*vocabulary(KIND)["files"])} - {"code"}
    folders = [_folder_of(term.text) for term in matched.having("path")]
    if not kinds and len(folders) == 1:
        kinds = _kind_of_template(matched.having("path")[0].text)
    if len(kinds) != 1 or not all(folders) or any(map(_is_written_by_a_tool, folders)):
        return None
    kind = kinds.pop()
    elsewhere = vocabulary(KIND)["files"][kind].get("never_in")
    if elsewhere and any(re.search(elsewhere, folder) for folder in folders):
        return None
    related = {kind, *vocabulary(KIND)["files"][kind].get("related", ())}
    others = []
    for peer in row.peers:
        if peer.decision == row.reading.decision or _speaks_of(peer, related):
            others += [_folder_of(name) for name in _paths_named(peer)]
    others = [name for name in dict.fromkeys(others) if name and name not in folders]
    return arguments._replace(files=kind, paths=named_paths(folders), other_paths=named_paths(others))


def _code_names(terms: Iterable[Term]) -> list[str]:
    """The names that can only be identifiers, with `()` for a call that is shown with no arguments."""
    names = []
    for term in terms:
        if term.concept != "name" or term.words[0].technologies or term.text.isupper():
            continue
        found = re.fullmatch(r"(\.?[A-Za-z_]\w*(?:(?:\.|::)\w+)*)(\(.*\))?", term.text)
        if not found or (term.text.startswith(".") and not found[2]):
            continue  # `.ts` is a suffix, and `.map()` a method
        if found[2] in (None, "()", "(...)") and re.search(r"[._(:]|[a-z][A-Z]", term.text):
            names.append(found[1] + ("()" if found[2] else ""))
        elif found[2] and not term.denied:
            names.append(f"{found[1]}()")
    return names


def _as_glob(name: str) -> str:
    return re.sub(r"<[\w-]+>|\{[\w-]+\}|(?<=/)(?:your[\w-]+|my[_-]\w+)(?=\.)", "*", name)


def _folder_of(name: str) -> str:
    """The folder of a home. It is empty for one file, such as `src/types.ts`."""
    name = _as_glob(name)
    folder, _, last = name.rpartition("/")
    if not suffix_of(name):
        return name
    if folder and "*" in last:
        return f"{folder}/"
    return ""


def _kind_of_template(name: str) -> set[str]:
    """The kind of file that "create `commands/<name>.py`" places, by the name of its folder."""
    folder, _, last = _as_glob(name).rpartition("/")
    if "*" not in last:
        return set()
    word = Word(folder, stems_of(folder.rpartition("/")[2]), 0, 0)
    return {term.concept for term in terms_of([word], KIND)} & set(vocabulary(KIND)["files"])


def _is_written_by_a_tool(name: str) -> bool:
    """Whether a tool rightly changes such a file. A diff cannot tell that from an edit by hand."""
    return not concept_class("written_by_tools").isdisjoint(_name_parts(name))


def _is_lock_file(name: str) -> bool:
    return not concept_class("lock_files").isdisjoint(_name_parts(name))


def _name_parts(name: str) -> list[str]:
    return re.split(r"[/._-]+", name.lower())


def _speaks_of(reading: Reading, concepts: set[str]) -> bool:
    words = [*reading.subject_words, *reading.words]
    return any(term.concept in concepts for term in terms_of(prepared(words), KIND))


def _paths_named(reading: Reading) -> list[str]:
    names = []
    for statement in reading.statements:
        names += [word.text for word in (*statement.words, *statement.place) if is_path_name(word)]
        names += [mention.text for mention in statement.mentions if "/" in mention.text and mention.literal]
    return names
