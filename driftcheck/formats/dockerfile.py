"""A Dockerfile's instructions, and the image on which each of its stages builds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.formats.shell import end_of_here_documents

_WITH_HEREDOCS = ("RUN", "COPY", "ADD", "ONBUILD")
# A directive at the top may make the backtick continue lines, as Windows images need.
_BACKTICK_ESCAPE = r"(?i)(?:#\s*\w+\s*=.*\n)*?#\s*escape\s*=\s*`"
_VERB_AND_FLAGS = r"^[ \t]*+([A-Za-z]+)[ \t]++(?:--\S++[ \t]++)*+"
# A backslash continues a line, even across blank lines and comments.
_ARGUMENTS = r"((?:.*\\[ \t]*\n(?:[ \t]*+(?:#.*)?\n)*+)*+.*)"
_ASSIGNMENT = r"""\b(\w++)=("[^"\n]*"|'[^'\n]*'|[^\s\\]*)"""


class Instruction(NamedTuple):
    verb: str  # in upper case
    arguments: str  # without the leading flags, on as many lines as in the file, and with here-documents
    line: int

    @property
    def words(self) -> list[str]:
        return [word for word in self.arguments.split() if word != "\\"]

    def line_at(self, offset: int) -> int:
        """The line of an offset in the arguments."""
        return self.line + self.arguments.count("\n", 0, offset)

    def variables(self) -> Iterator[tuple[str, str, int]]:
        """The name, the value as written and the line of each variable that an ARG or an ENV sets."""
        if self.verb not in ("ARG", "ENV"):
            return
        assignments = list(re.finditer(_ASSIGNMENT, self.arguments))
        for assignment in assignments:
            yield assignment[1], assignment[2], self.line_at(assignment.start())
        if not assignments and len(self.words) == 2:
            name, value = self.words
            yield name, value, self.line


class Stage(NamedTuple):
    image: str
    line: int  # of the FROM that names the image


def is_dockerfile(path: str) -> bool:
    parts = path.rpartition("/")[2].lower().split(".")
    if parts[-1] == "dockerignore":
        return False
    return not {"dockerfile", "containerfile"}.isdisjoint((parts[0], parts[-1]))


def dockerfile_instructions(text: str) -> Iterator[Instruction]:
    if re.match(_BACKTICK_ESCAPE, text):
        text = re.sub(r"(?m)`[ \t]*$", r"\\", text)
    pattern = re.compile(_VERB_AND_FLAGS + _ARGUMENTS, re.MULTILINE)
    line, counted, position = 1, 0, 0
    while found := pattern.search(text, position):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        # Blank lines and comments become bare continuations, so that the lines keep their numbers.
        arguments = re.sub(r"(?m)^[ \t]*+(?:#.*)?\n", "\\\\\n", found[2])
        verb, position = found[1].upper(), found.end()
        if verb in _WITH_HEREDOCS:
            position = end_of_here_documents(text, arguments, position)
            arguments += text[found.end() : position]
        yield Instruction(verb, arguments, line)


def dockerfile_stages(text: str) -> list[Stage]:
    """A stage for each FROM, with build arguments filled in. One that builds on another repeats it."""
    arguments: dict[str, str] = {}
    named: dict[str, Stage] = {}
    stages: list[Stage] = []
    for instruction in dockerfile_instructions(text):
        words = instruction.words
        if instruction.verb == "FROM" and words:
            image = _filled_in(words[0], arguments)
            stage = named.get(image.lower(), Stage(image, instruction.line))
            stages.append(stage)
            if len(words) > 2:
                named[words[2].lower()] = stage
        elif not stages:  # a FROM sees only the arguments above the first stage
            for name, value, _ in instruction.variables():
                arguments[name] = _filled_in(value, arguments).strip("\"'")
    return stages


def _filled_in(text: str, arguments: dict[str, str]) -> str:
    def value_of(variable: re.Match[str]) -> str:
        name, default = variable.groups()
        if value := arguments.get(name) or default:
            return value
        # An empty argument is left for the build to give, unless it is a prefix as in `${MIRROR}python`.
        if name in arguments and text[variable.end() :][:1].isalpha():
            return ""
        return variable[0]

    return re.sub(r"\$\{?(\w+)(?::-([^}]*))?\}?", value_of, text)
