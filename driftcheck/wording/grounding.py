"""Lets the repository say what a row's names mean. What it does not settle stays as the catalogue read it."""

import re

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling, short_name, stems
from driftcheck.syntax.fact import Fact
from driftcheck.wording.cues import area_words, words
from driftcheck.wording.model import Ground, Mention, ProjectPart, Reading, Scope, Statement, Word, overlap
from driftcheck.wording.roles import roles_named
from driftcheck.wording.tokens import Token, tokenise


def grounded(reading: Reading, ground: Ground, catalog: Catalog) -> Reading:
    if not any(ground):
        return reading
    statements = []
    for statement in reading.statements:
        named = [*statement.mentions, *_declared_words(statement, reading, ground)]
        mentions = []
        acting = _acting_part(statement, ground)
        for mention in sorted(named, key=lambda mention: mention.start):
            if acting and not mention.scope.text:
                mention = mention._replace(scope=acting)
            mention = _as_declared(mention, ground, catalog)
            if not _is_foreign(mention, reading, ground, catalog):
                mentions.append(mention._replace(scope=_clause_scope(mention.scope, ground)))
        clauses = [clause._replace(scope=_clause_scope(clause.scope, ground)) for clause in statement.clauses]
        statements.append(statement._replace(mentions=tuple(mentions), clauses=tuple(clauses)))
    return reading._replace(statements=tuple(statements), scope=_subject_scope(reading, ground, catalog))


def _acting_part(statement: Statement, ground: Ground) -> Scope | None:
    """The package that a sentence is about, as in "`@acme/admin` keeps its state in Zustand"."""
    if len(statement.words) < 3 or not statement.words[0].literal:
        return None
    name, verb = statement.words[:2]
    parts = _parts_named(name.text, ground)
    if not parts or verb.text.lower() not in words("verbs_of_a_part"):
        return None
    return _within(Scope(f"in {name.text}"), parts)


def _declared_words(statement: Statement, reading: Reading, ground: Ground) -> list[Mention]:
    """A mention for each word that the catalogue passed over, and that is a declared package's name."""
    known = [mention.span for mention in statement.mentions]
    found = []
    for word in statement.words:
        if overlap(word.span, *known) or not _declared_as(word.text, ground):
            continue
        clause = reading.clause_at(word.start)
        opens_row = word is reading.statements[0].words[0]
        if opens_row or _is_shaped_as_a_name(word) or _is_last_object(word, statement):
            mention = Mention(word.text, clause.stance, clause.scope, aside=clause.aside)
            found.append(mention._replace(start=word.start, end=word.end))
    return found


def _is_last_object(word: Word, statement: Statement) -> bool:
    if word is not statement.words[-1] or word.technologies:
        return False
    return any(before.text.lower() in words("before_a_package") for before in statement.words[-2:-1])


def _is_shaped_as_a_name(word: Word) -> bool:
    return bool(re.search(r"\w[-_/.]\w|[a-z][A-Z\d]", word.text))


def _declared_as(name: str, ground: Ground) -> list[Fact]:
    """What the repository declares under this name, or else under one that ends in it: `@hotwired/turbo`."""
    folded = fold_spelling(name)
    exact = [fact for fact in ground.declared if fold_spelling(fact.name) == folded]
    if exact or name.lower() in words("plain_words") | words("common_parts"):
        return exact
    found = []
    for fact in ground.declared:
        if fact.name.startswith(tuple(words("packages_about_others"))):
            continue
        if folded == fold_spelling(short_name(fact.name)) or fold_spelling(fact.name).endswith(f"/{folded}"):
            found.append(fact)
    return found


def _as_declared(mention: Mention, ground: Ground, catalog: Catalog) -> Mention:
    declared = _declared_as(mention.text, ground)
    if mention.categories or not declared:
        return mention
    owners = [catalog.identify(fact.kind, fact.ecosystem, fact.name) for fact in declared]
    confirmed = [name for name in mention.technologies if name in owners]
    if confirmed:
        return mention._replace(technologies=tuple(confirmed))
    if mention.technologies and not _may_be_another(mention, owners, catalog):
        return mention
    if all(owners):
        return mention._replace(technologies=tuple(dict.fromkeys(filter(None, owners))))
    return mention._replace(technologies=(), declared=tuple(declared))


