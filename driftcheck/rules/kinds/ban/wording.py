"""Turns what a row rejects into rules. Whatever is not plainly a ban of a whole thing gives none."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.catalog.ecosystems import is_standard_module
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Technology
from driftcheck.catalog.names import fold_spelling, stems
from driftcheck.rules.allowed import (
    is_everywhere,
    leaves_traces,
    permits_of,
    proving,
    scope_of,
    taken_mentions,
)
from driftcheck.rules.kinds.ban.rule import (
    Banned,
    CallBan,
    DirectiveBan,
    FileBan,
    PackageBan,
    ReferenceBan,
    TechnologyBan,
)
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.wording.cues import words
from driftcheck.wording.homemade import roles_without_library, spans_refusing_libraries
from driftcheck.wording.model import Mention, Reading, Scope, Span
from driftcheck.wording.unknown import is_file_name, looks_like_package

# Cues that turn an option down in favour of the choice, rather than forbid it outright.
_WEIGHING = ("contrast", "alternative", "deny", "struck", "replace", "leave")
_DOTTED = r"[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)+"
_SEVERAL_WORDS = r"[a-z]+(?:[A-Z][a-z\d]*)+|[a-z]+(?:_[a-z\d]+)+"
_SHORT_ROW = 160  # characters


def ban_rules(reading: Reading, context: Context) -> Derived:
    rules: dict[object, KindRule] = {}
    spans: dict[KindRule, list[Span]] = {}
    kept_out: set[str] = set()
    for rule, words_read in _all_bans(reading, context):
        sameness: object = (type(rule), rule)
        if isinstance(rule, TechnologyBan):
            sameness = (rule.banned, rule.scope)
            if is_everywhere(rule.scope):
                kept_out.update(banned.used for banned in rule.banned)
        spans.setdefault(rules.setdefault(sameness, rule), []).extend(words_read)
    return Derived(list(rules.values()), banned=frozenset(kept_out), spans=spans)


def _all_bans(reading: Reading, context: Context) -> Iterator[tuple[KindRule, list[Span]]]:
    """Each ban with the words that it checks."""
    for mention in reading.mentions:
        if mention.stance == "rejected" and mention.bare and not mention.scope.vague:
            scope = scope_of(mention, reading, context.catalog)
            if is_everywhere(scope):
                scope = Scope()
            for rule in _bans(mention, scope, reading, context):
                yield rule, [(mention.start, mention.end)]
    for role in roles_without_library(reading, context.catalog):
        # In a list of features, "Custom animations" turns no library down.
        is_said = role.id in reading.categories or any(one.stance == "rejected" for one in reading.clauses)
        if reading.decision.origin.is_discovered and not is_said:
            continue
        scope = reading.scope._replace(tests=False)
        for rule in _category_ban(role.label, (role.id,), scope, reading, context):
            yield rule, spans_refusing_libraries(reading)
    for file_ban in _displaced_files(reading):
        yield file_ban, reading.spans_saying(f"only {file_ban.chosen[0]}")


def _displaced_files(reading: Reading) -> Iterator[FileBan]:
    """What "`pyproject.toml` only" rules out."""
    chosen = [one.text for one in reading.clauses if one.stance == "chosen" and not one.scope.text]
    said = " ; ".join(chosen).replace("`", "").lower()
    for name in sorted(words("displaced_files")):
        if not re.search(rf"\bonly {re.escape(name)}|{re.escape(name)}[ -]only\b", said):
            continue
        for displaced in sorted(words("displaced_files", name)):
            if displaced not in said:
                yield FileBan(displaced, (name,))


def _bans(mention: Mention, scope: Scope, reading: Reading, context: Context) -> Iterator[KindRule]:
    if mention.text.lower().removesuffix("()").rstrip("!") in words("idioms"):
        return
    if mention.categories:
        yield from _category_ban(mention.text, mention.categories, scope, reading, context)
    elif mention.technologies and _names_the_whole(mention, context.catalog):
        yield from _technology_bans(mention, scope, reading, context)
    elif _is_host(mention) or reading.is_remark(mention.start):
        return
    elif not _is_taken_up(mention.text, context.peers):
        yield from _name_bans(mention, scope, reading)


def _names_the_whole(mention: Mention, catalog: Catalog) -> bool:
    """Whether it is the technology, not one package or module of it such as `redux-saga` or `next/image`."""
    spellings = catalog.spelled(mention.text)
    if not all(spelling.is_package for spelling in spellings):
        return True
    for technology in map(catalog.technology, mention.technologies):
        if spellings:
            main_packages = [fold_spelling(names[0]) for names in technology.packages.values() if names]
            if fold_spelling(mention.text) in main_packages:
                return True
        else:
            main_modules = [names[0] for names in technology.imports.values() if names]
            if any(f"/{module}".endswith(f"/{mention.text}") for module in main_modules):
                return True
    return False


def _is_host(mention: Mention) -> bool:
    """Whether it is a host name. None is banned, since the project's own client may rightly call it."""
    first, *others = mention.text.split(".")
    is_module = mention.technologies or mention.declared or first in words("modules")
    return bool(others) and others[-1] in words("domains") and not is_module


def _is_taken_up(name: str, peers: tuple[Reading, ...]) -> bool:
    """Whether some row chooses or allows the name, or something within it."""
    for mention in taken_mentions(peers):
        if mention.text.lower() == name.lower() or mention.text.startswith((f"{name}.", f"{name}/")):
            return True
    return False


