"""The forms in which names are compared."""

import re
from functools import lru_cache

from driftcheck.catalog.ecosystems import ecosystem_named

_IGNORED_IN_SPELLINGS = str.maketrans("", "", " .-_\u00a0\u2011")


def fold_spelling(text: str) -> str:
    """The form shared by "Next.js", "nextjs" and "Next JS"."""
    return text.casefold().translate(_IGNORED_IN_SPELLINGS)


def fold_package(ecosystem: str, name: str) -> str:
    """The form shared by all spellings that the ecosystem's registry takes for one package."""
    return ecosystem_named(ecosystem).fold_package(name)


def short_name(package: str) -> str:
    """A package's name without its owner or its major version: `turbo` for `@hotwired/turbo`."""
    return re.split("[/:]", re.sub(r"[/.]v\d+$", "", package))[-1]


def fold_name(kind: str, ecosystem: str, name: str) -> str:
    return ecosystem_named(ecosystem).fold(kind, name)


def separator(kind: str, ecosystem: str) -> str:
    """What parts a name from the names below it, or nothing where a name must match whole."""
    known = ecosystem_named(ecosystem)
    if kind == "import" or (kind == "package" and known.path_packages):
        return known.separator
    return ""


def is_within(name: str, prefix: str, ecosystem: str) -> bool:
    """Whether an import is the given module or lies below it."""
    return name == prefix or name.startswith(prefix + separator("import", ecosystem))


def default_import(ecosystem: str, package: str) -> str | None:
    return ecosystem_named(ecosystem).default_import(package)


def domain_of(address: str) -> str:
    """The last two labels of an address's host: `stripe.com` for `api.stripe.com/v1`."""
    host = address.partition("/")[0]
    return ".".join(host.split(".")[-2:])


def path_words(path: str) -> list[str]:
    return re.findall(r"[a-z0-9*?]+", path.lower())


def letter_class(text: str) -> str:
    """A regex for a letter of a word. In scripts written without spaces, each character is a word."""
    # The wide ranges are slow to compile, and most text has no need of them.
    return r"[^\W]" if text.isascii() else "[^\\W\u3040-\u30ff\u3400-\u9fff]"


@lru_cache(maxsize=16384)
def stems(text: str) -> tuple[str, ...]:
    """The words in a form that ignores case, hyphens and plurals."""
    words = re.findall(rf"{letter_class(text)}+(?:\+\+|#)?|\w", text.casefold().replace("_", " "))
    return tuple(map(_singular, words))


def _singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "shes", "tches")):
        return word[:-2]
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        return word[:-1]
    return word
