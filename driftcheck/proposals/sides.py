"""Reads prose into words that each know their side. Proposals and decisions are read the same way."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import Lexicon, listed, parts_of, stem
from driftcheck.proposals.products import products_in
from driftcheck.proposals.sentences import split_sentences
from driftcheck.proposals.statements import ProseStatement, split_statements
from driftcheck.wording.items import Item
from driftcheck.wording.stances import read_items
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


class Sentence(NamedTuple):
    text: str
    words: tuple[ProseWord, ...]  # without stopwords


def read_prose(text: str, catalog: Catalog, lexicon: Lexicon) -> list[Sentence]:
    sentences: list[Sentence] = []
    for sentence in split_sentences(text):
        statements = split_statements(sentence, catalog)
        words = [w for n, each in enumerate(statements) for w in _words(sentence, each, n, catalog)]
        senses = lexicon.senses([word.stem for word in words])
        kept = tuple(
            word._replace(senses=found + _kinds(word, catalog, lexicon), usual=_is_usual(word, lexicon))
            for word, found in zip(words, senses, strict=True)
            if word.stem not in lexicon.ignored and (word.text not in lexicon.stopwords or word.technologies)
        )
        dismissed = [word for word in kept if word.cue == "dismissed"]
        takes_back = any(each.frame == "dismissed" for each in statements) and not any(
            w.name for w in dismissed
        )
        if sentences and takes_back and len(dismissed) < _SHORT_DISMISSAL:
            earlier = tuple(word._replace(side="aside", cue="dismissed") for word in sentences[-1].words)
            sentences[-1] = sentences[-1]._replace(words=earlier)
        if sentences and re.search(_REMOVES_IT, sentence, re.IGNORECASE):
            sentences[-1] = sentences[-1]._replace(words=_removed(sentences[-1].words))
        sentences.append(Sentence(sentence, kept))
    return sentences


def _removed(words: tuple[ProseWord, ...]) -> tuple[ProseWord, ...]:
    """The sentence before a "Remove it". If it names a technology, that is what goes."""
    named = next((word.name for word in words if word.technologies), None)
    gone = (word._replace(side="left", cue="remove", head=True) for word in words if word.name == named)
    rest = (word for word in words if word.name != named)
    return (*gone, *(word._replace(side="aside") if word.side == "proposed" else word for word in rest))


def unit_of(word: ProseWord) -> str:
    """Six hours and fifteen minutes are amounts of one thing."""
    return "time" if word.text.removesuffix("s") in listed("durations") else word.stem


def _is_usual(word: ProseWord, lexicon: Lexicon) -> bool:
    return word.stem in lexicon.common or word.stem[0].isdigit() or len(word.stem) == 1


def _kinds(word: ProseWord, catalog: Catalog, lexicon: Lexicon) -> tuple[str, ...]:
    """A technology also means what it is: Kafka is a message broker, and so a queue."""
    labels = (catalog.categories[catalog.technology(name).category].label for name in word.technologies)
    stems = [
        stem(part) for label in labels for part in label.lower().split() if part not in listed("wrappers")
    ]
    return (*stems, *(sense for senses in lexicon.senses(stems) for sense in senses))


def _words(sentence: str, statement: ProseStatement, number: int, catalog: Catalog) -> Iterator[ProseWord]:
    items = read_items(sentence, catalog, units=statement.units)
    products = products_in(sentence, items, catalog)
    keys = {part for unit in statement.units for part in unit.key.split()}
    phrase = entry = 0
    for index, item in enumerate(items):
        side, cue = _side_of(item, items[index + 1 :], statement)
        entry += item.joiner != "via"
        link, head, stale = item.joiner, item.joiner != "via", False
        phrase += 1
        for at, unit in enumerate(item.units):
            opens = unit.key in listed("prepositions") and (unit.key != "of" or not head)
            # "Plugins *loaded via* cgo" goes on to describe what it has named.
            describes = at > 1 and _is_participle(item.units[at : at + 2], item is items[-1])
            if opens or describes or (unit.kind == "cue" and not at):
                phrase, link, stale = phrase + 1, unit.key, False
                head = head and (at == 0 or (at == 1 and item.units[0].kind == "cue" and unit.key != "to"))
            stale = stale or (unit.key in listed("stale") and keys.isdisjoint(listed("returning")))
            source = link == "from" and unit.start in products and not keys.isdisjoint(listed("taking"))
            verb = unit.cue.leading in _VERBS
            word = ProseWord(
                "", "", side, cue, number, entry, phrase, link, head, is_cue=unit.kind == "cue", is_verb=verb
            )
            if (stale or source) and side != "denied":
                word = word._replace(side="aside", cue="stale")
            elif verb and side == "left" and len(unit.key.split()) == 1:
                # In "delete the rows" it is the rows that go. The deleting is proposed.
                word = word._replace(side="proposed" if cue != "contrast" else side, head=False)
            yield from _parts(sentence, unit, word, products.get(unit.start, ()))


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
    negation = next((each for each in later if each.cue in _NEGATIONS or not each.joiner), None)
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
    for text in (part for each in written.split() for part in parts_of(each)):
        yield word._replace(
            text=text, stem=stem(text), technologies=technologies, version=unit.version, name=name
        )
