"""Turns a row's statements into placement rules. What is not understood whole gives no rule."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import TypeVar

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.placement.allowed_imports import AllowedImportsRule
from driftcheck.rules.kinds.placement.boundary import BoundaryRule
from driftcheck.rules.kinds.placement.names import Name, Names
from driftcheck.rules.kinds.placement.roles import Roles, groups_in, roles_in
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.place_names import layer_named, place_named, spelled
from driftcheck.rules.places import Place, named_place
from driftcheck.wording.meaning import Phrases, Term, phrases_of, terms_of
from driftcheck.wording.model import Reading, Span, Statement, Word
from driftcheck.wording.words import stems_of

T = TypeVar("T")
Placement = BoundaryRule | AllowedImportsRule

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
        self._topic = subject[0].names if len(subject) == 1 else ()  # stands in for what is not said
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
            return _rules(Roles("forbid", allowed.what, allowed.who), (), self._names(earlier))
        names = self._names(terms)
        if not concepts.isdisjoint(("arrow", "back_arrow")) and concepts.isdisjoint(_MODALS):
            return _layers(terms, names) if self._of_boundaries else []
        if "not" in concepts and "imports" in concepts and (siblings := _siblings(terms, names)):
            return _independent(siblings)
        roles = roles_in(terms)
        if roles.form == "forbid" and self._previous:
            roles = _completed(roles, terms, self._previous)
        if not roles.who and "free" in concepts and self._is_about_a_role:
            return []  # "Persistence layer | ORM-free" is about how that is built
        # "Data layer | No ORM" speaks of the whole project, where "Domain | No ORM imports" does not.
        if not roles.who and concepts.isdisjoint(("imports", "uses", "imported", "free")):
            topic = tuple(name for name in topic if not layer_named(spelled(name)))
        if roles.form == "forbid" and not (roles.who or topic) and self._folder and "imports" in concepts:
            return _kept_out_of(self._folder, roles, names)
        return _rules(roles, topic, names)

    def _names(self, terms: list[Term]) -> Names:
        of_imports = any(term.concept in ("imports", "imported") for term in terms)
        of_calls = not of_imports and any(term.text.lower().startswith("call") for term in terms)
        return Names(self._catalog, of_imports, self._of_boundaries, of_calls)


def _span_of(terms: list[Term]) -> Span:
    return terms[0].words[0].start, terms[-1].words[-1].end


def _completed(roles: Roles, terms: list[Term], previous: list[Term]) -> Roles:
    """A denial takes what it leaves unsaid from the clause before it."""
    if not roles.what:
        return roles._replace(what=roles_in(previous).what)  # "..., never in routes"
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
        if term.text in ("query", "queries") and terms[index + 1 :] and groups_in(terms[index + 1 :])[:1]:
            following = groups_in(terms[index + 1 :])[0]
            if not following.preposition and terms[index + 1].concept in ("filler", "noun", "technology"):
                terms[index] = term._replace(concept="uses")
    return terms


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
        if term.concept in ("comma", "and", "but") and _has_modal(left) and _opens_sentence(right):
            return [left, *_clauses(right)]
    return [terms] if terms else []


def _has_modal(terms: list[Term]) -> bool:
    return any(term.concept in _MODALS for term in terms) and bool(groups_in(terms))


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
    return any(
        phrase.affirms("types") and phrase.affirms("allowed") for phrase in phrases_of(statement.words, _KIND)
    )


def _places_in(words: Sequence[Word]) -> tuple[Place, ...]:
    return tuple(filter(None, (place_named((word,)) for word in words)))


def _rules(roles: Roles, topic: tuple[Name, ...], names: Names) -> list[Placement]:
    if not roles.form or not (roles.who or roles.what):
        return []
    read_places = [names.place(name) for name in roles.who or topic]
    tolerant = roles.who_leads and roles.form in ("forbid", "allow")
    places = _last(read_places) if tolerant else _all(read_places)
    what = roles.what or topic
    if not places or not what:
        return []
    concept = terms_of(what[0], _KIND)[0]
    if roles.form == "forbid" and concept.words == what[0] and concept.concept == "each_other":
        return _independent(places)
    if roles.form == "forbid" and concept.words == what[0] and concept.concept == "own_code":
        return [AllowedImportsRule(place, ()) for place in places]
    if roles.form == "allow":
        return _allowing(places, what, names)
    read_targets = [names.target(name) for name in what]
    targets = _first(read_targets) if roles.who_leads else _last(read_targets)
    kept = tuple(target for target in targets if _can_be_placed(target, roles, places, names))
    if not kept:
        return []
    return [BoundaryRule(places, kept, confined=roles.form != "forbid")]


def _kept_out_of(folder: str, roles: Roles, names: Names) -> list[Placement]:
    """In a package's own instructions, "don't import from `apps/`" is said of that package."""
    targets = _first([names.target(name) for name in roles.what])
    places = tuple(target for target in targets if target.place and "/" in target.place.text)
    return [BoundaryRule((named_place(f"{folder}/"),), places)] if places else []


