"""The schema statements of SQL in any dialect.

They are read from sqlglot's tokens, since its parser gives up on many forms of ALTER.
"""

import re
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from sqlglot import Tokenizer, TokenType
from sqlglot.errors import TokenError

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.model import Action, Column, Operation

_CONSTRAINTS = ("constraint", "primary", "foreign", "unique", "check", "exclude", "fulltext", "spatial")
_AFTER_TYPE = (
    *_CONSTRAINTS,
    "not",
    "null",
    "default",
    "references",
    "collate",
    "generated",
    "using",
    "comment",
    "auto_increment",
    "autoincrement",
    "after",
    "first",
)
_FILLERS = ("if", "not", "exists", "only", "concurrently")


class _AnyDialect(Tokenizer):
    IDENTIFIERS: ClassVar = ['"', "`"]
    COMMANDS: ClassVar = set()


class _WithBackslashes(_AnyDialect):
    STRING_ESCAPES: ClassVar = ["'", "\\"]
    COMMENTS: ClassVar = ["--", "#", ("/*", "*/")]


class Word(NamedTuple):
    text: str  # in lower case; a string keeps its quotes
    line: int


Words = list[Word]


def sql_operations(text: str, first_line: int = 1) -> list[Operation]:
    words = _words(_forward_part(text), first_line)
    statements = [each for whole in _split(words, ";", nested=True) for each in _statements(whole)]
    temporary = {name for each in statements for name in _temporary(each)}
    found = [operation for each in statements for operation in _operations(each)]
    return [each for each in found if temporary.isdisjoint((each.name, each.owner))]


def _forward_part(text: str) -> str:
    """The text with blank lines for what does not run when migrating up."""
    marks = vocabulary("schema")["sql"]
    kept, forward = [], True
    for line in text.split("\n"):
        if line.lstrip().startswith(("--", "#")):
            forward = not re.match(marks["down"], line.strip(), re.I) and (
                forward or bool(re.match(marks["up"], line.strip(), re.I))
            )
            line = ""
        kept.append(line if forward and not line.startswith("\\") else "")

    # A DO block runs now, so its statements count. A function's body does not.
    def unquoted(body: re.Match[str]) -> str:
        return f";{body[3]};" if body[1] else " '' " + "\n" * body[0].count("\n")

    text = re.sub(r"(?is)(\bdo[ \t]+)?(\$\w*\$)(.*?)\2", unquoted, "\n".join(kept))
    return re.sub(r"(?im)^go[ \t]*$", ";", re.sub(r"\[([^\W\d][\w ]*)\]", r'"\1"', text))


def _words(text: str, first_line: int) -> Words:
    for tokenizer in (_AnyDialect, _WithBackslashes):
        try:
            tokens = tokenizer().tokenize(text)
        except TokenError:
            continue
        words = []
        for token in tokens:
            lowered = token.text.lower()
            if token.token_type == TokenType.STRING:
                pieces = [f"'{lowered}'"]
            else:
                pieces = [lowered] if token.token_type == TokenType.IDENTIFIER else lowered.split()
            words += [Word(piece, token.line + first_line - 1) for piece in pieces]
        return words
    raise Unreadable("SQL with an unclosed quote or comment")


def _split(words: Words, separator: str, nested: bool = False) -> Iterator[Words]:
    start = depth = 0
    for index, word in enumerate(words):
        depth += (word.text == "(") - (word.text == ")")
        if word.text == separator and (nested or depth == 0):
            yield words[start:index]
            start = index + 1
    yield words[start:]


def _statements(words: Words) -> Iterator[Words]:
    """The statement itself, past any `BEGIN` or `IF … THEN` before it."""
    texts = [word.text for word in words]
    verbs = ("create", "alter", "drop", "rename", "truncate")
    if texts and texts[0] in verbs:
        yield words
    elif texts and texts[0] in ("begin", "if", "else", "elsif"):
        yield from [words[index:] for index, text in enumerate(texts) if text in verbs][:1]


def _temporary(words: Words) -> list[str]:
    texts = [word.text for word in words[:4]]
    if texts[0] == "create" and "table" in texts and not {"temp", "temporary"}.isdisjoint(texts[:3]):
        return [_name(words[texts.index("table") + 1 :])[0]]
    return []


def _name(words: Words) -> tuple[str, Words]:
    """The leading name without its schema, and the words after it."""
    while words and words[0].text in _FILLERS:
        words = words[1:]
    while len(words) > 2 and words[1].text == ".":
        words = words[2:]
    return (words[0].text, words[1:]) if words else ("", [])


def _text(words: Words) -> str:
    return re.sub(r" ?([(),.\[\]]) ?", r"\1", " ".join(word.text for word in words))


def _operations(words: Words) -> Iterator[Operation]:
    verb, line = words[0]
    if verb == "truncate":
        name, _ = _name(words[2:] if words[1:2] and words[1].text == "table" else words[1:])
        yield Operation("empty", "table", name, line)
        return
    nouns = vocabulary("schema")["sql"]["objects"]
    place = next((index for index, word in enumerate(words[:6]) if word.text in nouns), 0)
    noun, (name, rest) = words[place].text, _name(words[place + 1 :])
    if not place or not name:
        return
    if verb == "drop":
        yield from _drop(noun, words[place + 1 :], line)
    elif verb == "rename":
        yield Operation("rename", noun, name, line, to=_name(rest[1:])[0])
    elif verb == "create":
        yield from _create(noun, name, rest, line)
    else:
        for clause in _split(rest, ","):
            yield from _alter(noun, name, clause) if len(clause) > 1 else ()


