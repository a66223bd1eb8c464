"""The programs that a shell command runs."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loading import vocabulary
from driftcheck.inspectors.model import Fact

_TOKEN = r"""(?<!\S)#[^\n]*|\\\n|(?:"[^"]*+"|'[^']*+'|\$\{\{.*?\}\}|[^\s;&|()"'\\]|\\[^\n])++|[;&|()\n]"""


def command_facts(script: str, line: int) -> Iterator[Fact]:
    """`command:npm` and `command:npm ci` for each command of a script that starts on this line."""
    words: list[str] = []
    start = line
    for token in [*re.findall(_TOKEN, script), "\n"]:
        if token in (";", "&", "|", "(", ")", "\n"):
            yield from (Fact("setting", f"command:{name}", start) for name in _programs(words))
            words = []
        elif token[0] != "#" and token != "\\\n":
            start = start if words else line
            words.append(token)
        line += token.count("\n")


def _programs(words: list[str]) -> Iterator[str]:
    known = vocabulary("paths")
    # Installing one tool with another, as `npm install -g pnpm` does, says nothing of the project's own.
    if not {"-g", "--global"}.isdisjoint(words):
        return
    words = [word for word in words if not re.match(r"-|\w+=", word)]
    while words:
        program = words[0].lstrip("@").rpartition("/")[2]
        pair = " ".join([program, *words[1:2]])
        if re.fullmatch(r"[\w.-]+", program):
            yield program
            if re.fullmatch(r"\S+ [\w.-]+", pair):
                yield pair
        skipped = 2 if pair in known["command_runners"] else int(program in known["command_runners"])
        words = words[skipped:] if skipped else []
