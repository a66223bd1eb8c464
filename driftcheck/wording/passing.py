"""Instruction files name many things in passing. Only a name that is plainly chosen or banned decides."""

import re
from collections.abc import Iterable

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.cues import words
from driftcheck.wording.instructions import has_concept, is_a_basis
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Ground, Mention, Reading, Statement, overlap
from driftcheck.wording.roles import roles_of
from driftcheck.wording.unknown import is_file_name

# `shared/logger` is more likely a part of the project than a library.
_OWN_MODULE = r"(?:[@~]/)?[\w-]+(?:/[\w-]+)+"
_CLASS_OR_VARIABLE = r"[A-Z][a-z]+|[a-z]+(?:[A-Z][a-z]+)+"


def without_passing_names(reading: Reading, ground: Ground, catalog: Catalog) -> Reading:
    """The reading in which a name that is chosen in passing is only allowed, and one so banned is free."""
    if not reading.decision.origin.is_discovered:
        return reading
    statements = []
    for statement in reading.statements:
        statement = _without_partial_bans(statement)
        mentions = []
        for mention in statement.mentions:
            mention = _weakened_if_passing(mention, statement, reading, catalog)
            if mention.stance == "chosen" and _is_unconfirmed(mention, statement, reading, ground, catalog):
                mention = mention._replace(stance="allowed")
            mentions.append(mention)
        statements.append(statement._replace(mentions=tuple(mentions)))
    return reading._replace(statements=tuple(statements), ecosystems=ground.ecosystems)


def _is_unconfirmed(
    mention: Mention, statement: Statement, reading: Reading, ground: Ground, catalog: Catalog
) -> bool:
    """Whether an everyday word names a product that neither the repository nor the wording bears out."""
    if not ground.ecosystems or not mention.technologies or mention.version or is_a_basis(mention, reading):
        return False
    if not _is_also_a_word(mention, catalog):
        return False
    for fact in ground.declared:
        if catalog.identify(fact.kind, fact.ecosystem, fact.name) in mention.technologies:
            return False
    ecosystems = {one for name in mention.technologies for one in catalog.technology(name).ecosystems}
    if ecosystems and ecosystems.isdisjoint(ground.ecosystems) and reading.decision.framing != "stack":
        return True
    if not mention.bare:
        return not _has_role_among(mention, reading.categories, catalog)
    if reading.decision.framing in ("stack", "decision", "habit") or _is_the_means(mention, statement):
        return False
    return not _has_role_among(mention, (*reading.categories, *mention.roles), catalog)


def _without_partial_bans(statement: Statement) -> Statement:
    """Neither "no `select()` without a filter" nor "(not JWT in datagrams)" rules out the thing itself."""
    is_partial = _bans_only_in_part(statement)
    clauses = []
    for clause in statement.clauses:
        if clause.stance == "rejected" and (is_partial or (clause.aside and clause.scope.vague)):
            clause = clause._replace(stance="mentioned")
        clauses.append(clause)
    mentions = []
    for mention in statement.mentions:
        if mention.stance == "rejected" and is_partial:
            mention = mention._replace(stance="mentioned")
        mentions.append(mention)
    return statement._replace(clauses=tuple(clauses), mentions=tuple(mentions))


def _bans_only_in_part(statement: Statement) -> bool:
    """Whether it bans too much of a thing, or the thing without another."""
    terms = terms_of(statement.words, "instructions")
    if has_concept(terms, "in_excess"):
        return True
    for term in terms[1:]:
        if term.text.lower() in vocabulary("instructions")["lacking"]:
            earlier = [clause for clause in statement.clauses if clause.start < term.words[0].start]
            return any(clause.stance == "rejected" for clause in earlier)
    return False


