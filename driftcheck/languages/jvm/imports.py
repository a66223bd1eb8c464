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
        start, name = match.start(), match[1].replace("`", "").removeprefix("_root_.")
        if code.exact and (
            not code.is_code(start) or line_before(code.text, start).rpartition(";")[2].strip()
        ):
            continue
        if match[2] == "*" or name.endswith("._"):
            yield Import(start, name.removesuffix("._"))
        elif match[2]:
            for words in filter(None, (re.findall(r"\w+", item) for item in match[2].split(","))):
                yield Import(start, f"{name}.{words[0]}".removesuffix("._"), (words[-1],))
        else:
            yield Import(start, name, (match[3] or name.rpartition(".")[2],))
