"""Picks the names out of a text's items, and tells a product from the English word that it is named after."""

from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Spelling
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import ecosystems_among, words
from driftcheck.wording.cursor import NEGATIONS
from driftcheck.wording.items import Item
from driftcheck.wording.model import Mention
from driftcheck.wording.roles import categories_banned_by, roles_named
from driftcheck.wording.units import Unit

_FEW_WORDS = 4
_LONG_LIST = 4
_LISTING = ("comma", "and", "or")
_DIRECTING_CUES = ("choose", "prefer", "contrast", "replace", "leave")


class Topic(NamedTuple):
    """What is known of a text before it is read."""

    roles: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    technical: bool = False  # it lists technologies, of whatever role
    foreign: bool = False  # it is about somebody else's service


def find_mentions(text: str, items: list[Item], topic: Topic, catalog: Catalog) -> tuple[Mention, ...]:
    if not (topic.roles or topic.hints):
        topic = topic._replace(hints=_roles_among([unit for item in items for unit in item.units], catalog))
    names = _Names(items, topic, catalog)
    mentions: list[Mention] = []
    is_passing = False
    for previous, item in zip([None, *items], items, strict=False):
        # "One file for each of sqlite, postgres and mysql": the list goes on in passing, as it began.
        if previous and item.joiner in _LISTING and previous.units[-1].spellings:
            is_passing = is_passing or _is_enumerated(previous)
        else:
            is_passing = False
        for mention in _mentions_of(item, text, names):
            if is_passing:
                mention = mention._replace(passing=True, bare=False)
            elif _refuses_a_mix(item, items):
                mention = mention._replace(bare=False)
            mentions.append(mention)
    return tuple(mentions)


def _is_enumerated(item: Item) -> bool:
    return any(unit.key in words("enumerating") for unit in item.units)


def _mentions_of(item: Item, text: str, names: "_Names") -> list[Mention]:
    said = item.said
    base = Mention("", item.stance, item.scope, aside=item.aside, cue=item.cue, start=item.units[0].start)
    found = []
    roles: tuple[str, ...] = ()
    if any(unit.spellings for unit in item.units):
        roles = _roles_among(item.units, names.catalog)
    for unit in item.units:
        technologies = names.meant_by(unit, item)
        if technologies or unit.kind == "code":
            found.append(
                base._replace(
                    text=unit.text,
                    start=unit.start,
                    end=unit.end,
                    stance=item.stance if unit in said else "mentioned",
                    technologies=technologies,
                    version=unit.version,
                    literal=unit.kind == "code",
                    bare=unit in said and _stands_alone(unit, said) and not _narrows(unit, item, text),
                    roles=roles,
                    passing=names.is_passing(unit, item),
                )
            )
    if not said:
        return found
    whole = base._replace(start=said[0].start, end=said[-1].end, bare=True)
    if item.stance == "rejected" and (category := _category_named(item, text, names.catalog)):
        phrase, categories = category
        return [whole._replace(text=phrase, categories=categories)]
    if not found and _looks_like_one_name(said):
        return [whole._replace(text=text[whole.start : whole.end])]
    return found


def _roles_among(units: list[Unit], catalog: Catalog) -> tuple[str, ...]:
    """The roles that the words point to. Names do not count, or "logging" would confirm itself as one."""
    named, hinted = roles_named(" ".join("x" if unit.spellings else unit.text for unit in units), catalog)
    return named + hinted


def _stands_alone(unit: Unit, said: list[Unit]) -> bool:
    return all(other is unit or other.key in ecosystem_words() for other in said)


def _narrows(unit: Unit, item: Item, text: str) -> bool:
    """Whether less than the name is refused: "no Node-only imports", "not React 17", "not all of lodash"."""
    if item.stance != "rejected":
        return False
    if unit.version or text[unit.start : unit.end].lower().endswith("-only"):
        return True
    lead_up = text[item.units[0].start : unit.start].lower().rstrip(" `")
    return lead_up.endswith(tuple(words("wholes")))


