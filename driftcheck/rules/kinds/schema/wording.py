"""Which rows freeze the database schema or let it only grow."""

from collections.abc import Iterator
from typing import Any

from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.model import Reading
from driftcheck.wording.promises import (
    Statement,
    answers,
    heads_subject,
    names_in,
    phrases,
    says,
    simplified,
    spelled_words,
    statements,
    strange_words,
    subject_of,
)

_ADDITIVE = ("drop", "rename", "narrow")


def read_policies(reading: Reading) -> Iterator[dict[str, Any]]:
    """The fields of each of the row's rules."""
    words = vocabulary("schema")["wording"]
    written = subject_of(reading.decision)
    subject, sentences = simplified(written), statements(reading.decision)
    if says(words["unseen"], subject) and not says("database|db|sql", subject):
        return
    whole = " ".join(each.text for each in sentences)
    policies: dict[tuple[tuple[str, ...], tuple[str, ...]], list[str]] = {}
    for sentence in sentences:
        if bans := _bans(subject, sentence):
            names = (*names_in(written), *sentence.names) or _bare_tables(subject, sentence.text)
            policies.setdefault((names, sentence.excepted), []).extend(bans)
    for (names, excepted), bans in policies.items():
        # "Frozen; new tables are fine" and "locked: additive only" are no full freeze.
        if "any" in bans and says(words["additive"], whole):
            bans = list(_ADDITIVE)
        elif "any" in bans and says(words["allowances"], whole):
            bans = ["existing"] if not says("columns?|fields?", whole) else list(_ADDITIVE)
        spared = any(
            says("indexe?s|indices", each.exception) or says(words["index_allowances"], each.text)
            for each in sentences
        )
        kept = ("any",) if "any" in bans else tuple(dict.fromkeys(bans))
        yield {"bans": kept, "names": names, "excepted": excepted, "spares_indexes": spared}


def _known() -> tuple[str, ...]:
    words = vocabulary("schema")["wording"]
    return (
        words["topic"],
        words["known"],
        spelled_words([*words["additive"], *words["frozen"], words["no_new"]]),
    )


def _bare_tables(subject: str, text: str) -> tuple[str, ...]:
    """The one unknown word in "the users table"."""
    found = (says(r"(\w+) tables?", each) for each in (subject, text))
    return tuple(word for each in found if each for word in strange_words(each[1], *_known()))


def _bans(subject: str, sentence: Statement) -> list[str]:
    words = vocabulary("schema")["wording"]
    if sentence.exception and not (sentence.excepted or says(words["exceptions"], sentence.exception)):
        return []
    if says(words["vetoes"], sentence.text) or says(words["unseen_schemas"], sentence.text):
        return []
    if answers(words["destructive_questions"], subject, sentence.text):
        return list(_ADDITIVE)
    if answers(words["questions"], subject, sentence.text):
        return ["any"]
    headed = heads_subject(words, subject)
    neutral = not strange_words(subject, words["neutral_subjects"], *_known())
    bans: list[str] = []
    for phrase in phrases(sentence.text):
        named = says(words["topic"], phrase)
        strange = strange_words(phrase, *_known())
        # One unknown word may name a table. Under any other subject, only the database's own words will do.
        fits = (headed or neutral or says(words["unmistakable"], phrase)) and len(strange) <= bool(
            says("tables?", phrase)
        )
        if (named and fits) or (headed and not strange):
            bans += _banned_by(phrase, subject, sentence.text)
    return bans


def _banned_by(phrase: str, subject: str, sentence: str) -> list[str]:
    words = vocabulary("schema")["wording"]
    if says(words["additive"], phrase):
        return list(_ADDITIVE)
    if says(words["refusals"], phrase):
        verbs = {"drop": r"(?:drop|remov|delet)\w*", "rename": r"renam\w*", "narrow": "retype|types?|narrow"}
        return [ban for ban, pattern in verbs.items() if says(pattern, sentence)]
    if says(words["no_new"], phrase):
        return [f"new {noun}" for noun in ("table", "column") if says(f"{noun}s?", sentence)] + [
            "any"
        ] * bool(says("migrations", phrase))
    if not says(words["frozen"], phrase):
        return []
    # "Database | Unchanged" is about the engine, and "Migrations | Frozen" may be about their files.
    if not says(words["structure"], f"{subject} | {phrase}"):
        return []
    return ["existing"] if says("existing (?:tables?|columns?)", f"{subject} | {phrase}") else ["any"]
