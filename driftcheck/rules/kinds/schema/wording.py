"""Which rows freeze the database schema or let it only grow."""

import re
from itertools import pairwise

from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.schema.rule import SchemaPolicy
from driftcheck.rules.model import Context, Derived
from driftcheck.wording.meaning import (
    UNLISTED,
    Phrase,
    exceptions_of,
    joined,
    phrases_by_statement,
    phrases_of,
    subject_of,
    texts,
)
from driftcheck.wording.model import Reading, Statement, Word
from driftcheck.wording.words import split_word

_KIND = "schema"
_LONG_ROW = 300  # characters
_ADDITIVE = ("drop", "rename", "narrow")
_STRUCTURE = ("schema", "table", "column", "ddl")
_TOPICS = (*_STRUCTURE, "migration", "unmigrated", "database")


def schema_rules(reading: Reading, context: Context) -> Derived:
    subject = subject_of(reading, _KIND)
    if subject.has("unseen") and not subject.has("database"):
        return Derived()
    # A long account of a feature that needed "no new tables" freezes nothing.
    if len(reading.wording) > _LONG_ROW and not subject.has(*_TOPICS, "storage"):
        reading = reading._replace(statements=reading.statements[:1])
    statements = tuple(map(_with_sql_as_words, reading.statements))
    said = phrases_by_statement(reading._replace(statements=statements), _KIND)
    everything = [phrase for _, phrases in said for phrase in phrases]
    exceptions = exceptions_of(reading, _KIND)
    vetoed = {statement.sentence for statement, phrases in said if any(map(_is_veto, phrases))}
    bans_by_names: dict[tuple[str, ...], list[str]] = {}
    for statement, phrases in said:
        bans = []
        for phrase in phrases:
            if _is_about_schema(subject, phrase):
                bans += _bans(subject, phrase)
        if bans and statement.sentence not in vetoed:
            bans_by_names.setdefault(_names([subject, *phrases]), []).extend(bans)
    allows_indexes = any(phrase.affirms("index") and phrase.affirms("allowed") for phrase in everything)
    spares_indexes = allows_indexes or joined(*exceptions).has("index")
    excepted = texts(joined(*exceptions).having("name"))
    rules = []
    for names, bans in bans_by_names.items():
        rules.append(SchemaPolicy(_settled(bans, everything), names, excepted, spares_indexes))
    read = [phrase for phrase in everything if _is_read(subject, phrase)]
    spans = [phrase.span for phrase in (*read, *exceptions)]
    return Derived(rules, spans=dict.fromkeys(rules, spans))


def _is_read(subject: Phrase, phrase: Phrase) -> bool:
    """Whether it gives a ban, or an allowance that bounds one."""
    if not _is_about_schema(subject, phrase):
        return False
    return bool(_bans(subject, phrase)) or phrase.affirms("allowed", "may")


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names what is left out, or only what the check spares by itself."""
    return any(phrase.has("name", "index", "spared") for phrase in phrases_of(statement.exception, _KIND))


def _with_sql_as_words(statement: Statement) -> Statement:
    """`DROP COLUMN` in backticks is no name."""
    words: list[Word] = []
    for word in statement.words:
        if word.literal and re.fullmatch(r"(?:DROP|ALTER|RENAME|CREATE)\b[A-Z ]*", word.text):
            words += split_word(word, word.text.split())
        else:
            words.append(word)
    return statement._replace(words=tuple(words))


def _is_veto(phrase: Phrase) -> bool:
    """Whether it takes a promise back, or shows the sentence to be about something else."""
    if phrase.has("veto") or phrase.denies("frozen", "additive"):
        return True
    if phrase.has("unmigrated") and phrase.has("not", "banned", "change"):
        return True
    return phrase.has("unseen") and phrase.has("schema")


def _is_about_schema(subject: Phrase, phrase: Phrase) -> bool:
    # One unknown word may name a table.
    strange = [term for term in phrase.having(*UNLISTED) if term not in phrase.unlisted_before("table")[:1]]
    if strange:
        return False
    if subject.is_about(*_TOPICS):
        return True
    if not subject.has(*UNLISTED) or subject.has("storage"):
        return phrase.has(*_TOPICS)
    # Under any other subject, only the database's own words will do.
    if phrase.has("migration", "ddl") or (phrase.has("database", "schema") and phrase.has("change")):
        return True
    if phrase.has("database") and phrase.has("schema"):
        return True
    return phrase.denies("drop", "new") and phrase.has("table", "column")


def _bans(subject: Phrase, phrase: Phrase) -> list[str]:
    both = joined(subject, phrase)
    if phrase.affirms("additive") or phrase.denies("destructive"):
        return list(_ADDITIVE)
    if phrase.affirms("add") and phrase.has("only") and not phrase.has("not"):
        return list(_ADDITIVE)
    # An append-only table keeps its rows, and append-only migrations their files.
    if phrase.affirms("append_only") and both.has("schema", "column"):
        return list(_ADDITIVE)
    if refused := [ban for ban in _ADDITIVE if phrase.denies(ban)]:
        return refused
    if phrase.denies("add") and phrase.has("migration"):
        return ["any"]
    if phrase.denies("new", "add") and not phrase.has("change"):
        bans = [f"new {noun}" for noun in ("table", "column") if phrase.has(noun)]
        if phrase.has("migration", "ddl") or (not bans and phrase.is_only("not", "add", "new")):
            bans.append("any")
        return bans
    return _bans_of_keeping(phrase, both)


def _bans_of_keeping(phrase: Phrase, both: Phrase) -> list[str]:
    """The bans of a phrase which says that things stay. `both` is the phrase with the subject."""
    if _freezes(phrase, both):
        if _names_existing(both):
            return ["existing"]
        return ["any"]
    if phrase.affirms("kept") and _names_existing(phrase):
        return ["drop"]
    return []


def _freezes(phrase: Phrase, both: Phrase) -> bool:
    if phrase.denies("ddl") or phrase.has("unmigrated"):
        return True
    if phrase.denies("migration") and not phrase.has("change"):
        # A bare "no migrations" may mean that the project has no tool for them.
        return phrase.is_timed or phrase.has("database", "schema", "needed")
    if phrase.denies("change") and both.has("database") and not phrase.has("migration"):
        return phrase.has("database") or both.has(*_STRUCTURE)
    # "Database | Unchanged" is about the engine, and "Migrations | Frozen" may be about their files.
    return (phrase.affirms("frozen") or phrase.denies("change")) and both.has(*_STRUCTURE)


def _names_existing(phrase: Phrase) -> bool:
    for term, following in pairwise(phrase.terms):
        if term.concept == "existing" and following.concept in ("table", "column"):
            return True
    return False


def _settled(bans: list[str], everything: list[Phrase]) -> tuple[str, ...]:
    """The bans, less what the rest of the row allows: "Frozen; new tables are fine"."""
    if "any" not in bans:
        return tuple(dict.fromkeys(bans))
    if any(phrase.affirms("additive") for phrase in everything):
        return _ADDITIVE
    for phrase in everything:
        if phrase.affirms("new", "add") and phrase.affirms("allowed", "may", "only"):
            if phrase.has("column"):
                return _ADDITIVE
            if not phrase.has("index") or phrase.has("table"):
                return ("existing",)
    return ("any",)


def _names(phrases: list[Phrase]) -> tuple[str, ...]:
    if quoted := texts(joined(*phrases).having("name")):
        return quoted
    return tuple(term.text.lower() for phrase in phrases for term in phrase.unlisted_before("table"))
