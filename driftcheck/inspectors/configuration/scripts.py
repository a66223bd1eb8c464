"""What shell scripts, Makefiles, justfiles and Procfiles run."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.programs import command_facts, without_fallbacks
from driftcheck.formats.shell import OTHER_INTERPRETER
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import blanked

# These look like commands and are none: an array, a function's head, and the patterns of a `case`.
_NO_COMMAND = (
    r"""(?m)\w\+?=\([^()]*\)|^[ \t]*(?:function )?[\w-]+ ?\(\)|^[ \t]*[\w"'*.|-]+(?: \| [\w"'*.-]+)*\)"""
)
_VARIABLE = r"""(?m)^(?:export )?(\w+)[ \t]*:?=[ \t]*["']?([\w./ -]+?)["']?[ \t]*$"""
_VARIABLE_USE = r"\$[({](\w+)[)}]|\{\{ *(\w+) *\}\}"


def read(source: Source) -> Iterator[Fact]:
    name = source.name.lower()
    if name.endswith(("makefile", ".mk")):
        script = _recipes(source, indent="\t")
    elif name.endswith(("justfile", ".just")):
        script = _recipes(source, indent="[ \t]")
    elif name == "procfile":
        script = re.sub(r"(?m)^[\w-]+:", "", source.text)
    elif re.match(OTHER_INTERPRETER, source.text):
        return
    else:
        script = source.text
    script = blanked(script, (match.span() for match in re.finditer(_NO_COMMAND, script)))
    yield from without_fallbacks(list(command_facts(script, 1)), source.text)


def _recipes(source: Source, indent: str) -> str:
    """The recipes as one script, with plain variables filled in. Every line keeps its number."""
    variables = dict(re.findall(_VARIABLE, source.text))

    def value_of(use: re.Match[str]) -> str:
        return str(variables.get(use[1] or use[2], "$UNKNOWN"))

    lines = []
    is_shell = True
    is_continued = False
    is_recipe = False
    for line in source.lines:
        if not is_continued:
            is_recipe = bool(re.match(indent, line))
            if line.strip() and not is_recipe:
                is_shell = True
            elif re.match(OTHER_INTERPRETER, line):
                is_shell = False
            line = re.sub(r"^\s*[@+-]+", "", line)
        is_continued = line.endswith("\\")
        if is_recipe and is_shell:
            lines.append(re.sub(_VARIABLE_USE, value_of, line))
        else:
            lines.append("")
    return "\n".join(lines)