def _weakened_if_passing(
    mention: Mention, statement: Statement, reading: Reading, catalog: Catalog
) -> Mention:
    if not mention.technologies:
        return _unknown_weakened_if_passing(mention, statement, reading)
    mention = _as_package(mention, catalog)
    if mention.version and _is_side_package(mention, catalog):
        mention = mention._replace(version="")
    is_product = _is_surely_a_product(mention, reading, catalog)
    if mention.stance == "chosen" and not (is_product and _is_picked(mention, statement, reading, catalog)):
        return mention._replace(stance="allowed")
    if mention.stance == "rejected" and (_is_confined(statement) or not is_product):
        return mention._replace(stance="mentioned")
    return mention


def _unknown_weakened_if_passing(mention: Mention, statement: Statement, reading: Reading) -> Mention:
    """For a whole category, or a name that the catalogue lacks."""
    if mention.stance == "rejected":
        needed = vocabulary("instructions")["needed_somewhere"]
        is_needed_somewhere = bool(mention.categories) or mention.text in needed
        if (is_needed_somewhere and _is_confined(statement)) or _is_only_the_wrong_name(mention, reading):
            return mention._replace(stance="mentioned")
    elif mention.stance == "chosen" and not mention.declared and _is_no_library(mention, reading):
        return mention._replace(stance="allowed")
    return mention


def _is_no_library(mention: Mention, reading: Reading) -> bool:
    """Whether a name is the project's own module, or a plain word in backticks: "MCP tool: `list`"."""
    if re.fullmatch(_OWN_MODULE, mention.text):
        return True
    return reading.decision.framing in ("prose", "rule") and mention.literal and mention.text.isalpha()


def _is_confined(statement: Statement) -> bool:
    return has_concept(terms_of(statement.words, "instructions"), "confining")


def _is_only_the_wrong_name(mention: Mention, reading: Reading) -> bool:
    """Whether a rejected name is only a spelling, a version or a tag to avoid: "`colour`, not `color`"."""
    if re.match(r"\.\w", reading.wording[mention.end :]) and mention.start >= 0:
        return True  # only the first link of a chain, as in "map().flat()"
    if re.search(r"\(|!$", mention.text):
        return False
    if re.match(r"v?\d", mention.text) or re.search(r"[^:]:[^: ]", mention.text):
        return True  # a version, or an image's tag
    is_member = bool(re.search(r"\w(?:\.|::)\w", mention.text)) and not is_file_name(mention.text)
    follows_a_name = re.search(r"`, never $", reading.wording[: max(mention.start, 0)])
    if is_member or not (follows_a_name or mention.cue in ("contrast", "deny", "replace", "leave")):
        return False
    return not any(other.technologies for other in reading.chosen)


def _as_package(mention: Mention, catalog: Catalog) -> Mention:
    """In backticks, `pg` is the package of that name and not PostgreSQL."""
    packages = {spelling.technology for spelling in catalog.spelled(mention.text) if spelling.is_package}
    technologies = tuple(name for name in mention.technologies if name in packages)
    if mention.literal and packages:
        return mention._replace(technologies=technologies or tuple(sorted(packages)))
    return mention


def _is_side_package(mention: Mention, catalog: Catalog) -> bool:
    """Whether it has versions of its own, as `@hookform/resolvers` has beside React Hook Form."""
    if not all(spelling.is_package for spelling in catalog.spelled(mention.text)):
        return False
    for name in mention.technologies:
        for packages in catalog.technology(name).packages.values():
            if mention.text.lower() in packages[:1]:
                return False
    return True


