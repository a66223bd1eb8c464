"""SQL of any dialect as statements of words.

It is read from sqlglot's tokens, since its parser gives up on many forms of ALTER.
"""

import re
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from sqlglot import Token, Tokenizer, TokenType
from sqlglot.errors import TokenError

from driftcheck.basics.errors import Unreadable

_DEPTH_CHANGE = {"(": 1, ")": -1}


class SqlWord(NamedTuple):
    text: str  # in lower case; a string keeps its quotes, and a quoted name loses them
    line: int
    spelling: str  # the same in its own case


Words = list[SqlWord]


class _AnyDialect(Tokenizer):
    IDENTIFIERS: ClassVar = ['"', "`"]
    COMMANDS: ClassVar = set()


class _WithBackslashes(_AnyDialect):
    STRING_ESCAPES: ClassVar = ["'", "\\"]
    COMMENTS: ClassVar = ["--", "#", ("/*", "*/")]


def sql_statements(text: str, first_line: int = 1) -> list[Words]:
    """The words of each statement, without comments. Raises Unreadable if a quote is never closed."""
    statements: list[Words] = [[]]
    for token in _tokens(_standardised(text)):
        for spelling in _spellings(token):
            if spelling == ";":
                statements.append([])
            else:
                statements[-1].append(SqlWord(spelling.lower(), token.line + first_line - 1, spelling))
    return [statement for statement in statements if statement]


def split_at_commas(words: Words) -> Iterator[Words]:
    """The parts between the commas that stand outside all brackets."""
    start = depth = 0
    for index, word in enumerate(words):
        depth += _DEPTH_CHANGE.get(word.text, 0)
        if word.text == "," and depth == 0:
            yield words[start:index]
            start = index + 1
    yield words[start:]


def bracketed(words: Words) -> Words:
    """What stands within the bracket that the first word opens."""
    depth = 0
    for index, word in enumerate(words):
        depth += _DEPTH_CHANGE.get(word.text, 0)
        if depth == 0:
            return words[1:index]
    return words[1:]


def texts_of(words: Words) -> list[str]:
    return [word.text for word in words]


def joined(words: Words) -> str:
    """The words in one spelling, whatever their case and spacing."""
    return re.sub(r" ?([(),.\[\]]) ?", r"\1", " ".join(texts_of(words)))


def _standardised(text: str) -> str:
    """The text without what only one dialect or client understands, on the same lines."""
    text = re.sub(r"(?m)^(?:[^\S\n]*+(?:--|#)|\\).*", "", text)  # comment lines, and psql's own commands
    text = re.sub(r"(?is)(\bdo[ \t]+)?(\$\w*\$)(.*?)\2", _without_dollar_quotes, text)
    # SQL Server quotes names in square brackets, and ends a batch with GO.
    text = re.sub(r"\[([^\W\d][\w ]*)\]", r'"\1"', text)
    return re.sub(r"(?im)^go[ \t]*$", ";", text)


def _without_dollar_quotes(quoted: re.Match[str]) -> str:
    """A DO block runs now, so its statements count. A function's body does not."""
    is_do_block, _, body = quoted.groups()
    if is_do_block:
        return f";{body};"
    return " '' " + "\n" * body.count("\n")


def _tokens(text: str) -> list[Token]:
    for tokenizer in (_AnyDialect, _WithBackslashes):
        try:
            return tokenizer().tokenize(text)
        except TokenError:
            continue
    raise Unreadable("SQL with an unclosed quote or comment")


def _spellings(token: Token) -> list[str]:
    if token.token_type == TokenType.STRING:
        return [f"'{token.text}'"]
    if token.token_type == TokenType.IDENTIFIER:
        return [token.text]
    return token.text.split()  # `PRIMARY KEY` is one token
