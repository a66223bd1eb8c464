"""Reads prose into words that each know their side. Proposals and decisions are read the same way."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import Lexicon, listed, parts_of
from driftcheck.proposals.products import products_in
from driftcheck.proposals.sentences import split_sentences
from driftcheck.proposals.statements import ProseStatement, split_statements
from driftcheck.wording.items import Item
from driftcheck.wording.stances import read_items
from driftcheck.wording.stemming import stem
from driftcheck.wording.units import Unit

# denied: "no X". left: removed, replaced or passed over. aside: only talked about.
Side = Literal["proposed", "denied", "left", "aside"]

_NEGATIONS = ("negate", "deny", "forbid")
_VERBS = ("choose", "prefer", "remove", "replace", "move")
_REMOVES_IT = (
    r"^(?:[\w']+,? ){0,2}(?<!not )(?<!n't )(?<!never )"
    r"(?:(?:remov|delet|drop|ditch|uninstall)\w* (?:it|them)\b|(?:tak|rip|strip)\w* (?:it|them) out\b)"
)
_SHORT_DISMISSAL = 2  # words, in a sentence that can only be taking back the one before


class ProseWord(NamedTuple):
    text: str  # in lower case
    stem: str
    side: Side
    cue: str = ""  # the kind of cue or frame that gave the side
    statement: int = 0
    item: int = 0  # the entry of a list that it is in
    phrase: int = 0  # changes at each preposition
    link: str = ""  # the preposition or cue that opens its phrase
    head: bool = False  # in the first phrase of its item: what a cue is really about
    senses: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()
    version: str = ""
    name: str = ""  # the whole name that it is part of, as written: a technology, or any word with a capital
    usual: bool = False  # too common to show much
    is_cue: bool = False
    is_verb: bool = False  # a cue that also says what is done: "delete"

    @property
    def is_refused(self) -> bool:
        return self.side in ("denied", "left")


class Sentence(NamedTuple):
    text: str
    words: tuple[ProseWord, ...]  # without stopwords


def read_prose(text: str, catalog: Catalog, lexicon: Lexicon) -> list[Sentence]:
    sentences: list[Sentence] = []
    for sentence in split_sentences(text):
        statements = split_statements(sentence, catalog)
        words: list[ProseWord] = []
        for number, statement in enumerate(statements):
            words += _words(sentence, statement, number, catalog)
        kept = _telling_words(words, catalog, lexicon)
        if sentences and _takes_back(statements, kept):
            earlier = tuple(word._replace(side="aside", cue="dismissed") for word in sentences[-1].words)
            sentences[-1] = sentences[-1]._replace(words=earlier)
        if sentences and re.search(_REMOVES_IT, sentence, re.IGNORECASE):
            sentences[-1] = sentences[-1]._replace(words=_removed(sentences[-1].words))
        sentences.append(Sentence(sentence, kept))
    return sentences


def _telling_words(words: list[ProseWord], catalog: Catalog, lexicon: Lexicon) -> tuple[ProseWord, ...]:
    """The words with their meanings, less the stopwords."""
    kept = []
    for word, senses in zip(words, lexicon.senses([word.stem for word in words]), strict=True):
        if word.stem in lexicon.ignored:
            continue
        if word.text in lexicon.stopwords and not word.technologies:
            continue
        senses += _kinds(word, catalog, lexicon)
        kept.append(word._replace(senses=senses, usual=_is_usual(word, lexicon)))
    return tuple(kept)


def _takes_back(statements: list[ProseStatement], words: tuple[ProseWord, ...]) -> bool:
    """Whether a sentence dismisses something that it does not name, and so the sentence before."""
    if not any(statement.frame == "dismissed" for statement in statements):
        return False
    dismissed = [word for word in words if word.cue == "dismissed"]
    return len(dismissed) < _SHORT_DISMISSAL and not any(word.name for word in dismissed)


def _removed(words: tuple[ProseWord, ...]) -> tuple[ProseWord, ...]:
    """The sentence before a "Remove it". If it names a technology, that is what goes."""
    named = next((word.name for word in words if word.technologies), None)
    gone = []
    rest = []
    for word in words:
        if word.name == named:
            gone.append(word._replace(side="left", cue="remove", head=True))
        elif word.side == "proposed":
            rest.append(word._replace(side="aside"))
        else:
            rest.append(word)
    return (*gone, *rest)


def without_cues(words: Sequence[ProseWord]) -> list[ProseWord]:
    return [word for word in words if not word.is_cue]


def label_of(words: Sequence[ProseWord]) -> str:
    """The words as a reader would know them, with names as they were written."""
    return " ".join(dict.fromkeys(word.name or word.text for word in words))


def unit_of(word: ProseWord) -> str:
    """Six hours and fifteen minutes are amounts of one thing."""
    return "time" if word.text.removesuffix("s") in listed("durations") else word.stem


def _is_usual(word: ProseWord, lexicon: Lexicon) -> bool:
    return word.stem in lexicon.common or word.stem[0].isdigit() or len(word.stem) == 1


def _kinds(word: ProseWord, catalog: Catalog, lexicon: Lexicon) -> tuple[str, ...]:
    """A technology also means what it is: Kafka is a message broker, and so a queue."""
    stems = []
    for name in word.technologies:
        label = catalog.categories[catalog.technology(name).category].label
        stems += [stem(part) for part in label.lower().split() if part not in listed("wrappers")]
    kinds = list(stems)
    for senses in lexicon.senses(stems):
        kinds += senses
    return tuple(kinds)


def _words(sentence: str, statement: ProseStatement, number: int, catalog: Catalog) -> Iterator[ProseWord]:
    items = read_items(sentence, catalog, units=statement.units)
    products = products_in(sentence, items, catalog)
    keys = set(" ".join(unit.key for unit in statement.units).split())
    brings_back = not keys.isdisjoint(listed("returning"))
    takes_data = not keys.isdisjoint(listed("taking"))
    phrase = entry = 0
    for index, item in enumerate(items):
        side, cue = _side_of(item, items[index + 1 :], statement)
        link = item.joiner
        head = link != "via"  # "X via Y" is one entry of a list
        if head:
            entry += 1
        phrase += 1
        stale = False
        for at, unit in enumerate(item.units):
            if _opens_phrase(item, at, head, is_last_item=item is items[-1]):
                phrase += 1
                link = unit.key
                stale = False
                head = head and _continues_head(item, at)
            if unit.key in listed("stale") and not brings_back:
                stale = True
            is_data_source = takes_data and link == "from" and unit.start in products
            word = ProseWord("", "", side, cue, number, entry, phrase, link, head)
            word = _with_own_side(word, unit, is_background=stale or is_data_source)
            yield from _parts(sentence, unit, word, products.get(unit.start, ()))


def _opens_phrase(item: Item, at: int, in_head: bool, is_last_item: bool) -> bool:
    unit = item.units[at]
    if at == 0 and unit.kind == "cue":
        return True
    # "Plugins *loaded via* cgo" goes on to describe what it has named.
    if at > 1 and _is_participle(item.units[at : at + 2], is_last_item):
        return True
    if unit.key == "of" and in_head:
        return False
    return unit.key in listed("prepositions")


def _continues_head(item: Item, at: int) -> bool:
    """Whether a phrase that opens here still holds what the item's cue is about: "opt *out*"."""
    if at == 1:
        return item.units[0].kind == "cue" and item.units[1].key != "to"
    return at == 0