def _refuses_a_mix(item: Item, items: list[Item]) -> bool:
    """As in "do not use A and B together"."""
    if item.cue not in NEGATIONS:
        return False
    alike = [other for other in items if (other.sentence, other.cue) == (item.sentence, item.cue)]
    return any(unit.key in words("combining") for other in alike for unit in other.units)


def _looks_like_one_name(said: list[Unit]) -> bool:
    return len(said) == 1 or (len(said) <= 3 and all(unit.text[:1].isupper() for unit in said))


def _category_named(item: Item, text: str, catalog: Catalog) -> tuple[str, tuple[str, ...]] | None:
    """The category that the whole item names. Fillers may be part of its name: "external state library"."""
    body = [unit for unit in item.body if unit.kind == "word"]
    if not body or any(unit.kind == "code" for unit in item.body):
        return None
    first, last = body.index(item.said[0]), body.index(item.said[-1])
    if any(unit.key == "the" for unit in body[:first]):
        return None  # "in code, not the database" takes for granted that there is one
    for start in range(first + 1):
        for end in range(len(body) - 1, last - 1, -1):
            phrase = text[body[start].start : body[end].end]
            if categories := categories_banned_by(phrase, catalog) or _sort_of_library(phrase, catalog):
                return phrase, categories
    return None


def _sort_of_library(phrase: str, catalog: Catalog) -> tuple[str, ...]:
    """The role in "carousel library", if that can be only one, and libraries fill it."""
    said = stems(phrase)
    if len(said) < 2 or said[-1] not in words("libraries") or said[-2] in words("scopes", "production"):
        return ()
    roles = catalog.categories_called("subjects", said) or catalog.categories_called("subjects", said[:-1])
    if len(roles) != 1:
        return ()
    category = catalog.categories[roles[0]]
    if category.spans_ecosystems or category.by_subject:
        return ()
    return roles


def _everyday_words(items: list[Item]) -> list[Unit]:
    """The lone words in lists of ordinary things: "the send, *schedule* and retry queues"."""
    found = []
    listed = [item for item in items if item.said]
    for index, item in enumerate(listed[1:], 1):
        before = listed[index - 1]
        if item.joiner not in _LISTING or len(item.said) != 1 or item.scope_from is not None:
            continue
        if before.units[-1].spellings or not before.units[-1].key:
            continue
        after = [later for later in listed[index + 1 : index + 2] if later.joiner in _LISTING]
        is_between_words = bool(after) and not any(unit.spellings for unit in after[0].units)
        ends_a_sentence = any(unit.key in words("verbs") for unit in before.said)
        # "Default, Ocean, *Phosphor*, Amber" are names of another sort.
        is_among_others = len(listed) >= _LONG_LIST and _is_the_only_name(item, listed)
        if ends_a_sentence or (is_between_words and (item.said[0].text.islower() or is_among_others)):
            found.append(item.said[0])
    return found


def _is_the_only_name(item: Item, items: list[Item]) -> bool:
    """Whether nothing else in the text is surely a technology."""
    others = [unit for other in items if other is not item for unit in other.units]
    return not any(_is_certain(unit, spelling) for unit in others for spelling in unit.spellings)


