"""Turns a row's statements into placement rules. What is not understood whole gives no rule."""

from collections.abc import Sequence
from functools import cache

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.placement.boundary import BoundaryRule
from driftcheck.rules.kinds.placement.building import (
    Placement,
    independent,
    kept_out_of,
    rules_from_arrows,
    rules_from_roles,
    siblings_in,
)
from driftcheck.rules.kinds.placement.names import Name, Names
from driftcheck.rules.kinds.placement.roles import Roles, groups_in, roles_in
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.place_names import layer_named, place_named, spelled
from driftcheck.rules.places import Place
from driftcheck.wording.meaning import Phrases, Term, phrases_of, terms_of
from driftcheck.wording.model import Reading, Span, Statement, Word
from driftcheck.wording.words import stems_of

_KIND = "placement"
_MODALS = ("not", "may", "only", "imports", "banned")


def placement_rules(reading: Reading, context: Context) -> Derived:
    if reading.decision.forbids:
        return Derived()
    reader = _Reader(reading, context.catalog)
    rules: list[Placement] = []
    claimed, placed = [], []
    spans: dict[KindRule, list[Span]] = {}
    about_types = [statement.span for statement in reading.statements if _allows_types(statement)]
    for statement in reading.statements:
        found, uses_place = reader.read(statement)
        rules += found
        for rule in found:
            spans.setdefault(rule, list(about_types)).extend(reader.understood)
        if uses_place:
            placed += found
        # To keep React out of `core/` neither chooses React nor bans it. To confine it chooses it.
        if found and _is_denial(statement):
            claimed.append(statement)
    return Derived(list(dict.fromkeys(rules)), claimed, placed, spans=spans)


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    terms = terms_of(statement.exception, _KIND)
    if any(term.concept == "types" for term in terms) or _places_in(statement.exception):
        return True
    return any(stem in vocabulary(_KIND)["spared"] for word in statement.exception for stem in word.stems)


