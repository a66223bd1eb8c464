"""Reads a sentence into words that each know their side. Proposals and decisions are read the same way."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import Lexicon, listed, parts_of, stems_of
from driftcheck.proposals.statements import ProseStatement, split_statements
from driftcheck.wording.cues import words as cue_words
from driftcheck.wording.cursor import NEGATIONS
from driftcheck.wording.items import Item
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.model import Stance
from driftcheck.wording.stances import read_items
from driftcheck.wording.stemming import stem
from driftcheck.wording.units import Unit, read_units

Named = dict[int, tuple[str, ...]]  # the technologies that a word names, by its offset


class ProseWord(NamedTuple):
    text: str  # in lower case
    stem: str
    stance: Stance  # never `allowed`: in a plan, a fallback is proposed like anything else
    cue: str = ""  # the kind of cue or frame that gave the stance
    statement: int = 0
    item: int = 0  # the entry of a list that it is in
    phrase: int = 0  # changes at each preposition
    link: str = ""  # the preposition or cue that opens its phrase
    head: bool = False  # in the first phrase of its item: what a cue is really about
    senses: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()
    version: str = ""
    name: str = ""  # the whole technology or piece of code that it is part of, as written
    usual: bool = False  # too common to show much
    is_cue: bool = False
    may_be_english: bool = False  # it spells a technology, but no verb or preposition takes it up as one

    @property
    def is_left(self) -> bool:
        """Whether it is removed, replaced or passed over, which says more than a "no" before it."""
        return self.stance == "rejected" and self.cue not in NEGATIONS


def read_sentence(
    sentence: str, catalog: Catalog, lexicon: Lexicon, is_choice: bool = False
) -> list[ProseWord]:
    """Its words with their meanings, less the stopwords."""
    sentence = re.sub(vocabulary("prose")["uninstalling"], r"uninstall \1", sentence)
    words: list[ProseWord] = []
    for number, statement in enumerate(split_statements(sentence, read_units(sentence, catalog), is_choice)):
        words += _words(sentence, statement, number, catalog)
    kept = []
    for word, senses in zip(words, lexicon.senses([word.stem for word in words]), strict=True):
        if word.stem in lexicon.ignored or (word.text in lexicon.stopwords and not word.technologies):
            continue
        usual = word.stem in lexicon.common or word.stem[0].isdigit() or len(word.stem) == 1
        kept.append(word._replace(senses=senses + _kinds(word, catalog, lexicon), usual=usual))
    return kept


def proposed_among(words: Sequence[ProseWord]) -> list[ProseWord]:
    return [word for word in words if word.stance == "chosen"]


def label_of(words: Sequence[ProseWord]) -> str:
    """The words as a reader would know them, with names as they were written."""
    return " ".join(dict.fromkeys(word.name or word.text for word in words))


def unit_of(word: ProseWord) -> str:
    """Six hours and fifteen minutes are amounts of one thing."""
    return "time" if word.text.removesuffix("s") in listed("durations") else word.stem


def _kinds(word: ProseWord, catalog: Catalog, lexicon: Lexicon) -> tuple[str, ...]:
    """A technology also means what it is: Kafka is a message broker, and so a queue."""
    kinds: tuple[str, ...] = ()
    for name in word.technologies:
        label = catalog.categories[catalog.technology(name).category].label
        stems = stems_of(" ".join(part for part in label.split() if part not in listed("wrappers")))
        kinds += sum(lexicon.senses(stems), stems)
    return kinds


def _words(sentence: str, statement: ProseStatement, number: int, catalog: Catalog) -> Iterator[ProseWord]:
    items = read_items(sentence, catalog, units=statement.units)
    named, guessed = _names(sentence, items, catalog)
    brings_back = any(listed("returning").intersection(unit.key.split()) for unit in statement.units)
    phrase = entry = 0
    for index, item in enumerate(items):
        stance, cue = _stance_of(item, items[index + 1 :], statement)
        head = item.joiner != "via"  # "X via Y" is one entry of a list
        entry += head
        phrase += 1
        word = ProseWord("", "", stance, cue, number, entry, phrase, item.joiner, head)
        for at, unit in enumerate(item.units):
            if at == 0 and unit.kind == "cue":
                word = word._replace(link=unit.key)
            elif unit.key in listed("prepositions"):
                phrase += 1
                head = head and at == 0
                word = ProseWord("", "", stance, cue, number, entry, phrase, unit.key, head)
            elif unit.key in listed("stale") and not brings_back and cue not in NEGATIONS:
                word = word._replace(stance="mentioned", cue="stale")
            technologies = named.get(unit.start, ())
            if unit.version and unit.key in listed("steps"):
                technologies = ()  # "Task 4"
            doubtful = not _is_taken_up(item, at) and _reads_as_english(unit, technologies, catalog)
            if not technologies and unit.start in guessed:
                technologies, doubtful = guessed[unit.start], True
            yield from _parts(
                sentence, unit, word._replace(technologies=technologies, may_be_english=doubtful)
            )


def _names(sentence: str, items: list[Item], catalog: Catalog) -> tuple[Named, Named]:
    """The sure names, and the everyday words that stand where a name would: "switch to requests"."""
    named: Named = {}
    guessed: Named = {}
    if not any(unit.spellings for item in items for unit in item.units):
        return named, guessed
    for mention in find_mentions(sentence, items, Topic(), catalog):
        named[mention.start] = mention.technologies
    for item in items:
        if (item.stance, item.cue) != ("chosen", "choose") or len(item.units) < 2:
            continue
        verb, name, *rest = item.units
        if verb.key in listed("adopting") and all(unit.key in listed("prepositions") for unit in rest[:1]):
            guessed[name.start] = tuple(spelling.technology for spelling in name.spellings)
    return named, guessed


def _is_taken_up(item: Item, at: int) -> bool:
    return at > 0 and (item.units[at - 1].kind == "cue" or item.units[at - 1].key in listed("prepositions"))


def _reads_as_english(unit: Unit, technologies: tuple[str, ...], catalog: Catalog) -> bool:
    """As "Request" does, and "hook state" or `hook_state`, which spell Hookstate only when joined."""
    if not technologies or (unit.kind == "code" and "_" not in unit.text):
        return False
    if "/" in unit.key:
        return not unit.key.startswith("@") and not catalog.spelled(unit.text)  # "request/response"
    if " " in unit.key or "_" in unit.text:
        technology = catalog.technology(technologies[0])
        return unit.text.casefold() not in map(str.casefold, (technology.name, *technology.aka))
    return any(spelling.is_word for spelling in unit.spellings) and unit.key not in cue_words(
        "seldom_english"
    )


def _stance_of(item: Item, later: list[Item], statement: ProseStatement) -> tuple[Stance, str]:
    if statement.frame:
        return "mentioned", statement.frame
    if item.stance in ("mentioned", "rejected"):
        return item.stance, item.cue
    for other in later:
        if other.cue in NEGATIONS and _denies_its_subject(other, statement):
            return "mentioned", "subject"
        if not other.joiner:
            break
    return "chosen", item.cue


def _denies_its_subject(negation: Item, statement: ProseStatement) -> bool:
    """ "X never appears" does not propose X, while "use X, never Y" and "an X that never fails" do."""
    first = negation.units[0]
    if negation.cue != "forbid" and first.key != "never":
        return False
    before = [unit for unit in statement.units if unit.start < first.start]
    return before[-1].kind != "cue" and not any(unit.key in ("that", "who") for unit in before[-2:])


def _parts(sentence: str, unit: Unit, word: ProseWord) -> Iterator[ProseWord]:
    """The unit's words, each a copy of `word`."""
    word = word._replace(version=unit.version, is_cue=unit.kind == "cue")
    if word.technologies or unit.kind == "code":
        word = word._replace(name=unit.text)
    written = unit.text if unit.version else sentence[unit.start : unit.end]
    if unit.kind == "code" and "/" in unit.text and not word.technologies:
        # The folders of a path are no words of the sentence.
        yield word._replace(text=unit.text.lower(), stem=unit.text.lower())
        return
    for piece in written.split():
        for text in parts_of(piece):
            yield word._replace(text=text, stem=stem(text))
