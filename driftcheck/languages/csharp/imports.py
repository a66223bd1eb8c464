"""C#: `using` directives, with their global, static and alias forms, and types named in full."""

import re
from collections.abc import Iterator

from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import, line_before

HIDING = rf"""(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|@\$?"(?:[^"]|"")*+"|{QUOTED}"""

_USING = re.compile(
    rf"using(?<!\wusing)(?=\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?(\w+(?:\.\w+)*+){GAP};)"
)
_ROOT_NAMESPACE = re.compile(r"(?m)^[ \t]*namespace[ \t]+(\w+)")
_QUALIFIED = re.compile(r"(?<![\w.])[A-Z]\w*+(?:\.[A-Z]\w*+)++")
# Any other dotted name may as well be a chain of properties.
_BEFORE_TYPE = r"(?:\b(?:new|is|as)\s+|\btypeof\(|global::|<|\b(?:class|record)\s+\w+\s*:\s*)"
_DIRECTIVE = r"\s*(?:global\s+)?(?:namespace|using(?:\s+static|\s+\w+\s*=)?)\s*(?:global::)?$"
_OPERATORS = "is|as|in|and|or|switch|with|when|equals|by|select|into|where"
# A declaration's name, or a static member.
_AFTER_TYPE = rf"(?=\??[ \t]+(?!(?:{_OPERATORS})\b)\w+\s*[=;,({{)]|\.[A-Z])"


def find_imports(code: Code) -> Iterator[Import]:
    yield from _directives(code)
    yield from _library_types(code)
    for root in dict.fromkeys(_ROOT_NAMESPACE.findall(code.text)):
        yield from _own_types(code, root)


def _directives(code: Code) -> Iterator[Import]:
    for match in _USING.finditer(code.text):
        if not code.is_code(match.start()):
            continue
        alias, name = match.groups()
        if alias:
            yield Import(match.start(), name, (alias,))
        else:
            yield Import(match.start(), name)


def _own_types(code: Code, root: str) -> Iterator[Import]:
    """The types below the file's own root namespace, named in full."""
    pattern = rf"{_BEFORE_TYPE}({root}(?:\.[A-Z]\w*+){{2,}}+)"
    is_also_a_member = re.search(rf"[\w>?\]](?<!namespace)[ \t]+{root}\s*[{{=]", code.text)
    if not code.exact or not is_also_a_member:
        pattern += rf"|(?<![\w.])({root}(?:\.[A-Z]\w*+){{2,}}){_AFTER_TYPE}"
    for match in re.finditer(pattern, code.text):
        if code.exact and re.match(_DIRECTIVE, line_before(code.text, match.start())):
            continue
        if code.is_code(match.start()):
            yield Import(match.start(), match[1] or match[2])


def _library_types(code: Code) -> Iterator[Import]:
    """A known library's types, named in full."""
    catalog = built_in_catalog()
    for match in _QUALIFIED.finditer(code.text):
        start = match.start()
        if not catalog.identify("import", "dotnet", match[0]) or not code.is_code(start):
            continue
        lead = line_before(code.text, start)
        if re.search(r"\b(?:using|namespace)\s+(?:static\s+|\w+\s*=\s*)?(?:global::)?\Z", lead):
            continue
        # `Stripe.SecretKey` is more likely a property of the project's own.
        if match[0].count(".") > 1 or lead.endswith("new "):
            yield Import(start, match[0])
