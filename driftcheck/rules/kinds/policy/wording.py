"""Turns a row's sentences into a dependency policy. What is not understood whole gives no rule."""

import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words, is_standard_module
from driftcheck.catalog.lookup import Catalog
from driftcheck.inspectors.facts import is_manifest
from driftcheck.rules.kinds.placement.names import Names
from driftcheck.rules.kinds.policy.rule import Allowance, Policy
from driftcheck.rules.model import Context
from driftcheck.rules.phrasing import compiled, masked, says, unmasked
from driftcheck.rules.places import Place
from driftcheck.wording.model import Reading

_WORDS = "policy"
_TELLING = (
    r"(?i)\bdep|packag|librar|\blibs?\b|std|built-?in|crate|\bgems?\b|party|supply|"
    r"modules?\b|\bpip\b|依[赖存]|标准库|標準|abhäng"
)
_SEGMENT_END = r"[;:.](?: |$)| [—–-]{1,2} |—|[()]"
_VERSION = r"(?:[\^~v@]|[<>=~]=?=?|≥)* ?\d[\d.x*]*\+?"
_SORTS = r"(?:(?:<outside>|<new>|<runtime>|<development>)[ ,/-]+)*"
_WHERE = r"(?: (?:in|for|under|inside|within) (?P<where>.+?))??"
# Whether each freezes the baseline's packages. A `new` word in any of them does so too.
_STATEMENTS = (
    (
        False,
        r"<only> (?:<lead> )*<standard>|<standard>(?: modules| packages)?[ -]<only>|"
        r"[仅只](?:使?用)?<standard>",
    ),
    (False, rf"<none>[ -]{_SORTS}<packages>|(?:dependency|dep)[ -]free"),
    (True, rf"<add> {_SORTS}<packages>"),
    (
        True,
        rf"{_SORTS}<packages>(?: (?:set|list))? (?:(?:is|are|stays?) )?<frozen>|"
        rf"<frozen> {_SORTS}<packages>(?: set| list)?",
    ),
    (True, r"(?:<only> )?(?:<lead> )*<existing> <packages> <only>|<only> (?:<lead> )*<existing> <packages>"),
    (True, r"<only> (?:<lead> )*(?:<packages> |what is |what's )(?:that are )?already (?:in \S+|\w+)"),
    (
        True,
        rf"<new> {_SORTS}<packages> (?:are )?(?:not allowed|forbidden|banned|(?:requires?|"
        rf"needs?) (?:\w+ ){{0,2}}(?:approval|adr|sign-off))",
    ),
)
# Under a subject that is about dependencies, these say enough.
_ANSWERS = (
    (False, r"none|zero|0|(?:none|zero) <runtime>|zero <outside>|<standard>|not allowed|forbidden"),
    (
        True,
        r"<frozen>|(?:none|nothing|no) (?:<new>|additions)(?: ones)?|"
        r"(?:<only> )?(?:<lead> )*<existing>(?: ones| set)?(?: <only>)?|<add> any",
    ),
)


class _Subject(NamedTuple):
    is_about_packages: bool = False
    is_general: bool = False  # about the project as a whole, or a part of it that `places` gives
    places: tuple[Place, ...] = ()


class _Statement(NamedTuple):
    frozen: bool
    text: str
    places: tuple[Place, ...] = ()
    exceptions: str = ""


def read_policies(reading: Reading, context: Context) -> list[Policy]:
    decision = reading.decision
    text = masked(decision.wording)
    title = masked(decision.subject) if decision.subject != decision.choice else ""
    if decision.forbids or not re.search(_TELLING, f"{title} {text}") or says(_WORDS, "hedge", text):
        return []
    subject = _read_subject(title, context.catalog)
    segments = _segments(text)
    # Some tables put the decision in the first column, and a remark on it in the second.
    if _statement(title, _Subject(), context.catalog) and not re.match(
        r"(?i)no\W*$|false|dropped|lifted", text
    ):
        subject, segments = _Subject(is_about_packages=True), [title, *segments]
    statements = {
        at: found for at, each in enumerate(segments) if (found := _statement(each, subject, context.catalog))
    }
    rest = [each for at, each in enumerate(segments) if at not in statements]
    found_list = _listing(title, text, bool(statements), subject, context.catalog)
    if not statements and found_list:
        statements = {0: _Statement(False, "", exceptions=found_list)}
    policies: list[Policy] = []
    for at, statement in statements.items():
        # "chalk (zero dependencies)" praises a library, and "HTTP: stdlib only" speaks for one role.
        opens = all(_is_language(each) for each in segments[:at])
        if statement.places or subject.is_about_packages or (subject.is_general and opens):
            policies += filter(None, [_policy(statement, title, subject, rest, reading, context)])
    return _without_repeats(policies)


