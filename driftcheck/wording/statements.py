"""The one front end: reads a row into statements, each with its force, its scope and its clauses."""

import re

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling, stems
from driftcheck.decisions.cues import is_technology
from driftcheck.decisions.model import Decision
from driftcheck.wording.cues import words
from driftcheck.wording.grounding import grounded
from driftcheck.wording.instructions import binding_statements, bounds_of, with_habits_hedged
from driftcheck.wording.items import Item
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.model import NO_GROUND, Clause, Ground, Mention, Reading, Stance, Statement
from driftcheck.wording.parts import Part, read_parts
from driftcheck.wording.passing import without_passing_names
from driftcheck.wording.stances import read_items
from driftcheck.wording.subjects import scope_of_subject, topic_of
from driftcheck.wording.units import Unit, read_units
from driftcheck.wording.words import words_of

_ONE_CLAUSE = ("and", "or", "plus", "via", "comma", "colon", "arrow")
_BETWEEN_PARTS = ("open", "close", "stop", "end", "pause", "comma")
_SHORT_OPTION = 5  # words
_BARE_VERSION = r"`?[v^~]?((?:(?:>=|≥)\s*)?\d[\w.]*\+?)`?(?: LTS)?(?:\s[-–—]\s(.*))?"
_VERSION_CELL = r"(?:[v^~]|[=~]=|(>=?|≥))?\s*(\d+(?:\.[\dx*]+)*)(\+)?(?: ?\(?LTS\)?)?"


def read_decision(decision: Decision, catalog: Catalog, ground: Ground = NO_GROUND) -> Reading:
    written_subject = decision.subject if decision.has_subject else ""
    subject, wording = _turned_round(written_subject, decision.wording)
    topic = topic_of(subject, catalog)
    if _lists_refused_packages(subject, wording, catalog):
        decision = decision._replace(forbids=True)
    if decision.forbids:
        text, statements = _read_choice(wording, catalog, topic._replace(technical=True), "rejected")
    else:
        text, statements = _read_choice(wording, catalog, topic, "chosen")
    statements = _with_version(statements, decision.version, catalog)
    statements = _with_subject_refused(statements, written_subject, catalog)
    statements += _read_alternatives(decision, statements, catalog, topic, len(wording))
    if subject != written_subject:
        text = decision.wording  # "`PAGE_SIZE` | 50" may be a value and no version
    reading = Reading(
        decision,
        tuple(statements),
        text,
        written_subject,
        words_of(written_subject, read_units(written_subject, catalog)),
        topic.roles,
        topic.hints,
        scope_of_subject(subject, catalog),
        wording,
        bounds_of(decision, catalog),
    )
    reading = with_habits_hedged(without_passing_names(grounded(reading, ground, catalog), ground, catalog))
    return only_deciding(
        reading, [one for one in binding_statements(reading) if one.force in ("firm", "hedged")]
    )


def read_mentions(text: str, catalog: Catalog, subject: str = "") -> tuple[Mention, ...]:
    """Of free prose. What it proposes is `chosen`, and what it leaves, removes or denies is `rejected`."""
    return find_mentions(text, read_items(text, catalog), topic_of(subject, catalog), catalog)


def only_deciding(reading: Reading, deciding: list[Statement]) -> Reading:
    """The reading in which the other statements give no rule. What they choose is still allowed."""
    if len(deciding) == len(reading.statements):
        return reading
    text = reading.text
    statements = []
    for statement in reading.statements:
        if statement not in deciding:
            text = _blanked(text, [(word.start, word.end) for word in statement.words])
            statement = _silenced(statement)
        statements.append(statement)
    return reading._replace(statements=tuple(statements), text=text)


def _silenced(statement: Statement) -> Statement:
    def weakened(stance: Stance) -> Stance:
        is_taken = stance in ("chosen", "allowed") and statement.force != "past"
        return "allowed" if is_taken else "mentioned"

    return statement._replace(
        words=(),
        clauses=tuple(clause._replace(stance=weakened(clause.stance)) for clause in statement.clauses),
        mentions=tuple(mention._replace(stance=weakened(mention.stance)) for mention in statement.mentions),
    )


def _lists_refused_packages(subject: str, wording: str, catalog: Catalog) -> bool:
    """As in "Rejected packages | Moment, Day.js"."""
    units = read_units(subject, catalog)
    if len(units) != 2 or units[0].cue.trailing != "rejected":
        return False
    if words("libraries").isdisjoint(stems(units[1].text)):
        return False
    return not any(unit.cue.leading or unit.cue.joiners == "arrow" for unit in read_units(wording, catalog))


def _turned_round(subject: str, wording: str) -> tuple[str, str]:
    """In "React | 18.2" and "Joi | ^17 - validation", the subject is the choice, and the rest its version."""
    found = re.fullmatch(_BARE_VERSION, wording)
    if not found or not subject or not is_technology(subject):
        return subject, wording
    return found[2] or "Library", f"{subject} {found[1]}"


def _read_choice(text: str, catalog: Catalog, topic: Topic, stance: Stance) -> tuple[str, list[Statement]]:
    """The text with blanks for its qualifiers, and its statements."""
    units = read_units(text, catalog)
    parts = read_parts(text, units)
    owners = _owners(units, parts)
    qualifying = [unit for unit in units if unit.start not in owners]
    plain = _blanked(text, [(unit.start, unit.end) for unit in qualifying])
    # The sides are read across the whole row, since a list or a verb may reach from one part to the next.
    items = read_items(plain, catalog, stance, [unit for unit in units if unit.start in owners])
    clauses = _clauses(plain, items, owners)
    mentions = find_mentions(plain, items, topic, catalog)
    statements = []
    for number, part in enumerate(parts):
        own_clauses = [clause for clause in clauses if owners[clause.start] == number]
        own_mentions = [mention for mention in mentions if owners[mention.start] == number]
        statement = _statement(text, part, own_clauses, own_mentions)
        if statement.force == "conditional":
            statement = statement._replace(conditional=words_of(text, _sentence_around(part, units)))
        statements.append(statement)
    if not parts and mentions:
        statements.append(Statement((), clauses=clauses, mentions=mentions, span=(0, len(text))))
    return plain, statements


