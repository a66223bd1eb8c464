"""Signs that a project uses a choice although no import, package or setting shows it.

A choice with such a sign is not called never built.
"""

import re
from collections.abc import Iterable
from functools import partial

from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import is_prose, is_sideline, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_agents_own
from driftcheck.evidence.usage import LOCK_FILE, declared
from driftcheck.inspectors.facts import is_manifest, reader_of
from driftcheck.inspectors.sources import lexed_code
from driftcheck.rules.allowed import brought_by
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.rules.kinds.technology.declarations import has_bundle, technologies_declared
from driftcheck.rules.matchers.model import search

# These name much that a project never uses: lists of settings and of ignored files, data and media.
_SAYS_NOTHING = (
    LOCK_FILE,
    r"(?:^|/)\.env[^/]*$|ignore$",
    r"(?<!CMakeLists)\.(?:txt|csv|log|patch|pdf|svg|png|jpe?g|gif|webp|ico|mp[34]|wav|woff2?|ttf|zip)$",
)


def may_be_used_unseen(evidence: Evidence, choice: Choice, is_tool: bool) -> bool:
    return _comes_with_a_package(evidence, choice) or _is_named(evidence, choice, is_tool)


def lacks_part(evidence: Evidence, part: str) -> bool:
    """Whether the code is all backend or all frontend, so that the other may have a repository of its own."""
    places = vocabulary("languages")["places"]
    code = [path for path in evidence.after.paths() if language_of(path).name and evidence.counts(path)]
    if not code or part not in places or any(search(places[part], path) for path in code):
        return False
    # A backend need not lie in a folder that says so.
    return part == "frontend" or any(search(places["frontend"], path) for path in code)


def _comes_with_a_package(evidence: Evidence, choice: Choice) -> bool:
    """Whether something that is declared may bring it along or reach it, as Vite does Rollup."""
    catalog = evidence.catalog
    if not choice.technologies:
        return False
    for name in technologies_declared(evidence, evidence.after).difference(choice.technologies):
        other = catalog.technology(name)
        brought = {*brought_by((name,), catalog), *other.peers}
        if not brought.isdisjoint(choice.technologies) or other.category in choice.reached_through:
            return True
    technology = catalog.technology(choice.technologies[0])
    if catalog.categories[technology.category].spans_ecosystems:
        return False
    return any(has_bundle(evidence, ecosystem) for ecosystem in technology.packages)


def _is_named(evidence: Evidence, choice: Choice, is_tool: bool) -> bool:
    """Whether a path, code or configuration has its name, as a wrapper or a generic client's call would."""
    names = _names(choice, evidence.catalog)
    any_name = _pattern(names)
    paths = evidence.shared(("telling paths", is_tool), partial(_telling_paths, evidence, is_tool))
    if any(map(any_name.search, paths)):
        return True
    # An everyday word, such as "resend", counts in code only in the name of a setting: `RESEND_KEY`.
    distinct = [name for name in names if not _is_everyday_word(name, evidence.catalog)]
    settings = [f"{name.upper()}_" for name in names]
    distinct_name = _pattern(distinct, exact=settings)
    clues = {max(_pieces(name), key=len) for name in names}
    for source in evidence.after.sources(filter(evidence.counts, paths)):
        if is_binary(source.data) or not any(clue in source.lowered for clue in clues):
            continue
        text = evidence.shared(("active text", source), partial(_active_text, evidence, source))
        language = language_of(source.path)
        is_command = is_tool and not language.name
        is_unread = language.is_code and "imports" not in language.views
        if (any_name if is_command or is_unread else distinct_name).search(text):
            return True
    return False


def _telling_paths(evidence: Evidence, is_tool: bool) -> list[str]:
    return [path for path in evidence.after.paths() if _may_show_use(path, is_tool)]


def _may_show_use(path: str, is_tool: bool) -> bool:
    if is_prose(path) or is_agents_own(path) or any(re.search(sort, path) for sort in _SAYS_NOTHING):
        return False
    if is_sideline(path):
        return is_tool and bool(language_of(path).name or reader_of(path))
    return is_tool or not is_test(path)


def _active_text(evidence: Evidence, source: Source) -> str:
    """The file without its comments, and without the lines that only declare a package."""
    if language_of(source.path).name and not is_manifest(source.path):
        return lexed_code(source).text
    declaring = {fact.line for path, fact in declared(evidence, source.tree) if path == source.path}
    lines = []
    for number, line in enumerate(source.lines, 1):
        if number not in declaring and not line.lstrip().startswith(("#", "//")):
            lines.append(line)
    return "\n".join(lines)


def _names(choice: Choice, catalog: Catalog) -> list[str]:
    names = [*choice.spellings, *choice.packages]
    for technology in map(catalog.technology, choice.technologies[:1]):
        names += [technology.name, *technology.aka]
    return [name for name in dict.fromkeys(names) if _pieces(name)]


def _is_everyday_word(name: str, catalog: Catalog) -> bool:
    return any(spelling.is_word for spelling in catalog.spelled(name))


def _pieces(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def _pattern(names: Iterable[str], exact: Iterable[str] = ()) -> re.Pattern[str]:
    """Finds the names in any case, also as part of an identifier: "MinIO" in `moveToMinio`."""
    forms = [rf"(?i:{'[ ./_-]?'.join(_pieces(name))})(?![a-z])" for name in names]
    forms += map(re.escape, exact)
    word_start = r"(?:(?<![A-Za-z\d])|(?<=[a-z])(?=[A-Z]))"
    return re.compile(f"{word_start}(?:{'|'.join(forms) or '(?!)'})")
