"""Reads a row into statements, each with its force, its scope and its clauses."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.wording.grounding import grounded
from driftcheck.wording.instructions import binding_statements, bounds_of, with_habits_hedged
from driftcheck.wording.items import clauses_from
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.model import NO_GROUND, TAKEN, Clause, Ground, Mention, Reading, Stance, Statement
from driftcheck.wording.parts import Part, read_parts
from driftcheck.wording.passing import without_passing_names
from driftcheck.wording.refusals import lists_refused_packages, read_alternatives, with_subject_refused
from driftcheck.wording.stances import read_items
from driftcheck.wording.subjects import scope_of_subject, topic_of
from driftcheck.wording.units import Unit, read_units
from driftcheck.wording.versions import subject_and_choice, with_version_cell
from driftcheck.wording.words import words_of

_BETWEEN_PARTS = ("open", "close", "stop", "end", "pause", "comma")


def read_decision(decision: Decision, catalog: Catalog, ground: Ground = NO_GROUND) -> Reading:
    written_subject = decision.subject if decision.has_subject else ""
    subject, wording = subject_and_choice(written_subject, decision.wording)
    topic = topic_of(subject, catalog)
    if lists_refused_packages(subject, wording, catalog):
        decision = decision._replace(forbids=True)
    if decision.forbids:
        text, statements = _read_choice(wording, catalog, topic._replace(technical=True), "rejected")
    else:
        text, statements = _read_choice(wording, catalog, topic, "chosen")
    statements = with_version_cell(statements, decision.version, catalog)
    statements = with_subject_refused(statements, written_subject, catalog)
    statements += read_alternatives(decision, statements, catalog, topic, len(wording))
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
    reading = grounded(reading, ground, catalog)
    reading = without_passing_names(reading, ground, catalog)
    reading = with_habits_hedged(reading)
    in_force = [one for one in binding_statements(reading) if one.force in ("firm", "hedged")]
    return only_deciding(reading, in_force)


def read_mentions(text: str, catalog: Catalog, subject: str = "") -> tuple[Mention, ...]:
    """The names in free prose. What it proposes is `chosen`, and what it removes or denies is `rejected`."""
    return find_mentions(text, read_items(text, catalog), topic_of(subject, catalog), catalog)


def only_deciding(reading: Reading, deciding: list[Statement]) -> Reading:
    """The reading in which the other statements give no rule. What they choose is still allowed."""
    if len(deciding) == len(reading.statements):
        return reading
    text = reading.text
    statements = []
    for statement in reading.statements:
        if statement not in deciding:
            text = _blanked(text, [word.span for word in statement.words])
            statement = _silenced(statement)
        statements.append(statement)
    return reading._replace(statements=tuple(statements), text=text)


def _silenced(statement: Statement) -> Statement:
    def weakened(stance: Stance) -> Stance:
        is_taken = stance in TAKEN and statement.force != "past"
        return "allowed" if is_taken else "mentioned"

    return statement._replace(
        words=(),
        clauses=tuple(clause._replace(stance=weakened(clause.stance)) for clause in statement.clauses),
        mentions=tuple(mention._replace(stance=weakened(mention.stance)) for mention in statement.mentions),
    )


def _read_choice(text: str, catalog: Catalog, topic: Topic, stance: Stance) -> tuple[str, list[Statement]]:
    """The text with blanks for its qualifiers, and its statements."""
    units = read_units(text, catalog)
    parts = read_parts(text, units)
    owners = _owners(units, parts)
    qualifying = [unit for unit in units if unit.start not in owners]
    plain = _blanked(text, [(unit.start, unit.end) for unit in qualifying])
    # The sides are read across the whole row, since a list or a verb may reach from one part to the next.
    items = read_items(plain, catalog, stance, [unit for unit in units if unit.start in owners])
    clauses = clauses_from(plain, items, owners)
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


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """With spaces in those places, so that every offset still holds."""
    if not spans:
        return text
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text.rstrip(" ,")
