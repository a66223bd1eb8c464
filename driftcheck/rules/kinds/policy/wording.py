"""Turns a row's statements into a dependency policy. What is not understood whole gives no rule."""

import re
from typing import NamedTuple

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.policy.limits import NAMES, Limit, limit_in, place_at
from driftcheck.rules.kinds.policy.lists import allow_list, allowance_of, chosen_by, package_names
from driftcheck.rules.kinds.policy.rule import Policy
from driftcheck.rules.model import Context, Derived
from driftcheck.rules.places import Place
from driftcheck.wording.cues import ecosystems_among
from driftcheck.wording.meaning import Phrase, joined, phrases_by_statement, phrases_of, subject_of
from driftcheck.wording.model import Reading, Span, Statement

_KIND = "policy"
_MILESTONE = r"(?i)\b(?:for|in|during) v\d+\.\d"


class _Subject(NamedTuple):
    words: Phrase
    is_about_packages: bool = False
    is_general: bool = False  # about the project as a whole, or the part of it that `places` gives
    places: tuple[Place, ...] = ()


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
        if (limit := limit_in(phrase, is_about_packages=False)) and not _is_taken_back(reading):
            subject = _Subject(subject.words, is_about_packages=True)
            # The remark only confirms it, so its first word stands for the limit.
            confirming = reading.statements[0].span[0]
            limits.append(limit._replace(phrase=limit.phrase._replace(span=(confirming, confirming + 1))))
    for statement, phrases in phrases_by_statement(reading, _KIND):
        for phrase in phrases:
            limit = None
            if not _refuses_only_some(phrase, reading):
                limit = limit_in(phrase, subject.is_about_packages)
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
    names = allow_list(reading, subject.words, subject.is_about_packages, context.catalog)
    if names and not limits:
        policies.append(_policy(Limit(Phrase(()), frozen=False), subject, [], reading, context, names))
    if policies and subject.is_about_packages:
        # Allowing Typer rules out no `argparse`.
        claimed += [statement for statement in reading.statements if not _rejects_a_name(statement)]
    kept = _without_repeats(policies)
    spans = _spans_read(reading, limits, rest, kept)
    return Derived(kept, claimed, spans=dict.fromkeys(kept, spans))


def _refuses_only_some(phrase: Phrase, reading: Reading) -> bool:
    """Whether it refuses only packages of one sort, as "no Node-only packages" does."""
    denied = [word for term in phrase.terms if term.denied for word in term.words]
    return any(reading.wording[word.start : word.end].lower().endswith("-only") for word in denied[:-1])


def _spans_read(
    reading: Reading, limits: list[Limit], rest: list[Phrase], policies: list[Policy]
) -> list[Span]:
    """The words of the limits, and of the phrases that list packages or speak only of the policy."""
    spans = []
    for limit in limits:
        spans.append(limit.phrase.span)
        spans += [word.span for word in limit.exception]
    for phrase in rest:
        if not phrase.has(*NAMES) or phrase.denies("other"):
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
    strange = words.having(*NAMES)
    if not strange:
        is_general = is_about_packages or not words.has("packages")
        return _Subject(words, is_about_packages, is_general)
    first = words.terms.index(strange[0])
    place = place_at(list(words.terms[first:]))
    if place is None or len(strange) > 1 or (words.has("packages") and not is_about_packages):
        return _Subject(words)
    return _Subject(words, is_about_packages, is_general=True, places=(place,))


def _names_one_package(subject: Phrase) -> bool:
    """Whether the subject is one library, as in "Library | Zod only", unlike "Dependency policy"."""
    is_plural = any(term.text.lower().endswith(("s", "code")) for term in subject.having("packages"))
    return not is_plural and not subject.has("supply", "policy", "frozen", "outside", "closed", "new", "add")


def _is_taken_back(reading: Reading) -> bool:
    """Whether the choice cancels the subject, as in "No new dependencies | Dropped"."""
    phrases = [phrase for one in reading.statements for phrase in phrases_of(one.words, _KIND)]
    return not phrases or phrases[0].has("dropped") or (phrases[0].has("not") and phrases[0].is_only("not"))


def _policy(
    limit: Limit,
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
        said = joined(subject.words, said)
    scopes = [scope for statement in reading.statements if statement.words for scope in statement.scopes]
    is_for_a_part = bool(places) or any(not scope.outside for scope in scopes)
    spares_tools = excepted is None or is_for_a_part
    runtime, development = _severities(said, rest, is_closed=frozen or bool(names), spares_tools=spares_tools)
    if frozen and re.search(_MILESTONE, f"{reading.subject} {reading.wording}"):
        # Such rows stay in the file long after their milestone, and nothing says whether it is over.
        runtime, development = runtime.replace("MAJOR", "MINOR"), development.replace("MAJOR", "MINOR")
    # What the project as a whole has chosen is not thereby allowed in a part that is to stay pure.
    peers = context.peers
    if is_for_a_part and not frozen:
        peers = (reading,)
    words = [*reading.subject_words, *reading.words]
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
    """The severities for shipped and for development packages. An empty one leaves those alone."""
    about_tools = [phrase for phrase in rest if phrase.has("development")]
    if any(phrase.has("including") for phrase in (*about_tools, said)):
        return "MAJOR", "MAJOR"
    if said.has("development"):
        if said.has("runtime"):
            return "MAJOR", "MAJOR"
        return "", "MAJOR"
    if said.has("runtime") or spares_tools or any(phrase.affirms("allowed") for phrase in about_tools):
        return "MAJOR", ""
    if is_closed:
        return "MAJOR", "MAJOR"
    return "MAJOR", "MINOR"


def _rejects_a_name(statement: Statement) -> bool:
    return any(mention.stance == "rejected" for mention in statement.mentions)


def _rejects_a_package(statement: Statement) -> bool:
    return any(one.stance == "rejected" and one.technologies and one.bare for one in statement.mentions)


def _without_repeats(policies: list[Policy]) -> list[Policy]:
    """Of two policies on one matter, keep the milder: "None: stdlib only" says one thing twice."""

    def strictness(policy: Policy) -> tuple[bool, ...]:
        return not policy.listed.names, not policy.frozen, bool(policy.development)

    kept: dict[object, Policy] = {}
    for policy in sorted(policies, key=strictness):
        kept.setdefault((policy.places, bool(policy.runtime)), policy)
    return list(kept.values())
