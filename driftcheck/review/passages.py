"""Cuts what a change added into passages, and notes which of the sought words each has."""

import re
from collections.abc import Collection, Iterator

from driftcheck.basics.text import name_parts
from driftcheck.catalog.file_types import is_sideline, is_test
from driftcheck.changes.model import FileChange
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_agents_own
from driftcheck.evidence.usage import skimmed, technology_of
from driftcheck.inspectors.facts import is_manifest
from driftcheck.review.model import Passage

_LINES = 12  # in a passage
_GAP = 3
_LONGEST_LINE = 300
_ENDING = 5  # letters that a word may have beyond the beginning that is sought
_SHORTEST_ROOT = 4
# Nobody reviews more than this by questions, and the search must not cost more than the check.
_MOST_LINES = 6_000
_MOST_FILES = 300


class Finder:
    """Tells which of some beginnings of words a text has."""

    def __init__(self, prefixes: Collection[str]) -> None:
        self._prefixes = prefixes
        self._by_name: dict[str, list[str]] = {}

    def found_in(self, text: str) -> Iterator[str]:
        for name in re.findall(r"[A-Za-z][A-Za-z\d]+", text):
            if name not in self._by_name:
                words = dict.fromkeys((*name_parts(name), name.lower()))
                self._by_name[name] = [prefix for word in words for prefix in self._beginnings(word)]
            yield from self._by_name[name]

    def _beginnings(self, word: str) -> set[str]:
        forms = {word, word.removesuffix("s")}
        forms.update(word[:end] for end in range(max(_SHORTEST_ROOT, len(word) - _ENDING), len(word)))
        return {form for form in forms if form in self._prefixes}


def reviewed_files(evidence: Evidence) -> list[FileChange]:
    """The changed files that are worth a reader's time, the product's first."""

    def compute() -> list[FileChange]:
        files = []
        for file in evidence.files:
            if not is_manifest(file.path) and not is_sideline(file.path) and not is_agents_own(file.path):
                files.append(file)
        return sorted(files, key=lambda file: is_test(file.path))[:_MOST_FILES]

    return evidence.shared("reviewed files", compute)


def passages_of(evidence: Evidence, finder: Finder) -> list[Passage]:
    passages = []
    room = _MOST_LINES
    facts = {file.path: found for file, found in skimmed(evidence)}
    for file in reviewed_files(evidence):
        # To import a library is to speak of its role: `responses` is for HTTP mocking.
        technologies = filter(None, (technology_of(evidence, fact) for fact in facts.get(file.path, ())))
        roles = (
            [evidence.catalog.technology(name).category for name in technologies] if not file.before else []
        )
        path_words = frozenset(finder.found_in(" ".join((file.path, *roles))))
        for lines in _runs(evidence.new_lines(file)):
            words: dict[str, int] = {}
            for number, line in lines.items():
                for word in finder.found_in(line):
                    words.setdefault(word, number)
            passages.append(Passage(file, lines, "\n".join(lines.values()), words, path_words))
            room -= len(lines)
            if room <= 0:
                return passages
    return passages


def _runs(new_lines: dict[int, str]) -> Iterator[dict[int, str]]:
    run: dict[int, str] = {}
    last = 0
    for number, line in new_lines.items():
        if run and (number - last > _GAP or len(run) == _LINES):
            yield run
            run = {}
        run[number] = line[:_LONGEST_LINE]
        last = number
    if run:
        yield run