class _Reader:
    def __init__(self, reading: Reading, catalog: Catalog) -> None:
        self._catalog = catalog
        subject_stems = {stem for word in reading.subject_words for stem in word.stems}
        self._of_boundaries = not subject_stems.isdisjoint(vocabulary(_KIND)["boundary_subjects"])
        subject = groups_in(_terms(reading.subject_words))
        self._topic: tuple[Name, ...] = ()  # stands in for what is not said
        if len(subject) == 1:
            self._topic = subject[0].names
        self._folder = reading.decision.origin.folder  # of instructions that lie in a package
        self._is_about_a_role = bool(reading.categories)
        self._previous: list[Term] = []
        self._paths_named: list[Word] = []
        for statement in reading.statements:
            said = (*statement.words, *statement.place)
            self._paths_named += [word for word in said if "/" in word.text and place_named((word,))]
        self.understood: list[Span] = []  # the words behind the rules of the last statement
        self._types_allowed = any(map(_allows_types, reading.statements))

    def read(self, statement: Statement) -> tuple[list[Placement], bool]:
        """The statement's rules, and whether its place is part of what they say."""
        self.understood = [word.span for word in statement.exception]
        rules = self._read_words(self._with_elsewhere_named(statement))
        if rules:
            exempt = _places_in(statement.exception)
            if any(scope.outside for scope in statement.scopes):
                exempt += _places_in(statement.place)
            return [self._finished(rule, exempt) for rule in rules], False
        # "No raw SQL, only in `app/`" says where the row holds, and not where SQL belongs.
        is_scope = _is_denial(statement) and any(word.text.lower() == "only" for word in statement.place)
        if (statement.place or statement.exception) and not is_scope:
            rules = self._read_words((*statement.words, *statement.place, *statement.exception))
        return [self._finished(rule, ()) for rule in rules], True

    def _with_elsewhere_named(self, statement: Statement) -> tuple[Word, ...]:
        """In "settings in `config/`; no `os.Getenv` elsewhere", that is outside `config/`."""
        words: list[Word] = []
        for term in terms_of(statement.words, _KIND):
            if term.concept != "elsewhere":
                continue
            earlier = [word for word in self._paths_named if word.start < statement.span[0]]
            if len(earlier) == 1:
                first = term.words[0]
                words = [word for word in statement.words if word.start < first.start]
                words.append(first._replace(text="outside", stems=stems_of("outside")))
                words.append(earlier[0]._replace(start=first.start, end=term.words[-1].end))
        return tuple(words) or statement.words

    def _finished(self, rule: Placement, exempt: tuple[Place, ...]) -> Placement:
        if isinstance(rule, BoundaryRule):
            return rule._replace(exempt=exempt, types_allowed=self._types_allowed)
        return rule._replace(allowed=rule.allowed + exempt, types_allowed=self._types_allowed)

    def _read_words(self, words: Sequence[Word]) -> list[Placement]:
        rules = []
        topic = self._topic
        for clause in _clauses(_terms(words)):
            if clause[-1].concept == "colon":
                label = groups_in(clause)
                if len(label) == 1 and label[0].start == 0 and label[0].end == len(clause) - 1:
                    topic = label[0].names
                    self.understood.append(_span_of(clause))
                    continue
            found = self._read_clause(clause, topic) or self._read_clause(clause, self._topic)
            if found:
                self.understood.append(_span_of(clause))
            rules += found
            self._previous = clause
        return rules

    def _read_clause(self, terms: list[Term], topic: tuple[Name, ...]) -> list[Placement]:
        concepts = {term.concept for term in terms}
        if "reverse" in concepts and "not" in concepts:
            earlier = terms if groups_in(terms) else self._previous
            allowed = roles_in([term for term in earlier if term.concept not in ("not", "reverse")])
            return rules_from_roles(Roles("forbid", allowed.what, allowed.who), (), self._names(earlier))
        names = self._names(terms)
        if not concepts.isdisjoint(("arrow", "back_arrow")) and concepts.isdisjoint(_MODALS):
            if not self._of_boundaries:
                return []
            return rules_from_arrows(terms, names)
        if "not" in concepts and "imports" in concepts and (siblings := siblings_in(terms, names)):
            return independent(siblings)
        roles = roles_in(terms)
        if roles.form == "forbid" and self._previous:
            roles = _completed(roles, terms, self._previous)
        if not roles.who and "free" in concepts and self._is_about_a_role:
            return []  # "Persistence layer | ORM-free" is about how that is built
        # "Data layer | No ORM" speaks of the whole project, where "Domain | No ORM imports" does not.
        if not roles.who and concepts.isdisjoint(("imports", "uses", "imported", "free")):
            topic = tuple(name for name in topic if not layer_named(spelled(name)))
        if roles.form == "forbid" and not (roles.who or topic) and self._folder and "imports" in concepts:
            return kept_out_of(self._folder, roles, names)
        return rules_from_roles(roles, topic, names)

    def _names(self, terms: list[Term]) -> Names:
        of_imports = any(term.concept in ("imports", "imported") for term in terms)
        calling = vocabulary(_KIND)["calling"]
        of_calls = not of_imports and any(term.words[0].text.lower() in calling for term in terms)
        return Names(self._catalog, of_imports, self._of_boundaries, of_calls)


def _span_of(terms: list[Term]) -> Span:
    return terms[0].words[0].start, terms[-1].words[-1].end


def _completed(roles: Roles, terms: list[Term], previous: list[Term]) -> Roles:
    """A denial takes what it leaves unsaid from the clause before it."""
    if not roles.what:
        return roles._replace(what=roles_in(previous).what)  # "..., never in routes"
    earlier = roles_in(previous)
    if not roles.who and earlier.who_leads and earlier.what:
        return roles._replace(who=earlier.who, who_leads=True)  # "routes call services, never the database"
    names = [name for group in groups_in(previous) for name in group.names]
    paths = tuple(name for name in names if "/" in name[0].text)
    if not roles.who and len(paths) == 1 and any(term.text == "directly" for term in terms):
        return Roles("confine", paths, roles.what)  # "call `billing/`, never Stripe directly"
    return roles


