"""Loads each language from the folder that `languages.yaml` names, when it is first needed."""

from functools import cache
from importlib import import_module

from driftcheck.catalog.ecosystems import FileType, ecosystem_named
from driftcheck.languages.model import Language


def language_for(file_type: FileType) -> Language:
    return _load(file_type.folder)


def ecosystem_language(ecosystem: str) -> Language:
    """The language that answers for the ecosystem's manifests and packages."""
    return _load(ecosystem_named(ecosystem).folder)


@cache
def _load(folder: str) -> Language:
    language: Language = import_module(f"driftcheck.languages.{folder}").LANGUAGE
    return language
