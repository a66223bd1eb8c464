"""Turns a row's statements into a dependency policy. What is not understood whole gives no rule."""

import re
from typing import NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.inspectors.facts import is_manifest
from driftcheck.rules.kinds.policy.lists import allow_list, allowance_of, chosen_by, package_names
from driftcheck.rules.kinds.policy.rule import Policy
from driftcheck.rules.model import Context, Derived
from driftcheck.rules.place_names import place_named
from driftcheck.rules.places import Place
from driftcheck.wording.cues import ecosystems_among
from driftcheck.wording.meaning import Phrase, Term, phrases_by_statement, phrases_of, subject_of
from driftcheck.wording.model import Reading, Span, Statement, Word

_KIND = "policy"
_MILESTONE = r"(?i)\b(?:for|in|during) v\d+\.\d"
_STRANGE = ("unknown", "name", "technology")


class _Subject(NamedTuple):
    words: Phrase
    is_about_packages: bool = False
    is_general: bool = False  # about the project as a whole, or the part of it that `places` gives
    places: tuple[Place, ...] = ()


class _Limit(NamedTuple):
    """One phrase that limits the dependencies."""

    phrase: Phrase
    frozen: bool  # what the baseline has is allowed
    places: tuple[Place, ...] = ()
    exception: tuple[Word, ...] = ()


def policy_rules(reading: Reading, context: Context) -> Derived:
    if reading.decision.forbids:
        return Derived()
    subject = _read_subject(reading)
    limits = []
    claimed = []
    rest = []  # the phrases that limit nothing, and may list packages or spare tools
    is_opening = True
    # Some tables put the decision in the first column, and a remark on it in the second.
    for phrase in phrases_of(reading.subject_words, _KIND):
        if (limit := _limit(phrase, is_about_packages=False)) and not _is_taken_back(reading):
            subject = _Subject(subject.words, is_about_packages=True)
            # The remark only confirms it, so its first word stands for the limit.
            confirming = reading.statements[0].span[0]
            limits.append(limit._replace(phrase=limit.phrase._replace(span=(confirming, confirming + 1))))
    for statement, phrases in phrases_by_statement(reading, _KIND):
        for phrase in phrases:
            limit = None
            if not _refuses_only_some(phrase, reading):
                limit = _limit(phrase, subject.is_about_packages)
            # "chalk (zero dependencies)" praises a library, and "HTTP: stdlib only" speaks for one role.
            is_for_all = subject.is_about_packages or (subject.is_general and is_opening)
            if limit and (limit.places or statement.scopes or is_for_all):
                limits.append(limit._replace(exception=limit.exception + statement.exception))
                claimed.append(statement)
                continue
            rest.append(phrase)
            is_opening = is_opening and phrase.is_only("language", "only", "not", "platform")
            is_about_all = subject.is_about_packages and phrase.has("standard", "packages")
            if is_about_all and not _rejects_a_package(statement):
                claimed.append(statement)
    policies = []
    for limit in limits:
        policies.append(_policy(limit, subject, rest, reading, context))
    if not limits and (
        names := allow_list(reading, subject.words, subject.is_about_packages, context.catalog)
    ):
        policies.append(_policy(_Limit(Phrase(()), frozen=False), subject, [], reading, context, names))
    if policies and subject.is_about_packages:
        # Allowing Typer rules out no `argparse`.
        claimed += [statement for statement in reading.statements if not _rejects_a_name(statement)]
    kept = _without_repeats(policies)
    spans = _spans_read(reading, limits, rest, kept)
    return Derived(kept, claimed, spans=dict.fromkeys(kept, spans))


def _refuses_only_some(phrase: Phrase, reading: Reading) -> bool:
    """As "no Node-only packages" does."""
    denied = [word for term in phrase.terms if term.denied for word in term.words]
    return any(reading.wording[word.start : word.end].lower().endswith("-only") for word in denied[:-1])


