"""The YAML at the top of a record."""

import re
from typing import Any

# Not compiled here: every run loads this module, and few read a ledger.
_FRONT_MATTER = r"(?m)\s*---[ \t]*\n((?:#.*\n|\n)*[\w-]+ *:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*$"


class BadFrontMatter(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def split_front_matter(text: str) -> tuple[str, str]:
    """The YAML that opens the text, and the rest. Blank lines pad both, so line numbers stay true."""
    match = re.match(_FRONT_MATTER, text)
    if not match:
        return "", text
    padding = "\n" * text.count("\n", 0, match.start(1))
    return padding + match[1], "\n" * match[0].count("\n") + text[match.end() :]


def front_matter_values(text: str) -> dict[str, str]:
    """The top keys of the front matter, each with its value as typed, and no YAML parser.

    Rule files are often no valid YAML, as with `globs: *.ts`. A block's lines are part of its value.
    """
    front_matter, _ = split_front_matter(text + "\n")
    values = {}
    for key, value in re.findall(r"(?m)^([\w-]+) *:(.*(?:\n[ \t-].*)*)", front_matter):
        value = re.sub(r"(?m)\s#.*$", "", value).strip()
        values[key] = re.sub(r"^([\"'])([^\"']*)\1$", r"\2", value)
    return values


def load_mapping(front_matter: str) -> dict[str, Any]:
    """The keys and their values, in which every scalar is a string as typed."""
    if not front_matter:
        return {}
    import yaml

    try:
        values = yaml.load(front_matter, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        # The parser's own message quotes the text, which may be private.
        mark = getattr(error, "problem_mark", None)
        raise BadFrontMatter(mark.line + 1 if mark else 1, "the front matter is not valid YAML") from None
    if not isinstance(values, dict):
        raise BadFrontMatter(1, "the front matter is not a mapping of keys to values")
    return values
