"""Reads a phrase that limits the dependencies: it freezes them, or allows none."""

from typing import NamedTuple

from driftcheck.inspectors.facts import is_manifest
from driftcheck.rules.place_names import place_named
from driftcheck.rules.places import Place
from driftcheck.wording.meaning import UNLISTED, Phrase, Term
from driftcheck.wording.model import Word

NAMES = (*UNLISTED, "name")


class Limit(NamedTuple):
    """One phrase that limits the dependencies."""

    phrase: Phrase
    frozen: bool  # what the baseline has is allowed
    places: tuple[Place, ...] = ()
    exception: tuple[Word, ...] = ()


def limit_in(phrase: Phrase, is_about_packages: bool) -> Limit | None:
    terms = list(phrase.terms)
    exception: tuple[Word, ...] = ()
    if plus := next((term for term in terms if term.concept == "plus"), None):
        exception = tuple(word for term in terms[terms.index(plus) :] for word in term.words)
        terms = terms[: terms.index(plus)]
    for index, term in enumerate(terms):
        if term.concept in NAMES and is_manifest(term.text):
            terms[index] = term._replace(concept="manifest")
    places = []
    for index, term in enumerate(terms):
        if term.concept in NAMES:
            place = place_at(terms[index:])
            if index and terms[index - 1].text.lower() == "on":
                return None  # "no dependency on `core`" names the dependency
            # In "no GPL packages" the word narrows the packages, and is no place.
            if place is None or (term.denied and any(one.concept == "packages" for one in terms[index:])):
                return None
            places.append(place)
    phrase = phrase._replace(terms=tuple(terms))
    frozen = _is_freeze(phrase, is_about_packages)
    if frozen or _allows_none(phrase, is_about_packages):
        return Limit(phrase, frozen, tuple(places), exception)
    return None


def place_at(terms: list[Term]) -> Place | None:
    """The place that these terms begin with: `core`, or "domain layer"."""
    words = tuple(word for term in terms for word in term.words)
    return place_named(words[:2]) or place_named(words[:1])


def _is_freeze(phrase: Phrase, is_about_packages: bool) -> bool:
    if not is_about_packages and not phrase.has("packages", "manifest"):
        return False
    if phrase.affirms("allowed") or phrase.denies("frozen", "existing"):
        # "Nothing that is not already installed" denies twice.
        return len(phrase.having("not")) == 2 and phrase.has("existing")
    if phrase.denies("new", "change") or phrase.affirms("frozen"):
        return True
    # "Adds no packages" denies only after its verb.
    if phrase.has("add") and phrase.has("not", "banned"):
        return True
    if not phrase.affirms("existing"):
        return False
    if phrase.has("only", "settle", "closed", "manifest"):
        return True
    return is_about_packages and not phrase.has("new", "add", "change")


def _allows_none(phrase: Phrase, is_about_packages: bool) -> bool:
    if phrase.has("change", "existing") or phrase.affirms("add", "new"):
        return False
    if phrase.has("standard"):
        return phrase.affirms("standard") and (phrase.has("only", "closed") or is_about_packages)
    if phrase.has("packages") and phrase.has("free"):
        return True
    return phrase.denies("packages") or (is_about_packages and phrase.denies("supply", "outside", "runtime"))