def _can_be_placed(target: Target, roles: Roles, places: tuple[Place, ...], names: Names) -> bool:
    if target.place in places:
        return False
    if roles.form == "home":
        return target.is_work
    if roles.form == "confine":
        # "Components only in `src/ui/`" says where files lie, and nothing of who imports them.
        return names.of_imports or not target.place or bool(target.modules)
    return True


def _allowing(places: tuple[Place, ...], what: tuple[Name, ...], names: Names) -> list[Placement]:
    own = [name for name in what if spelled(name).lower() not in vocabulary(_KIND)["standard_library"]]
    allowed = tuple(target.place for target in _all([names.target(name) for name in own]) if target.place)
    if not allowed or not names.of_imports:
        return []
    rules: list[Placement] = []
    for place in places:
        others = tuple(other for other in places if other != place)
        rules.append(AllowedImportsRule(place, allowed + others))
    return rules


def _siblings(terms: list[Term], names: Names) -> tuple[Place, ...]:
    """The places of "no imports between features" and "no cross-feature imports"."""
    for index, term in enumerate(terms):
        if term.text.lower().startswith("cross-"):
            word = term.words[0]._replace(text=term.text.partition("-")[2])
            return _all([names.place((word,))])
        if term.concept == "between" and (groups := groups_in(terms[index:])):
            return _all([names.place(name) for name in groups[0].names])
    return ()


def _independent(places: tuple[Place, ...]) -> list[Placement]:
    if len(places) == 1:
        return [AllowedImportsRule(places[0], (), siblings_only=True)]
    rules: list[Placement] = []
    for place in places:
        others = tuple(Target(other.label, other) for other in places if other != place)
        rules.append(BoundaryRule((place,), others))
    return rules


def _layers(terms: list[Term], names: Names) -> list[Placement]:
    """People draw arrows both ways, so it is the names at the ends that tell which is the outside."""
    arrows = [term.concept for term in terms if term.concept in ("arrow", "back_arrow")]
    places = _all([names.place(name) for group in groups_in(terms) for name in group.names])
    if len(places) != len(arrows) + 1:
        return []
    above: dict[Place, list[Target]] = {}
    for chain in _chains(places, arrows):
        for outer, inner in combinations(chain, 2):
            # Whatever the arrows say, every layer is free to use the domain's types.
            if _rank(outer) != 0:
                above.setdefault(inner, []).append(Target(outer.label, outer))
    return [BoundaryRule((inner,), tuple(targets)) for inner, targets in above.items()]


def _chains(places: tuple[Place, ...], arrows: list[str]) -> list[tuple[Place, ...]]:
    """The layers from the outside in. Arrows that meet at the core make two chains."""
    turn = arrows.index("back_arrow") if "back_arrow" in arrows else 0
    if turn:
        return [places[: turn + 1], places[turn:][::-1]] if _rank(places[turn]) == 0 else []
    first, last = _rank(places[0]), _rank(places[-1])
    if first is None or last is None or first == last:
        return []
    return [places] if first > last else [places[::-1]]


def _rank(place: Place) -> int | None:
    layer = layer_named(place.text) or layer_named(place.names[0].rpartition("/")[2])
    return int(layer["rank"]) if layer else None


def _all(items: list[T | None]) -> tuple[T, ...]:
    """The items, if each was understood."""
    return () if None in items else _first(items)


def _first(items: list[T | None]) -> tuple[T, ...]:
    """The items up to the first that was not understood, where another sentence may begin."""
    understood = []
    for item in items:
        if item is None:
            break
        understood.append(item)
    return tuple(understood)


def _last(items: list[T | None]) -> tuple[T, ...]:
    return _first(items[::-1])[::-1]