def _spans_read(
    reading: Reading, limits: list[_Limit], rest: list[Phrase], policies: list[Policy]
) -> list[Span]:
    """The words of the limits, and of the phrases that list packages or speak only of the policy."""
    spans = []
    for limit in limits:
        spans.append(limit.phrase.span)
        spans += [word.span for word in limit.exception]
    for phrase in rest:
        if not phrase.has(*_STRANGE) or phrase.denies("other"):
            spans.append(phrase.span)
    for policy in policies:
        spans += reading.spans_saying(" ".join((*policy.listed.names, "standard library")))
    return spans


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    phrases = phrases_of(statement.exception, _KIND)
    return package_names(phrases) is not None or any(phrase.has("development") for phrase in phrases)


def _read_subject(reading: Reading) -> _Subject:
    words = subject_of(reading, _KIND)
    is_about_packages = words.has("packages", "supply") and not _names_one_package(words)
    strange = words.having(*_STRANGE)
    if not strange:
        is_general = is_about_packages or not words.has("packages")
        return _Subject(words, is_about_packages, is_general)
    first = words.terms.index(strange[0])
    place = _place(list(words.terms[first:]))
    if place is None or len(strange) > 1 or (words.has("packages") and not is_about_packages):
        return _Subject(words)
    return _Subject(words, is_about_packages, is_general=True, places=(place,))


def _names_one_package(subject: Phrase) -> bool:
    """ "Library | Zod only" chooses a library, where "Libraries" and "Dependency policy" speak of all."""
    is_plural = any(term.text.lower().endswith(("s", "code")) for term in subject.having("packages"))
    return not is_plural and not subject.has("supply", "policy", "frozen", "outside", "closed", "new", "add")


def _is_taken_back(reading: Reading) -> bool:
    """As in "No new dependencies | Dropped"."""
    phrases = [phrase for one in reading.statements for phrase in phrases_of(one.words, _KIND)]
    return not phrases or phrases[0].has("dropped") or (phrases[0].has("not") and phrases[0].is_only("not"))


def _limit(phrase: Phrase, is_about_packages: bool) -> _Limit | None:
    terms = list(phrase.terms)
    exception: tuple[Word, ...] = ()
    if plus := next((term for term in terms if term.concept == "plus"), None):
        exception = tuple(word for term in terms[terms.index(plus) :] for word in term.words)
        terms = terms[: terms.index(plus)]
    for index, term in enumerate(terms):
        if term.concept in _STRANGE and is_manifest(term.text):
            terms[index] = term._replace(concept="manifest")
    places = []
    for index, term in enumerate(terms):
        if term.concept in _STRANGE:
            place = _place(terms[index:])
            if index and terms[index - 1].text.lower() == "on":
                return None  # "no dependency on `core`" names the dependency
            # In "no GPL packages" the word narrows the packages, and is no place.
            if place is None or (term.denied and any(one.concept == "packages" for one in terms[index:])):
                return None
            places.append(place)
    phrase = phrase._replace(terms=tuple(terms))
    frozen = _is_freeze(phrase, is_about_packages)
    if frozen or _allows_none(phrase, is_about_packages):
        return _Limit(phrase, frozen, tuple(places), exception)
    return None


def _place(terms: list[Term]) -> Place | None:
    """The place that these terms begin with: `core`, or "domain layer"."""
    words = tuple(word for term in terms for word in term.words)
    return place_named(words[:2]) or place_named(words[:1])


def _is_freeze(phrase: Phrase, is_about_packages: bool) -> bool:
    has_topic = is_about_packages or phrase.has("packages", "manifest")
    if not has_topic or phrase.affirms("allowed") or phrase.denies("frozen", "existing"):
        # "Nothing that is not already installed" denies twice.
        return has_topic and len(phrase.having("not")) == 2 and phrase.has("existing")
    # "Adds no packages" denies only after its verb.
    if (
        phrase.denies("new")
        or (phrase.has("add") and phrase.has("not", "banned"))
        or phrase.affirms("frozen")
    ):
        return True
    if phrase.denies("change"):
        return phrase.has("packages", "manifest") or is_about_packages
    if phrase.affirms("existing"):
        return phrase.has("only", "settle", "closed", "manifest") or (
            is_about_packages and not phrase.has("new", "add", "change")
        )
    return False


