"""Turns a row's chosen technologies into rules."""

from collections.abc import Iterator

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.catalog.names import fold_spelling
from driftcheck.rules.allowed import (
    is_everywhere,
    leaves_traces,
    permits_of,
    proving,
    scope_of,
    taken_mentions,
)
from driftcheck.rules.kinds.technology.rivals import Rival, RivalRule
from driftcheck.rules.kinds.technology.roles import Pick, picks_of
from driftcheck.rules.kinds.technology.runtimes import runtime_rules
from driftcheck.rules.kinds.technology.versions import VersionRule
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.wording.model import Reading, Scope, Statement
from driftcheck.wording.unknown import clear_roles, unknown_choice


def technology_rules(reading: Reading, context: Context) -> Derived:
    return Derived(list(_rules(reading, context)))


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names another technology, which is then allowed: "except Redis for caching"."""
    return any(word.technologies for word in statement.exception)


def _rules(reading: Reading, context: Context) -> Iterator[KindRule]:
    picks = picks_of(reading, context.catalog)
    groups: dict[tuple[str, Scope], list[Pick]] = {}
    for pick in picks:
        scope = Scope() if is_everywhere(pick.scope) else pick.scope
        groups.setdefault((pick.role, scope), []).append(pick)
    for (role, scope), group in groups.items():
        yield from _rival_rule(context.catalog.categories[role], scope, group, reading, context)
    if not picks:
        yield from _rules_of_unknown_choice(reading, context)
    for pick in {pick.technology: pick for pick in picks}.values():
        yield from _version_rule(pick, context.catalog)
    yield from runtime_rules(reading)


def _rival_rule(
    role: Category, scope: Scope, picks: list[Pick], reading: Reading, context: Context
) -> Iterator[RivalRule]:
    catalog = context.catalog
    chosen = tuple(dict.fromkeys(pick.technology for pick in picks))
    rivals = tuple(_rivals(role, chosen, reading, context))
    named = [p.technology for p in picks if p.technology in p.mention.technologies and not p.mention.aside]
    # A driver's or an adapter's package may go while the database stays.
    kept = () if role.spans_ecosystems else tuple(n for n in dict.fromkeys(named) if _is_package(n, catalog))
    if rivals or kept:
        yield RivalRule(
            choices=tuple(dict.fromkeys(catalog.technology(name).name for name in chosen)),
            role=role.label,
            scope=scope,
            rivals=rivals,
            ecosystems=_ecosystems(role, chosen, catalog),
            honoured_by=tuple(each for name in chosen for each in proving(name, catalog)),
            kept=kept,
            interchangeable=role.interchangeable,
            tooling=role.tooling,
        )


def _is_package(name: str, catalog: Catalog) -> bool:
    technology = catalog.technology(name)
    return bool(technology.packages) and not technology.builtin


def _ecosystems(role: Category, chosen: tuple[str, ...], catalog: Catalog) -> tuple[str, ...]:
    known = [catalog.technology(name).ecosystems for name in chosen]
    if role.spans_ecosystems or not all(known):
        return ()
    return tuple(dict.fromkeys(ecosystem for each in known for ecosystem in each))


def _rivals(role: Category, chosen: tuple[str, ...], reading: Reading, context: Context) -> Iterator[Rival]:
    catalog = context.catalog
    permits = permits_of(context.peers, catalog)
    named = {name for mention in taken_mentions(context.peers) for name in mention.technologies}
    ecosystems = set(_ecosystems(role, chosen, catalog))
    groups = {catalog.technology(name).group for name in chosen} - {""}
    for used in dict.fromkeys(each for member in role.members for each in proving(member, catalog)):
        chain = catalog.implied(used)
        rival = catalog.technology(next(name for name in chain if name in role.members))
        local = catalog.technology(used).ecosystems
        if not set(chain).isdisjoint(chosen) or (ecosystems and local and ecosystems.isdisjoint(local)):
            continue
        if (
            used in context.banned
            or not leaves_traces(used, catalog)
            or _serves_another(chain, chosen, role, catalog)
        ):
            continue
        # Valkey is Redis to a row that allows Redis, but Emotion does not allow all CSS-in-JS.
        direct = [name for name in chain if name in role.members and name in named]
        scopes = [scope for name in {used, rival.id, *direct} for scope in permits.get(name, ())]
        if not any(map(is_everywhere, scopes)):
            minor = role.interchangeable or rival.group in groups
            yield Rival(used, rival.id, rival.name, minor, tuple(sorted(set(scopes))))


def _serves_another(
    chain: tuple[str, ...], chosen: tuple[str, ...], role: Category, catalog: Catalog
) -> bool:
    """A Postgres driver has no quarrel with a SQLite driver."""
    served = {implied for name in chosen for implied in catalog.implied(name)[1:]}
    return role.by_subject and bool(served) and len(chain) > 1 and served.isdisjoint(chain)


def _rules_of_unknown_choice(reading: Reading, context: Context) -> Iterator[RivalRule]:
    catalog = context.catalog
    for role in clear_roles(reading, catalog)[:2]:
        mention = unknown_choice(reading, role.closed)
        if not mention:
            continue
        # `flask-smorest` is no rival of Flask.
        related = {found.technology for part in _parts(mention.text) for found in catalog.spelled(part)}
        rivals = tuple(
            rival
            for rival in _rivals(role, tuple(related & set(role.members)), reading, context)
            if not catalog.technology(rival.used).builtin
        )
        scope = scope_of(mention, reading, catalog)
        if rivals:
            yield RivalRule(
                choices=(mention.text,),
                role=role.label,
                scope=Scope()
                if is_everywhere(scope)
                else scope._replace(tests=scope.tests and not role.tooling),
                rivals=rivals,
                unknown=True,
                interchangeable=role.interchangeable,
                tooling=role.tooling,
            )


def _parts(name: str) -> list[str]:
    return name.replace("/", " ").replace("-", " ").replace("_", " ").replace("@", " ").split()


def _version_rule(pick: Pick, catalog: Catalog) -> Iterator[VersionRule]:
    mention, technology = pick.mention, catalog.technology(pick.technology)
    major = mention.version.rstrip("+").partition(".")[0]
    if pick.technology not in mention.technologies or not major.isdigit() or not 0 < int(major) < 1000:
        return
    # Only the package of that very name shares the version: Redux Toolkit 2 goes with Redux 5.
    written = fold_spelling(mention.text)
    names = {written}
    if fold_spelling(technology.name).startswith(written) or technology.id.startswith(written):
        names |= {fold_spelling(technology.name), fold_spelling(technology.id), written.removesuffix("js")}
    listed = [package for group in technology.packages.values() for package in group]
    packages = tuple(dict.fromkeys(each for each in listed if fold_spelling(each) in names))
    imaged = bool(technology.images) and len(names) > 1
    if catalog.categories[technology.category].spans_ecosystems:
        packages = ()  # a client library does not share its server's version
    if packages or imaged:
        later = mention.version.endswith("+")
        yield VersionRule(technology.id, technology.name, int(major), later, packages, imaged, pick.scope)
