"""Java, Kotlin and Scala: imports, and names that are written out in full."""

import re
from collections.abc import Iterator

from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.syntax.lexing import QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import, line_before

HIDING = rf"(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|{QUOTED}"

_IMPORT = re.compile(
    r"import(?=[ \t]+(?:static[ \t]+)?([\w`]+(?:\.[\w`]+)*)(?:\.(\*|\{[\w\s,=>*]*\})|[ \t]+as[ \t]+(\w+))?)"
)
_PACKAGE = re.compile(r"(?m)^[ \t]*package[ \t]+(\w+(?:\.\w+)?)")
_DECLARATION = r"(?:^|;)\s*(?:import|package|module|requires|exports|opens)\b[^;]*$"
# Any other first part may be a variable's name, unless the catalogue or the file's own package has it.
_PUBLIC_ROOTS = "com|org|net|io|java|javax|jakarta|android|androidx|kotlinx"
_CLASS = r"(?:\.[a-z]\w*+)*+\.[A-Z]\w*[a-z]\w*+"


def find_imports(code: Code) -> Iterator[Import]:
    yield from _declared(code)
    yield from _written_out(code)


def _written_out(code: Code) -> Iterator[Import]:
    names = [rf"(?:{_PUBLIC_ROOTS})\.[a-z]\w*+{_CLASS}"]
    for own in dict.fromkeys(_PACKAGE.findall(code.text)):
        # Kotlin and Scala also have functions at the top of a package.
        names.append(rf"{re.escape(own)}(?:{_CLASS}|(?:\.[a-z]\w*+){{2,}}+(?=\())")
    names.append(rf"(?P<doubtful>[a-z]\w*+{_CLASS})")
    for match in re.finditer(rf"(?<![\w.$])(?:{'|'.join(names)})", code.text):
        start = match.start()
        if match["doubtful"] and not built_in_catalog().identify("import", "jvm", match[0]):
            continue
        if code.exact and re.search(_DECLARATION, line_before(code.text, start)):
            continue
        if code.is_code(start):
            yield Import(start, match[0])


def _declared(code: Code) -> Iterator[Import]:
    for match in _IMPORT.finditer(code.text):
        start = match.start()
        if code.exact and not _opens_statement(code, start):
            continue
        path, selection, alias = match.groups()
        name = path.replace("`", "").removeprefix("_root_.")
        if selection == "*" or name.endswith("._"):
            yield Import(start, name.removesuffix("._"))
        elif selection:
            # Scala's `import a.{B, C => D}`.
            for item in selection.split(","):
                if words := re.findall(r"\w+", item):
                    yield Import(start, f"{name}.{words[0]}".removesuffix("._"), (words[-1],))
        else:
            yield Import(start, name, (alias or name.rpartition(".")[2],))


def _opens_statement(code: Code, offset: int) -> bool:
    return code.is_code(offset) and not line_before(code.text, offset).rpartition(";")[2].strip()
