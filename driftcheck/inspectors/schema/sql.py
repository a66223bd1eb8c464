"""What the statements of SQL do to a schema."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.formats.sql import (
    SqlWord,
    Words,
    bracketed,
    joined,
    split_at_commas,
    sql_statements,
    texts_of,
)
from driftcheck.inspectors.schema.model import Column, Operation, StatedName

_NO_WORD = SqlWord("", 0, "")


def sql_operations(text: str, first_line: int = 1) -> list[Operation]:
    operations: list[Operation] = []
    temporary = set()
    for whole in sql_statements(_without_down_sections(text), first_line):
        if statement := _schema_statement(whole):
            operations += _operations(statement)
            if name := _temporary_table(statement):
                temporary.add(name)
    return [operation for operation in operations if temporary.isdisjoint((operation.name, operation.owner))]


def _keywords(group: str) -> list[str]:
    keywords: list[str] = vocabulary("schema")["sql"][group]
    return keywords


def _without_down_sections(text: str) -> str:
    """The text with blank lines in place of the sections that undo a migration."""
    markers = vocabulary("schema")["sql"]
    lines = []
    going_up = True
    for line in text.split("\n"):
        content = line.strip()
        if content.startswith(("--", "#")):
            if re.match(markers["down"], content, re.IGNORECASE):
                going_up = False
            elif re.match(markers["up"], content, re.IGNORECASE):
                going_up = True
        if going_up:
            lines.append(line)
        else:
            lines.append("")
    return "\n".join(lines)


def _schema_statement(words: Words) -> Words:
    """The statement itself, past any `BEGIN` or `IF … THEN` before it. Empty if it is of another sort."""
    verbs = _keywords("verbs")
    if words[0].text in verbs:
        return words
    if words[0].text in ("begin", "if", "else", "elsif"):
        for index, word in enumerate(words):
            if word.text in verbs:
                return words[index:]
    return []


def _temporary_table(words: Words) -> str:
    """The name of the table, if the statement creates one that ends with the session."""
    texts = texts_of(words[:4])
    if texts[0] != "create" or "table" not in texts or {"temp", "temporary"}.isdisjoint(texts[:3]):
        return ""
    return _name(words[texts.index("table") + 1 :])


def _name_and_rest(words: Words) -> tuple[SqlWord, Words]:
    """The leading name without its schema, and the words after it."""
    while words and words[0].text in _keywords("before_names"):
        words = words[1:]
    while len(words) > 2 and words[1].text == ".":
        words = words[2:]
    if not words:
        return _NO_WORD, []
    return words[0], words[1:]


def _name(words: Words) -> str:
    return _name_and_rest(words)[0].text


def _operations(words: Words) -> Iterator[Operation]:
    verb, line = words[0].text, words[0].line
    if verb == "truncate":
        yield from _truncate(words[1:], line)
        return
    noun, after_noun = _noun_and_rest(words)
    name, rest = _name_and_rest(after_noun)
    if not name.text:
        return
    if verb == "drop":
        yield from _drop(noun, after_noun, line)
    elif verb == "rename":
        yield from _rename(noun, after_noun, line)
    elif verb == "create":
        yield from _create(noun, name, rest, line)
    else:
        for clause in split_at_commas(rest):
            if len(clause) > 1:
                yield from _alter(noun, name.text, clause)


def _noun_and_rest(words: Words) -> tuple[str, Words]:
    """What sort of thing the statement is about, past words such as `OR REPLACE` or `UNIQUE`."""
    for index, word in enumerate(words[:6]):
        if word.text in _keywords("objects"):
            return word.text, words[index + 1 :]
    return "", []


def _truncate(words: Words, line: int) -> Iterator[Operation]:
    if texts_of(words[:1]) == ["table"]:
        words = words[1:]
    for part in split_at_commas(words):
        yield Operation("empty", "table", _name(part), line)


def _rename(noun: str, words: Words, line: int) -> Iterator[Operation]:
    for part in split_at_commas(words):
        name, rest = _name_and_rest(part)
        yield Operation("rename", noun, name.text, line, to=_name(rest[1:]))


def _drop(noun: str, words: Words, line: int) -> Iterator[Operation]:
    for part in split_at_commas(words):
        name, rest = _name_and_rest(part)
        # Anything else after the name makes it a sentence: "drop table failed for user".
        if not rest or rest[0].text in _keywords("after_drops"):
            yield Operation("drop", noun, name.text, line)


def _create(noun: str, name: SqlWord, rest: Words, line: int) -> Iterator[Operation]:
    opening = texts_of(rest[:3])
    if noun == "table" and opening[:1] == ["("]:
        yield Operation("add", noun, name.text, line, stated=StatedName(name.spelling, name.line))
        for element in split_at_commas(bracketed(rest)):
            if element:
                surely_a_column = element[0].text not in _keywords("not_columns")
                yield _added(name.text, element, surely_a_column)
    elif opening == ["as", "enum", "("]:
        yield Operation("add", noun, name.text, line)
        for value in bracketed(rest[2:]):
            if value.text != ",":
                yield Operation("add", "value", f"{name.text}.{value.text[1:-1]}", value.line)
    elif noun == "index" and name.text == "on":
        yield Operation("add", noun, f"on {joined(rest)}".replace(".", " "), line)
    elif noun != "table" or opening[:1] in (["as"], ["like"], ["partition"], ["using"]):
        yield Operation("add", noun, name.text, line, Column("", rest=joined(rest)))


def _is_constraint(words: Words) -> bool:
    texts = texts_of(words[:4])
    if texts[0] in ("key", "index"):
        # MySQL's `KEY name (column)`, as against a column named `key` of type `varchar(9)`.
        return "(" in texts[:3] and not texts[-1].isdigit()
    return texts[0] in _keywords("constraints")


def _added(table: str, words: Words, surely_a_column: bool) -> Operation:
    """A new column or constraint. Its name is `stated` only where the words surely define a column."""
    line = words[0].line
    if _is_constraint(words):
        if words[0].text == "constraint" and len(words) > 1:
            return Operation("add", "constraint", f"{table}.{words[1].text}", line)
        return Operation("add", "constraint", f"{table}.{joined(words).replace('.', ' ')}", line)
    name, rest = _name_and_rest(words)
    definition = joined(rest)
    is_filled = re.search(vocabulary("schema")["sql"]["fillers"], definition)
    is_needed = _says_not_null(definition) and not is_filled
    operation = Operation("add", "column", f"{table}.{name.text}", line, _column(rest), needs_value=is_needed)
    if surely_a_column and rest:
        return operation._replace(stated=StatedName(name.spelling, name.line))
    return operation


def _column(words: Words) -> Column:
    after_types = {*_keywords("constraints"), *_keywords("after_types")}
    end = 0
    while end < len(words) and words[end].text not in after_types:
        end += 1
    options = re.sub(r"comment '.*'", "", joined(words[end:]))
    nullable = not _says_not_null(options) and "primary key" not in options
    other_options = sorted(re.sub(r"\b(not )?null\b", "", options).split())
    return Column(_type_name(words[:end]), nullable, " ".join(other_options))


def _says_not_null(definition: str) -> bool:
    """`IS NOT NULL` is part of a condition, such as a CHECK, and says nothing of the column."""
    return bool(re.search(r"(?<!\bis )not null", definition))


def _type_name(words: Words) -> str:
    spelling = re.sub(r"^(timestamp|datetime)\(0\)", r"\1", joined(words))
    base = re.split(r"\(| unsigned", spelling)[0]
    return str(vocabulary("schema")["synonyms"].get(base, base)) + spelling[len(base) :]


def _alter(noun: str, owner: str, clause: Words) -> Iterator[Operation]:
    """One clause of an ALTER."""
    verb, second = texts_of(clause[:2])
    line = clause[0].line
    is_of_constraint = second in (*_keywords("constraints"), "key", "index", "partition")
    if verb == "rename" and second in ("to", "as"):
        yield Operation("rename", noun, owner, line, to=_name(clause[2:]))
    elif verb == "drop" and is_of_constraint:
        yield Operation("drop", "constraint", f"{owner}.{_name(clause[2:])}", line)
    elif verb == "rename" and is_of_constraint:
        yield Operation("alter", "constraint", f"{owner}.{_name(clause[2:])}", line)
    elif verb in _keywords("other_alterations"):
        yield Operation("alter", noun, owner, line)
    else:
        yield from _alter_part(owner, clause)


def _alter_part(owner: str, clause: Words) -> Iterator[Operation]:
    """A clause about one column of a table, or one value of an enum."""
    verb, second = texts_of(clause[:2])
    line = clause[0].line
    part, words = "column", clause[1:]
    if second == "value":
        part, words = "value", clause[2:]
    elif second in ("column", "attribute"):
        words = clause[2:]
    if not words:
        return
    own_name, rest = _name_and_rest(words)
    name = owner + "." + own_name.text.strip("'")
    if verb == "add" and part == "column":
        if second == "(":
            words = bracketed(words) or words
        yield _added(owner, words, surely_a_column=second == "column")
    elif verb == "add":
        yield Operation("add", part, name, line)
    elif verb == "drop":
        yield Operation("drop", part, name, line)
    elif verb == "rename":
        yield Operation("rename", part, name, line, to=_name(rest[1:]))
    elif verb in ("alter", "modify", "change"):
        yield _changed_column(verb, name, rest, line)


def _changed_column(verb: str, name: str, words: Words, line: int) -> Operation:
    if verb == "change":
        new_name, words = _name_and_rest(words)
        if new_name.text != name.rpartition(".")[2]:
            return Operation("rename", "column", name, line, to=new_name.text)
    text = joined(words)
    if text.startswith("type "):
        return Operation("retype", "column", name, line, _column(words[1:]))
    if text.startswith("set data type "):
        return Operation("retype", "column", name, line, _column(words[3:]))
    if text.startswith("set not null"):
        return Operation("require", "column", name, line)
    if text.startswith(("set ", "drop ", "add ", "restart", "reset")):
        return Operation("alter", "column", name, line)
    return Operation("restate", "column", name, line, _column(words))
