"""Python imports as plain text shows them. `inspectors/imports.py` has the last word."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import Code, Import

LOADERS = ("import_module", "__import__", "importorskip")

_BRACKETED = r"(?:[\w.,*\s\\]++|#[^\n]*+|[<=>|]{7}.*+)*+"
_KEYWORD = re.compile(
    rf"import(?<!\wimport)\b(?=(?:[ \t\f]|\\\n)*+(?:\(({_BRACKETED})|((?:[\w.,* \t\f]{{1,2000}}+|"
    rf"\\\n){{0,200}}+)))"
)
_FROM = re.compile(r"from(?<!\wfrom)\b(?=((?:[\w. \t\f]|\\\n){1,500}?)(?<!\w)(import)\b)")
_ITEM = re.compile(r"\s*(\*|\w+(?:\s*\.\s*\w+)*)(?:\s+as\s+(\w+))?")
_ARGUMENT = r"""\s*\((?:\s|#[^\n]*+)*+(?:name\s*=\s*)?[rRuU]?["']+([\w.]+)["']"""


def find_imports(code: Code) -> Iterator[Import]:
    text = code.text
    heads = {match.start(2): match for match in _FROM.finditer(text)}
    for keyword in _KEYWORD.finditer(text):
        if code.is_code(keyword.start()):
            yield from _statement(code, keyword, heads.get(keyword.start()))
    if "import_" in text or "importorskip" in text:
        yield from _loaded(code)


def named(module: str | None, name: str, alias: str | None) -> tuple[str, tuple[str, ...]]:
    """The full name of one imported item, and what it binds."""
    if module is None:
        return name, (alias or name.partition(".")[0],)
    if name == "*":
        return module, ()
    if not module.endswith("."):
        module += "."
    return module + name, (alias or name,)


def _statement(code: Code, keyword: re.Match[str], head: re.Match[str] | None) -> Iterator[Import]:
    """The items after the keyword `import`. `head` is the `from` part before it."""
    start, module = keyword.start(), None
    if head:
        start, module = head.start(), "".join(head[1].replace("\\", " ").split())
    items = keyword[2] or ""
    if bracketed := keyword[1]:
        items = re.sub("[#<=>|].*", "", bracketed)
    for item in filter(None, map(_ITEM.match, items.replace("\\", " ").split(","))):
        name = "".join(item[1].split())
        yield Import(start, *named(module, name, item[2]))
        # Unmasked, the `from` may be the end of a comment on the line above.
        if head and not code.exact and "\\" in head[1]:
            yield Import(keyword.start(), name)


def _loaded(code: Code) -> Iterator[Import]:
    aliases = re.findall(r"import_module[\s\\]+as[\s\\]+(\w+)", code.text)
    for call in re.finditer(rf"\b(?:{'|'.join([*LOADERS, *aliases])})(?={_ARGUMENT})", code.text):
        if code.is_code(call.start()):
            yield Import(call.start(), call[1])
