"""Spots an agent's own calls of driftcheck in a shell command."""

import re

from driftcheck.formats.shell import commands_in

# After these, the name is something to print or to look for.
_QUOTING = ("echo", "printf", "grep", "rg", "git", "gh", "cat", "man", "which", "sed", "ls")
# These run a quoted script, as does `sh -c`, which `commands_in` follows by itself.
_EVALUATORS = ("eval", "pwsh", "powershell", "cmd")
_MAX_NESTING = 3


def own_calls(script: str, depth: int = 0) -> list[list[str]]:
    """The arguments of each call. This catches plain calls, not disguised ones: it is no sandbox."""
    calls: list[list[str]] = []
    if "driftcheck" not in script or depth > _MAX_NESTING:
        return calls
    for command in commands_in(script):
        if command.program in _QUOTING:
            continue
        # Any program may be one that runs the next.
        for place, word in enumerate(command.words):
            if re.split(r"[/\\]", word)[-1].removesuffix(".exe") == "driftcheck":
                calls.append(list(command.words[place + 1 :]))
            elif command.program in _EVALUATORS and " " in word:
                calls += own_calls(word, depth + 1)
    return [call for place, call in enumerate(calls) if call not in calls[:place]]
