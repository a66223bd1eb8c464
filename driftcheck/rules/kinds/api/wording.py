"""Which rows promise a stable API, and of what."""

import re

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.api.rule import StableApi
from driftcheck.rules.model import Context, Derived
from driftcheck.wording.meaning import (
    UNLISTED,
    Phrase,
    Term,
    exceptions_of,
    joined,
    phrases_by_statement,
    phrases_of,
    subject_of,
    texts,
)
from driftcheck.wording.model import Reading, Statement

_KIND = "api"
_TOPICS = ("api", "routes", "exports")
_NO_NAME = r"v?\d[\dx.*]*|__\w+__|pub|export"


def api_rules(reading: Reading, context: Context) -> Derived:
    subject = subject_of(reading, _KIND)
    said = phrases_by_statement(reading, _KIND)
    everything = [phrase for _, phrases in said for phrase in phrases]
    if subject.has("veto") or any(map(_permits_breaks, everything)):
        return Derived()
    promising = [(one, phrases) for one, phrases in said if _promises(subject, phrases)]
    if not promising:
        return Derived()
    about = [subject]
    for _, phrases in promising:
        # "Breaking changes go in `/v2`" names where they may go.
        about += [phrase for phrase in phrases if not _defers_breaks(phrase)]
    # The sort of API may be named anywhere in the sentence: "REST, no breaking changes".
    sentences = {statement.sentence for statement, _ in promising}
    nearby = subject
    for statement, phrases in said:
        if statement.sentence in sentences:
            nearby = joined(nearby, *phrases)
    if nearby.has("unseen") and not nearby.has("http", "library"):
        return Derived()
    names = _names(joined(*about))
    has_urls = any(name.startswith("/") for name in names)
    routes = has_urls or nearby.has("http", "routes")
    code = not has_urls and nearby.has("code", "library", "exports", "language")
    exceptions = exceptions_of(reading, _KIND)
    rule = StableApi(
        code=code or not routes,
        routes=routes or not code,
        inferred=not (code or routes),
        names=names,
        excepted=_names(joined(*exceptions)),
        hints=_hints(about),
        ecosystems=reading.scope.ecosystems,
        spares_deprecated=_says(reading, "deprecat"),
        until_major=_says(reading, "major"),
    )
    read = [phrase for phrase in everything if not phrase.has(*UNLISTED, "name")]
    claimed = []
    for statement, phrases in promising:
        promises = [phrase for phrase in phrases if _is_plain_promise(phrase) or _holds_still(phrase)]
        read += promises
        # "Public API | `ui/` is frozen" is about the exports of `ui/`, and lets its files be edited.
        if promises == phrases and all(phrase.has("name") for phrase in phrases):
            claimed.append(statement)
    return Derived([rule], claimed, spans={rule: [phrase.span for phrase in (*read, *exceptions)]})


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names what is left out, or only what the check spares by itself."""
    phrases = phrases_of(statement.exception, _KIND)
    return any(phrase.has("name", "spared", "additive", "major") for phrase in phrases)


def _promises(subject: Phrase, phrases: list[Phrase]) -> bool:
    if any(phrase.has("veto") or phrase.denies("compatible", "frozen") for phrase in phrases):
        return False
    is_headed = _is_about_an_api(subject)
    is_neutral = not subject.has(*UNLISTED)
    for phrase in phrases:
        is_plain = _is_plain_promise(phrase)
        if not is_plain and not _holds_still(phrase):
            continue
        strange = [term for term in phrase.having(*UNLISTED) if term not in _borrowed_terms(subject)]
        if phrase.has(*_TOPICS):
            # One word may say which API: "the orders API is frozen".
            if is_neutral or is_headed:
                strange = [term for term in strange if term not in _which_api(phrase)[:1]]
            is_on_topic = True
        else:
            is_on_topic = is_headed or (is_neutral and (is_plain or _is_about_compatibility(subject, phrase)))
        if is_on_topic and not strange:
            return True
    return False


def _holds_still(phrase: Phrase) -> bool:
    """Whether it says that something stays as it is, or only grows."""
    if phrase.affirms("add") and phrase.has("only"):
        return True
    return phrase.affirms("frozen", "additive") or phrase.denies("change")


def _borrowed_terms(subject: Phrase) -> list[Term]:
    """The terms that a bare answer such as "Frozen" takes from a subject that is an API."""
    if not _is_about_an_api(subject):
        return []
    return [term._replace(denied=denied) for term in subject.terms for denied in (True, False)]


def _is_plain_promise(phrase: Phrase) -> bool:
    """Whether it needs no word for an API: "no breaking changes", "existing callers keep working"."""
    if phrase.denies("break") or phrase.affirms("compatible") or _defers_breaks(phrase):
        return True
    return phrase.has("callers") and (phrase.affirms("frozen") or phrase.denies("change"))


def _is_about_compatibility(subject: Phrase, phrase: Phrase) -> bool:
    """Whether it is like "Compatibility | Additive changes only"."""
    return subject.has("compatibility", "compatible") and phrase.has("additive", "signature")


def _defers_breaks(phrase: Phrase) -> bool:
    """Whether it puts breaks off: "Breaking changes only in a major release"."""
    if not phrase.affirms("break"):
        return False
    return phrase.has("major") or (phrase.has("goes") and phrase.has("name", "number"))


def _permits_breaks(phrase: Phrase) -> bool:
    if phrase.has("name", "only", "major"):
        return False
    return phrase.affirms("break") and phrase.affirms("allowed", "may")


def _is_about_an_api(subject: Phrase) -> bool:
    return subject.is_about(*_TOPICS, "signature")


def _which_api(phrase: Phrase) -> list[Term]:
    """The words that say which API is meant: "orders" in "the orders REST API"."""
    return Phrase(tuple(term for term in phrase.terms if term.concept != "http")).unlisted_before(*_TOPICS)


def _names(phrase: Phrase) -> tuple[str, ...]:
    """Paths, packages, symbols and URL prefixes. A subject has lost its backticks, so `a.b` is one too."""
    named = []
    for term in phrase.terms:
        is_dotted = term.concept in UNLISTED and re.fullmatch(r"[^\W\d]+(?:[._/][^\W\d]+)+|@.+", term.text)
        if (term.concept == "name" or is_dotted) and not re.fullmatch(_NO_NAME, term.text):
            named.append(term)
    return texts(named)


def _hints(phrases: list[Phrase]) -> tuple[str, ...]:
    hints = []
    for phrase in phrases:
        hints += [term.text.lower() for term in _which_api(phrase)]
        for term in phrase.having("number"):
            if re.fullmatch(r"[vV]\d+", term.text):
                hints.append(term.text.lower())
    return tuple(hints)


def _says(reading: Reading, beginning: str) -> bool:
    words = [word for one in reading.statements for word in (*one.words, *one.exception)]
    return any(word.text.lower().startswith(beginning) for word in words)
