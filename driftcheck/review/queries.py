"""Turns each clause that a reader should judge into what to look for in a change."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from driftcheck.basics.text import name_parts
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog, built_in_catalog
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.review.model import Query
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.kinds.technology.in_use import InUseRule
from driftcheck.rules.model import RowClause
from driftcheck.wording.cues import area_words, words
from driftcheck.wording.stemming import stem

_COMMON = 0.35  # the weight of a word that is usual in any code; a rare one has 1
_RELATED = 0.6
_SHORT_SUBJECT = 4  # words
_SHORT_CLAUSE = 12
_TELLING_LENGTHS = range(4, 61)  # of a literal, in characters
_LITERAL = r"`([^`\n]+)`|(#[0-9a-fA-F]{6})\b|(?<![\w/`])([\w.-]+/[\w./-]+|\w+_\w+|[a-z]+[A-Z]\w+)"


def queries_of(plan: Plan) -> tuple[Query, ...]:
    catalog = catalog_of(plan.config)
    rows = {position: row for position, row in enumerate(plan.active_rows) if not row.decision.private}
    # A word that many rows share, such as the product's name, tells none of them from another.
    sharing: Counter[str] = Counter()
    for row in rows.values():
        sharing.update(_weights(f"{row.decision.subject} {row.decision.choice}").keys())
    queries: list[Query] = []
    for position, row in rows.items():
        for number, clause in enumerate(row.clauses):
            blank = Query(position, number)
            queries += _of_choices(blank, row, clause, catalog)
            if not clause.rules and not _only_says_where(clause):
                queries.append(_of_unchecked(blank, row, clause, sharing))
    return tuple(queries)


def _only_says_where(clause: RowClause) -> bool:
    """As the bracket of "TypeScript 5 (frontend)" does, which leaves nothing to ask."""
    said = re.findall(r"[a-z][a-z-]+", clause.text.lower())
    return bool(said) and all(word in area_words() for word in said)


def _of_choices(blank: Query, row: Row, clause: RowClause, catalog: Catalog) -> Iterator[Query]:
    """What doing without each of the clause's choices would look like."""
    for position in clause.rules:
        derived = row.rules[position]
        if not isinstance(derived, DerivedRule) or not isinstance(derived.rule, InUseRule):
            continue
        choice = derived.rule.choice
        roles = catalog.technology(choice.technologies[0]).roles if choice.technologies else ()
        signs = [sign for role in roles[:2] for sign in vocabulary("review")["by_hand"].get(role, ())]
        names_its_sdk = any(_is_package_of(name, roles, catalog) for name in _literals(row.decision.wording))
        subject = _subject_of(row)
        yield blank._replace(
            weights=_weights(row.decision.subject) if subject else {},
            subject=subject,
            choice=choice,
            signs="|".join(signs),
            names_its_sdk=names_its_sdk,
            scopes=(derived.rule.scope, *derived.scopes),
        )


def _is_package_of(name: str, roles: tuple[str, ...], catalog: Catalog) -> bool:
    return any(catalog.technology(one.technology).category in roles for one in catalog.spelled(name))


def _of_unchecked(blank: Query, row: Row, clause: RowClause, sharing: Counter[str]) -> Query:
    decision = row.decision
    own = _weights(clause.text)
    weights = dict(own)
    if decision.has_subject:
        weights |= _weights(decision.subject)
    for prefix in weights:
        weights[prefix] /= max(1.0, sharing[prefix] / 3) ** 0.5
    topic: list[str] = []
    for triggers, related in vocabulary("review")["topics"].items():
        if not weights.keys().isdisjoint(_weights(triggers)):
            weights = dict.fromkeys(_weights(related), _RELATED) | weights
            # However usual the word, it names the topic.
            for word in weights.keys() & _weights(triggers):
                weights[word] = max(weights[word], _RELATED)
        if not set(_subject_of(row)).isdisjoint(_weights(triggers)):
            topic += _weights(related)
    said = clause.text.lower().split()
    is_demanding = bool(re.search(r"\d|/", clause.text)) or not set(said).isdisjoint(
        vocabulary("review")["demanding"]
    )
    is_version = clause.text.startswith("version ")
    return blank._replace(
        weights={} if is_version else weights,
        subject=() if is_version else _subject_of(row),
        topic=tuple(topic),
        literals=tuple(name for name in _literals(decision.wording) if name in clause.text),
        numbers=() if is_version else tuple(re.findall(r"(?<![\w.#-])\d+(?:\.\d+)?", clause.text)),
        is_demanding=is_demanding and len(said) <= _SHORT_CLAUSE and not is_version,
        length=max(1.0, sum(own.values())),
    )


def _subject_of(row: Row) -> tuple[str, ...]:
    prefixes = tuple(_weights(row.decision.subject))
    if row.decision.has_subject and len(prefixes) <= _SHORT_SUBJECT:
        return prefixes
    return ()


def _literals(wording: str) -> list[str]:
    found = dict.fromkeys("".join(groups) for groups in re.findall(_LITERAL, wording))
    return [literal for literal in found if len(literal) in _TELLING_LENGTHS]


def _words_of(text: str) -> Iterator[str]:
    """`retryCount` is two words, and "tRPC" is one."""
    for name in re.findall(r"[A-Za-z][A-Za-z\d]*", text):
        if built_in_catalog().spelled(name):
            yield name.lower()
        else:
            yield from name_parts(name)


@cache
def _weights(text: str) -> dict[str, float]:
    """The telling words of a text, each as the beginning that all its forms share."""
    lexicon = vocabulary("lexicon")
    idle = {*lexicon["stopwords"].split(), *words("subject_nouns"), *words("plain_company")} - {
        "api",
        "client",
    }
    common = set(lexicon["common"].split())
    weights = {}
    for word in _words_of(text):
        if word in idle or len(word) < 2 or not word[0].isalpha():
            continue
        root = stem(word)
        prefix = (
            root.rstrip("i")
            if word.startswith(root.rstrip("i")) and len(root) > 3
            else word.removesuffix("s")
        )
        is_common = (
            not common.isdisjoint((word, root, prefix, f"{root}e", word.removesuffix("s"))) or len(word) < 3
        )
        weights[prefix] = _COMMON if is_common else 1.0
    return weights
