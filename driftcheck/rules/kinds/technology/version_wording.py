"""Turns the versions that a row states into rules: "React 18", "Python 3.12+"."""

import re
from collections.abc import Iterator

from driftcheck.catalog.ecosystems import ecosystems
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Technology
from driftcheck.catalog.names import fold_spelling
from driftcheck.rules.kinds.technology.roles import Pick
from driftcheck.rules.kinds.technology.runtimes import RuntimeRule, version_numbers
from driftcheck.rules.kinds.technology.versions import VersionRule
from driftcheck.wording.model import Reading, Span

_STATED = (
    r"(?<![\w.-])({names})\s*(?:\(?(>=|≥)\s*|v)?(\d+(?:\.\d+)?)(?:\.[\dx]+)*(\+| or (?:later|newer|higher))?"
)
_LONGEST_STATEMENT = 99
_HIGHEST_MAJOR = 999  # a larger number is a year or a port


def version_rule(pick: Pick, catalog: Catalog) -> VersionRule | None:
    mention, technology = pick.mention, catalog.technology(pick.technology)
    if pick.technology not in mention.technologies:
        return None
    major = mention.version.rstrip("+").partition(".")[0]
    if not major.isdigit() or not 1 <= int(major) <= _HIGHEST_MAJOR:
        return None
    spellings = _spellings(mention.text, technology)
    packages = []
    called = ""
    # A client library does not share its server's version.
    if not catalog.categories[technology.category].spans_ecosystems and technology.packages:
        called = fold_spelling(mention.text)
        for names in technology.packages.values():
            # Only the package of that very name shares the version: Redux Toolkit 2 goes with Redux 5.
            packages += [name for name in names if fold_spelling(name) in spellings]
    images = bool(technology.images) and _is_own_name(mention.text, technology)
    if not called and not images:
        return None
    return VersionRule(
        technology=technology.id,
        name=technology.name,
        major=int(major),
        or_later=mention.version.endswith("+"),
        packages=tuple(dict.fromkeys(packages)),
        images=images,
        scope=pick.scope,
        called=called,
    )


def _is_own_name(text: str, technology: Technology) -> bool:
    written = fold_spelling(text)
    return fold_spelling(technology.name).startswith(written) or technology.id.startswith(written)


def _spellings(text: str, technology: Technology) -> set[str]:
    """The name as the row writes it and, if that is the technology's own, its other forms."""
    written = fold_spelling(text)
    spellings = {written}
    if _is_own_name(text, technology):
        spellings.update((fold_spelling(technology.name), fold_spelling(technology.id)))
        for ecosystem in ecosystems().values():
            spellings.add(written.removesuffix(ecosystem.name_ending))
    return spellings


def runtime_rules(reading: Reading) -> Iterator[tuple[RuntimeRule, list[Span]]]:
    chosen = []
    for clause in reading.clauses:
        if clause.stance == "chosen" and not clause.aside:
            # The plus of "3.11+" joins nothing, and lies just beyond its clause.
            is_open_ended = reading.wording.startswith("+", clause.span[1])
            chosen.append(f"{clause.text}+" if is_open_ended else clause.text)
    said = f"{' ; '.join(chosen).replace('`', '')} {reading.decision.version}"
    # Several versions in one row are a range or a history, unless a plus joins their runtimes.
    numbers = re.findall(r"\d[\d.]*", said)
    if len(said) > _LONGEST_STATEMENT or len(numbers) > said.count(" + ") + 1:
        return
    for runtime, entry in vocabulary("paths")["runtimes"].items():
        names = "|".join(map(re.escape, entry["names"]))
        stated = re.findall(_STATED.format(names=names), said)
        if len(stated) == 1:
            name, at_least, version, later = stated[0]
            rule = RuntimeRule(runtime, version_numbers(version), bool(at_least or later), reading.scope)
            yield rule, reading.spans_saying(f"{name} {version} v{version} x {later}")
