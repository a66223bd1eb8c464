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
from driftcheck.proposals.sides import ProseWord, label_of, read_prose, unit_of, without_cues
from driftcheck.proposals.targets import Index, IndexEntry, Keyword, RejectedPhrase, StatedNumber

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
        self.frequency: Counter[str] = Counter()
        for decision in active:
            options = [alternative.option for alternative in decision.rejected]
            self.frequency.update(set(stems_of(" ".join([decision.subject, decision.choice, *options]))))
        self.size = len(active)

    def entry(self, row: Row) -> IndexEntry:
        decision = row.decision
        said = self._read(decision.wording)
        subject = self._read(decision.subject) if decision.has_subject else []
        chosen = _chosen_words(decision, said)
        agreed = [*chosen, *_proposed(subject)]
        if decision.forbids:
            banned = {word.stem for word in said}
            agreed = [word for word in agreed if word.stem not in banned]
        former = list(self._predecessors(decision))
        targets = self._targets(decision, former, said, agreed)
        rivals, picked, majors, roles = self.technologies.of(row, former)
        if roles:
            roles = (*roles, tuple(word.stem for word in subject))
        names: frozenset[str] = frozenset()
        if picked or _is_one_name(decision, subject):
            named = [word for word in chosen if word.technologies] or chosen[:1]
            names = frozenset(word.stem for word in named)
        return IndexEntry(
            decision=decision,
            targets=tuple(filter(_has_own_term, targets)),
            rivals=rivals,
            chosen=picked,
            majors=majors,
            core=self._terms(_core(chosen, titled=not subject)),
            topic=self._terms([*subject, *chosen] or said),
            context=self._reason_stems(decision),
            roles=roles,
            opposites=_opposites(chosen),
            quantities=tuple(_quantities(chosen, subject)),
            names=names,
            exclusive=frozenset(stems_of(" ".join(re.findall(_ONLY, decision.choice)))),
            other_languages=other_languages(row),
        )

    def _targets(
        self, decision: Decision, former: list[Decision], said: list[ProseWord], agreed: list[ProseWord]
    ) -> Iterator[RejectedPhrase]:
        for alternative in decision.rejected:
            yield self._option("rejected", alternative, agreed)
        yield from self._own_targets(decision, said, agreed)
        for older in former:
            if not older.forbids:
                yield self._option("superseded", Alternative(older.wording.replace("~~", "")), agreed)
        yield from map(self._trigger, decision.triggers)

    def _reason_stems(self, decision: Decision) -> frozenset[str]:
        words = self._read(decision.rationale)
        for alternative in decision.rejected:
            words += self._read(alternative.why_not)
        return frozenset(word.stem for word in words)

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
                names += [earlier for earlier in older.supersedes if earlier not in names]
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
            subject_terms = [term._replace(own=False, part="subject") for term in self._terms(subject)]
            for item in _denied_items(statement):
                terms = self._terms(item, agreed, prohibited=True)
                label = label_of([*subject, *item])
                yield RejectedPhrase("rejected", Alternative(label), (*subject_terms, *terms))

    def _turned_down(self, text: str, agreed: list[ProseWord]) -> Iterator[RejectedPhrase]:
        """The options that a rationale says were rejected, or would do harm."""
        refused = [word for word in without_cues(self._read(text)) if word.cue in ("dismissed", "contrast")]
        for _, found in groupby(refused, key=lambda word: (word.statement, word.item)):
            item = list(found)
            yield RejectedPhrase("rejected", Alternative(label_of(item)), self._terms(item, agreed))
        for option in re.findall(_FOUND_WANTING, text):
            yield self._option("rejected", Alternative(option), agreed)

    def _terms(
        self,
        words: Sequence[ProseWord],
        agreed: Sequence[ProseWord] = (),
        polar: bool = False,
        prohibited: bool = False,
    ) -> tuple[Keyword, ...]:
        """The words as terms. With `polar`, a denied word stands for doing without the thing."""
        shared = {word.stem for word in agreed}
        terms: list[Keyword] = []
        for earlier, word in zip([None, *words], words, strict=False):
            part = _part(word, words[0], prohibited, terms)
            if polar and word.is_refused and word.head:
                # To do without a thing says more than to name it.
                term = Keyword(
                    (word.stem,), _senses(word, ()), word.technologies, 1.0, absent=True, part=part
                )
            else:
                own = word.stem not in shared and not (prohibited and part == "tail")
                senses = _senses(word, agreed)
                term = Keyword((word.stem,), senses, word.technologies, self._weight(word), own, part=part)
            if earlier and word.technologies and earlier.name == word.name:
                terms[-1] = _as_one_name(terms[-1], term)
            elif earlier and word.link == "or" and earlier.item != word.item:
                terms[-1] = _as_either(terms[-1], term)
            else:
                terms.append(term)
        # A repeated term keeps its first form, at its last position.
        unique = {term.stems: term for term in reversed(terms)}
        return tuple(reversed(unique.values()))

    def _weight(self, word: ProseWord) -> float:
        """Its idf on this ledger, from 1 for a word of one decision down to a half for a word of them all."""
        idf = 1 - 0.5 * log(max(self.frequency[word.stem], 1)) / log(max(self.size, 4))
        return idf * (_COMMON_WEIGHT if word.usual else 1)


