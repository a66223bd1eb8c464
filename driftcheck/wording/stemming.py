"""The stem of an English word, for comparing a row with a text that may inflect it."""

from functools import cache, lru_cache
from typing import Any

from driftcheck.catalog.loader import vocabulary


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    data = vocabulary("lexicon")
    if word in data["numbers"]:
        return str(data["numbers"][word])
    if word in data["unstemmed"]:
        return word
    word = data["irregular"].get(word, word)
    for british in ("isation", "ising", "ised", "ises", "ise"):
        if word.endswith(british) and len(word) > len(british) + 3:
            word = f"{word[: -len(british)]}iz{british[2:]}"
    return str(_stemmer().stemWord(word))


@cache
def _stemmer() -> Any:
    from Stemmer import Stemmer

    return Stemmer("english", 0)
