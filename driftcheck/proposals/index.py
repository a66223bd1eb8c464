"""Turns the decisions in force into what a proposal is compared with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from math import log

from driftcheck.decisions.model import Alternative, Decision
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.proposals.lexicon import build_lexicon, listed, other_answers, stems_of
from driftcheck.proposals.outline import sentences_of
from driftcheck.proposals.overlap import USUAL_WORD
from driftcheck.proposals.rivals import other_languages, rivals_of, stated_majors
from driftcheck.proposals.sides import ProseWord, label_of, proposed_among, read_sentence, unit_of
from driftcheck.proposals.targets import Index, IndexEntry, Keyword, RejectedPhrase, stems_in
from driftcheck.wording.cues import words as cue_words
from driftcheck.wording.statements import read_decision

_MOST_SENTENCES = 40  # of a rationale or a body
_FEW_WORDS = 5


def build_index(plan: Plan) -> Index:
    indexer = _Indexer(plan)
    # Where dates do not tell, a later row is the newer.
    rows = sorted(plan.active_rows, key=lambda row: row.decision.date)[::-1]
    return Index(tuple(map(indexer.entry, rows)), indexer.lexicon)


class _Indexer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.catalog = catalog_of(plan.config)
        self.lexicon = build_lexicon(plan.config.stopwords)
        self.retired = {row.decision.id: row.decision for row in plan.rows if not row.decision.active}
        self.size = len(plan.active_rows)
        self.frequency: Counter[str] = Counter()
        for row in plan.active_rows:
            options = [alternative.option for alternative in row.decision.rejected]
            self.frequency.update(
                set(stems_of(" ".join([row.decision.subject, row.decision.choice, *options])))
            )

    def entry(self, row: Row) -> IndexEntry:
        decision = row.decision
        said = self._read(decision.wording, is_choice=True)
        subject = self._read(decision.subject) if decision.has_subject else []
        chosen = []
        if not decision.forbids:
            prohibitions = {word.statement for word in said if word.cue == "subject"}
            chosen = [word for word in proposed_among(said) if word.statement not in prohibitions]
        agreed = [*chosen, *proposed_among(subject)]
        former = list(self._predecessors(decision))
        targets = self._targets(decision, former, said, agreed)
        technologies = self._chosen_technologies(decision)
        topic = self._terms([*subject, *chosen] or said)
        reasons = [decision.rationale, *(alternative.why_not for alternative in decision.rejected)]
        return IndexEntry(
            decision=decision,
            targets=tuple(filter(_has_own_term, targets)),
            rivals=rivals_of(row, former, self.catalog),
            chosen=technologies,
            majors=stated_majors(row),
            core=self._terms(chosen),
            topic=topic,
            topic_stems=stems_in(topic),
            context=frozenset(stems_of(" ".join(reasons))),
            role_stems=self._role_stems(technologies, decision),
            opposites=_opposites(chosen),
            amounts=_amounts([*subject, *chosen], len(subject)),
            other_languages=other_languages(row),
        )

    def _read(self, text: str, is_choice: bool = False) -> list[ProseWord]:
        """The words of a text, with its statements numbered throughout."""
        words: list[ProseWord] = []
        for sentence in islice(sentences_of(text), _MOST_SENTENCES):
            offset = words[-1].statement + 1 if words else 0
            for word in read_sentence(sentence, self.catalog, self.lexicon, is_choice):
                words.append(word._replace(statement=word.statement + offset))
        return words

    def _chosen_technologies(self, decision: Decision) -> frozenset[str]:
        chosen: set[str] = set()
        for mention in read_decision(decision, self.catalog, self.plan.ground).mentions:
            if mention.stance == "chosen":
                chosen.update(mention.technologies)
        return frozenset(chosen)

    def _role_stems(self, technologies: frozenset[str], decision: Decision) -> frozenset[str]:
        phrases = [decision.subject]
        for name in technologies:
            category = self.catalog.categories[self.catalog.technology(name).category]
            phrases += [category.label, *category.subjects]
        return frozenset(stems_of(" ".join(phrases)))

    def _predecessors(self, decision: Decision) -> Iterator[Decision]:
        names = list(decision.supersedes)
        for name in names:
            if older := self.retired.get(name):
                names += [earlier for earlier in older.supersedes if earlier not in names]
                yield older

    def _targets(
        self, decision: Decision, former: list[Decision], said: list[ProseWord], agreed: list[ProseWord]
    ) -> Iterator[RejectedPhrase]:
        for alternative in decision.rejected:
            yield self._option("rejected", alternative, agreed)
        for older in former:
            if not older.forbids:
                yield self._option("superseded", Alternative(older.wording.replace("~~", "")), agreed)
        for phrase in decision.triggers:
            yield RejectedPhrase("trigger", Alternative(phrase), self._terms(self._read(phrase)), True)
        if decision.forbids:
            yield self._option("rejected", Alternative(decision.wording), ())
            return
        yield from self._prohibitions(said, agreed)
        if decision.body_binds:
            yield from self._prohibitions(self._read(decision.body), agreed)
        elif not decision.rejected:
            yield from self._turned_down(decision.rationale, agreed)

    def _option(self, basis: str, alternative: Alternative, agreed: Sequence[ProseWord]) -> RejectedPhrase:
        words = self._read(alternative.option)
        kept = [word for word in words if word.cue not in ("contrast", "reason")]
        # "A plugin architecture" says no more than "plugins".
        kept[1:] = [word for word in kept[1:] if word.text not in listed("abstractions")]
        return RejectedPhrase(basis, alternative, self._terms(kept or words, agreed, "option"), True)

    def _prohibitions(self, words: list[ProseWord], agreed: list[ProseWord]) -> Iterator[RejectedPhrase]:
        """One target for each thing that is denied, with the subject that it is denied of."""
        is_terse = len(words) <= _FEW_WORDS
        for _, group in groupby(words, key=lambda word: word.statement):
            statement = list(group)
            subject = [word for word in statement if word.cue == "subject"]
            subject_terms = [term._replace(own=False, part="subject") for term in self._terms(subject)]
            denied = [word for word in statement if word.stance == "rejected" and not word.is_cue]
            for _, found in groupby(denied, key=lambda word: word.item):
                # "No auth for the MVP" holds wherever a plan is written.
                item = [
                    word for word in found if word.head or word.text not in cue_words("scopes", "everywhere")
                ]
                terms = (*subject_terms, *self._terms(item, agreed, "prohibition"))
                yield RejectedPhrase("rejected", Alternative(label_of([*subject, *item])), terms, is_terse)

    def _turned_down(self, text: str, agreed: list[ProseWord]) -> Iterator[RejectedPhrase]:
        """The options that a rationale says were rejected."""
        refused = [
            word for word in self._read(text) if word.cue in ("dismissed", "contrast") and not word.is_cue
        ]
        for _, found in groupby(refused, key=lambda word: (word.statement, word.item)):
            item = list(found)
            yield RejectedPhrase("rejected", Alternative(label_of(item)), self._terms(item, agreed))

    def _terms(
        self, words: Sequence[ProseWord], agreed: Sequence[ProseWord] = (), form: str = ""
    ) -> tuple[Keyword, ...]:
        """The words as terms. `form` is "option" or "prohibition" where they are one of those."""
        # A word or a meaning that the choice has too would let the choice's own words match.
        shared: set[str] = set()
        for word in agreed:
            shared.update((word.stem, *word.senses))
        terms: dict[str, Keyword] = {}
        part = "head"
        for at, word in enumerate(words):
            part = _part(words, at, part, form)
            senses = frozenset(() if word.technologies else word.senses)
            term = Keyword((word.stem,), senses, frozenset(word.technologies), 1.0, part=part)
            if form == "option" and word.stance == "rejected" and word.head:
                term = term._replace(absent=True)
            else:
                own = word.stem not in shared and not (form == "prohibition" and part == "tail")
                term = term._replace(senses=senses - shared, weight=self._weight(word), own=own)
            if at and word.link == "or" and word.item != words[at - 1].item:
                key, either = terms.popitem()
                terms[key] = either._replace(
                    stems=either.stems + term.stems, senses=either.senses | term.senses
                )
            else:
                terms.setdefault(word.stem, term)
        return tuple(terms.values())

    def _weight(self, word: ProseWord) -> float:
        """Its idf on this ledger, from 1 for a word of one decision down to a half for a word of them all."""
        idf = 1 - 0.5 * log(max(self.frequency[word.stem], 1)) / log(max(self.size, 4))
        return idf * USUAL_WORD if word.usual else idf


def _has_own_term(target: RejectedPhrase) -> bool:
    return any(term.own for term in target.terms)


def _part(words: Sequence[ProseWord], at: int, previous: str, form: str) -> str:
    word, first = words[at], words[0]
    ends_phrase = any(later.phrase != word.phrase for later in words[at + 1 : at + 2])
    # A verb starts a description: "a unit that *keeps* it running", "plugins *loaded* at run time".
    describes = previous == "tail" or word.is_cue or (word.text.endswith("ed") and ends_phrase)
    if describes and form != "prohibition" and at > 0:
        return "tail"
    if word.statement == first.statement and (word.head or word.link == first.link):
        return "head"
    if form == "prohibition" and word.link in listed("places"):
        return "place"
    return "tail"


def _opposites(chosen: list[ProseWord]) -> tuple[tuple[str, str], ...]:
    taken: dict[str, None] = {}
    for word in chosen:
        taken |= dict.fromkeys(word.senses)
    pairs = []
    for sense in taken:
        pairs += [(sense, other) for other in other_answers(sense) if other not in taken]
    return tuple(pairs)


def _amounts(words: list[ProseWord], first: int) -> dict[str, str]:
    """The numbers from that position on. One with no unit counts what is before it: "retries: 3"."""
    amounts = {}
    for at, number in enumerate(words[first:], first):
        if number.stem[0].isdigit():
            after = [word for word in words[at + 1 : at + 2] if word.phrase == number.phrase]
            amounts[number.stem] = unit_of(after[0] if after else words[at - 1])
    return amounts
