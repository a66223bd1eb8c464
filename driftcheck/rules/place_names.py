"""Reads the name of a place in a sentence: a path, a module, or a word for a layer."""

import re
from typing import Any

from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.places import Place, layer_place, named_place
from driftcheck.wording.model import Word

_NAME = r"[\w@.*~:/\\\[\]-]+"
_URL = r"/\w+/[:{]|/api\b|\w+://"


def place_named(words: tuple[Word, ...], *, any_word: bool = False) -> Place | None:
    """With `any_word`, the sentence leaves no doubt that a plain lower-case word is a folder."""
    known = vocabulary("places")
    bare = words
    if len(words) > 1 and " ".join(words[-1].stems) in known["place_nouns"]:
        bare = words[:-1]
    if layer := layer_named(spelled(words)) or layer_named(spelled(bare)):
        return layer_place(spelled(words), layer["folders"])
    if len(bare) != 1 or not _could_be_place(bare[0]):
        return None
    name = bare[0].text
    if bare[0].literal or _is_path(name) or bare != words or (any_word and name.islower()):
        return named_place(name)
    return None


def layer_named(text: str) -> dict[str, Any] | None:
    for layer in vocabulary("places")["layers"]:
        if text.lower() in layer["say"]:
            return dict(layer)
    return None


def spelled(words: tuple[Word, ...]) -> str:
    return " ".join(f"`{word.text}`" if word.literal else word.text for word in words)


def _could_be_place(word: Word) -> bool:
    name = word.text
    if not re.fullmatch(_NAME, name) or not re.search(r"[^\W\d]", name) or re.match(_URL, name):
        return False
    is_data_file = "/" in name and re.fullmatch(r"[a-z]{1,4}", suffix_of(name)) and not language_of(name).name
    if is_data_file:
        return False
    return word.literal or name.lower() not in vocabulary("places")["no_place"]


def _is_path(name: str) -> bool:
    if name.endswith("/"):
        return True
    if not name.islower() or name in vocabulary("places")["no_path"]:
        return False
    return "/" in name or bool(language_of(name).name)