def without_policy(reading: Reading) -> Reading:
    """Allowing Typer rules out no `argparse`, and "no npm packages" is no ban of npm."""
    is_about_packages = says(_WORDS, "about_packages", reading.decision.subject)
    kept = (
        each
        for each in reading.mentions
        if not compiled(_WORDS, "<outside>|<standard>|standard|<runtime>").fullmatch(each.text)
        and (each.stance == "rejected" or not is_about_packages)
    )
    return reading._replace(mentions=tuple(kept), categories=() if is_about_packages else reading.categories)


def _read_subject(title: str, catalog: Catalog) -> _Subject:
    if not title:
        return _Subject(is_general=True)
    is_about_packages = says(_WORDS, "about_packages", title)
    known = compiled(
        _WORDS, r"(?<![\w`/-])(?:<about_packages>|<about_project>|<subject_filler>)(?![\w`/-])|[()]"
    )
    left = " ".join(word for word in known.sub(" ", title).split() if not _is_language(word))
    if not left:
        return _Subject(is_about_packages, is_general=True)
    place = Names(catalog, False, False).place(left.removeprefix("for ").removeprefix("in "))
    return _Subject(is_about_packages, True, (place,)) if place else _Subject()


def _segments(text: str) -> list[str]:
    """Commas part statements, but not the items of an exception."""
    text = compiled(_WORDS, r"(?<=\w) <but> (?:the )?(?:\S+ )?<standard>(?=$|[.;,]| \()").sub("", text)
    text = compiled(_WORDS, r"(?:,| ?\() ?(<but>) ").sub(r" \1 ", text)
    text = compiled(_WORDS, r"(?i)[;.,] (?:the )?(?:only |one |sole )?exceptions?(?: is| are|:) ").sub(
        " except ", text
    )
    found = []
    for sentence in re.split(_SEGMENT_END, text):
        cue = compiled(_WORDS, r" <but> ").search(sentence)
        head, tail = (sentence[: cue.start()], sentence[cue.start() :]) if cue else (sentence, "")
        found += [each.strip() for each in re.split(", | and (?=no |zero )", head)]
        found[-1] += tail.rstrip()
    return [each for each in found if each]


def _statement(segment: str, subject: _Subject, catalog: Catalog) -> _Statement | None:
    head, *exceptions = compiled(_WORDS, r" <but> ").split(segment, maxsplit=1)
    languages = "|".join(map(re.escape, ecosystem_words()))
    head = re.sub(rf"(?i)(?<![\w`/.-])(?:{languages})(?:'s)?(?: {_VERSION})? (?!modules)", "", head)
    for frozen, pattern in _STATEMENTS + _ANSWERS * subject.is_about_packages:
        frame = rf"(?:(?P<who>.+?) )??(?:<lead> )*(?:{pattern})(?: <tail>)*{_WHERE}(?: <tail>)*"
        if not (found := compiled(_WORDS, frame).fullmatch(head)):
            continue
        named = [each for each in (found["who"], found["where"]) if each and not _is_everywhere(each)]
        places = [place for each in named for place in Names(catalog, False, False).places(each)]
        if None not in places:
            # "No other dependencies" closes a list, where "no more dependencies" keeps what there is.
            is_new = says(_WORDS, "new", head) and "other" not in head.lower().split()
            return _Statement(frozen or is_new, head, tuple(filter(None, places)), "".join(exceptions))
    return None


def _listing(title: str, text: str, has_statement: bool, subject: _Subject, catalog: Catalog) -> str:
    """The names of an allow-list, if the row is one."""
    if has_statement or not (
        subject.is_about_packages or (not title and says(_WORDS, "about_packages", text))
    ):
        return ""
    body = re.sub(r" ?\([^()]*\)", "", text)
    body = compiled(
        _WORDS, r"^(?:<only> )?(?:<approved>|<closed>)(?: <runtime>)?(?: <packages>)?(?: are|:) "
    ).sub("", body)
    first = re.split(_SEGMENT_END, body)[0]
    names = compiled(
        _WORDS,
        r"^(?:<lead> )*(?:<only>|limited to|restricted to) |(?: (?:are|"
        r"is))?(?: the)? <only>(?: <packages>)?$|,? (?:and )?<closed>$",
    ).sub("", first)
    is_closed = (
        names != first
        or says(_WORDS, "closed", f"{title} {text}")
        or says(_WORDS, "approved", f"{title} {text}")
    )
    # "MIT-licensed only" and "uv only" are no lists of packages.
    known = [
        each.technology for name in _names(names, catalog, sure=True) or () for each in catalog.spelled(name)
    ]
    if any(catalog.technology(each).category == "package-manager" for each in known):
        return ""
    return names if is_closed and _names(names, catalog, sure=True) else ""


