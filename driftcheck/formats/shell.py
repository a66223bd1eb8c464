"""The programs that a shell command runs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from driftcheck.catalog.loader import vocabulary
from driftcheck.syntax.fact import Fact

_TOKEN = r"""(?<!\S)#[^\n]*|\\\n|(?:"[^"]*+"|'[^']*+'|\$\{\{.*?\}\}|[^\s;&|()"'\\]|\\[^\n])++|[;&|()\n]"""


def command_facts(script: str, line: int) -> Iterator[Fact]:
    """`command:npm` and `command:npm ci` for each command of a script that starts on this line."""
    words: list[str] = []
    start = line
    for token in [*re.findall(_TOKEN, script), "\n"]:
        if token in (";", "&", "|", "(", ")", "\n"):
            for name in _programs(words):
                yield Fact("setting", f"command:{name}", start)
            words = []
        elif token[0] != "#" and token != "\\\n":
            if not words:
                start = line
            words.append(token)
        line += token.count("\n")


def program_of(word: str) -> str:
    return word.lstrip("@").rpartition("/")[2]


def _programs(words: list[str]) -> Iterator[str]:
    known = vocabulary("paths")
    runners = known["command_runners"]
    # Installing one tool with another, as `yarn global add` does, says nothing of the project's own.
    if not {"-g", "--global", "global"}.isdisjoint(words):
        return
    if " ".join(words[:2]) in known["tool_fetchers"] and any(word[0] != "-" for word in words[2:]):
        return
    skipped = False
    for word, following in pairwise([*words, ""]):
        if skipped or re.match(r"-|\w+=", word):
            skipped = False
            continue
        program = program_of(word)
        pair = f"{program} {following}"
        for name in (program, pair):
            if re.fullmatch(r"[\w.-]+(?: [\w.-]+)?", name):
                yield name
        skipped = pair in runners
        if not skipped and program not in runners:
            return
