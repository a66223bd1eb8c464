"""Turns a row's chosen technologies into rules."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.rules.allowed import (
    is_everywhere,
    leaves_traces,
    permits_of,
    proving,
    scope_of,
    taken_mentions,
)
from driftcheck.rules.kinds.technology.choice_wording import in_use_rules
from driftcheck.rules.kinds.technology.rivals import Rival, RivalRule
from driftcheck.rules.kinds.technology.roles import Pick, picks_of
from driftcheck.rules.kinds.technology.version_wording import runtime_rules, version_rule
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.cues import words
from driftcheck.wording.model import Reading, Scope, Span, Statement, overlap
from driftcheck.wording.unknown import clear_roles, unknown_choice


def technology_rules(reading: Reading, context: Context) -> Derived:
    spans = dict(_rules(reading, context))
    return Derived(list(spans), spans=spans)


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names another technology, which is then allowed: "except Redis for caching"."""
    return any(word.technologies for word in statement.exception)


def _rules(reading: Reading, context: Context) -> Iterator[tuple[KindRule, list[Span]]]:
    """Each rule with the words that it checks."""
    picks = picks_of(reading, context.catalog)
    groups: dict[tuple[str, Scope], list[Pick]] = {}
    for pick in picks:
        groups.setdefault((pick.role, _effective(pick.scope)), []).append(pick)
    for (role, scope), group in groups.items():
        category = context.catalog.categories[role]
        if rule := _rival_rule(category, scope, group, _sparing(reading, context)):
            rule = rule._replace(
                for_development=category.spans_ecosystems and _is_for_development(group, reading),
                in_passing=role not in reading.categories and not any(pick.mention.bare for pick in group),
                incidental=bool(reading.categories) and role not in (*reading.categories, *reading.hints),
            )
            yield rule, _spans_naming(group, reading)
    if not picks:
        yield from _rules_of_unknown_choice(reading, context)
    yield from in_use_rules(reading, picks, context.catalog)
    by_technology = {pick.technology: pick for pick in picks}
    for pick in by_technology.values():
        if version := version_rule(pick, context.catalog):
            yield version, [(pick.mention.start, pick.mention.end)]
    yield from runtime_rules(reading)


def _is_for_development(picks: list[Pick], reading: Reading) -> bool:
    """As in "SQLite for local development", which leaves open what production runs."""
    for pick in picks:
        said = set(re.findall(r"[a-z]+", f"{reading.subject} {pick.mention.scope.text}".lower()))
        if said.isdisjoint(words("scopes", "development")) or said & words("scopes", "production"):
            return False
    return True


def _sparing(reading: Reading, context: Context) -> Context:
    """What a row names without turning it down is no rival of that row, in whatever case it is written."""
    named: set[str] = set()
    for statement in reading.statements:
        for word in statement.words:
            is_mention = overlap(word.span, *(mention.span for mention in statement.mentions))
            if not is_mention and reading.clause_at(word.start).stance == "chosen":
                named.update(proof for name in word.technologies for proof in proving(name, context.catalog))
    return context._replace(banned=context.banned | named)


def _spans_naming(picks: list[Pick], reading: Reading) -> list[Span]:
    """Each name for the picks, as both are in "Base UI (`@base-ui/react`)"."""
    picked = {name for pick in picks for name in pick.mention.technologies}
    chosen = [mention for mention in reading.mentions if mention.stance == "chosen"]
    return [mention.span for mention in chosen if not picked.isdisjoint(mention.technologies)]


def _effective(scope: Scope) -> Scope:
    """The scope, or the empty one if it narrows nothing that a path can show."""
    if is_everywhere(scope):
        return Scope()
    return scope


def _rival_rule(role: Category, scope: Scope, picks: list[Pick], context: Context) -> RivalRule | None:
    catalog = context.catalog
    chosen = tuple(dict.fromkeys(pick.technology for pick in picks))
    narrowed = _narrowed(role, chosen, catalog)
    chosen = tuple(name for name in chosen if name not in narrowed)
    rivals = _rivals_among(context.peers, role.id, chosen, context.banned, catalog)
    kept = _kept(role, picks, catalog)
    if not rivals and not kept:
        return None
    return RivalRule(
        choices=tuple(dict.fromkeys(catalog.technology(name).name for name in chosen)),
        role=role.label,
        scope=scope,
        rivals=rivals,
        ecosystems=_ecosystems(role, chosen, catalog),
        honoured_by=_proving_any(chosen, catalog),
        kept=kept,
        interchangeable=role.interchangeable,
        tooling=role.tooling,
    )


def _narrowed(role: Category, chosen: tuple[str, ...], catalog: Catalog) -> set[str]:
    """What the chosen libraries only implement: "UUID via gofrs/uuid" allows no other UUID library."""
    general: set[str] = set()
    if role.interchangeable:
        for name in chosen:
            general.update(catalog.implied(name)[1:])
    return general