def _technology_bans(
    mention: Mention, scope: Scope, reading: Reading, context: Context
) -> Iterator[KindRule]:
    catalog = context.catalog
    is_weighed = mention.cue in _WEIGHING
    for name in mention.technologies:
        technology = catalog.technology(name)
        category = catalog.categories[technology.category]
        decided = set(technology.roles) & set(reading.categories)
        # Redis turned down as the database may still be the cache.
        if is_weighed and decided and decided <= set(technology.can_be) and category.spans_ecosystems:
            continue
        # A format that is turned down for one purpose has many others.
        is_meant = decided or mention.literal or technology.implies
        if is_weighed and category.by_subject and not is_meant:
            continue
        if technology.builtin and technology.calls and _is_about_another_role(technology, reading, catalog):
            continue
        if banned := tuple(_banned([name], scope, context, spare_companions=is_weighed)):
            yield TechnologyBan(technology.name, banned, scope)


def _is_about_another_role(technology: Technology, reading: Reading, catalog: Catalog) -> bool:
    """Whether the platform's means may well serve the choice, as in "TanStack Query, no raw fetch"."""
    roles = set(reading.categories)
    for mention in reading.chosen:
        roles.update(catalog.technology(name).category for name in mention.technologies)
    return bool(roles) and technology.category not in roles


def _category_ban(
    label: str, categories: tuple[str, ...], scope: Scope, reading: Reading, context: Context
) -> Iterator[KindRule]:
    catalog = context.catalog
    members = [name for category in categories for name in catalog.categories[category].members]
    libraries = [name for name in members if not catalog.technology(name).builtin]
    banned = tuple(_banned(libraries, scope, context, spare_companions=True))
    ecosystems: list[str] = []
    if not any(catalog.categories[category].spans_ecosystems for category in categories):
        for mention in reading.chosen:
            for name in mention.technologies:
                if name in members:
                    ecosystems += catalog.technology(name).ecosystems
    if banned:
        yield TechnologyBan(label, banned, scope, tuple(dict.fromkeys(ecosystems)))


def _banned(
    names: Iterable[str], scope: Scope, context: Context, *, spare_companions: bool
) -> Iterator[Banned]:
    catalog = context.catalog
    permits = permits_of(context.peers, catalog, spare_companions)
    for name in names:
        for used in proving(name, catalog):
            allowed_in = {*permits.get(used, ()), *permits.get(name, ())}
            if scope.tests or scope.paths:
                # "No Redis in tests" narrows the choice of Redis, and only a permit as narrow lifts it.
                allowed_in = {permit for permit in allowed_in if permit.tests or permit.paths}
            if leaves_traces(used, catalog) and not any(map(is_everywhere, allowed_in)):
                yield Banned(used, catalog.technology(name).name, tuple(sorted(allowed_in)))


def _name_bans(mention: Mention, scope: Scope, reading: Reading) -> list[KindRule]:
    """The bans of a name that the catalogue lacks, one for each sort of thing that it may be."""
    name, known = mention.text, vocabulary("ban")
    callee = name.removesuffix("()").removeprefix("new ")
    if mention.declared:
        return [PackageBan(fact.name, scope) for fact in mention.declared if fact.kind == "package"]
    if directive := _directive_in(name):
        return [DirectiveBan(directive, scope)]
    if any(name == one or name.startswith(f"{one}.") for one in known["globals"]):
        return [ReferenceBan(name, scope)]
    if mention.literal and "/" in name and is_standard_module(name):
        return [PackageBan(name, scope)]
    if is_file_name(name):
        return _file_bans(name, scope, reading)
    if re.fullmatch(r"\.?[\w.:]+!?", callee) and (callee != name or name.endswith("!")):
        return [CallBan(callee, scope)]
    if name.lower() in words("calls") and (mention.literal or name in words("calls_never_english")):
        return [CallBan(name, scope)]
    if re.fullmatch(r"@[A-Za-z_][\w.]*", name) and mention.literal:
        return [ReferenceBan(name[1:], scope)]  # a decorator
    is_dotted = re.fullmatch(_DOTTED, callee)
    is_in_module = mention.technologies or name.replace("::", ".").partition(".")[0] in words("modules")
    if is_dotted and is_in_module and (mention.literal or mention.technologies or name.islower()):
        return [ReferenceBan(name, scope), PackageBan(name, scope)]
    if mention.technologies or looks_like_package(mention, reading):
        return [PackageBan(name, scope)]
    is_identifier = mention.literal and (is_dotted or re.fullmatch(_SEVERAL_WORDS, name))
    if is_identifier and _is_banned_outright(mention, reading):
        return [ReferenceBan(name, scope)]
    return []


def _directive_in(name: str) -> str:
    """The directive, without the mark of its comment: `# noqa` is `noqa`."""
    bare = re.sub(r"^(?:#(?!!?\[)|//|/\*)\s*|\s*\*/$", "", name)
    if bare.startswith(tuple(vocabulary("ban")["directives"])):
        return bare
    return ""


def _is_banned_outright(mention: Mention, reading: Reading) -> bool:
    """Whether a short row forbids it in words. A row about naming does not."""
    said = stems(reading.subject)
    is_short = len(reading.wording) <= _SHORT_ROW
    return is_short and mention.cue not in _WEIGHING and words("other_names").isdisjoint(said)


def _file_bans(name: str, scope: Scope, reading: Reading) -> list[KindRule]:
    # Many a library is named as a script is: "Chart.js".
    if not is_everywhere(scope) or name.endswith((".js", ".ts")):
        return []
    chosen = [mention.text for mention in reading.chosen]
    return [FileBan(name.removeprefix("./"), tuple(filter(is_file_name, chosen)))]
