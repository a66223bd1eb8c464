"""Reads the id of a hosted model, from a string in code or from a row."""

import re
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary

# A router's or a cloud's prefix: `openai/`, `models/`, `us.anthropic.`, `google-gla:`.
_PREFIX = r"^(?:[a-z][\w.-]*/)*(?:(?:[a-z]+\.)?(?:anthropic|meta)\.|[a-z-]+:(?=[a-z]+-))?"


class ModelId(NamedTuple):
    text: str  # as written
    use: str
    words: frozenset[str]  # its family and its variant
    version: tuple[str, ...]

    def admits(self, other: "ModelId") -> bool:
        """Whether the other is this model. A name in prose, as "Claude Sonnet 4", may leave things open."""
        if self.text.islower() and " " not in self.text:
            return (self.words, self.version) == (other.words, other.version)
        if other.version[: len(self.version)] != self.version:
            return False
        names_a_variant = len(self.words) > 1
        return self.words == other.words or (not names_a_variant and self.words < other.words)


def model_id(text: str) -> ModelId | None:
    """The model that the whole text names."""
    if not re.fullmatch(r"[\w./:@ -]{2,99}", text):
        return None
    known = vocabulary("values")["models"]
    name = re.sub(_PREFIX, "", re.sub("[ _]", "-", text.lower()))
    if re.match(rf"(?:{'|'.join(known['claude'])})-\d", name):
        name = f"claude-{name}"
    for use, beginning in known["uses"].items():
        if re.match(beginning, name, re.VERBOSE):
            parts = re.findall(r"[a-z]+|\d+", re.sub(known["pins"], "", name))
            version = [part for part in parts if part.isdigit()]
            if version[1:] == ["0"]:
                version.pop()
            return ModelId(text, use, frozenset(filter(str.isalpha, parts)), tuple(version))
    return None


def model_ids_in(text: str) -> list[tuple[int, ModelId]]:
    """Each model that a sentence names, and where the name starts."""
    variants = "|".join(vocabulary("values")["models"]["variants"])
    word = r"[a-z][\w./:@-]*\w"
    name = re.compile(rf"(?i){word}(?: (?:\d(?:\.\d)?o?|{variants})(?![\w%-]|\.\d))*")
    found = []
    end = 0
    for start in re.finditer(r"(?<![\w./:@-])[A-Za-z]", text):
        named = name.match(text, start.start())
        if named and named.start() >= end and (model := model_id(named[0])):
            found.append((named.start(), model))
            end = named.end()
    return found
