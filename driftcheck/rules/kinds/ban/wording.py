"""Turns what a row rejects into rules. Whatever is not plainly a ban of a whole thing gives none."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling
from driftcheck.rules.allowed import is_everywhere, leaves_traces, permits_of, proving, scope_of
from driftcheck.rules.kinds.ban.rules import Banned, CallBan, FileBan, PackageBan, TechnologyBan
from driftcheck.rules.model import Context, Rule
from driftcheck.wording.cues import words
from driftcheck.wording.model import Mention, Reading, Scope
from driftcheck.wording.unknown import is_file_name, looks_like_package, roles_without_library

# Cues that turn an option down in favour of the choice, rather than forbid it outright.
_WEIGHING = ("contrast", "alternative", "deny", "struck", "replace", "leave")


def ban_rules(reading: Reading, context: Context) -> list[Rule]:
    rules: list[Rule] = []
    for mention in reading.mentions:
        if mention.stance == "rejected" and mention.bare and _is_checkable(mention.scope):
            scope = scope_of(mention, reading, context.catalog)
            rules += _bans(mention, Scope() if is_everywhere(scope) else scope, reading, context)
    for role in roles_without_library(reading, context.catalog):
        scope = reading.scope._replace(tests=False)
        rules += _category_ban(role.label, (role.id,), scope, reading, context)
    rules += _displaced_files(reading)
    return list({_identity(rule): rule for rule in reversed(rules)}.values())[::-1]


def bans_by_technology(reading: Reading, context: Context) -> set[str]:
    """The technologies that the row's bans keep out of the whole project."""
    bans = (rule for rule in ban_rules(reading, context) if isinstance(rule, TechnologyBan))
    return {each.used for ban in bans if is_everywhere(ban.scope) for each in ban.banned}


def _displaced_files(reading: Reading) -> Iterator[Rule]:
    said = (
        " ; ".join(each.text for each in reading.clauses if each.stance == "chosen" and not each.scope.text)
        .replace("`", "")
        .lower()
    )
    for name in sorted(words("displaced_files")):
        if re.search(rf"\bonly {re.escape(name)}|{re.escape(name)}[ -]only\b", said):
            yield from (
                FileBan(each, (name,)) for each in sorted(words("displaced_files", name)) if each not in said
            )


def _identity(rule: Rule) -> object:
    return (rule.banned, rule.scope) if isinstance(rule, TechnologyBan) else (type(rule), rule)


def _is_checkable(scope: Scope) -> bool:
    return not scope.vague


def _bans(mention: Mention, scope: Scope, reading: Reading, context: Context) -> Iterator[Rule]:
    if mention.text.lower().removesuffix("()").rstrip("!") in words("idioms"):
        return
    if mention.categories:
        yield from _category_ban(mention.text, mention.categories, scope, reading, context)
    elif mention.technologies and _names_the_whole(mention, context.catalog):
        yield from _technology_bans(mention, scope, reading, context)
    elif not _is_taken_up(mention.text, context.peers):
        yield from _name_bans(mention, scope, reading)


def _names_the_whole(mention: Mention, catalog: Catalog) -> bool:
    """Whether it is the technology, not one package or module of it such as `redux-saga` or `next/image`."""
    found = catalog.spelled(mention.text)
    if not found:
        imports = (catalog.technology(name).imports.values() for name in mention.technologies)
        return any(f"/{group[0]}".endswith(f"/{mention.text}") for each in imports for group in each if group)
    firsts = (
        group[0]
        for name in mention.technologies
        for group in catalog.technology(name).packages.values()
        if group
    )
    return not all(each.is_package for each in found) or fold_spelling(mention.text) in map(
        fold_spelling, firsts
    )


def _is_taken_up(name: str, peers: tuple[Reading, ...]) -> bool:
    taken = (each for reading in peers for each in reading.mentions if each.stance in ("chosen", "allowed"))
    return any(
        each.text.lower() == name.lower() or each.text.startswith((f"{name}.", f"{name}/")) for each in taken
    )


def _technology_bans(mention: Mention, scope: Scope, reading: Reading, context: Context) -> Iterator[Rule]:
    catalog = context.catalog
    weighed = mention.cue in _WEIGHING
    for name in mention.technologies:
        technology = catalog.technology(name)
        decided = set(technology.roles) & set(reading.categories)
        # Redis turned down as the database may still be the cache.
        if (
            weighed
            and decided
            and decided <= set(technology.can_be)
            and catalog.categories[technology.category].spans_ecosystems
        ):
            continue
        if catalog.categories[technology.category].by_subject and not (
            decided or mention.literal or not weighed or technology.implies
        ):
            continue
        if banned := tuple(_banned([name], scope, weighed, context)):
            yield TechnologyBan(technology.name, banned, scope)


def _category_ban(
    label: str, categories: tuple[str, ...], scope: Scope, reading: Reading, context: Context
) -> Iterator[Rule]:
    catalog = context.catalog
    members = [name for each in categories for name in catalog.categories[each].members]
    banned = tuple(_banned((n for n in members if not catalog.technology(n).builtin), scope, True, context))
    chosen = (name for each in reading.mentions if each.stance == "chosen" for name in each.technologies)
    alike = [catalog.technology(name) for name in chosen if name in members]
    spans = any(catalog.categories[each].spans_ecosystems for each in categories)
    ecosystems = () if spans else tuple(dict.fromkeys(e for each in alike for e in each.ecosystems))
    if banned:
        yield TechnologyBan(label, banned, scope, ecosystems)


def _banned(names: Iterable[str], scope: Scope, spare_companions: bool, context: Context) -> Iterator[Banned]:
    catalog = context.catalog
    permits = permits_of(context.peers, catalog, spare_companions)
    for name in names:
        for used in proving(name, catalog):
            scopes = {each for one in (used, name) for each in permits.get(one, ())}
            if scope.tests or scope.paths:
                # "No Redis in tests" narrows the choice of Redis, and only a permit as narrow lifts it.
                scopes = {each for each in scopes if each.tests or each.paths}
            if leaves_traces(used, catalog) and not any(map(is_everywhere, scopes)):
                yield Banned(used, catalog.technology(name).name, tuple(sorted(scopes)))


def _name_bans(mention: Mention, scope: Scope, reading: Reading) -> Iterator[Rule]:
    name = mention.text
    callee = name.removesuffix("()").removeprefix("new ")
    is_dotted = re.fullmatch(r"[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)+", callee) is not None
    if is_file_name(name):
        if is_everywhere(scope) and name.rpartition(".")[2] not in ("js", "ts"):
            chosen = (each.text for each in reading.mentions if each.stance == "chosen")
            yield FileBan(name.removeprefix("./"), tuple(filter(is_file_name, chosen)))
    elif re.fullmatch(r"\.?[\w.:]+!?", callee) and (callee != name or name.endswith("!")):
        yield CallBan(callee, scope)
    elif name.lower() in words("calls") and (mention.literal or name in ("eval", "exec", "unwrap")):
        yield CallBan(name, scope)
    elif is_dotted and (mention.literal or mention.technologies or name.islower()):
        if mention.technologies or name.replace("::", ".").partition(".")[0] in words("modules"):
            yield CallBan(name, scope)
            yield PackageBan(name, scope)
        elif looks_like_package(mention, reading):
            yield PackageBan(name, scope)
    elif mention.technologies or looks_like_package(mention, reading):
        yield PackageBan(name, scope)
