"""The forms in which names are compared."""

import re

IMPORT_SEPARATORS = {"python": ".", "jvm": ".", "dotnet": ".", "rust": "::", "php": "\\"}

_IGNORED_IN_SPELLINGS = str.maketrans("", "", " .-_\u00a0\u2011")


def fold_spelling(text: str) -> str:
    """The form shared by "Next.js", "nextjs" and "Next JS"."""
    return text.casefold().translate(_IGNORED_IN_SPELLINGS)


def fold_package(ecosystem: str, name: str) -> str:
    """The form shared by all spellings that the ecosystem's registry takes for one package."""
    if ecosystem == "python":
        return re.sub(r"[-_.]+", "-", name).lower()
    if ecosystem == "rust":
        return name.replace("_", "-").lower()
    if ecosystem == "go":
        return re.sub(r"[/.]v\d+(?=/|$)", "", name).lower()
    return name.lower()


def fold_name(kind: str, ecosystem: str, name: str) -> str:
    if kind == "package" or ecosystem == "go":
        return fold_package(ecosystem, name)
    return name if kind == "import" else name.lower()


def separator(kind: str, ecosystem: str) -> str:
    """What parts a name from the names below it, or nothing where a name must match whole."""
    if kind == "import" or (kind, ecosystem) == ("package", "go"):
        return IMPORT_SEPARATORS.get(ecosystem, "/")
    return ""


def is_within(name: str, prefix: str, ecosystem: str) -> bool:
    """Whether an import is the given module or lies below it."""
    return name == prefix or name.startswith(prefix + separator("import", ecosystem))


def default_import(ecosystem: str, package: str) -> str | None:
    if ecosystem in ("python", "rust"):
        return package.replace("-", "_").lower()
    return None if ecosystem in ("jvm", "php") else package


def path_words(path: str) -> list[str]:
    return re.findall(r"[a-z0-9*?]+", path.lower())


def letter_class(text: str) -> str:
    """A regex for a letter of a word. In scripts written without spaces, each character is a word."""
    # The wide ranges are slow to compile, and most text has no need of them.
    return r"[^\W]" if text.isascii() else "[^\\W\u3040-\u30ff\u3400-\u9fff]"


def stems(text: str) -> tuple[str, ...]:
    """The words in a form that ignores case, hyphens and plurals."""
    return tuple(
        map(_singular, re.findall(rf"{letter_class(text)}+(?:\+\+|#)?|\w", text.casefold().replace("_", " ")))
    )


def _singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "shes", "tches")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