def _policy(
    statement: _Statement, title: str, subject: _Subject, rest: list[str], reading: Reading, context: Context
) -> Policy | None:
    said = f"{title if subject.is_about_packages else ''} {statement.text}".replace("-", " ")
    spares_tools = any(says(_WORDS, "development", each) and says(_WORDS, "fine", each) for each in rest)
    names = _names(statement.exceptions, context.catalog)
    if names is None:
        if not says(_WORDS, "development", statement.exceptions):
            return None
        names, spares_tools = [], True
    if statement.text:
        names += [name for each in rest for name in _names(each, context.catalog, sure=True) or ()]
    places = statement.places or subject.places
    frozen = statement.frozen or (subject.is_about_packages and says(_WORDS, "new", title))
    runtime, development = "MAJOR", "MAJOR" if frozen or names else "MINOR"
    if any(
        re.search(r"(?i)\b(?:even|including|incl|also|too|either)\b", each)
        and says(_WORDS, "development", each)
        for each in rest
    ):
        development = "MAJOR"
    elif says(_WORDS, "development", said):
        runtime, development = "MAJOR" if says(_WORDS, "runtime", said) else "", "MAJOR"
    elif says(_WORDS, "runtime", said) or spares_tools or places:
        development = ""
    spelled = (each.technology for name in names for each in context.catalog.spelled(name))
    words = re.findall(
        r"(?<![\w`/.-])[\w.#]+(?![\w`/.-])", f"{title} {masked(reading.decision.wording)}".lower()
    )
    # What the project as a whole has chosen is not thereby allowed in a part that is to stay pure.
    peers = (reading,) if places and not frozen else context.peers
    return Policy(
        frozen,
        Allowance(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(spelled))),
        _chosen(peers, reading, context.catalog, for_tests=False),
        _chosen(peers, reading, context.catalog, for_tests=True),
        runtime,
        development,
        tuple(dict.fromkeys(ecosystem_words()[word] for word in words if word in ecosystem_words())),
        places,
    )


def _names(text: str, catalog: Catalog, sure: bool = False) -> list[str] | None:
    """The packages in a list; None if an item is prose, which may stand for any package."""
    names = []
    for item in re.split(r",? (?:and|or|plus|&|\+) |, ", text):
        item = compiled(
            _WORDS,
            r"^(?:the |<only> )|(?: (?:for|as|in) .*| <only>|(?: is| are)? <fine>|(?:[ @]|"
            rf"(?=[<>=~^])){_VERSION})+$",
        ).sub("", item.strip())
        name = re.sub(r"(?<=\w)(?:\[.*|[<>=~^@ ]+[\d^~].*)", "", unmasked(item))
        if not name or _is_language(name) or compiled(_WORDS, r"(?:\S+ )?<standard>").fullmatch(name):
            continue
        if name in sys.stdlib_module_names or is_standard_module(name, "js"):
            continue
        if " " in name and not catalog.spelled(name):
            return None
        is_sure = item.startswith("`") or "/" in name or bool(catalog.spelled(name))
        if not is_sure and (not re.fullmatch(r"[\w.@-]+", name) or says(_WORDS, "development", name)):
            return None
        names += [name] if is_sure or not sure else []
    return names


def _chosen(peers: Iterable[Reading], own: Reading, catalog: Catalog, for_tests: bool) -> Allowance:
    names: list[str] = []
    technologies: list[str] = []
    for peer in peers:
        for mention in peer.mentions:
            if (
                mention.stance in ("chosen", "allowed")
                and (mention.scope.tests and not mention.scope.outside) == for_tests
            ):
                technologies += mention.technologies
                # A library that the catalogue lacks is known only by the word for it.
                is_name = mention.literal or mention.bare or peer is own
                names += [mention.text] if is_name and not mention.technologies else []
                names += [mention.text] if mention.literal and catalog.spelled(mention.text) else []
    return Allowance(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(technologies)))


def _is_language(text: str) -> bool:
    words = re.sub(_VERSION, " ", text.lower()).split()
    fillers = (
        "pure",
        "plain",
        "vanilla",
        "none",
        "only",
        "bun",
        "deno",
        "single",
        "file",
        "single-file",
        "script",
    )
    return all(word in ecosystem_words() or word in fillers for word in words)


def _is_everywhere(text: str) -> bool:
    return (
        _is_language(text)
        or is_manifest(unmasked(text))
        or bool(re.fullmatch(r"(?i)(?:the |this )?(?:project|tool|library|app|package|code|codebase)", text))
    )


def _without_repeats(policies: list[Policy]) -> list[Policy]:
    """ "None: stdlib only" says one thing twice. Of two statements on one matter, the milder holds."""
    kept: dict[object, Policy] = {}
    for policy in sorted(
        policies, key=lambda each: (not each.listed.names, not each.frozen, bool(each.development))
    ):
        kept.setdefault((policy.places, bool(policy.runtime)), policy)
    return list(kept.values())
