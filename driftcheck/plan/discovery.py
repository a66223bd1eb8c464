"""Chooses which files hold the decisions and the configuration, and reads them."""

import os
from collections.abc import Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.config.model import CONFIG_NAMES, Config
from driftcheck.decisions.model import Document
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.model import PlanFiles


def gather(
    file_source: FileSource, cache: Cache, named: Sequence[str] = (), extra: Sequence[str] = ()
) -> PlanFiles:
    """The named files and folders, else the configured ones, else `extra` and those in the usual places.

    What is missing is left out, since a file may be gone because the change deleted it: see `require_named`.
    """
    config = _config_document(file_source)
    places = named or _configured(config, cache)
    if not places:
        places = [*extra, *file_source.ledgers()]
    documents = {}
    for place in places:
        for document in _documents_at(file_source, place):
            documents[document.path] = document
    return PlanFiles(tuple(documents.values()), config)


def require_named(
    named: Sequence[str], cache: Cache, now: PlanFiles, locked: PlanFiles | None = None
) -> None:
    """A path that was asked for is an error if it holds no decisions file, and held none at the baseline."""
    found = [document.path for document in now.ledgers]
    if locked:
        found += [document.path for document in locked.ledgers]
    origin = "--decisions"
    if now.config and not named:
        named, origin = _configured(now.config, cache), now.config.path
    for place in named:
        if not any(place in (path, ".") or path.startswith(f"{place}/") for path in found):
            raise DriftcheckError(f"there is no decisions file at {place}, which {origin} names")


def source_names(file_source: FileSource, folder: str, paths: Sequence[str]) -> tuple[str, ...]:
    """Paths as typed in a folder, as the file source names them."""
    return tuple(file_source.relative(os.path.abspath(os.path.join(folder, path))) for path in paths)


def config_of(document: Document | None, cache: Cache) -> Config:
    if document is None:
        return Config()

    def read() -> Config:
        from driftcheck.config.reader import read_config

        return read_config(document)

    return cache.remember(("config", document), read)


def _configured(document: Document | None, cache: Cache) -> list[str]:
    try:
        places = config_of(document, cache).decisions
    except DriftcheckError:
        return []  # compiling reports it, unless it is the baseline's and has since been mended
    return [os.path.normpath(place).replace(os.sep, "/") for place in places]


def _documents_at(file_source: FileSource, place: str) -> list[Document]:
    if document := _document(file_source, place):
        return [document]
    documents = []
    for path in file_source.records(place):
        if document := _document(file_source, path):
            documents.append(document)
    return documents


def _config_document(file_source: FileSource) -> Document | None:
    for name in CONFIG_NAMES:
        if document := _document(file_source, name):
            return document
    return None


def _document(file_source: FileSource, path: str) -> Document | None:
    data = file_source.read(path)
    if data is None:
        return None
    return Document(path, data)
