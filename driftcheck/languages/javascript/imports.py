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
    text, previous = code.text, 0
    for match in _SPECIFIER.finditer(text):
        keyword, called, name = match.groups()
        start = match.start()
        name = (":" in name and package_at(name)) or name
        if not code.exact:
            yield Import(start, name)
        elif code.is_code(start) and "${" not in name and not re.match(r"[\w$]", text[start - 1 : start]):
            lead = max(previous, start - _LONGEST_CLAUSE)
            previous = match.end()
            if keyword == "from" and not called:
                yield from _static(text, lead, start, name)
            elif keyword != "from" and (called or keyword == "import") and not _is_method(text, start):
                assigned = re.search(_ASSIGNED, text[max(lead, start - 1000) : start])
                yield Import(start, name, _bound(assigned[1]) if assigned else ())


def _static(text: str, lead: int, keyword: int, name: str) -> Iterator[Import]:
    if clause := re.compile(_CLAUSE).search(text, lead, keyword):
        yield Import(clause.start(), name, _bound(clause[2]) if clause[1] == "import" else ())


def _is_method(text: str, offset: int) -> bool:
    before = line_before(text, offset, 20)
    return before.endswith(".") and not before.endswith(("...", "module."))


def _bound(clause: str) -> tuple[str, ...]:
    """The last word of each item: `a`, `* as b`, `{ c as d }`, `{ e: f }`."""
    items = (re.findall(r"[\w$]+", item.partition("=")[0]) for item in re.split(r"[,{}]", clause))
    return tuple(words[-1] for words in items if words and words != ["type"])