def _is_surely_a_product(mention: Mention, reading: Reading, catalog: Catalog) -> bool:
    """Whether it cannot be an everyday word here, as in "Mock the client" or "request contracts"."""
    names = [catalog.technology(name).name for name in mention.technologies]
    if mention.literal and re.fullmatch(_CLASS_OR_VARIABLE, mention.text) and mention.text not in names:
        return False  # `Request` and `httpClient` are code, and `request` the package
    if mention.literal or mention.version or mention.text.lower() in words("seldom_english"):
        return True
    own_words = [word for word in reading.words if word.start == mention.start]
    if has_concept(terms_of(own_words, "instructions")[:1], "commanding"):
        return False  # "Never log tokens"
    if is_a_basis(mention, reading) and mention.text.istitle():
        return True
    is_run_together = " " in mention.text and mention.text.islower()
    if not is_run_together and not _is_also_a_word(mention, catalog):
        return True
    if _has_role_among(mention, reading.categories, catalog):
        return True
    if not mention.bare:
        opens_statement = any(part.span[0] == mention.start for part in reading.statements)
        is_proper_noun = mention.text.istitle() and not opens_statement
        return is_proper_noun and _has_role_among(mention, mention.roles, catalog)
    if reading.decision.framing in ("stack", "decision") or _stands_beside_a_rival(mention, reading, catalog):
        return True
    is_governed = reading.decision.forbids or mention.cue in ("choose", "prefer", "negate", "forbid")
    return is_governed and mention.text.istitle()


def _stands_beside_a_rival(mention: Mention, reading: Reading, catalog: Catalog) -> bool:
    for other in reading.mentions:
        if other.text.lower() == mention.text.lower():
            continue
        if _has_role_among(mention, roles_of(other.technologies, catalog), catalog):
            return True
    return False


def _is_picked(mention: Mention, statement: Statement, reading: Reading, catalog: Catalog) -> bool:
    terms = [term for part in reading.statements for term in terms_of(part.words, "instructions")]
    is_the_only_one = sum(bool(other.technologies) for other in reading.mentions) == 1
    if is_the_only_one and has_concept(terms, "postponing"):
        return False
    if _is_of_another_use(mention, terms) or _is_compared(mention, reading):
        return False
    if reading.decision.framing == "decision" or is_a_basis(mention, reading):
        return True
    if _is_the_means(mention, statement) and not _is_bracketed(mention, statement):
        return True
    if mention.bare and mention.cue in ("choose", "prefer", "trailing"):
        return not _is_bracketed(mention, statement)
    if statement.sentence > 0 or mention.aside:
        return False
    if _has_role_among(mention, (*reading.categories, *mention.roles), catalog):
        return True
    if reading.decision.framing in ("stack", "habit"):
        return not mention.passing or mention.start == 0
    return mention.bare


def _is_of_another_use(mention: Mention, terms: list[Term]) -> bool:
    """Whether the name is part of a phrase such as "an npm package"."""
    spans = [word.span for term in terms if term.concept == "other_use" for word in term.words]
    return overlap(mention.span, *spans)


def _is_compared(mention: Mention, reading: Reading) -> bool:
    """Whether it may be the side that lost: "Redux vs Zustand", "Tauri → Axum", "Hono over keeping Koa"."""
    before, after = reading.wording[: max(mention.start, 0)], reading.wording[mention.end :]
    if not mention.cue and re.match(r"(?i)\s+(?:vs|versus)\b", after):
        return True
    if reading.decision.framing == "decision" and re.match(r"[^.;,()]*(?:→|->)", after):
        return True
    return bool(re.search(r" over (?:\w+ing |[\w.]+/)?$", before))


def _is_bracketed(mention: Mention, statement: Statement) -> bool:
    return mention.aside and statement.sentence == 0


def _is_the_means(mention: Mention, statement: Statement) -> bool:
    """Whether the statement says to do something with it: "Validate input with Zod"."""
    known = vocabulary("instructions")
    before = [word.text.lower() for word in statement.words if word.start < mention.start]
    telling = [word for word in before if word not in known["before_a_name"]]
    return bool(telling) and telling[-1] in known["by_means_of"]


def _has_role_among(mention: Mention, roles: Iterable[str], catalog: Catalog) -> bool:
    return not set(roles).isdisjoint(roles_of(mention.technologies, catalog))


def _is_also_a_word(mention: Mention, catalog: Catalog) -> bool:
    return any(
        one.is_word and one.technology in mention.technologies for one in catalog.spelled(mention.text)
    )