def _allows_none(phrase: Phrase, is_about_packages: bool) -> bool:
    if phrase.has("change", "existing") or phrase.affirms("add", "new"):
        return False
    if phrase.has("standard"):
        return phrase.affirms("standard") and (phrase.has("only", "closed") or is_about_packages)
    if phrase.has("packages") and phrase.has("free"):
        return True
    return phrase.denies("packages") or (is_about_packages and phrase.denies("supply", "outside", "runtime"))


def _policy(
    limit: _Limit,
    subject: _Subject,
    rest: list[Phrase],
    reading: Reading,
    context: Context,
    listed: tuple[str, ...] = (),
) -> Policy:
    exception = phrases_of(limit.exception, _KIND)
    excepted = package_names(exception)
    names = [*listed, *(excepted or ())]
    for phrase in rest:
        names += package_names([phrase], sure=True) or ()
    places = limit.places or subject.places
    frozen = limit.frozen or (subject.is_about_packages and subject.words.has("new"))
    said = limit.phrase
    if subject.is_about_packages:
        said = Phrase((*subject.words.terms, *said.terms))
    is_for_a_part = bool(places) or any(
        not scope.outside for one in reading.statements if one.words for scope in one.scopes
    )
    spares_tools = excepted is None or is_for_a_part
    runtime, development = _severities(said, rest, is_closed=frozen or bool(names), spares_tools=spares_tools)
    if frozen and re.search(_MILESTONE, f"{reading.subject} {reading.wording}"):
        # Such rows stay in the file long after their milestone, and nothing says whether it is over.
        runtime, development = runtime and "MINOR", development and "MINOR"
    # What the project as a whole has chosen is not thereby allowed in a part that is to stay pure.
    peers = (reading,) if is_for_a_part and not frozen else context.peers
    words = [*reading.subject_words, *(word for one in reading.statements for word in one.words)]
    return Policy(
        frozen,
        allowance_of(names, context.catalog),
        chosen_by(peers, reading, context.catalog, for_tests=False),
        chosen_by(peers, reading, context.catalog, for_tests=True),
        runtime,
        development,
        ecosystems_among(word.text.lower() for word in words if word.stems),
        places,
    )


def _severities(said: Phrase, rest: list[Phrase], *, is_closed: bool, spares_tools: bool) -> tuple[str, str]:
    """For a package that ships, and for one that only tests and tools need. Empty leaves those alone."""
    about_tools = [phrase for phrase in rest if phrase.has("development")]
    if any(phrase.has("including") for phrase in (*about_tools, said)):
        return "MAJOR", "MAJOR"
    if said.has("development"):
        return "MAJOR" if said.has("runtime") else "", "MAJOR"
    if said.has("runtime") or spares_tools or any(phrase.affirms("allowed") for phrase in about_tools):
        return "MAJOR", ""
    return "MAJOR", "MAJOR" if is_closed else "MINOR"


def _rejects_a_name(statement: Statement) -> bool:
    return any(mention.stance == "rejected" for mention in statement.mentions)


def _rejects_a_package(statement: Statement) -> bool:
    return any(one.stance == "rejected" and one.technologies and one.bare for one in statement.mentions)


def _without_repeats(policies: list[Policy]) -> list[Policy]:
    """ "None: stdlib only" says one thing twice. Of two statements on one matter, the milder holds."""

    def strictness(policy: Policy) -> tuple[bool, ...]:
        return not policy.listed.names, not policy.frozen, bool(policy.development)

    kept: dict[object, Policy] = {}
    for policy in sorted(policies, key=strictness):
        kept.setdefault((policy.places, bool(policy.runtime)), policy)
    return list(kept.values())
