"""The programs that a shell command runs. commands.yaml says which of them run others."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary

_QUOTED = r""""(?:[^"\\]|\\[\s\S])*+"|'[^']*+'"""
_WORD = rf"""(?:{_QUOTED}|\$\{{\{{.*?\}}\}}|[^\s;&|()<>`"'\\]|\\[^\n])++"""
_REDIRECTION = r"[\d&]?[<>]++[&|-]?"
_TOKEN = rf"(?<!\S)#[^\n]*|\\\n|{_REDIRECTION}|{_WORD}|[;&|()`\n]"
_SEPARATORS = (";", "&", "|", "(", ")", "`", "\n")
_HERE_DOCUMENT = r"""(?<!<)<<-?[ \t]*["'\\]?([A-Za-z_][\w.-]*)"""
OTHER_INTERPRETER = r"\s*#!(?!.*\b(?:ba|z|da|a|k)?sh\b)"
_MAX_NESTING = 8
_MAX_COMMAND_WORDS = 4


class Command(NamedTuple):
    """One run of a program."""

    words: tuple[str, ...]  # without quotes and redirections; the first is the program, without its folder
    line: int

    @property
    def program(self) -> str:
        return self.words[0]

    @property
    def is_global(self) -> bool:
        """Whether it installs for the machine, as `yarn global add` does."""
        return not set(self.words).isdisjoint(vocabulary("commands")["global_words"])


def commands_in(script: str, line: int = 1) -> list[Command]:
    """What a script that starts on this line runs. `sudo npm ci` gives both `sudo` and `npm`."""
    return list(_commands(script.replace("\r\n", "\n"), line, depth=0))


def program_of(word: str) -> str:
    return word.lstrip("@").rpartition("/")[2]


def operand_places(words: Sequence[str], valued: Collection[str]) -> list[int]:
    """The positions of the words that are neither options nor the values of the `valued` options."""
    places = []
    is_value = False
    for place, word in enumerate(words):
        if not is_value and not word.startswith("-"):
            places.append(place)
        is_value = not is_value and word in valued
    return places


def starts_with(operands: Sequence[str], command: str) -> bool:
    """Whether the operands start with a command of commands.yaml, in which `*` is any word."""
    expected = command.split()
    if len(operands) < len(expected):
        return False
    return all(wanted in ("*", word) for wanted, word in zip(expected, operands, strict=False))


def end_of_here_documents(text: str, command: str, start: int) -> int:
    """The offset at which the here-documents of a command end. They begin at `start`, where it ends."""
    for end_word in re.findall(_HERE_DOCUMENT, command):
        closing = re.compile(rf"(?m)^[ \t]*{re.escape(end_word)}[ \t]*$").search(text, start)
        if not closing:
            break
        start = closing.end()
    return start


def _commands(script: str, line: int, depth: int) -> Iterator[Command]:
    for words, start in _simple_commands(_without_here_documents(script), line):
        for _ in range(_MAX_NESTING):
            words = _from_the_program_on(words)
            if not words:
                break
            yield Command(tuple(words), start)
            if depth < _MAX_NESTING and (inner := _script_argument(words)):
                yield from _commands(inner, start, depth + 1)
            words = _run_by(words)


def _without_here_documents(script: str) -> str:
    """The script with empty lines for its here-documents, but for those that a shell is given to run."""
    if "<<" not in script:
        return script
    lines = script.split("\n")
    last_seen = {text.strip(): number for number, text in enumerate(lines)}
    awaited: list[str] = []  # the end words of the documents that are open
    for number, text in enumerate(lines):
        if awaited:
            lines[number] = ""
            if text.strip() == awaited[0]:
                del awaited[0]
            continue
        end_words = [word for word in re.findall(_HERE_DOCUMENT, text) if last_seen.get(word, 0) > number]
        if end_words and (not _feeds_a_shell(text) or re.match(OTHER_INTERPRETER, lines[number + 1])):
            awaited = end_words
    return "\n".join(lines)


def _feeds_a_shell(line: str) -> bool:
    """Whether the line gives its here-document to a shell."""
    words = re.split(_HERE_DOCUMENT, line)[0].split()[-2:]
    # After a Dockerfile's RUN the program may follow the `<<`. With none at all, the document is a script.
    if not words:
        words = line.split()[1:2]
    return not words or any(program_of(word) in vocabulary("commands")["shells"] for word in words)


def _simple_commands(script: str, line: int) -> Iterable[tuple[list[str], int]]:
    """The words between two separators, and the line of the first."""
    words: list[str] = []
    start = line
    is_redirected = False
    for token in [*re.findall(_TOKEN, script), "\n"]:
        if token in _SEPARATORS:
            yield words, start
            words = []
            is_redirected = False
        elif re.fullmatch(_REDIRECTION, token):
            is_redirected = True
        elif is_redirected:
            is_redirected = False
        elif token[0] != "#" and token != "\\\n":
            if not words:
                start = line
            words.append(re.sub(_QUOTED, lambda quoted: quoted[0][1:-1], token))
        line += token.count("\n")


def _from_the_program_on(words: list[str]) -> list[str]:
    """Without what stands before the program: variables, options, and the seconds of a `timeout`."""
    for place, word in enumerate(words):
        if not re.match(r"-|\w+=|[\d.]+[smh]?$", word):
            program = program_of(word).removesuffix(".exe")
            program = re.sub(r"^(python3|pip3)\.\d+$", r"\1", program)
            return [program, *words[place + 1 :]]
    return []


def _script_argument(words: list[str]) -> str:
    """The script of `sh -c SCRIPT`."""
    if words[0] in vocabulary("commands")["shells"]:
        for place, word in enumerate(words[:-1]):
            if re.fullmatch(r"-[a-z]*c", word):
                return words[place + 1]
    return ""


def _run_by(words: list[str]) -> list[str]:
    """The command that a runner is given. Where two runners fit, the longer one counts."""
    rest: list[str] = []
    longest = 0
    for runner, valued in vocabulary("commands")["runners"].items():
        length = len(runner.split())
        if not runner.startswith(words[0]) or length <= longest:
            continue
        places = operand_places(words, valued)
        if starts_with([words[place] for place in places[:_MAX_COMMAND_WORDS]], runner):
            longest = length
            rest = []
            if len(places) > length:
                rest = words[places[length] :]
    return rest