def _with_own_side(word: ProseWord, unit: Unit, is_background: bool) -> ProseWord:
    """The word, taken off its item's side if it is only background or is the item's verb."""
    word = word._replace(is_cue=unit.kind == "cue", is_verb=unit.cue.leading in _VERBS)
    if is_background and word.side != "denied":
        return word._replace(side="aside", cue="stale")
    if word.is_verb and word.side == "left" and len(unit.key.split()) == 1:
        # In "delete the rows" it is the rows that go. The deleting is proposed.
        if word.cue != "contrast":
            word = word._replace(side="proposed")
        return word._replace(head=False)
    return word


def _is_participle(units: list[Unit], is_last_item: bool) -> bool:
    ends_phrase = units[1].key in listed("prepositions") if units[1:] else not is_last_item
    return units[0].key.endswith("ed") and ends_phrase


def _side_of(item: Item, later: list[Item], statement: ProseStatement) -> tuple[Side, str]:
    if statement.frame:
        return "aside", statement.frame
    if item.stance == "mentioned":
        return "aside", item.cue
    if item.stance == "rejected":
        return "denied" if item.cue in _NEGATIONS else "left", item.cue
    negation = next((other for other in later if other.cue in _NEGATIONS or not other.joiner), None)
    if negation and _denies_its_subject(negation, statement):
        return "aside", "subject"
    return "proposed", item.cue


def _denies_its_subject(negation: Item, statement: ProseStatement) -> bool:
    """ "X never appears" does not propose X, while "use X, never Y" and "an X that never fails" do."""
    first = negation.units[0]
    if negation.cue not in _NEGATIONS or not (negation.cue == "forbid" or first.key == "never"):
        return False
    before = [unit for unit in statement.units if unit.start < first.start]
    joined = before[-1].kind == "cue" or any(unit.key in ("that", "who") for unit in before[-2:])
    return not joined and not any(unit.cue.joiners == "condition" for unit in before)


def _parts(sentence: str, unit: Unit, word: ProseWord, technologies: tuple[str, ...]) -> Iterator[ProseWord]:
    if unit.kind == "mark" or (unit.kind == "cue" and unit.cue.joiners and not unit.key.isalpha()):
        return
    proper = unit.start > 0 and unit.text[:1].isupper() and len(unit.text) > 2
    name = unit.text if technologies or proper or unit.kind == "code" else ""
    written = unit.text if unit.version else sentence[unit.start : unit.end]
    word = word._replace(technologies=technologies, version=unit.version, name=name)
    for piece in written.split():
        for text in parts_of(piece):
            yield word._replace(text=text, stem=stem(text))
