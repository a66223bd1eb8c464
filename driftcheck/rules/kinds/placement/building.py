"""Makes placement rules of the places and targets that a clause names."""

from itertools import combinations
from typing import TypeVar

from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.placement.allowed_imports import AllowedImportsRule
from driftcheck.rules.kinds.placement.boundary import BoundaryRule
from driftcheck.rules.kinds.placement.names import Name, Names
from driftcheck.rules.kinds.placement.roles import Roles, groups_in
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.rules.place_names import layer_named, spelled
from driftcheck.rules.places import Place, named_place
from driftcheck.wording.meaning import Term, terms_of

T = TypeVar("T")
Placement = BoundaryRule | AllowedImportsRule


def rules_from_roles(roles: Roles, topic: tuple[Name, ...], names: Names) -> list[Placement]:
    if not roles.form or not (roles.who or roles.what):
        return []
    read_places = [names.place(name) for name in roles.who or topic]
    places = _if_all_understood(read_places)
    if roles.who_leads and roles.form in ("forbid", "allow"):
        places = _understood_at_end(read_places)
    what = roles.what or topic
    if not places or not what:
        return []
    concept = terms_of(what[0], "placement")[0]
    if roles.form == "forbid" and concept.words == what[0] and concept.concept == "each_other":
        return independent(places)
    if roles.form == "forbid" and concept.words == what[0] and concept.concept == "own_code":
        return [AllowedImportsRule(place, ()) for place in places]
    if roles.form == "allow":
        return _allowing(places, what, names)
    read_targets = [names.target(name) for name in what]
    targets = _understood_at_start(read_targets) if roles.who_leads else _understood_at_end(read_targets)
    kept = tuple(target for target in targets if _can_be_placed(target, roles, places, names))
    if not kept:
        return []
    return [BoundaryRule(places, kept, confined=roles.form != "forbid")]


def kept_out_of(folder: str, roles: Roles, names: Names) -> list[Placement]:
    """In a package's own instructions, "don't import from `apps/`" is said of that package."""
    targets = _understood_at_start([names.target(name) for name in roles.what])
    places = tuple(target for target in targets if target.place and "/" in target.place.text)
    if not places:
        return []
    return [BoundaryRule((named_place(f"{folder}/"),), places)]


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
    own = [name for name in what if spelled(name).lower() not in vocabulary("placement")["standard_library"]]
    allowed = tuple(
        target.place for target in _if_all_understood([names.target(name) for name in own]) if target.place
    )
    if not allowed or not names.of_imports:
        return []
    rules: list[Placement] = []
    for place in places:
        others = tuple(other for other in places if other != place)
        rules.append(AllowedImportsRule(place, allowed + others))
    return rules


def siblings_in(terms: list[Term], names: Names) -> tuple[Place, ...]:
    """The places of "no imports between features" and "no cross-feature imports"."""
    for index, term in enumerate(terms):
        if term.text.lower().startswith("cross-") and term.concept != "imports":
            word = term.words[0]._replace(text=term.text.partition("-")[2])
            return _if_all_understood([names.place((word,))])
        if term.concept == "between" and (groups := groups_in(terms[index:])):
            return _if_all_understood([names.place(name) for name in groups[0].names])
    return ()


def independent(places: tuple[Place, ...]) -> list[Placement]:
    if len(places) == 1:
        return [AllowedImportsRule(places[0], (), siblings_only=True)]
    rules: list[Placement] = []
    for place in places:
        others = tuple(Target(other.label, other) for other in places if other != place)
        rules.append(BoundaryRule((place,), others))
    return rules


def rules_from_arrows(terms: list[Term], names: Names) -> list[Placement]:
    """The rules of "routes → services → db". Arrows are drawn both ways, so the names give the direction."""
    arrows = [term.concept for term in terms if term.concept in ("arrow", "back_arrow")]
    places = _if_all_understood([names.place(name) for group in groups_in(terms) for name in group.names])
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
    if arrows[0] == "arrow" and "back_arrow" in arrows:
        turn = arrows.index("back_arrow")
        if _rank(places[turn]) != 0:
            return []
        return [places[: turn + 1], places[turn:][::-1]]
    first, last = _rank(places[0]), _rank(places[-1])
    if first is None or last is None or first == last:
        return []
    if first < last:
        return [places[::-1]]
    return [places]


def _rank(place: Place) -> int | None:
    """How far from the core its layer lies."""
    layer = layer_named(place.text) or layer_named(place.names[0].rpartition("/")[2])
    if layer is None:
        return None
    return int(layer["rank"])


def _if_all_understood(items: list[T | None]) -> tuple[T, ...]:
    if None in items:
        return ()
    return _understood_at_start(items)


def _understood_at_start(items: list[T | None]) -> tuple[T, ...]:
    """The items up to the first that was not understood, where another sentence may begin."""
    understood = []
    for item in items:
        if item is None:
            break
        understood.append(item)
    return tuple(understood)


def _understood_at_end(items: list[T | None]) -> tuple[T, ...]:
    """The items after the last that was not understood."""
    return _understood_at_start(items[::-1])[::-1]
