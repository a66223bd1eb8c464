"""Scores how much each passage of a change bears on a clause."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from driftcheck.basics.text import listed
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.changes.model import Citation, FileChange
from driftcheck.evidence.evidence import Evidence
from driftcheck.review.model import Lead, Passage, Query
from driftcheck.review.passages import Finder, reviewed_files
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.rules.scope import binds_file

ENOUGH = 2.0  # the score of two rare words, which is the least that is worth a question

_SUBJECT = 1.5  # for all the words of the subject in one name or path
_LITERAL = 1.5
_LITERAL_REMOVED = 4.0
_OTHER_NUMBER = 0.5
_OTHER_VALUE = 1.0  # where the number stands on a line with several of the clause's words
_BESIDE_A_USE = 1.0
_BY_HAND = 3.0
_IN_A_TEST = 0.6
_USUAL_LENGTH = 5.0
_SIGN_FLAGS = re.IGNORECASE | re.MULTILINE
_DEFINITION = r"\b(?:function|def|func|fn|class|struct|const|let|var)\s+(?:\(.*?\)\s*)?(\w+)"


class Search:
    def __init__(self, evidence: Evidence, passages: Sequence[Passage], finder: Finder) -> None:
        self._evidence = evidence
        self._passages = passages
        self._finder = finder
        self._added = "\n".join(passage.text for passage in passages)
        self._holding: dict[str, list[int]] = {}
        for position, passage in enumerate(passages):
            for word in {*passage.words, *passage.path_words}:
                self._holding.setdefault(word, []).append(position)
        self._files = Counter(
            {word: len({passages[at].file.path for at in found}) for word, found in self._holding.items()}
        )

    def leads(self, query: Query, uses: Sequence[Citation]) -> list[Lead]:
        """Best first. `uses` are the added lines that use what the row's other clauses choose."""
        if query.choice:
            found = [*self._without_the_choice(query, query.choice), *self._lost_uses(query.choice)]
        else:
            found = [*self._removed_literals(query), *self._bearing(query, uses)]
        return sorted((lead for lead in found if lead.score >= ENOUGH), key=lambda lead: -lead.score)

    def _bearing(self, query: Query, uses: Sequence[Citation]) -> Iterator[Lead]:
        scores: dict[int, float] = defaultdict(float)
        for word in query.weights:
            weight = self._weight(query, word)
            for position in self._holding.get(word, ()):
                scores[position] += weight
        using = {use.path for use in uses}
        for position, passage in enumerate(self._passages):
            is_beside_a_use = passage.file.path in using
            if position not in scores and not is_beside_a_use:
                continue
            if lead := self._lead(query, passage, scores[position], is_beside_a_use):
                yield lead

    def _lead(self, query: Query, passage: Passage, score: float, is_beside_a_use: bool) -> Lead | None:
        """`score` is that of the words which the passage shares with the query."""
        path = passage.file.path
        reasons = []
        if is_beside_a_use:
            score += ENOUGH if query.is_demanding else _BESIDE_A_USE
            reasons.append("uses what the row chooses")
        named = [f"`{literal}`" for literal in query.literals if literal in passage.text or literal in path]
        if named:
            score += _LITERAL
        if self._names_the_subject(query, passage):
            score += _SUBJECT
        if score + _OTHER_VALUE < ENOUGH:
            return None
        shared = [word for word in query.weights if word in passage.words or word in passage.path_words]
        if named:
            reasons.append(f"has {listed(named)}")
        elif shared:
            reasons.append(f"speaks of {listed(self._as_spelled(shared, passage), limit=4)}")
        lines = Counter(passage.words[word] for word in shared if word in passage.words)
        line = max(lines, key=lines.__getitem__, default=next(iter(passage.lines)))
        numbers = re.findall(r"(?<![\w.])\d+(?:\.\d+)?", passage.lines[line])
        if query.numbers and numbers and set(numbers).isdisjoint(query.numbers):
            score += _OTHER_VALUE if lines[line] > 1 else _OTHER_NUMBER
            reasons.append(f"has {numbers[0]} where the row says {query.numbers[0]}")
        if is_test(path) and "test" not in query.weights:
            score *= _IN_A_TEST
        return Lead(score, f"The added code {listed(reasons)}.", path, line, passage.text)

    def _weight(self, query: Query, word: str) -> float:
        """A word that is all over the change points nowhere, and a long clause has more chances to match."""
        spread = max(1.0, self._files[word] / 3)
        length = max(1.0, query.length / _USUAL_LENGTH)
        return float(query.weights[word] / (spread * length) ** 0.5)

    def _as_spelled(self, words: list[str], passage: Passage) -> list[str]:
        names = []
        for word in words:
            text = passage.lines[passage.words[word]] if word in passage.words else passage.file.path
            found = [name for name in re.findall(r"\w+", text) if word in self._finder.found_in(name)]
            names.append(f"`{found[0] if found else word}`")
        return list(dict.fromkeys(names))

    def _names_the_subject(self, query: Query, passage: Passage) -> bool:
        """Whether the path or one name has all of the subject. One common word counts only in a path."""
        subject = set(query.subject)
        if not subject:
            return False
        if subject <= passage.path_words or len(passage.words.keys() & query.topic) > 1:
            return True
        if len(subject) == 1 and query.weights.get(query.subject[0], 0) < 1:
            return False
        return any(subject.issubset(self._finder.found_in(name)) for name in self._names_in(subject, passage))

    def _names_in(self, subject: set[str], passage: Passage) -> list[str]:
        if not subject <= passage.words.keys():
            return []
        return re.findall(r"[\w-]+", passage.text)

    def _removed_literals(self, query: Query) -> Iterator[Lead]:
        for literal in query.literals:
            sought = literal.lower()
            losers = [file for file in reviewed_files(self._evidence) if _loses(file, sought)]
            if not losers or sought in self._added.lower():
                continue
            for file in losers:
                line = next(iter(self._evidence.new_lines(file)), None)
                yield Lead(_LITERAL_REMOVED, f"The change takes `{literal}` out.", file.path, line, literal)

    def _without_the_choice(self, query: Query, choice: Choice) -> Iterator[Lead]:
        if not self._may_do_without(query):
            return
        for passage in self._passages:
            file = passage.file
            if not language_of(file.path).is_code or is_test(file.path):
                continue
            lead = self._by_hand(query, choice, passage) or self._without_sdk(query, choice, passage)
            if lead and all(binds_file(scope, file.path) for scope in query.scopes):
                yield lead

    def _may_do_without(self, query: Query) -> bool:
        """One look at all the added code, which spares most changes a look at each passage."""
        if query.signs and self._evidence.shared(
            ("signs", query.signs), lambda: re.search(query.signs, self._added, _SIGN_FLAGS)
        ):
            return True
        if query.names_its_sdk and "https://" in self._added:
            return True
        return len(query.subject) > 1 and all(word in self._holding for word in query.subject)

    def _lost_uses(self, choice: Choice) -> Iterator[Lead]:
        """The files that were rewritten without the choice, while no other took it up."""
        evidence = self._evidence
        losers = []
        for file in reviewed_files(evidence):
            if file.before and file.after and not is_test(file.path) and choice.lost_use(evidence, file):
                losers.append(file)
        if not losers:
            return
        for file in choice.suspects(evidence):
            has_it = file.after and not is_test(file.path) and choice.uses_in(evidence, file.after)
            if has_it and not (file.before and choice.uses_in(evidence, file.before)):
                return
        for file in losers:
            if line := next(iter(evidence.new_lines(file)), None):
                yield Lead(
                    _BY_HAND,
                    f"The change takes {choice.name} out of this file.",
                    file.path,
                    line,
                    choice.name,
                )

    def _by_hand(self, query: Query, choice: Choice, passage: Passage) -> Lead | None:
        assert passage.file.after
        text = passage.text
        sign = re.search(query.signs, text, _SIGN_FLAGS) if query.signs else None
        score = _BY_HAND
        if not sign and len(query.subject) > 1 and set(query.subject) <= passage.words.keys():
            score = ENOUGH
            named = (found for found in re.finditer(_DEFINITION, text))
            sign = next(
                (one for one in named if set(query.subject) <= set(self._finder.found_in(one[1]))), None
            )
        if not sign or choice.is_used_in(self._evidence, passage.file.after):
            return None
        line = list(passage.lines)[text.count("\n", 0, sign.start())]
        reason = f"The added code has `{sign[0].strip()}`, and its file does not use {choice.name}."
        return Lead(score, reason, passage.file.path, line, text)

    def _without_sdk(self, query: Query, choice: Choice, passage: Passage) -> Lead | None:
        assert passage.file.after
        text = passage.text
        if not query.names_its_sdk or "https://" not in text:
            return None
        uses = choice.uses_in(self._evidence, passage.file.after)
        if not uses or any(fact.kind != "host" for fact in uses) or uses[0].line not in passage.lines:
            return None
        reason = f"The added code calls {choice.name} without the package that the row names."
        return Lead(_BY_HAND, reason, passage.file.path, uses[0].line, text)


def _loses(file: FileChange, literal: str) -> bool:
    if not file.before or is_test(file.path) or literal not in file.before.lowered:
        return False
    return not file.after or literal not in file.after.lowered