def _kept(role: Category, picks: list[Pick], catalog: Catalog) -> tuple[str, ...]:
    """The chosen packages that the row itself names, which must stay in the manifests."""
    # A driver's or an adapter's package may go while the database stays.
    if role.spans_ecosystems:
        return ()
    kept = []
    for pick in picks:
        if pick.technology not in pick.mention.technologies or pick.mention.aside:
            continue
        technology = catalog.technology(pick.technology)
        if technology.packages and not technology.builtin:
            kept.append(pick.technology)
    return tuple(dict.fromkeys(kept))


def _proving_any(names: Iterable[str], catalog: Catalog) -> tuple[str, ...]:
    found: list[str] = []
    for name in names:
        found += proving(name, catalog)
    return tuple(found)


def _ecosystems(role: Category, chosen: tuple[str, ...], catalog: Catalog) -> tuple[str, ...]:
    """The ecosystems in which rivals count. Empty for all."""
    if role.spans_ecosystems:
        return ()
    found: list[str] = []
    for name in chosen:
        ecosystems = catalog.technology(name).ecosystems
        if not ecosystems:
            return ()
        found += ecosystems
    return tuple(dict.fromkeys(found))


@once_for_peers
def _rivals_among(
    peers: Peers, role: str, chosen: tuple[str, ...], banned: frozenset[str], catalog: Catalog
) -> tuple[Rival, ...]:
    return tuple(_rivals(catalog.categories[role], chosen, Context(catalog, peers, banned)))


def _rivals(role: Category, chosen: tuple[str, ...], context: Context) -> Iterator[Rival]:
    catalog = context.catalog
    permits = permits_of(context.peers, catalog)
    named: set[str] = set()
    for mention in taken_mentions(context.peers):
        named.update(mention.technologies)
    named -= _narrowed(role, chosen, catalog)
    groups = {catalog.technology(name).group for name in chosen} - {""}
    for used in _competitors(role, chosen, catalog):
        if used in context.banned:
            continue
        members = [name for name in catalog.implied(used) if name in role.members]
        rival = catalog.technology(members[0])
        scopes: set[Scope] = set()
        # Valkey is Redis to a row that allows Redis, but Emotion does not allow all CSS-in-JS.
        for name in (used, rival.id, *named.intersection(members)):
            scopes.update(permits.get(name, ()))
        if not any(map(is_everywhere, scopes)):
            minor = role.interchangeable or rival.group in groups
            needed_by = tuple(sorted(name for name in named if used in catalog.technology(name).peers))
            yield Rival(used, rival.id, rival.name, minor, tuple(sorted(scopes)), needed_by)


def _competitors(role: Category, chosen: tuple[str, ...], catalog: Catalog) -> Iterator[str]:
    """The technologies whose use shows that something else fills the role."""
    ecosystems = set(_ecosystems(role, chosen, catalog))
    for used in dict.fromkeys(_proving_any(role.members, catalog)):
        chain = catalog.implied(used)
        if not set(chain).isdisjoint(chosen):
            continue
        homes = catalog.technology(used).ecosystems
        if ecosystems and homes and ecosystems.isdisjoint(homes):
            continue
        if leaves_traces(used, catalog) and not _serves_another(chain, chosen, role, catalog):
            yield used


def _serves_another(
    chain: tuple[str, ...], chosen: tuple[str, ...], role: Category, catalog: Catalog
) -> bool:
    """Whether it drives something else than the choice does, as a SQLite driver beside a Postgres one."""
    if not role.by_subject or len(chain) <= 1:
        return False
    served: set[str] = set()
    for name in chosen:
        served.update(catalog.implied(name)[1:])
    return bool(served) and served.isdisjoint(chain)


def _rules_of_unknown_choice(reading: Reading, context: Context) -> Iterator[tuple[RivalRule, list[Span]]]:
    catalog = context.catalog
    is_quoted = any(mention.literal for mention in reading.mentions)
    for role in clear_roles(reading, catalog, of_a_library=is_quoted)[:2]:
        mention = unknown_choice(reading, role.closed)
        if not mention:
            continue
        # `flask-smorest` is no rival of Flask.
        related = _named_within(mention.text, catalog).intersection(role.members)
        rivals = _rivals(role, tuple(related), context)
        installed = tuple(rival for rival in rivals if not catalog.technology(rival.used).builtin)
        if not installed:
            continue
        scope = _effective(scope_of(mention, reading, catalog))
        if role.tooling:
            scope = scope._replace(tests=False)
        rule = RivalRule(
            choices=(mention.text,),
            role=role.label,
            scope=scope,
            rivals=installed,
            unknown=True,
            interchangeable=role.interchangeable,
            tooling=role.tooling,
        )
        yield rule, [mention.span]


def _named_within(name: str, catalog: Catalog) -> set[str]:
    """The technologies that the parts of a compound name spell."""
    found = set()
    for part in re.findall(r"[^\s/@_-]+", name):
        for spelling in catalog.spelled(part):
            found.add(spelling.technology)
    return found
