"""C#: `using` directives, with their global, static and alias forms, and types named in full."""

import re
from collections.abc import Iterator

from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import, line_before

HIDING = rf"""(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|@\$?"(?:[^"]|"")*+"|{QUOTED}"""

_USING = re.compile(
    rf"using(?<!\wusing)(?=\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?(\w+(?:\.\w+)*+){GAP};)"
)
_ROOT_NAMESPACE = re.compile(r"(?m)^[ \t]*namespace[ \t]+(\w+)\.")
_QUALIFIED = re.compile(r"(?<![\w.])[A-Z]\w*+(?:\.[A-Z]\w*+)++")
# Elsewhere a dotted name may as well be a chain of properties.
_BEFORE_TYPE = r"(?:\b(?:new|is|as)\s+|\btypeof\(|global::|<)"
_AFTER_TYPE = (
    r"(?=\??[ \t]+(?!(?:is|as|in|and|or|switch|with|when|equals|by|select|into|where)\b)\w+\s*[=;,({)])"
)


def find_imports(code: Code) -> Iterator[Import]:
    yield from _directives(code)
    yield from _library_types(code)
    for root in dict.fromkeys(_ROOT_NAMESPACE.findall(code.text)):
        name = rf"({root}(?:\.[A-Z]\w*+){{2,}}+)"
        for match in re.finditer(rf"{_BEFORE_TYPE}{name}|(?<![\w.]){name}{_AFTER_TYPE}", code.text):
            if code.is_code(match.start()):
                yield Import(match.start(), match[1] or match[2])


def _directives(code: Code) -> Iterator[Import]:
    for match in _USING.finditer(code.text):
        if not code.is_code(match.start()):
            continue
        alias, name = match.groups()
        if alias:
            yield Import(match.start(), name, (alias,))
        else:
            yield Import(match.start(), name)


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
