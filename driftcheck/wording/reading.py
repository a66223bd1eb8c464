"""Reads a decision or a piece of prose into clauses and the names in them."""

import re

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.cues import is_technology
from driftcheck.decisions.model import Decision
from driftcheck.wording.cues import words
from driftcheck.wording.items import Item
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.model import Clause, Mention, Reading, Scope, Stance
from driftcheck.wording.scopes import area_among
from driftcheck.wording.stances import read_items
from driftcheck.wording.subjects import roles_named, words_beside_roles
from driftcheck.wording.tokens import is_path, tokenise

Read = tuple[tuple[Clause, ...], tuple[Mention, ...]]


def read_decision(decision: Decision, catalog: Catalog) -> Reading:
    subject = decision.subject if decision.subject != decision.choice else ""
    subject, wording = _turned_round(subject, decision.wording)
    topic = _topic(subject, catalog)
    if decision.forbids:
        clauses, mentions = _read(wording, catalog, topic._replace(technical=True), "rejected")
    else:
        clauses, mentions = _read(wording, catalog, topic, "chosen")
    roles = [r for each in mentions for name in each.technologies for r in catalog.technology(name).roles]
    beside = topic._replace(hints=(*topic.hints, *roles))
    for alternative in decision.rejected:
        more_clauses, more_mentions = _read(alternative.option, catalog, beside, "rejected")
        clauses += tuple(each for each in more_clauses if each.stance in ("rejected", "mentioned"))
        mentions += tuple(
            each._replace(cue="alternative") for each in more_mentions if each.stance == "rejected"
        )
    mentions = _with_version(mentions, decision.version)
    return Reading(decision, clauses, mentions, topic.roles, topic.hints, _scope_of(subject, catalog))


def read_text(text: str, catalog: Catalog, subject: str = "") -> Read:
    """Free prose. What it proposes is `chosen`, and what it leaves, removes or denies is `rejected`."""
    return _read(text, catalog, _topic(subject, catalog), "chosen")


def _turned_round(subject: str, wording: str) -> tuple[str, str]:
    """In "React | 18.2" and "Joi | ^17 - validation", the subject is the choice, and the rest its version."""
    found = re.fullmatch(r"`?[v^~]?((?:>=\s*)?\d[\w.]*\+?)`?(?: LTS)?(?:\s[-–—]\s(.*))?", wording)
    if not found or not subject or not is_technology(subject):
        return subject, wording
    return found[2] or "Library", f"{subject} {found[1]}"


def _topic(subject: str, catalog: Catalog) -> Topic:
    if not subject:
        return Topic()
    technical = any(token.key in words("technical_subjects") for token in tokenise(subject))
    return Topic(*roles_named(subject, catalog), technical)


def _read(text: str, catalog: Catalog, topic: Topic, stance: Stance) -> Read:
    items = read_items(text, catalog, stance)
    return _clauses(text, items), find_mentions(text, items, topic, catalog)


def _clauses(text: str, items: list[Item]) -> tuple[Clause, ...]:
    """Neighbouring items on one side and in one scope make one clause."""
    runs: list[list[Item]] = []
    for item in items:
        last = runs[-1][-1] if runs else None
        together = item.joiner in ("and", "or", "plus", "via", "comma", "colon", "arrow")
        if (
            last
            and together
            and (last.stance, last.scope, last.depth) == (item.stance, item.scope, item.depth)
        ):
            runs[-1].append(item)
        else:
            runs.append([item])
    return tuple(
        Clause(text[run[0].units[0].start : run[-1].units[-1].end], run[0].stance, run[0].scope, run[0].aside)
        for run in runs
    )


def _with_version(mentions: tuple[Mention, ...], version: str) -> tuple[Mention, ...]:
    """A Version column speaks of the choice only if that is one technology."""
    chosen = [each for each in mentions if each.stance == "chosen" and each.technologies and not each.aside]
    match = re.fullmatch(
        r"(?:[v^~]|[=~]=|(>=?|≥))?\s*(\d+(?:\.[\dx*]+)*)(\+)?(?: ?\(?LTS\)?)?", version.strip("` ")
    )
    if len(chosen) != 1 or chosen[0].version or not chosen[0].bare or not match:
        return mentions
    stated = match[2] + ("+" if match[1] or match[3] else "")
    return tuple(each._replace(version=stated) if each is chosen[0] else each for each in mentions)


def _scope_of(subject: str, catalog: Catalog) -> Scope:
    tokens = tokenise(subject)
    keys = [token.key for token in tokens]
    scope = Scope(
        tests=not words("scopes", "tests").isdisjoint(keys),
        paths=tuple(token.text for token in tokens if is_path(token.text) and token.text[0] not in "/~"),
        ecosystems=tuple(dict.fromkeys(ecosystem_words()[key] for key in keys if key in ecosystem_words())),
        area=area_among(words_beside_roles(_in_plain_order(subject), catalog)),
    )
    return scope._replace(text=subject) if any(scope) else scope


def _in_plain_order(subject: str) -> str:
    """ "State (Server)" is server state, and "Testing (Frontend)" is frontend testing."""
    return re.sub(r"^([^()]*)\(([^()]*)\)$", r"\2 \1", subject)
