"""Finds in one file what a written rule's matcher describes."""

import re
from fnmatch import fnmatchcase

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.config.model import Matcher, Written
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import facts_in, uses
from driftcheck.inspectors.facts import skim
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.rules.written.code import matching_lines, needed_words, without_comments
from driftcheck.rules.written.regexes import RegexRunner
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import without_conflict_markers
from driftcheck.syntax.parsers import syntax_tree

Compiled = dict[tuple[str, str], str]  # each code pattern's ast-grep rule, by pattern and grammar


def matches(
    evidence: Evidence, source: Source, matcher: Matcher, written: Written, code: Compiled
) -> list[Fact]:
    """Each is named after the matcher, so that all count as one offence. The detail is what to call it."""
    if matcher.kind in ("import", "package"):
        found = (_imports if matcher.kind == "import" else _packages)(evidence, source, matcher.value)
        return [fact._replace(name=matcher.value, detail=fact.name) for fact in found]
    if matcher.kind == "code":
        lines = _code_lines(evidence, source, matcher, code)
    else:
        lines = _regex_lines(evidence, source, matcher.value, written.skip_comments)
    return [Fact(matcher.kind, matcher.value, line) for line in lines]


def grammar_of(source: Source) -> str:
    language = language_of(source.path)
    return script_of(source)[1] if language.name and language.name != "notebook" else ""


def _imports(evidence: Evidence, source: Source, wanted: str) -> list[Fact]:
    def is_wanted(fact: Fact) -> bool:
        if fact.kind != "import":
            return False
        if _lies_within(fact.name.removeprefix("node:"), wanted.removeprefix("node:"), fact.ecosystem):
            return True
        if not re.search(r"[./:]", wanted):
            return False
        # `../db/client` and `@/db/client` are both `src/db`.
        target = project_of(evidence, source.tree).resolve(source.path, fact)
        steps = re.sub(r"\.|::", "/", wanted.removeprefix("./")).strip("/")
        return target is not None and fnmatchcase(f"/{target.replace('.', '/')}/", f"*/{steps}/*")

    suspect = evidence.unfiltered or any(map(is_wanted, skim(source)))
    return list(filter(is_wanted, facts_in(evidence, source))) if suspect else []


def _lies_within(name: str, wanted: str, ecosystem: str) -> bool:
    separators = ("/",) if ecosystem in ("js", "go", "ruby") else (".", "::", "\\")
    return any(fnmatchcase(name, wanted + ending) for ending in ("", *(f"{each}*" for each in separators)))


def _packages(evidence: Evidence, source: Source, wanted: str) -> list[Fact]:
    # A package need not be imported under its own name: PyYAML is `yaml`.
    imported_as = {
        (ecosystem, module)
        for spelling in evidence.catalog.spelled(wanted)
        for technology in [evidence.catalog.technology(spelling.technology)]
        for ecosystem, packages in technology.packages.items()
        if wanted.lower() == packages[0].lower()
        for module in technology.imports.get(ecosystem, ())
    }

    def is_wanted(fact: Fact) -> bool:
        return is_of_package(fact, wanted) or (
            fact.kind == "import"
            and any(fact.ecosystem == e and _lies_within(fact.name, module, e) for e, module in imported_as)
        )

    if not evidence.unfiltered and not any(map(is_wanted, skim(source))):
        return []
    return [use.fact for use in uses(evidence, source) if is_wanted(use.fact)]


def _code_lines(evidence: Evidence, source: Source, matcher: Matcher, code: Compiled) -> list[int]:
    rule = code.get((matcher.value, grammar_of(source)))
    if not rule or not (evidence.unfiltered or all(w in source.lowered for w in needed_words(matcher))):
        return []
    text, grammar = script_of(source)
    return matching_lines(syntax_tree(without_conflict_markers(text), grammar), rule)


def _regex_lines(evidence: Evidence, source: Source, expression: str, skip_comments: bool) -> list[int]:
    runner = evidence.shared("regex runner", RegexRunner)
    text = source.text
    try:
        spans = runner.spans(expression, text)
        if spans and skip_comments and grammar_of(source):
            script, grammar = script_of(source)
            if script == text:
                text = without_comments(syntax_tree(text, grammar), text, grammar)
                spans = runner.spans(expression, text)
    except Unreadable as error:
        evidence.unread.setdefault(source.path, str(error))
        raise
    lines, line, position = [], 1, 0
    for start, end in spans:
        # `^\s*` may begin on the blank lines above.
        start += len(text[start:end]) - len(text[start:end].lstrip() or text[start:end])
        line, position = line + text.count("\n", position, start), start
        lines.append(line)
    return lines
