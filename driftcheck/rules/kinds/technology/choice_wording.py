"""Which of a row's names are things that the project is to use."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.rules.allowed import must_show, proving, scope_of
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.rules.kinds.technology.in_use import Expectation, InUseRule
from driftcheck.rules.kinds.technology.roles import Pick
from driftcheck.wording.cues import area_words, words
from driftcheck.wording.model import Mention, Reading, Span
from driftcheck.wording.unknown import may_be_a_library

_OPENING_WORDS = 2  # as many may stand before a row's answer: "We use", "A basic"


def in_use_rules(
    reading: Reading, picks: list[Pick], catalog: Catalog
) -> Iterator[tuple[InUseRule, list[Span]]]:
    """Each rule with the words that it checks. A name that is not known to be a package stays unchecked."""
    picked = [pick.mention for pick in picks if not pick.mention.aside]
    chosen = [mention for mention in reading.mentions if mention.stance == "chosen"]
    declared = []
    for mention in chosen:
        is_plain = (mention.bare or not mention.passing) and not mention.aside
        if mention.technologies and (mention in picked or (mention.bare and not mention.aside)):
            alike = [one for one in chosen if one.technologies == mention.technologies]
            if rule := _catalogued(mention, reading, catalog):
                expectation = _expectation(alike, reading, catalog)
                yield rule._replace(expectation=expectation), [one.span for one in alike]
        elif mention.declared and (is_plain or mention.literal) and mention.declared not in declared:
            declared.append(mention.declared)
            names = tuple(dict.fromkeys(fact.name for fact in mention.declared))
            choice = Choice(f"`{mention.text}`", (mention.text,), packages=names)
            spans = [one.span for one in chosen if one.declared == mention.declared]
            # It gets no expectation: nothing says how such a package is imported, or whether it has to be.
            yield InUseRule(choice, scope_of(mention, reading, catalog)), spans
        elif is_plain and not mention.declared and may_be_a_library(mention, reading):
            # A comment may use one plain word in any sense.
            spellings = () if mention.text.isalpha() else (mention.text,)
            choice = Choice(f"`{mention.text}`", spellings, packages=(mention.text,))
            expectation = _expectation([one for one in chosen if one.text == mention.text], reading, catalog)
            yield InUseRule(choice, scope_of(mention, reading, catalog), expectation=expectation), []


def _expectation(mentions: list[Mention], reading: Reading, catalog: Catalog) -> Expectation | None:
    """None unless the row plainly wants the thing that these mentions name, in a role that would show."""
    if not any(_is_plainly_wanted(mention, reading, catalog) for mention in mentions):
        return None
    known = vocabulary("choices")
    reached_through = []
    for name in mentions[0].technologies:
        for role in catalog.technology(name).roles:
            if role in reading.categories:
                reached_through += known["reached_through"].get(role, ())
    parts = [area_words()[word] for word in stems(reading.decision.section) if word in area_words()]
    return Expectation("".join(parts[:1]), tuple(reached_through))


def _is_plainly_wanted(mention: Mention, reading: Reading, catalog: Catalog) -> bool:
    """Whether the name is the row's answer, and not a word of a sentence about something else."""
    if mention.aside or _is_put_off(mention, reading) or _is_one_option(mention, reading):
        return False
    if mention.literal and mention.technologies and not catalog.spelled(mention.text):
        return False  # `discord.gg/x` only begins as a module's name does
    roles = {role for name in mention.technologies for role in catalog.technology(name).roles}
    is_on_topic = not roles.isdisjoint((*reading.categories, *reading.hints))
    if _may_be_english(mention, catalog):
        return mention.bare and (is_on_topic or bool(mention.version))
    if mention.bare:
        return True
    opens_the_row = len(reading.wording[: mention.start].split()) <= _OPENING_WORDS
    return opens_the_row and (is_on_topic or mention.cue == "choose")


def _may_be_english(mention: Mention, catalog: Catalog) -> bool:
    """As "Markdown" and "Rich" may, although each is a library's name too."""
    if mention.text.lower() in words("seldom_english") or not mention.technologies:
        return False
    spellings = catalog.spelled(mention.text)
    return bool(spellings) and all(spelling.is_word for spelling in spellings)


def _is_one_option(mention: Mention, reading: Reading) -> bool:
    """As in "npm or Yarn" and "Maven/Gradle", where the other will do."""
    before = re.findall(r"\w+|[^\w\s]", reading.wording[: mention.start])[-1:]
    after = re.findall(r"\w+|[^\w\s]", reading.wording[mention.end :])[:1]
    return not words("joiners", "or").isdisjoint(before + after)


def _is_put_off(mention: Mention, reading: Reading) -> bool:
    """As in "Playwright (E2E, later)", or in "Tauri → web", which leaves it behind."""
    following = reading.wording[mention.end :].lstrip()
    if following.startswith(("→", "->")):
        return True
    bracket = following.partition(")")[0]
    return bracket.startswith("(") and not words("trailing", "allowed").isdisjoint(stems(bracket))


def _catalogued(mention: Mention, reading: Reading, catalog: Catalog) -> InUseRule | None:
    known = vocabulary("choices")
    # "Postgres" is the database, although a driver of it goes by that name too.
    implied = {name for one in mention.technologies for name in catalog.implied(one)[1:]}
    meant = [name for name in mention.technologies if name in implied] or mention.technologies
    technologies = [catalog.technology(name) for name in meant]
    if any(one.builtin for one in technologies) or not all(
        must_show(one.id, catalog) for one in technologies
    ):
        return None
    roles = [catalog.categories[technology.category] for technology in technologies]
    names_a_package = all(spelling.is_package for spelling in catalog.spelled(mention.text))
    if not names_a_package and any(role.id in known["traceless_roles"] for role in roles):
        return None
    tooling = any(role.tooling for role in roles)
    names = {mention.text, *(technology.name for technology in technologies)}
    choice = Choice(
        name=technologies[0].name,
        spellings=tuple(sorted(name for name in names if name.lower() not in words("plain_words"))),
        technologies=tuple(proof for one in technologies for proof in proving(one.id, catalog)),
        is_ambient=tooling or any(role.id in known["ambient_roles"] for role in roles),
        reached_through=tuple(other for role in roles for other in known["reached_through"].get(role.id, ())),
    )
    interchangeable = all(role.interchangeable for role in roles)
    return InUseRule(choice, scope_of(mention, reading, catalog), interchangeable, tooling)