def _drop(noun: str, words: Words, line: int) -> Iterator[Operation]:
    for each in _split(words, ","):
        name, rest = _name(each)
        # Anything else after the name makes it a sentence: "drop table failed for user".
        if not rest or rest[0].text in ("cascade", "restrict", "on", "(", "purge"):
            yield Operation("drop", noun, name, line)


def _create(noun: str, name: str, rest: Words, line: int) -> Iterator[Operation]:
    texts = [word.text for word in rest]
    if noun == "table" and texts[:1] == ["("]:
        yield Operation("add", noun, name, line)
        for entry in _split(_bracketed(rest), ","):
            yield from _added(name, entry) if entry else ()
    elif texts[:3] == ["as", "enum", "("]:
        yield Operation("add", noun, name, line)
        values = (word for word in _bracketed(rest[2:]) if word.text != ",")
        yield from (Operation("add", "value", f"{name}.{word.text[1:-1]}", word.line) for word in values)
    elif noun == "index" and name == "on":
        yield Operation("add", noun, f"on {_text(rest)}".replace(".", " "), line)
    elif noun != "table" or texts[:1] in (["as"], ["like"], ["partition"], ["using"]):
        yield Operation("add", noun, name, line, Column("", rest=_text(rest)))


def _bracketed(words: Words) -> Words:
    depth = 0
    for index, word in enumerate(words):
        depth += (word.text == "(") - (word.text == ")")
        if depth == 0:
            return words[1:index]
    return words[1:]


def _is_constraint(words: Words) -> bool:
    texts = [word.text for word in words[:4]]
    # MySQL's `KEY name (column)`, as against a column named `key` of type `varchar(9)`.
    is_index = texts[0] in ("key", "index") and "(" in texts[:3] and not texts[-1].isdigit()
    return texts[0] in _CONSTRAINTS or is_index


def _added(table: str, words: Words) -> Iterator[Operation]:
    if _is_constraint(words):
        name = (
            words[1].text if words[0].text == "constraint" and words[1:] else _text(words).replace(".", " ")
        )
        yield Operation("add", "constraint", f"{table}.{name}", words[0].line)
    else:
        name, rest = _name(words)
        yield Operation("add", "column", f"{table}.{name}", words[0].line, _column(rest))


def _column(words: Words) -> Column:
    texts = [word.text for word in words]
    end = next((index for index, text in enumerate(texts) if text in _AFTER_TYPE), len(texts))
    rest = re.sub(r"comment '.*'", "", _text(words[end:]))
    nullable = "not null" not in rest and "primary key" not in rest
    spelling = _text(words[:end])
    spelling = re.sub(r"^(timestamp|datetime)\(0\)", r"\1", spelling)
    base = re.split(r"\(| unsigned", spelling)[0]
    spelling = vocabulary("schema")["synonyms"].get(base, base) + spelling[len(base) :]
    return Column(spelling, nullable, " ".join(sorted(re.sub(r"\b(not )?null\b", "", rest).split())))


def _alter(noun: str, owner: str, words: Words) -> Iterator[Operation]:
    verb, line = words[0]
    second = words[1].text
    explicit = second in ("column", "value", "attribute")
    rest = words[2:] if explicit else words[1:]
    part = "value" if second == "value" else "column"
    name, tail = _name(rest)
    name = f"{owner}.{name.strip(chr(39))}"
    if not rest:
        return
    if verb == "rename" and second in ("to", "as"):
        yield Operation("rename", noun, owner, line, to=_name(words[2:])[0])
    elif verb == "add" and part == "column":
        yield from _added(owner, _bracketed(rest) or rest if second == "(" else rest)
    elif verb in ("drop", "rename") and second in (*_CONSTRAINTS, "key", "index", "partition"):
        action: Action = "drop" if verb == "drop" else "alter"
        yield Operation(action, "constraint", f"{owner}.{_name(words[2:])[0]}", line)
    elif verb in ("add", "drop", "rename"):
        actions: dict[str, Action] = {"add": "add", "drop": "drop", "rename": "rename"}
        yield Operation(actions[verb], part, name, line, to=_name(tail[1:])[0] if verb == "rename" else "")
    elif verb in ("alter", "modify", "change"):
        yield _changed_column(verb, name, tail, line)
    elif verb in ("set", "enable", "disable", "force", "attach", "detach", "convert"):
        yield Operation("alter", noun, owner, line)


def _changed_column(verb: str, name: str, words: Words, line: int) -> Operation:
    if verb == "change":
        new_name, words = _name(words)
        if new_name != name.rpartition(".")[2]:
            return Operation("rename", "column", name, line, to=new_name)
    text = _text(words)
    if text.startswith(("type ", "set data type ")):
        return Operation("retype", "column", name, line, _column(words[1 if text[0] == "t" else 3 :]))
    if text.startswith("set not null"):
        return Operation("require", "column", name, line)
    if text.startswith(("set ", "drop ", "add ", "restart", "reset")):
        return Operation("alter", "column", name, line)
    return Operation("restate", "column", name, line, _column(words))
