"""Finds in a placement sentence who uses what, and whether that is forbidden, confined or all it may use."""

from typing import Literal, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.placement.names import Name
from driftcheck.rules.place_names import layer_named
from driftcheck.wording.meaning import Term

# forbid: `what` stays out of `who`. confine: it stays inside. allow: `who` uses nothing else.
# home: a looser confine, which holds only for a kind of work.
Form = Literal["forbid", "confine", "allow", "home", ""]

_NOUNS = ("name", "technology", "unknown", "noun", "language", "work", "each_other", "own_code")
_VERBS = ("imports", "uses", "free", "owns")
_PASSIVE = ("imported", "used", "lives", "confined", "banned", "allowed")
_PREPOSITIONS = ("in", "from", "to", "via", "outside", "out_of")
_DENIALS = ("not", "banned", "free", "out_of")
_WHERE = ("in", "via", "outside", "out_of")


class Group(NamedTuple):
    """A list of names, and the preposition that leads to it."""

    names: tuple[Name, ...]
    preposition: str
    start: int  # among the terms
    end: int


class Roles(NamedTuple):
    form: Form
    who: tuple[Name, ...] = ()  # places; with none, the row's subject stands in
    what: tuple[Name, ...] = ()  # the same
    who_leads: bool = False  # it comes first in the sentence


def roles_in(terms: list[Term]) -> Roles:
    groups = groups_in(terms)
    verb = _verb(terms, groups)
    who, what = _who_and_what(terms, groups, verb)
    if not _covers(groups, who, what):
        return Roles("")
    form = _form(terms, who, verb)
    if form == "forbid" and verb is not None and what and _is_denied_too_late(terms, what):
        return Roles("")
    who_leads = who is not None and (what is None or who.start < what.start)
    return Roles(form, _names(who), _names(what), who_leads)


def _is_denied_too_late(terms: list[Term], what: Group) -> bool:
    """Whether the denial comes after the verb's object and has one of its own: "calls A and not B"."""
    denials = [index for index, term in enumerate(terms) if term.concept in _DENIALS]
    if denials[0] < what.end or terms[denials[0]].concept != "not":
        return False
    return bool(groups_in(terms[denials[0] :]))


def _names(group: Group | None) -> tuple[Name, ...]:
    if group is None:
        return ()
    return group.names


def groups_in(terms: list[Term]) -> list[Group]:
    groups = []
    preposition = ""
    index = 0
    while index < len(terms):
        concept = terms[index].concept
        if concept in _NOUNS:
            names, end = _list_at(terms, index)
            groups.append(Group(names, preposition, index, end))
            preposition, index = "", end
            continue
        # In "outside of code in `x/`" and "from anything under `x/`", the first one counts.
        if concept in _PREPOSITIONS and not preposition:
            preposition = concept
        elif concept not in (*_PREPOSITIONS, "filler", "generic", "all", "only"):
            preposition = ""
        index += 1
    return groups


def _list_at(terms: list[Term], start: int) -> tuple[tuple[Name, ...], int]:
    """The names of the list that starts here, and where it ends."""
    names: list[Name] = [()]
    end = start
    place_nouns = vocabulary("places")["place_nouns"]
    for index in range(start, len(terms)):
        term = terms[index]
        is_head = term.concept == "generic" and index == end and term.words[0].stems[0] in place_nouns
        if term.concept in _NOUNS or (is_head and names[-1]):
            names[-1] += term.words
            end = index + 1
        elif term.concept in ("and", "comma"):
            names.append(())
        elif term.concept not in ("filler", "generic", "number", "types"):
            break
    listed = []
    for name in filter(None, names):
        listed += _without_slashes(name)
    return tuple(listed), end


def _without_slashes(name: Name) -> list[Name]:
    """The layers of "routes/controllers". A path such as `app/db` stays whole."""
    parts = name[0].text.split("/")
    if len(name) == 1 and not name[0].literal and len(parts) > 1 and all(map(layer_named, parts)):
        return [(name[0]._replace(text=part),) for part in parts]
    return [name]


