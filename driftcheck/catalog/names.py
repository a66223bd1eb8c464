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