def _sentence_around(part: Part, units: list[Unit]) -> list[Unit]:
    sentence: list[Unit] = []
    for unit in units:
        if unit.cue.joiners not in ("stop", "end"):
            sentence.append(unit)
        elif unit.start < part.span[0]:
            sentence = []
        else:
            break
    return sentence


def _owners(units: list[Unit], parts: list[Part]) -> dict[int, int]:
    """By its offset, the number of the part of each unit that the clause reader is to see.

    That is all but the qualifiers. A mark or a struck word between two parts goes with the next.
    """
    owners: dict[int, int] = {}
    for number, part in enumerate(parts):
        for unit in (*part.units, *part.qualifiers.exception):
            owners.setdefault(unit.start, number)
    following = max(len(parts) - 1, 0)
    is_struck = False
    for unit in reversed(units):
        if unit.kind == "strike":
            is_struck = not is_struck
        if unit.start in owners:
            following = owners[unit.start]
        elif is_struck or unit.kind == "strike" or unit.cue.joiners in _BETWEEN_PARTS:
            owners[unit.start] = following
    return owners


def _statement(text: str, part: Part, clauses: list[Clause], mentions: list[Mention]) -> Statement:
    force, scopes, place, exception = part.qualifiers
    for scope in scopes:
        # What is chosen for one place excuses a rival of another row only there.
        if not scope.outside:
            clauses = [one if one.scope.text else one._replace(scope=scope) for one in clauses]
            mentions = [one if one.scope.text else one._replace(scope=scope) for one in mentions]
    return Statement(
        words_of(text, part.units),
        force,
        scopes,
        words_of(text, place),
        words_of(text, exception),
        tuple(clauses),
        tuple(mentions),
        part.sentence,
        part.span,
    )


def _with_subject_refused(statements: list[Statement], subject: str, catalog: Catalog) -> list[Statement]:
    """In "CommonJS | Not allowed", it is the subject that the first statement rejects."""
    if not subject or not statements or not _is_verdict(statements[0], catalog):
        return statements
    items = read_items(subject, catalog, "rejected")
    clauses = tuple(clause._replace(start=-1) for clause in _clauses(subject, items, {}))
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


def _read_alternatives(
    decision: Decision, statements: list[Statement], catalog: Catalog, topic: Topic, length: int
) -> list[Statement]:
    """A statement for each option that the record turns down. It has names, but no words of the choice."""
    roles: list[str] = []
    for statement in statements:
        for mention in statement.mentions:
            roles += [role for name in mention.technologies for role in catalog.technology(name).roles]
    chosen = [one for statement in statements for one in statement.mentions if one.stance == "chosen"]
    taken = {name for mention in chosen for name in mention.technologies}
    beside_choice = topic._replace(hints=(*topic.hints, *roles))
    found = []
    for start, alternative in enumerate(decision.rejected, length):
        items = read_items(alternative.option, catalog, "rejected")
        clauses, mentions = [], []
        for clause in _clauses(alternative.option, items, {}):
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


def _clauses(text: str, items: list[Item], owners: dict[int, int]) -> tuple[Clause, ...]:
    """Neighbouring items of one part, on one side and in one scope, make one clause."""

    def sameness(item: Item) -> tuple[object, ...]:
        return item.stance, item.scope, item.depth, owners.get(item.units[0].start)

    runs: list[list[Item]] = []
    for item in items:
        if runs and item.joiner in _ONE_CLAUSE and sameness(runs[-1][-1]) == sameness(item):
            runs[-1].append(item)
        else:
            runs.append([item])
    clauses = []
    for run in runs:
        start, end = run[0].units[0].start, run[-1].units[-1].end
        clauses.append(Clause(text[start:end], run[0].stance, run[0].scope, run[0].aside, start))
    return tuple(clauses)


def _with_version(statements: list[Statement], cell: str, catalog: Catalog) -> list[Statement]:
    chosen = []
    for statement in statements:
        for mention in statement.mentions:
            if mention.stance == "chosen" and mention.technologies and not mention.aside:
                chosen.append(mention)
    versions = _versions_in(cell, chosen, catalog)
    updated = []
    for statement in statements:
        mentions = []
        for mention in statement.mentions:
            mentions.append(mention._replace(version=mention.version or versions.get(mention, "")))
        updated.append(statement._replace(mentions=tuple(mentions)))
    return updated


def _versions_in(cell: str, chosen: list[Mention], catalog: Catalog) -> dict[Mention, str]:
    """A Version cell speaks of the choices that it names, or else of the only one."""
    if match := re.fullmatch(_VERSION_CELL, cell.strip("` ")):
        if len(chosen) != 1 or not chosen[0].bare:
            return {}
        return {chosen[0]: match[2] + ("+" if match[1] or match[3] else "")}
    versions = {}
    for unit in read_units(cell, catalog):
        for mention in chosen:
            if fold_spelling(unit.text) == fold_spelling(mention.text):
                versions[mention] = unit.version
    return versions


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """With spaces in those places, so that every offset still holds."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text.rstrip(" ,") if spans else text
