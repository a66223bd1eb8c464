"""Reads that a row wants no library for a role: "hand-rolled", "no framework", "None"."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import words
from driftcheck.wording.model import Clause, Reading, Span
from driftcheck.wording.roles import categories_banned_by, roles_of
from driftcheck.wording.unknown import clear_roles, roles_alone
from driftcheck.wording.words import stems_of


def roles_without_library(reading: Reading, catalog: Catalog) -> list[Category]:
    if reading.decision.forbids:
        return []
    roles = []
    if reading.subject:
        roles = clear_roles(reading, catalog)
    if _turns_subject_down(reading) or any(map(_refuses_libraries, reading.clauses)):
        return roles
    if freed := _roles_done_without(reading, catalog):
        return freed
    if not reading.clauses or reading.clauses[0].stance != "chosen":
        return []
    first = reading.clauses[0].text
    filled = {role for mention in reading.chosen for role in roles_of(mention.technologies, catalog)}
    if not filled:
        return _made_at_home(first, roles, reading, catalog)
    # "Hand-rolled logger, chalk for colour": a helper in another role leaves this one home-made.
    opens = any(stems(first)[: len(stems(cue))] == stems(cue) for cue in words("homemade", "always"))
    if opens and filled.isdisjoint(role.id for role in roles):
        return roles
    return []


def spans_refusing_libraries(reading: Reading) -> list[Span]:
    """The words by which a row says that it wants no library."""
    phrases = [*words("libraries"), *words("refusing"), *words("refusals")]
    for sort in ("always", "alone", "nouns"):
        phrases += words("homemade", sort)
    endings = tuple(f"-{ending}" for ending in words("endings", "rejected"))
    phrases += [word.text for word in reading.words if word.text.endswith(endings)]
    return reading.spans_saying(" ".join(phrases))


def _roles_done_without(reading: Reading, catalog: Catalog) -> list[Category]:
    """Those of the subject's roles that a word such as "ORM-free" names."""
    roles: list[str] = []
    for word in reading.words:
        head, _, ending = word.text.rpartition("-")
        if ending in words("endings", "rejected"):
            roles += categories_banned_by(head, catalog)
    return [catalog.categories[role] for role in roles if role in reading.categories]


def _made_at_home(clause: str, roles: list[Category], reading: Reading, catalog: Catalog) -> list[Category]:
    """The roles that a clause such as "hand-rolled logger" fills without a library."""
    said = " ".join(stems(clause))
    if not words("homemade", "other_things").isdisjoint(stems(clause)):
        return []
    for strength in ("always", "alone"):
        cues = [" ".join(stems(phrase)) for phrase in sorted(words("homemade", strength))]
        cue = next((cue for cue in cues if f" {cue} " in f" {said} "), None)
        if cue is None:
            continue
        ignoring = frozenset((*cue.split(), *words("homemade", "nouns")))
        named = roles_alone(clause, catalog, ignoring)
        if ignoring.issuperset(said.split()) or (strength == "always" and said.startswith(cue)):
            return roles or named
        if reading.subject and reading.categories:
            return [role for role in named if role in roles]
        return named
    return []


def _turns_subject_down(reading: Reading) -> bool:
    """Whether the choice is only a refusal, as in "ORM | Not used"."""
    if not reading.statements:
        return False
    answer: list[str] = []
    for word in reading.statements[0].words:
        if word.text in (",", ":"):
            break
        answer += word.stems
    return tuple(answer) in {stems_of(phrase) for phrase in words("refusals")}


def _refuses_libraries(clause: Clause) -> bool:
    """Whether it is "no library", "without any third-party framework" or the like."""
    said = set(stems(clause.text))
    if clause.stance != "rejected" or said.isdisjoint(words("libraries")):
        return False
    return said <= words("libraries") | words("refusing")
