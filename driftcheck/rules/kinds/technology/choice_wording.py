"""Which of a row's names are things that the project is to use."""

from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.allowed import must_show, proving, scope_of
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.rules.kinds.technology.in_use import InUseRule
from driftcheck.rules.kinds.technology.roles import Pick
from driftcheck.wording.cues import words
from driftcheck.wording.model import Mention, Reading, Span
from driftcheck.wording.unknown import may_be_a_library


def in_use_rules(
    reading: Reading, picks: list[Pick], catalog: Catalog
) -> Iterator[tuple[InUseRule, list[Span]]]:
    """Each rule with the words that it checks. A name that is not known to be a package stays unchecked."""
    picked = [pick.mention for pick in picks if not pick.mention.aside]
    chosen = [mention for mention in reading.mentions if mention.stance == "chosen"]
    declared = []
    for mention in chosen:
        is_plain = (mention.bare or not mention.passing) and not mention.aside
        if mention.technologies and (mention in picked or (is_plain and mention.bare)):
            alike = [one.span for one in chosen if one.technologies == mention.technologies]
            if rule := _catalogued(mention, reading, catalog):
                yield rule, alike
        elif mention.declared and (is_plain or mention.literal) and mention.declared not in declared:
            declared.append(mention.declared)
            names = tuple(dict.fromkeys(fact.name for fact in mention.declared))
            choice = Choice(f"`{mention.text}`", (mention.text,), packages=names)
            alike = [one.span for one in chosen if one.declared == mention.declared]
            yield InUseRule(choice, scope_of(mention, reading, catalog)), alike
        elif is_plain and not mention.declared and may_be_a_library(mention, reading):
            # A comment may use one plain word in any sense.
            spellings = () if mention.text.isalpha() else (mention.text,)
            choice = Choice(f"`{mention.text}`", spellings, packages=(mention.text,))
            yield InUseRule(choice, scope_of(mention, reading, catalog)), []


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
