"""Turns the decisions in force into what a proposal is compared with."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import log

from driftcheck.decisions.model import Alternative, Decision
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.proposals.lexicon import build_lexicon, listed, other_answers, stems_of
from driftcheck.proposals.rivals import Technologies, other_languages
from driftcheck.proposals.sides import ProseWord, read_prose, unit_of
from driftcheck.proposals.targets import Index, IndexEntry, Quantity, RejectedPhrase, Term

_COMMON_WEIGHT = 0.5
_MOST_SENTENCES = 40  # of a rationale or a body
_ONLY = r"([\w-]+) only\b(?= *$| *[,;.(]| by default)"
# The subject of "X would be slow" or "X was too costly".
_FOUND_WANTING = (
    r"(?:^|[.;] )(?!(?i:it|we|this|that|they|any|other)\w*\b)([^.;,:]{3,80}?)"
    r" (?:would|(?:was|were|is|are|proved|seemed)(?: \w+)? too)\b"
)


def build_index(plan: Plan) -> Index:
    indexer = _Indexer(plan)
    # Where dates do not tell, a later row is the newer.
    rows = sorted(plan.active_rows, key=lambda row: row.decision.date)[::-1]
    return Index(tuple(map(indexer.entry, rows)), indexer.lexicon, plan.config.catalog, plan.warnings)


class _Indexer:
    def __init__(self, plan: Plan) -> None:
        self.catalog = catalog_of(plan.config)
        self.lexicon = build_lexicon(plan.config.stopwords)
        self.technologies = Technologies(plan, self.catalog)
        self.retired = {row.decision.id: row.decision for row in plan.rows if not row.decision.active}
        active = [row.decision for row in plan.active_rows]
        texts = (" ".join([d.subject, d.choice, *(each.option for each in d.rejected)]) for d in active)
        self.frequency = Counter(stem for text in texts for stem in set(stems_of(text)))
        self.size = len(active)

    def entry(self, row: Row) -> IndexEntry:
        decision = row.decision
        said = self._read(decision.wording)
        subject = self._read(decision.subject) if decision.has_subject else []
        chosen = [] if decision.forbids else [word for word in said if word.side == "proposed"]
        chosen = [word for word in chosen if word.statement not in _prohibiting(said)]
        agreed = [*chosen, *(word for word in subject if word.side == "proposed")]
        if decision.forbids:
            agreed = [word for word in agreed if word.stem not in {each.stem for each in said}]
        former = list(self._predecessors(decision))
        targets = [
            *(self._option("rejected", each, agreed) for each in decision.rejected),
            *self._own_targets(decision, said, agreed),
            *(
                self._option("superseded", Alternative(each.wording.replace("~~", "")), agreed)
                for each in former
                if not each.forbids
            ),
            *(self._trigger(each) for each in decision.triggers),
        ]
        reasons = [decision.rationale, *(each.why_not for each in decision.rejected)]
        rivals, picked, majors, roles = self.technologies.of(row, former)
        named = [word for word in chosen if word.technologies] or chosen[:1]
        return IndexEntry(
            decision=decision,
            targets=tuple(target for target in targets if any(term.own for term in target.terms)),
            rivals=rivals,
            chosen=picked,
            majors=majors,
            core=self._terms(_core(chosen, titled=not subject)),
            topic=self._terms([*subject, *chosen] if subject or chosen else said),
            context=frozenset(word.stem for text in reasons for word in self._read(text)),
            roles=(*roles, tuple(word.stem for word in subject)) if roles else (),
            opposites=_opposites(chosen),
            quantities=tuple(_quantities(chosen, subject)),
            names=frozenset(word.stem for word in named if picked or _is_one_name(decision, subject)),
            exclusive=frozenset(
                each for found in re.findall(_ONLY, decision.choice) for each in stems_of(found)
            ),
            other_languages=other_languages(row),
        )

    def _read(self, text: str) -> list[ProseWord]:
        """The words of a text, with its statements numbered throughout."""
        words: list[ProseWord] = []
        for sentence in read_prose(text, self.catalog, self.lexicon)[:_MOST_SENTENCES]:
            offset = words[-1].statement + 1 if words else 0
            words += [word._replace(statement=word.statement + offset) for word in sentence.words]
        return words

    def _predecessors(self, decision: Decision) -> Iterator[Decision]:
        names = list(decision.supersedes)
        for name in names:
            if older := self.retired.get(name):
                names += [each for each in older.supersedes if each not in names]
                yield older

    def _own_targets(
        self, decision: Decision, said: list[ProseWord], agreed: list[ProseWord]
    ) -> Iterator[RejectedPhrase]:
        """What the record's own sentences turn down."""
        if decision.forbids:
            yield self._option("rejected", Alternative(decision.wording), agreed)
            return
        yield from self._prohibitions(said, agreed)
        if decision.body_binds:
            yield from self._prohibitions(self._read(decision.body), agreed)
            yield from self._turned_down(decision.body, agreed)
        elif not decision.rejected:
            yield from self._turned_down(decision.rationale, agreed)

    def _option(self, basis: str, alternative: Alternative, agreed: list[ProseWord]) -> RejectedPhrase:
        words = self._read(alternative.option)
        kept = [word for word in words if word.cue not in ("contrast", "reason")]
        # "A plugin architecture" says no more than "plugins".
        kept = [word for word in kept if word.text not in listed("abstractions") or word is kept[0]]
        return RejectedPhrase(basis, alternative, self._terms(kept or words, agreed, polar=True))

    def _trigger(self, phrase: str) -> RejectedPhrase:
        return RejectedPhrase("trigger", Alternative(phrase), self._terms(self._read(phrase)))

    def _prohibitions(self, words: list[ProseWord], agreed: list[ProseWord]) -> Iterator[RejectedPhrase]:
        """One target for each thing that is denied, with the subject that it is denied of."""
        for _, group in groupby(words, key=lambda word: word.statement):
            statement = list(group)
            subject = [word for word in statement if word.cue == "subject"]
            subject_terms = [t._replace(own=False, part="subject") for t in self._terms(subject)]
            denied = [w for w in statement if w.side in ("denied", "left") and (w.is_verb or not w.is_cue)]
            items = [list(found) for _, found in groupby(denied, key=lambda word: word.item)]
            # In "cannot be switched off by the pilot", it is not the pilot that is ruled out.
            for item in (
                each for each in items if any(word.link != "by" for word in each if not word.is_cue)
            ):
                if not item[0].head and item is not items[0]:
                    item = [*(word for word in items[0] if word.head), *item]  # "to disk or to logs"
                label = " ".join(dict.fromkeys(word.name or word.text for word in [*subject, *item]))
                terms = self._terms(item, agreed, prohibited=True)
                yield RejectedPhrase("rejected", Alternative(label), (*subject_terms, *terms))

    def _turned_down(self, text: str, agreed: list[ProseWord]) -> Iterator[RejectedPhrase]:
        """The options that a rationale says were rejected, or would do harm."""
        refused = (w for w in self._read(text) if w.cue in ("dismissed", "contrast") and not w.is_cue)
        for _, found in groupby(refused, key=lambda word: (word.statement, word.item)):
            item = list(found)
            label = " ".join(dict.fromkeys(word.name or word.text for word in item))
            yield RejectedPhrase("rejected", Alternative(label), self._terms(item, agreed))
        for option in re.findall(_FOUND_WANTING, text):
            yield self._option("rejected", Alternative(option), agreed)

    def _terms(
        self,
        words: Sequence[ProseWord],
        agreed: Sequence[ProseWord] = (),
        polar: bool = False,
        prohibited: bool = False,
    ) -> tuple[Term, ...]:
        shared = {word.stem for word in agreed}
        # A meaning that the choice has too would let the choice's own words match.
        shared_senses = {sense for word in agreed for sense in word.senses}
        terms: list[Term] = []
        for earlier, word in zip([None, *words], words, strict=False):
            absent = polar and word.side in ("denied", "left") and word.head
            senses = (
                () if word.technologies else tuple(s for s in word.senses if absent or s not in shared_senses)
            )
            part = _part(word, words[0], prohibited)
            if terms and not prohibited and (word.link == "or" or word.is_verb or terms[-1].part == "tail"):
                part = "tail" if word.is_verb else terms[-1].part  # "a unit that *keeps* it running"
            own = absent or (word.stem not in shared and not (prohibited and part == "tail"))
            # To do without a thing says more than to name it.
            weight = 1.0 if absent else self._weight(word)
            term = Term((word.stem,), senses, word.technologies, weight, own, absent, part)
            if earlier and word.technologies and earlier.name == word.name:
                last = terms.pop()  # a name of several words is met only whole
                term = last._replace(stems=(f"{last.stems[0]} {word.stem}",), weight=1.0, own=last.own or own)
            elif earlier and word.link == "or" and earlier.item != word.item:
                last = terms.pop()
                term = last._replace(
                    stems=(*last.stems, word.stem),
                    senses=(*last.senses, *senses),
                    technologies=(*last.technologies, *word.technologies),
                )
            terms.append(term)
        return tuple({term.stems: term for term in reversed(terms)}.values())[::-1]

    def _weight(self, word: ProseWord) -> float:
        """Its idf on this ledger, from 1 for a word of one decision down to a half for a word of them all."""
        idf = 1 - 0.5 * log(max(self.frequency[word.stem], 1)) / log(max(self.size, 4))
        return idf * (_COMMON_WEIGHT if word.usual else 1)


