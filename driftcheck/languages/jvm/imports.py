"""Java, Kotlin and Scala imports."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import, line_before

HIDING = rf"(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|{QUOTED}"

_IMPORT = re.compile(
    r"import(?=[ \t]+(?:static[ \t]+)?([\w`]+(?:\.[\w`]+)*)(?:\.(\*|\{[\w\s,=>*]*\})|[ \t]+as[ \t]+(\w+))?)"
)


def find_imports(code: Code) -> Iterator[Import]:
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
