"""The packages that a policy allows: those that its row lists, and those that any row chooses."""

import re
from collections.abc import Iterable, Sequence

from driftcheck.catalog.ecosystems import is_standard_module
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.policy.allowance import Allowance
from driftcheck.wording.meaning import Phrase, Term, phrases_of
from driftcheck.wording.model import TAKEN, Reading

# What may stand around the names of a list.
_AROUND_NAMES = (
    *("filler", "number", "and", "plus", "only", "allowed", "closed", "standard", "language", "packages"),
    *("runtime", "outside", "platform", "except", "yes"),
)


def package_names(phrases: Sequence[Phrase], *, sure: bool = False) -> list[str] | None:
    """The packages in a list; None if an item is prose, which may stand for any package.

    With `sure`, only those that the catalogue or their spelling shows to be packages.
    """
    names = []
    for phrase in phrases:
        for item in _items(phrase):
            named = [term for term in item if term.concept not in _AROUND_NAMES]
            is_prose = len(named) > 1 or any(term.text in ("a", "an") for term in item)
            if is_prose or any(term.concept not in ("name", "technology", "unknown") for term in named):
                return None
            for term in named:
                name = re.sub(r"(?<=\w)(?:\[.*|[<>=~^@ ]+[\d^~].*)", "", term.text)
                is_sure = term.concept != "unknown" or "/" in name
                if " " in name and not term.words[0].technologies:
                    return None
                if (is_sure or not sure) and ("/" in name or not is_standard_module(name)):
                    names.append(name)
    return names


def allow_list(
    reading: Reading, subject: Phrase, is_about_packages: bool, catalog: Catalog
) -> tuple[str, ...]:
    """The names of an allow-list, if the row is one."""
    said = [phrases_of(statement.words, "policy") for statement in reading.statements if statement.words]
    everything = [subject, *(phrase for phrases in said for phrase in phrases)]
    if not is_about_packages and (reading.subject or not any(one.has("packages") for one in everything)):
        return ()
    # "No others" and "anything else needs approval" close a list too.
    is_closed = any(phrase.has("closed", "allowed") or phrase.denies("other") for phrase in everything)
    if not said or not (is_closed or any(phrase.has("only") for phrase in said[0])):
        return ()
    if not package_names(said[0], sure=True):
        return ()
    names = package_names(said[0]) or []
    if any(name.endswith("/") for name in names):
        return ()  # folders of the project
    # "uv only" is no list of packages.
    for name in names:
        for spelling in catalog.spelled(name):
            if catalog.technology(spelling.technology).category == "package-manager":
                return ()
    return tuple(names)


def allowance_of(names: Iterable[str], catalog: Catalog) -> Allowance:
    names = tuple(dict.fromkeys(names))
    technologies = [spelling.technology for name in names for spelling in catalog.spelled(name)]
    return Allowance(names, tuple(dict.fromkeys(technologies)))


def chosen_by(peers: Iterable[Reading], own: Reading, catalog: Catalog, *, for_tests: bool) -> Allowance:
    names: list[str] = []
    technologies: list[str] = []
    for peer in peers:
        for mention in peer.mentions:
            if mention.stance not in TAKEN or mention.scope.is_for_tests != for_tests:
                continue
            technologies += mention.technologies
            # A library that the catalogue lacks is known only by the word for it.
            is_a_name = mention.literal or mention.bare or peer.decision is own.decision
            if is_a_name and not mention.technologies:
                names.append(mention.text)
            if mention.literal and catalog.spelled(mention.text):
                names.append(mention.text)
    return Allowance(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(technologies)))


def _items(phrase: Phrase) -> list[list[Term]]:
    """The items of a list, each without what it is for: "zod for validation"."""
    items: list[list[Term]] = [[]]
    is_purpose = False
    for term in phrase.terms:
        if term.concept in ("and", "plus"):
            items.append([])
            is_purpose = False
        elif term.text in ("for", "as", "in") and any(one.concept not in _AROUND_NAMES for one in items[-1]):
            is_purpose = True
        elif not is_purpose:
            items[-1].append(term)
    return items
