"""Reads what a row turns down outside its choice: in its subject, or as a rejected alternative."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.decisions.model import Decision
from driftcheck.wording.cues import words
from driftcheck.wording.items import clauses_from
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.model import Mention, Statement
from driftcheck.wording.roles import roles_of
from driftcheck.wording.stances import read_items
from driftcheck.wording.units import read_units

_SHORT_OPTION = 5  # words


def lists_refused_packages(subject: str, wording: str, catalog: Catalog) -> bool:
    """Whether the subject refuses all that the choice lists, as in "Rejected packages | Moment, Day.js"."""
    units = read_units(subject, catalog)
    if len(units) != 2 or units[0].cue.trailing != "rejected":
        return False
    if words("libraries").isdisjoint(stems(units[1].text)):
        return False
    return not any(unit.cue.leading or unit.cue.joiners == "arrow" for unit in read_units(wording, catalog))


def with_subject_refused(statements: list[Statement], subject: str, catalog: Catalog) -> list[Statement]:
    """In "CommonJS | Not allowed", it is the subject that the first statement rejects."""
    if not subject or not statements or not _is_verdict(statements[0], catalog):
        return statements
    items = read_items(subject, catalog, "rejected")
    clauses = tuple(clause._replace(start=-1) for clause in clauses_from(subject, items, {}))
    mentions = []
    start, end = statements[0].span
    for mention in find_mentions(subject, items, Topic(technical=True), catalog):
        # A subject has lost its backticks, but one word in lower case is a name all the same.
        is_name = mention.text == subject and subject.islower() and " " not in subject
        if mention.technologies or mention.categories or is_name:
            mentions.append(mention._replace(start=start, end=end, literal=is_name))
    return [statements[0]._replace(clauses=clauses, mentions=tuple(mentions)), *statements[1:]]


def _is_verdict(statement: Statement, catalog: Catalog) -> bool:
    """Whether it is only "banned", "not used anywhere" or the like, perhaps with a reason."""
    if any(mention.stance == "rejected" and mention.technologies for mention in statement.mentions):
        return False  # "Banned: Redux"
    rejects = False
    for unit in read_units(" ".join(word.text for word in statement.words), catalog):
        if unit.cue.leading == "mention" or unit.cue.joiners == "colon":
            break
        if unit.says_something and unit.key not in words("scopes", "everywhere"):
            return False
        if unit.cue.trailing == "rejected" or unit.cue.leading == "forbid":
            rejects = True
    return rejects


def read_alternatives(
    decision: Decision, statements: list[Statement], catalog: Catalog, topic: Topic, length: int
) -> list[Statement]:
    """A statement for each option that the record turns down. It has names, but no words of the choice."""
    roles: list[str] = []
    taken: set[str] = set()
    for statement in statements:
        for mention in statement.mentions:
            roles += roles_of(mention.technologies, catalog)
            if mention.stance == "chosen":
                taken.update(mention.technologies)
    beside_choice = topic._replace(hints=(*topic.hints, *roles))
    found = []
    for start, alternative in enumerate(decision.rejected, length):
        items = read_items(alternative.option, catalog, "rejected")
        clauses, mentions = [], []
        for clause in clauses_from(alternative.option, items, {}):
            if clause.stance in ("rejected", "mentioned"):
                clauses.append(clause._replace(start=-1))
        for mention in find_mentions(alternative.option, items, beside_choice, catalog):
            if taken.intersection(mention.technologies):
                continue  # "SQLite for tests, Postgres for production" lost to Postgres everywhere
            if mention.stance == "rejected" and _is_turned_down(mention, alternative.option):
                mentions.append(mention._replace(cue="alternative", start=start, end=start + 1))
        span = (start, start + 1)
        found.append(Statement((), clauses=tuple(clauses), mentions=tuple(mentions), sentence=-1, span=span))
    return found


def _is_turned_down(mention: Mention, option: str) -> bool:
    """Whether to reject the option is to reject this name in it."""
    said = stems(option)
    if not words("by_itself").isdisjoint((*said[:1], *said[-1:])):
        return False  # "Prettier only" may well be a part of what was chosen
    if mention.text in words("calls") and not mention.literal and len(said) > 1:
        return False  # "a separate eval repo"
    # In a course of action, "log" is a verb and "entry" a noun.
    is_plain_word = not mention.literal and mention.text.isalpha() and mention.text.islower()
    return len(said) <= _SHORT_OPTION or not is_plain_word or bool(mention.categories)
