"""Turns a row's sentences into placement rules. What is not understood whole gives no rule."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from typing import TypeVar

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.rules.kinds.placement.names import Names, layer_named
from driftcheck.rules.kinds.placement.rule import AllowedImportsRule, BoundaryRule
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.rules.phrasing import compiled, masked, says
from driftcheck.rules.places import Place
from driftcheck.wording.model import Mention, Reading

T = TypeVar("T")
Placement = BoundaryRule | AllowedImportsRule

_WORDS = "placement"
_SENTENCE_END = r"[;:.](?: |$)| [—–-]{1,2} |—"
_ARROW = r" ?(?:→|⟶|-{1,2}>|=>|←|<-{1,2}| > ) ?"
# Rows without one of these are spared the cost of compiling the grammar.
_TELLING = (
    r"(?i)\b(?:no|not|never|zero|nothing|cannot|only|all|every|out|free|agnostic|"
    r"independent|\w+ly|\w+ed|forbidden|stays?|through|belongs?|lives?)\b|n't|[→⟶←>]"
)


def read_rules(decision: Decision, catalog: Catalog) -> list[Placement]:
    text = masked(decision.wording)
    subject = masked(decision.subject) if decision.subject != decision.choice else ""
    if decision.forbids or not re.search(_TELLING, text) or not _names_a_place(f"{subject} {text}"):
        return []
    if says(_WORDS, "hedge", text):
        return []
    statements, exceptions = _parts(text)
    lenient = Names(catalog, of_imports=False, of_boundaries=False)
    exempt = tuple(
        place for each in exceptions for word in each.split() if (place := lenient.place(word.strip(",")))
    )
    types_allowed = any(says(_WORDS, "types", each) for each in exceptions)
    if exceptions and not (
        exempt
        or types_allowed
        or all(re.search(r"(?i)\b(?:test|migration|script)s?\b", e) for e in exceptions)
    ):
        return []
    rules = [rule for statement in statements for rule in _read(statement, subject, catalog)]
    return [
        rule._replace(exempt=exempt, types_allowed=types_allowed)
        if isinstance(rule, BoundaryRule)
        else rule._replace(allowed=rule.allowed + exempt, types_allowed=types_allowed)
        for rule in dict.fromkeys(rules)
    ]


def without_targets(reading: Reading, rules: Iterable[object]) -> Reading:
    boundaries = [rule for rule in rules if isinstance(rule, BoundaryRule)]
    placed = [(rule.confined, target) for rule in boundaries for target in rule.targets]
    places = {place.text for rule in boundaries for place in (*rule.places, *rule.exempt)}

    def is_spoken_for(mention: Mention) -> bool:
        return mention.text in places or any(
            (not confined or mention.stance == "rejected")
            and (
                target.label.strip("`") == mention.text.removesuffix("()")
                or not set(target.technologies).isdisjoint(mention.technologies)
                or not set(target.categories).isdisjoint(mention.categories)
            )
            for confined, target in placed
        )

    return reading._replace(mentions=tuple(each for each in reading.mentions if not is_spoken_for(each)))


def _names_a_place(text: str) -> bool:
    words = {
        word for layer in vocabulary(_WORDS)["layers"] for phrase in layer["say"] for word in phrase.split()
    }
    return bool(
        re.search(r"(?i)[`/]|\.[a-z]{2}|import|module|package|folder|crate", text)
    ) or not words.isdisjoint(re.findall(r"\w+", text.lower()))


def _parts(text: str) -> tuple[list[str], list[str]]:
    """The clauses that may state a rule, and those that make an exception."""
    text = compiled(_WORDS, r"(?:[;:,]| [—–-]) ?(<reverse>)|\((<reverse>)\)").sub(r" \1\2", text)
    text = compiled(_WORDS, r" ?\((<only> <in> [^()]*)\)").sub(r" \1", text)
    text = re.sub(r"(?i)(\b(?:in|through|via) [^,;]+), (?=(?:never|not) (?:in|from) )", r"\1; ", text)
    text = re.sub(r"(?i) ?(?:→|->) (?=no |never )", " ", text)
    asides = re.findall(r"\(([^()]*)\)", text)
    statements = []
    exceptions: list[str] = []
    for sentence in re.split(_SENTENCE_END, "; ".join([re.sub(r" ?\([^()]*\)", "", text), *asides])):
        cue = compiled(
            _WORDS, r"\b<exception>\b|\b<types> (?:are |is )?(?:allowed|permitted|ok|fine)"
        ).search(sentence)
        if cue:
            # "except X" starts an exception, while "X is exempt" ends one.
            start = cue.start() if sentence[cue.end() :].strip() else sentence.rfind(",", 0, cue.start()) + 1
            sentence, exceptions = sentence[:start], [*exceptions, sentence[start:]]
        statements += _clauses(" ".join(sentence.split()).strip(" ,"))
    return statements, exceptions


def _clauses(sentence: str) -> list[str]:
    """Cuts where a comma or an "and" stands between two statements, and leaves lists whole."""
    verb = compiled(_WORDS, r"\b(?:<not>|<may>|<imports>|<only>|<none>)\b")
    if compiled(_WORDS, "<reverse>$").search(sentence):
        return [sentence]
    for joiner in (r", (?:and |but |so )?", r" (?:and|but) "):
        for found in re.finditer(joiner, sentence):
            left, right = sentence[: found.start()], sentence[found.end() :]
            if (
                verb.search(left)
                and verb.search(right.partition(",")[0])
                and " " in right
                and not right.endswith("imports")
            ):
                return _clauses(left) + _clauses(right)
    return [sentence] if sentence else []


def _read(clause: str, subject: str, catalog: Catalog) -> list[Placement]:
    of_imports = (
        says(_WORDS, "imports", clause) or says(_WORDS, "imported", clause) or "depend" in clause.lower()
    )
    names = Names(catalog, of_imports, says(_WORDS, "boundary", subject))
    if re.search(_ARROW, clause):
        return list(_layers(clause, names)) if says(_WORDS, "boundary", subject) else []
    if found := re.fullmatch(
        r"(?i)no (?:direct )?(?:cross-(\w+) imports|imports (?:between|across) (.+))", clause
    ):
        return _independent(_all(names.places(found[1] or found[2])))
    for form, pattern in vocabulary(_WORDS)["sentences"]:
        if found := compiled(_WORDS, pattern).fullmatch(clause):
            here, what = found.groupdict().get("here"), found.groupdict().get("what")
            leads = bool(here and (not what or found.start("here") < found.start("what")))
            places = (
                _last(names.places(here))
                if here and leads and form not in ("confine", "home")
                else _all(names.places(here or subject))
            )
            if places and (rules := _rules(form, places, what or subject, leads, names)):
                return rules
    return []


def _rules(
    form: str, places: tuple[Place, ...], what: str, places_lead: bool, names: Names
) -> list[Placement]:
    if form == "forbid" and compiled(_WORDS, "(?:from )?<each_other>").fullmatch(what):
        return _independent(places)
    if form == "forbid" and compiled(_WORDS, "<own_code>").fullmatch(what):
        return [AllowedImportsRule(place, ()) for place in places]
    if form == "allow":
        read = names.targets(
            compiled("policy", r"(?:,? and |, | \+ )?(?:the )?<standard>(?: and | \+ )?").sub("", what)
        )
        allowed = tuple(target.place for target in _all(read) if target.place)
        return [
            AllowedImportsRule(place, allowed + tuple(p for p in places if p != place))
            for place in places
            if allowed
        ]
    read = names.targets(what)
    targets = _first(read) if places_lead else _last(read)
    if form == "home":
        form, targets = "confine", tuple(target for target in targets if target.is_work)
    if form == "confine":
        # "Components only in `src/ui/`" says where files lie, and nothing of who imports them.
        targets = tuple(
            target for target in targets if names.of_imports or not target.place or target.modules
        )
    targets = tuple(target for target in targets if target.place not in places)
    return [BoundaryRule(places, targets, confined=form == "confine")] if targets else []


def _independent(places: tuple[Place, ...]) -> list[Placement]:
    if len(places) == 1:
        return [AllowedImportsRule(places[0], (), siblings_only=True)]
    return [
        BoundaryRule((place,), tuple(_as_target(other) for other in places if other != place))
        for place in places
    ]


def _layers(clause: str, names: Names) -> Iterator[Placement]:
    """People draw arrows both ways, so it is the names at the ends that tell which is the outside."""
    items = re.split(_ARROW, clause)
    places = _all([names.place(item) for item in items])
    ranks = [_rank(place) for place in places]
    arrows = re.findall(_ARROW, clause)
    turn = next((index for index, arrow in enumerate(arrows) if re.search("←|<", arrow)), 0)
    if turn and places and ranks[turn] == 0:
        chains = [places[: turn + 1], places[turn:][::-1]]
    elif turn or not places or ranks[0] is None or ranks[-1] is None or ranks[0] == ranks[-1]:
        return
    else:
        chains = [places if ranks[0] > ranks[-1] else places[::-1]]
    above: dict[Place, list[Target]] = {}
    for outer, inner in (pair for chain in chains for pair in combinations(chain, 2)):
        # Whatever the arrows say, every layer is free to use the domain's types.
        if _rank(outer) != 0:
            above.setdefault(inner, []).append(_as_target(outer))
    yield from (BoundaryRule((inner,), tuple(targets)) for inner, targets in above.items())


def _rank(place: Place) -> int | None:
    layer = layer_named(place.text) or layer_named(place.names[0].rpartition("/")[2])
    return int(layer["rank"]) if layer else None


def _as_target(place: Place) -> Target:
    return Target(place.label, place)


def _all(items: list[T | None]) -> tuple[T, ...]:
    return _first(items) if None not in items else ()


def _first(items: list[T | None]) -> tuple[T, ...]:
    return tuple(item for item in takewhile(lambda item: item is not None, items) if item is not None)


def _last(items: list[T | None]) -> tuple[T, ...]:
    return _first(items[::-1])[::-1]