class _Names:
    """Decides which of the catalogue's technologies a unit means, from all that the text says."""

    def __init__(self, items: list[Item], topic: Topic, catalog: Catalog) -> None:
        self.catalog = catalog
        self._topic = topic
        units = [unit for item in items for unit in item.units]
        self._candidates = [(unit, spelling) for unit in units for spelling in unit.spellings]
        self._certain = [unit for unit, spelling in self._candidates if _is_certain(unit, spelling)]
        self._everyday = _everyday_words(items)
        keys = [unit.key for unit in units if unit.text not in words("english_in_lower_case")]
        self._ecosystems = set(ecosystems_among(keys))
        plain = [unit.text for unit in units if unit.kind == "word" and not unit.spellings]
        long_words = [word for word in plain if len(word) > 3]
        self._in_lower_case = not all(map(str.isupper, long_words))
        self._title_case = bool(long_words) and all(word[0].isupper() for word in long_words)

    def meant_by(self, unit: Unit, item: Item) -> tuple[str, ...]:
        meant = [spelling for spelling in unit.spellings if self._is_meant(unit, spelling, item)]
        found = [spelling.technology for spelling in meant if not self._is_namesake(unit, spelling, meant)]
        for roles in (self._topic.roles, self._topic.hints):
            if fitting := [name for name in found if set(roles) & set(self.catalog.technology(name).roles)]:
                found = fitting
                break
        local = [name for name in found if self._ecosystems & set(self.catalog.technology(name).ecosystems)]
        return tuple(local or found)

    def _is_namesake(self, unit: Unit, spelling: Spelling, meant: list[Spelling]) -> bool:
        """Whether it is a package that is called after another thing, as NuGet's `GraphQL` is."""
        technology = self.catalog.technology(spelling.technology)
        if not spelling.is_package:
            return False
        named = [self.catalog.technology(other.technology) for other in meant if not other.is_package]
        if any(other.name == unit.text and other.category == technology.category for other in named):
            return True  # "Angular" is not AngularJS, whose package is `angular`
        if not set(technology.roles).isdisjoint(self._topic.roles):
            return False
        return any(self.catalog.categories[other.category].spans_ecosystems for other in named)

    def is_passing(self, unit: Unit, item: Item) -> bool:
        """Whether the words are about something else, as in "SMTP passwords are encrypted"."""
        if len(item.said) > _FEW_WORDS or (self._topic.foreign and unit.key in words("api_styles")):
            return True
        following = item.units[item.units.index(unit) + 1 :]
        if len(following) < 2 or following[1].key not in words("verbs"):
            return False
        noun = following[0]
        return noun.says_something and not noun.spellings and noun.key not in words("plain_company")

    def _is_meant(self, unit: Unit, spelling: Spelling, item: Item) -> bool:
        technology = self.catalog.technology(spelling.technology)
        roles = set(technology.roles)
        if unit.key in words("broad_names"):
            return not unit.text.isupper() and not roles.isdisjoint(self._topic.roles)
        if _is_certain(unit, spelling):
            return True
        said = item.said
        alone = unit in said and _stands_alone(unit, said)
        capital = not unit.text.islower()
        if unit.kind == "code":
            return alone or not spelling.is_word or bool(roles & {*self._topic.roles, *self._topic.hints})
        if spelling.is_package and not spelling.is_word and unit.text.isupper():
            return False  # AI, JWT and MCP are not the packages of those names
        if unit in self._everyday or _ends_a_longer_name(unit, item):
            return False
        is_acronym = unit.text == technology.name and unit.text.isupper() and len(unit.text) > 3
        if is_acronym and self._in_lower_case:
            return True  # REST, among words that are not all in capitals
        if roles & set(self._topic.roles):
            return alone or capital or bool(unit.version)
        stands_out = capital and not self._title_case
        if roles & set(self._topic.hints) and (alone or stands_out):
            return True
        is_proper_noun = stands_out and not _opens_sentence(unit, item)
        if not alone:
            return is_proper_noun and not unit.text.isupper()
        if is_proper_noun or self._topic.technical or self._has_rival_beside(unit, roles):
            return True
        in_company = any(other is not unit for other in self._certain)
        return capital and (in_company or item.cue in _DIRECTING_CUES or bool(unit.version))

    def _has_rival_beside(self, unit: Unit, roles: set[str]) -> bool:
        for other, spelling in self._candidates:
            other_roles = self.catalog.technology(spelling.technology).roles
            if other.key != unit.key and not roles.isdisjoint(other_roles):
                return True
        return False


def _is_certain(unit: Unit, spelling: Spelling) -> bool:
    if spelling.is_word:
        return unit.key in words("seldom_english") and unit.text not in words("english_in_lower_case")
    if spelling.is_package:
        return " " not in unit.text and (unit.kind == "code" or len(unit.text) > 4)
    return True


def _ends_a_longer_name(unit: Unit, item: Item) -> bool:
    """Whether it follows a name of several words, as "Channels" does in "Supabase Realtime Channels"."""
    before = item.units[: item.units.index(unit)]
    return bool(before and before[-1].spellings) and " " in before[-1].text


def _opens_sentence(unit: Unit, item: Item) -> bool:
    return unit is item.units[0] and item.joiner in ("", "colon", "pause")
