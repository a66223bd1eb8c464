"""Spots an agent's own calls of driftcheck in a shell command."""

import re
import shlex
from collections.abc import Iterator

# After these, the name is something to print or to look for.
_QUOTING = ("echo", "printf", "grep", "rg", "git", "gh", "cat", "man", "which", "sed", "ls", "#")
_SHELLS = ("sh", "bash", "zsh", "dash", "eval", "pwsh", "powershell", "cmd")
_HERE_DOCUMENT = r"""(?ms)(<<-?[ \t]*['"]?(\w+)['"]?[^\n]*)\n.*?^[ \t]*\2[ \t]*$"""


def own_calls(command: str, depth: int = 0) -> Iterator[list[str]]:
    """The arguments of each call. This catches plain calls, not disguised ones: it is no sandbox."""
    if "driftcheck" not in command or depth > 3:
        return
    for words in _simple_commands(re.sub(_HERE_DOCUMENT, r"\1", command.replace("\\\n", " "))):
        names = [re.split(r"[/\\]", word)[-1].removesuffix(".exe") for word in words]
        if names[0] in _QUOTING:
            continue
        for place, name in enumerate(names):
            if name == "driftcheck":
                yield words[place + 1 :]
        if not set(names).isdisjoint(_SHELLS):
            for word in words:
                if " " in word:
                    yield from own_calls(word, depth + 1)


def _simple_commands(command: str) -> list[list[str]]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=";&|()`\n")
    lexer.whitespace = " \t\r"
    lexer.whitespace_split = True
    lexer.commenters = ""
    try:
        words = list(lexer)
    except ValueError:
        words = re.findall(r"[;&|\n]|[^\s;&|]+", command)
    commands: list[list[str]] = [[]]
    for word in words:
        if word and not word.strip(";&|()`\n"):
            commands.append([])
        else:
            commands[-1].append(word)
    return list(filter(None, commands))
