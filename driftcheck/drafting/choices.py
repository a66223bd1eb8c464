"""Which of the technologies in one role the repository has chosen, and how a row says so."""

import posixpath
import re
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.drafting.survey import Presence


class Choice(NamedTuple):
    chosen: tuple[Presence, ...]
    others: tuple[Presence, ...]  # present too, so the row has to allow them
    tied: tuple[Presence, ...]  # those of the chosen that are rivals, and used about as much


def choice_among(members: list[Presence], category: Category, catalog: Catalog) -> Choice:
    """`members` has the most used first."""
    candidates = [member for member in members if _is_candidate(member, category)]
    chosen = []
    tied = []
    for member in candidates:
        rivals = [other for other in candidates if _are_rivals(member, other, category, catalog)]
        if any(_clearly_leads(rival, member, category) for rival in rivals):
            continue
        chosen.append(member)
        if not all(_clearly_leads(member, rival, category) for rival in rivals):
            tied.append(member)
    others = [member for member in members if member not in chosen]
    return Choice(tuple(chosen), tuple(others), tuple(tied))


def wordings_of(choice: Choice, catalog: Catalog) -> tuple[str, str]:
    """A strict wording, which keeps each other technology where it is, and a loose one."""
    strict = [names_of(choice.chosen, catalog)]
    loose = list(strict)
    for other in choice.others:
        name = catalog.technology(other.technology).name
        if other.only_in_tests:
            strict.append(f"{name} for tests")
            loose.append(f"{name} for tests")
            continue
        loose.append(f"{name} allowed")
        if places := _places(other):
            strict.append(f"{name} allowed in {places}")
        else:
            strict.append(f"{name} allowed")
    return "; ".join(strict), "; ".join(loose)


def names_of(members: tuple[Presence, ...], catalog: Catalog) -> str:
    return listed([catalog.technology(member.technology).name for member in members], limit=len(members))


def _is_candidate(member: Presence, category: Category) -> bool:
    if not member.is_used or member.only_on_the_side:
        return False
    if category.tooling:
        return True
    if category.spans_ecosystems:
        return not member.only_in_tests
    # A library that only the tests import is no part of the product, whichever manifest declares it.
    return not all(map(is_test, member.importers or member.paths))


def _are_rivals(first: Presence, second: Presence, category: Category, catalog: Catalog) -> bool:
    if first.technology in catalog.implied(second.technology):
        return False
    if second.technology in catalog.implied(first.technology):
        return False
    one = catalog.technology(first.technology)
    other = catalog.technology(second.technology)
    if category.by_subject and one.group != other.group:
        return False  # drivers of different databases
    return category.spans_ecosystems or not set(one.ecosystems).isdisjoint(other.ecosystems)


def _clearly_leads(first: Presence, second: Presence, category: Category) -> bool:
    # A tool that is run and not imported may have any number of files, or none.
    if category.tooling and not second.importers:
        return False
    margin: float = vocabulary("drafting")["clear_lead"]
    most, fewer = len(first.importers), len(second.importers)
    return most > fewer + 1 and most >= margin * fewer


def _places(member: Presence) -> str:
    """The folder that holds all the code that uses it, and each other file that names it."""
    places = sorted(set(member.paths) - member.importers)
    if member.importers:
        folder = posixpath.commonpath([posixpath.dirname(path) for path in member.importers])
        if not folder:
            return ""
        places = [f"{folder}/", *(path for path in places if not path.startswith(f"{folder}/"))]
    # Any other character could end the cell, or be read as a glob.
    if len(places) > 3 or not all(re.fullmatch(r"[\w./-]+", place) for place in places):
        return ""
    return listed([f"`{place}`" for place in places])