def _is_foreign(mention: Mention, reading: Reading, ground: Ground, catalog: Catalog) -> bool:
    """Whether an everyday word was taken for a library of a language that the project does not have."""
    if not mention.technologies or not ground.ecosystems or mention.literal:
        return False
    if mention.text.lower() in words("seldom_english"):
        return False
    if not all(spelling.is_word or spelling.is_package for spelling in catalog.spelled(mention.text)):
        return False
    for technology in map(catalog.technology, mention.technologies):
        if not set(technology.roles).isdisjoint((*reading.categories, *reading.hints)):
            return False
        if not technology.ecosystems or not set(technology.ecosystems).isdisjoint(ground.ecosystems):
            return False
    return True


def _may_be_another(mention: Mention, owners: list[str | None], catalog: Catalog) -> bool:
    """Only an everyday word may be another product's name too. `@ai-sdk/react` is only made for React."""
    if not all(spelling.is_word for spelling in catalog.spelled(mention.text)):
        return False
    for owner in filter(None, owners):
        technology = catalog.technology(owner)
        if not set(mention.technologies).isdisjoint((*catalog.implied(owner), *technology.companions)):
            return False
    return mention.text.lower() not in words("platforms")


def _subject_scope(reading: Reading, ground: Ground, catalog: Catalog) -> Scope:
    scope = reading.scope
    if scope.paths:
        return scope
    tokens = tokenise(reading.subject)
    parts = []
    for position, token in enumerate(tokens):
        if _says_where(tokens, position, catalog):
            parts += _parts_called(token, ground)
    if parts:
        return _within(scope._replace(text=reading.subject), parts)
    return _with_real_area(scope, ground)


def _says_where(tokens: list[Token], position: int, catalog: Catalog) -> bool:
    """Whether a subject's word may limit the row. "Auth" alone is a topic, whatever is called so."""
    token = tokens[position]
    before = [one.key for one in tokens[:position] if one.key != "the"][-1:]
    after = [one.key for one in tokens[position + 1 : position + 2]]
    if not words("before_a_part").isdisjoint(before) or not words("after_a_part").isdisjoint(after):
        return True
    if token.key in words("common_parts") or any(roles_named(token.text, catalog)):
        return False
    others = " ".join(one.text for one in tokens if one is not token)
    return bool(roles_named(others, catalog)[0])


def _parts_called(token: Token, ground: Ground) -> list[ProjectPart]:
    """The parts of the project with this name. None for a word such as "frontend", which may be several."""
    if token.kind == "word" and " ".join(stems(token.text)) in area_words():
        return []
    return _parts_named(token.text, ground)


def _parts_named(name: str, ground: Ground) -> list[ProjectPart]:
    folder = name.strip("/")
    return [part for part in ground.parts if fold_spelling(name) in part.names or part.folder == folder]


def _clause_scope(scope: Scope, ground: Ground) -> Scope:
    if not scope.vague:
        return scope
    is_a_part = any(fold_spelling(scope.text) in part.names for part in ground.parts)
    if fold_spelling(scope.text) in ground.names and not scope.area and not is_a_part:
        return Scope()  # "Acme will not use Redis" speaks for the whole project
    parts = []
    for token in tokenise(scope.text):
        # "Redis for auth" says what it is for, even beside a package of that name.
        if token.kind == "code" or not words("after_a_part").isdisjoint(stems(scope.text)):
            parts += _parts_called(token, ground)
    if parts:
        return _within(scope, parts)
    return _with_real_area(scope, ground)


def _within(scope: Scope, parts: list[ProjectPart]) -> Scope:
    return scope._replace(paths=named_paths(f"{part.folder}/" for part in parts), area="")


def _with_real_area(scope: Scope, ground: Ground) -> Scope:
    """The scope, marked if the repository lacks its area, or else with the packages beside that area."""
    if not scope.area or not ground.areas:
        return scope
    if scope.area not in ground.areas:
        return scope._replace(is_nominal=True)
    if all(part.area != scope.area for part in ground.parts):
        return scope
    return scope._replace(siblings=tuple(f"{part.folder}/" for part in ground.parts if not part.area))