def _proposed(words: list[ProseWord]) -> list[ProseWord]:
    return [word for word in words if word.side == "proposed"]


def _chosen_words(decision: Decision, said: list[ProseWord]) -> list[ProseWord]:
    if decision.forbids:
        return []
    prohibitions = {word.statement for word in said if word.cue == "subject"}
    return [word for word in _proposed(said) if word.statement not in prohibitions]


def _has_own_term(target: RejectedPhrase) -> bool:
    return any(term.own for term in target.terms)


def _denied_items(statement: list[ProseWord]) -> Iterator[list[ProseWord]]:
    denied = [word for word in statement if word.is_refused and (word.is_verb or not word.is_cue)]
    items = [list(found) for _, found in groupby(denied, key=lambda word: word.item)]
    for position, item in enumerate(items):
        # In "cannot be switched off by the pilot", it is not the pilot that is ruled out.
        if all(word.link == "by" for word in without_cues(item)):
            continue
        if position > 0 and not item[0].head:
            # "Never written to disk or to logs" denies the writing twice.
            yield [word for word in items[0] if word.head] + item
        else:
            yield item


def _senses(word: ProseWord, agreed: Sequence[ProseWord]) -> tuple[str, ...]:
    if word.technologies:
        return ()
    # A meaning that the choice has too would let the choice's own words match.
    shared: set[str] = set()
    for other in agreed:
        shared.update(other.senses)
    return tuple(sense for sense in word.senses if sense not in shared)


def _as_one_name(first: Keyword, second: Keyword) -> Keyword:
    """A name of several words is met only whole."""
    stem = f"{first.stems[0]} {second.stems[0]}"
    return first._replace(stems=(stem,), weight=1.0, own=first.own or second.own)


def _as_either(first: Keyword, second: Keyword) -> Keyword:
    return first._replace(
        stems=first.stems + second.stems,
        senses=first.senses + second.senses,
        technologies=first.technologies + second.technologies,
    )


def _part(word: ProseWord, first: ProseWord, prohibited: bool, earlier: list[Keyword]) -> str:
    if earlier and not prohibited:
        # A verb starts a description: "a unit that *keeps* it running".
        if word.is_verb or earlier[-1].part == "tail":
            return "tail"
        if word.link == "or":
            return earlier[-1].part
    if word.statement == first.statement and (word.head or word.link == first.link):
        return "head"
    if prohibited and word.link in listed("conditions"):
        return "condition"
    if prohibited and word.link in listed("places"):
        return "place"
    return "tail"


def _is_one_name(decision: Decision, subject: list[ProseWord]) -> bool:
    return bool(subject and re.fullmatch(r"[A-Z][a-z]*[A-Z\d][\w.-]*", decision.choice.partition(" ")[0]))


def _core(chosen: list[ProseWord], titled: bool) -> list[ProseWord]:
    """A title holds its subject as well as its choice: "Split files with *content-defined chunking*"."""
    if not titled:
        return chosen
    picked = [word for word in chosen if word.link in listed("choosing") and word.text != word.link]
    for at, word in enumerate(chosen):
        if not picked and word.text in listed("choosing"):
            picked = [later for later in chosen[at + 1 :] if later.phrase == word.phrase]
    picked = picked or [word for word in chosen if word.link in listed("means")]
    return [*chosen[:1], *picked] if picked else chosen


def _opposites(chosen: list[ProseWord]) -> tuple[tuple[str, str], ...]:
    taken: dict[str, None] = {}
    for word in chosen:
        taken |= dict.fromkeys(word.senses)
    pairs = []
    for sense in taken:
        pairs += [(sense, other) for other in other_answers(sense) if other not in taken]
    return tuple(pairs)


def _quantities(words: list[ProseWord], subject: list[ProseWord]) -> Iterator[StatedNumber]:
    for at, number in enumerate(words):
        if not number.stem[0].isdigit():
            continue
        after = [word for word in words[at + 1 : at + 3] if word.phrase == number.phrase]
        for unit in after:
            yield StatedNumber(number.stem, unit_of(unit), number.link)
        # With no unit after it, a number counts what is named before it: "retries: 3".
        before = [*subject, *words[:at]]
        if before and not after:
            yield StatedNumber(number.stem, unit_of(before[-1]), "")
