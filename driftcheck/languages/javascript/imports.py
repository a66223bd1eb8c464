"""JavaScript and TypeScript: import, export from, require and dynamic import."""

import re
from collections.abc import Iterator

from driftcheck.languages.javascript.addresses import package_at
from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, Code, Import, line_before

_REGEX_LITERAL = r"(?<=[(,=:!&|?])[ ]?/(?![/*])(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}+\]){1,500}+/"
HIDING = rf"(?P<comment>{SLASH_COMMENTS})|{QUOTED}|`(?:[^`\\]|\\(?s:.))*+`|{_REGEX_LITERAL}"

_SPECIFIER = re.compile(rf"""(from|import|require){GAP}(\(?){GAP}(?=['"`]([^'"`\s\\]+)['"`])""")
_CLAUSE = r"""(?<![\w$.])(import|export)(?![\w$])((?:(?!\b(?:import|export)\s)[\w$\s,{}*])*)\Z"""
_ASSIGNED = r"(?:const|let|var|import)\s+([\w$]+|\{[^{}]*\})\s*(?::[^=\n]*)?=\s*\(?(?:await\s+)?\Z"
_LONGEST_CLAUSE = 20_000


def find_imports(code: Code) -> Iterator[Import]:
    text = code.text
    previous_end = 0
    for match in _SPECIFIER.finditer(text):
        start, name = match.start(), match[3]
        if ":" in name:
            name = package_at(name) or name
        if not code.exact:
            yield Import(start, name, _skimmed_binds(text, start, match[1]))
            continue
        is_within_word = re.match(r"[\w$]", text[start - 1 : start])
        if is_within_word or "${" in name or not code.is_code(start):
            continue
        if found := _import_at(match, name, max(previous_end, start - _LONGEST_CLAUSE)):
            yield found
        previous_end = match.end()


def _skimmed_binds(text: str, keyword_at: int, keyword: str) -> tuple[str, ...]:
    """Every word of a plain `import ... from` on one line. Nothing where the names are not so easily seen."""
    lead = line_before(text, keyword_at)
    if keyword != "from" or not lead.startswith("import "):
        return ()
    return tuple(re.findall(r"[\w$]+", lead.removeprefix("import ")))


def _import_at(specifier: re.Match[str], name: str, earliest: int) -> Import | None:
    """The import that the specifier ends, if any. It starts no sooner than `earliest`."""
    text, start = specifier.string, specifier.start()
    keyword, is_called = specifier[1], bool(specifier[2])
    if keyword == "from":
        if is_called:
            return None
        return _static(text, earliest, start, name)
    if (keyword == "require" and not is_called) or _is_method(text, start):
        return None
    if assigned := re.search(_ASSIGNED, text[max(earliest, start - 1000) : start]):
        return Import(start, name, _bound(assigned[1]))
    return Import(start, name)


def _static(text: str, earliest: int, keyword: int, name: str) -> Import | None:
    clause = re.compile(_CLAUSE).search(text, earliest, keyword)
    if not clause:
        return None
    if clause[1] == "export":
        return Import(clause.start(), name)
    return Import(clause.start(), name, _bound(clause[2]))


def _is_method(text: str, offset: int) -> bool:
    before = line_before(text, offset, 20)
    return before.endswith(".") and not before.endswith(("...", "module."))


def _bound(clause: str) -> tuple[str, ...]:
    """The last word of each item: `a`, `* as b`, `{ c as d }`, `{ e: f }`."""
    names = []
    for item in re.split(r"[,{}]", clause):
        words = re.findall(r"[\w$]+", item.partition("=")[0])
        if words and words != ["type"]:
            names.append(words[-1])
    return tuple(names)