def _terms(words: Sequence[Word]) -> list[Term]:
    """The words as concepts. Layers and kinds of work are nouns, whatever else their words may be."""
    terms = []
    for term in terms_of(words, _KIND, _nouns()):
        head, _, ending = term.text.rpartition("-")
        if len(term.words) == 1 and head and ending in vocabulary(_KIND)["denying_endings"]:
            word = term.words[0]._replace(text=head, stems=stems_of(head))
            terms += [Term("free", term.words), Term("noun", (word,))]
        elif term.concept in ("until", "reason") and terms:
            break
        else:
            terms.append(term)
    for index, term in enumerate(terms[1:], 1):
        # "Never query the database", against "no queries".
        if term.text in vocabulary(_KIND)["querying"] and _opens_with_object(terms[index + 1 :]):
            terms[index] = term._replace(concept="uses")
    return terms


def _opens_with_object(terms: list[Term]) -> bool:
    groups = groups_in(terms)
    return bool(groups) and not groups[0].preposition and terms[0].concept in ("filler", "noun", "technology")


@cache
def _nouns() -> Phrases:
    entries = [*vocabulary("places")["layers"], *vocabulary(_KIND)["concerns"].values()]
    return tuple((phrase, "noun") for entry in entries for phrase in entry["say"])


def _clauses(terms: list[Term]) -> list[list[Term]]:
    """Cuts after a colon, and where a comma or an "and" stands between two sentences. Lists stay whole."""
    for index, term in enumerate(terms[:-1]):
        left, right = terms[:index], terms[index + 1 :]
        if term.concept == "colon":
            return [[*left, term], *_clauses(right)]
        if term.concept in ("comma", "and", "but") and _is_sentence(left) and _opens_sentence(right):
            return [left, *_clauses(right)]
    if not terms:
        return []
    return [terms]


def _is_sentence(terms: list[Term]) -> bool:
    """Whether it has a modal and a name, or is as plain as "controllers call services"."""
    groups = groups_in(terms)
    modals = [term for term in terms if term.concept in _MODALS]
    if modals == terms[:1] and len(groups) == 1 and modals[0].concept == "only":
        return False  # "only `db/` and `jobs/` may ..."
    if modals:
        return bool(groups)
    return len(groups) > 1 and any(term.concept == "uses" for term in terms[groups[0].end : groups[1].start])


def _opens_sentence(terms: list[Term]) -> bool:
    """Whether a verb with an object of its own comes before the next comma."""
    if any(term.concept == "reverse" for term in terms):
        return False
    for index, term in enumerate(terms):
        if term.concept in ("comma", "and"):
            return False
        if term.concept in _MODALS:
            return any(later.concept != "filler" for later in terms[index + 1 :]) or len(terms) > index + 2
    return False


def _is_denial(statement: Statement) -> bool:
    return any(term.concept in ("not", "banned", "free", "out_of") for term in _terms(statement.words))


def _allows_types(statement: Statement) -> bool:
    for term in terms_of(statement.words, _KIND):
        if term.concept == "imports" and term.words[0].text.lower() in vocabulary(_KIND)["runtime_imports"]:
            return True
    if any(term.concept == "types" for term in terms_of(statement.exception, _KIND)):
        return True
    phrases = phrases_of(statement.words, _KIND)
    return any(phrase.affirms("types") and phrase.affirms("allowed") for phrase in phrases)


def _places_in(words: Sequence[Word]) -> tuple[Place, ...]:
    return tuple(filter(None, (place_named((word,)) for word in words)))