def _part(word: ProseWord, first: ProseWord, prohibited: bool) -> str:
    if (word.statement, word.link) == (first.statement, first.link) or (
        word.head and word.statement == first.statement
    ):
        return "head"
    if prohibited and word.link in listed("conditions"):
        return "condition"
    return "place" if prohibited and word.link in listed("places") else "tail"


def _is_one_name(decision: Decision, subject: list[ProseWord]) -> bool:
    return bool(subject and re.fullmatch(r"[A-Z][a-z]*[A-Z\d][\w.-]*", decision.choice.partition(" ")[0]))


def _prohibiting(words: list[ProseWord]) -> set[int]:
    return {word.statement for word in words if word.cue == "subject"}


def _core(chosen: list[ProseWord], titled: bool) -> list[ProseWord]:
    """A title holds its subject as well as its choice: "Split files with *content-defined chunking*"."""
    if not titled:
        return chosen
    picked = [word for word in chosen if word.link in listed("choosing") and word.text != word.link]
    for at, word in enumerate(chosen):
        if not picked and word.text in listed("choosing"):
            picked = [each for each in chosen[at + 1 :] if each.phrase == word.phrase]
    picked = picked or [word for word in chosen if word.link in listed("means")]
    return [*chosen[:1], *picked] if picked else chosen


def _opposites(chosen: list[ProseWord]) -> tuple[tuple[str, str], ...]:
    taken = dict.fromkeys(sense for word in chosen for sense in word.senses)
    return tuple((sense, other) for sense in taken for other in other_answers(sense) if other not in taken)


def _quantities(words: list[ProseWord], subject: list[ProseWord]) -> Iterator[Quantity]:
    for at, number in enumerate(words):
        if number.stem[0].isdigit():
            after = [word for word in words[at + 1 : at + 3] if word.phrase == number.phrase]
            units = after or words[:at][-1:] or subject[-1:]
            yield from (Quantity(number.stem, unit_of(unit), number.link if after else "") for unit in units)