def _verb(terms: list[Term], groups: list[Group]) -> int | None:
    """Where the active verb is. In "Stripe calls go through `x/`" and "no React imports" there is none."""
    if any(term.concept == "confined" for term in terms):
        return None
    for index, term in enumerate(terms):
        if term.concept not in _VERBS:
            continue
        following = next((group for group in groups if group.start > index), None)
        if following is None:
            continue
        between = [one.concept for one in terms[index + 1 : following.start]]
        if not set(between).isdisjoint((*_PASSIVE, "may", "be")):
            continue
        # "Imports anything in `web/`" has an object, and "imports in `web/`" only a place.
        if following.preposition not in _WHERE or "generic" in between or "not" in between:
            return index
    return None


def _who_and_what(
    terms: list[Term], groups: list[Group], verb: int | None
) -> tuple[Group | None, Group | None]:
    if verb is not None:
        return _around_verb(groups, verb)
    is_passive = any(term.concept in _PASSIVE for term in terms)
    for group in reversed(groups):
        if group.preposition in _WHERE or (group.preposition and is_passive):
            return group, _first([other for other in groups if other is not group])
    if len(groups) == 2 and groups[1].preposition in ("from", "to"):
        return groups[1], groups[0]  # "no Stripe calls from `web/`"
    if len(groups) == 2:
        # "`core/` has no React", but not "`json`, not `pickle`".
        between = {term.concept for term in terms[groups[0].end : groups[1].start]}
        if "comma" in between or between.isdisjoint(("may", "be", "free")):
            return None, None
        return groups[0], groups[1]
    if terms and terms[-1].concept == "only":
        # "`app/db/` only", but "`asyncpg` only" chooses a library.
        if len(groups) == 1 and _is_package(groups[0].names[0]):
            return None, None
        return _first(groups), None
    return None, _first(groups)


def _is_package(name: Name) -> bool:
    return name[0].literal and "/" not in name[0].text


def _around_verb(groups: list[Group], verb: int) -> tuple[Group | None, Group | None]:
    before = [group for group in groups if group.start < verb]
    after = [group for group in groups if group.start > verb]
    if before:
        return before[-1], after[0]
    if len(after) == 1:
        return None, after[0]
    if after[0].preposition == "from" and after[1].preposition == "to":
        return after[0], after[1]  # "no imports from `core/` to `web/`"
    return after[1], after[0]


def _covers(groups: list[Group], who: Group | None, what: Group | None) -> bool:
    """Whether every other name belongs to a remark after the sentence, with no preposition to tie it in."""
    used = [group for group in (who, what) if group]
    if not used:
        return False
    last = max(group.end for group in used)
    return all(group in used or (group.start > last and not group.preposition) for group in groups)


def _form(terms: list[Term], who: Group | None, verb: int | None) -> Form:
    concepts = [term.concept for term in terms]
    preposition = who.preposition if who else ""
    if not set(concepts).isdisjoint(_DENIALS):
        if preposition == "outside":
            return "confine"
        if "only" in concepts or "outside" in concepts or preposition == "via":
            return ""
        return "forbid"
    if preposition == "outside":
        return ""
    if "confined" in concepts or "owns" in concepts:
        return "confine"
    if "only" in concepts:
        return _form_of_only(concepts, who, verb)
    if who and preposition in _WHERE:
        is_enclosed = any(term.text in vocabulary("placement")["enclosing"] for term in terms)
        if "all" in concepts or (is_enclosed and ("keep" in concepts or "lives" in concepts)):
            return "confine"
        if "lives" in concepts or "keep" in concepts:
            return "home"
    return ""


def _form_of_only(concepts: list[str], who: Group | None, verb: int | None) -> Form:
    only = concepts.index("only")
    if verb is None:
        if who and who.preposition:
            return "confine"
        return "home"
    if who is None:
        return "allow"
    # "Only `a/` imports x", "`a/` alone ...", "`a/` is the only place that ...", "import x only in `a/`"
    if only < who.start or who.start > verb:
        return "confine"
    if only < verb and ("be" in concepts[who.end : only] or "may" in concepts[only:verb]):
        return "confine"
    return "allow"


def _first(groups: list[Group]) -> Group | None:
    return next(iter(groups), None)
