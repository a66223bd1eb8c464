"""Chooses which files hold the decisions and the configuration, and reads them."""

import os
from collections.abc import Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.config.model import CONFIG_NAMES, Config
from driftcheck.decisions.model import Document
from driftcheck.decisions.sources.model import DecisionSource
from driftcheck.decisions.sources.registry import discovered_sources, find_in, record_sources
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.finder import FileFinder
from driftcheck.plan.model import PlanFiles


def gather(
    file_source: FileSource,
    cache: Cache,
    named: Sequence[str] = (),
    extra: Sequence[str] = (),
    *,
    discover: bool = False,
) -> PlanFiles:
    """The named files and folders, else the configured ones, else `extra` and those in the usual places.

    With `discover`, or the setting of that name, instruction files and active plans follow them.
    What is missing is left out, since a file may be gone because the change deleted it: see `require_named`.
    """
    config = _config_document(file_source)
    places = named or _configured(config, cache)
    sources: list[DecisionSource] = []
    if not places:
        places = [*extra, *file_source.ledgers()]
        sources += record_sources()
    if discover or discover_setting(config, cache):
        sources += discovered_sources()
    documents = {}
    for place in places:
        for document in _documents_at(file_source, place):
            documents[document.path] = document
    for path, origin in find_in(sources, FileFinder(file_source, cache)).items():
        if path not in documents and (found := _document(file_source, path)):
            documents[path] = found._replace(origin=origin)
    return PlanFiles(tuple(documents.values()), config, discover)


def discover_setting(config: Document | None, cache: Cache) -> bool | None:
    """What the configuration says of `discover`, if anything."""
    try:
        return config_of(config, cache).discover
    except DriftcheckError:
        return None  # compiling reports it


def undiscovered(root: str, plan_files: PlanFiles, cache: Cache) -> list[str]:
    """The files that `discover` would add, unless it is on or the configuration has switched it off."""
    if plan_files.discover or discover_setting(plan_files.config, cache) is not None:
        return []
    # A project that has decisions is checked often, so it is not searched in depth for a hint.
    shallow = bool(plan_files.ledgers)
    finder = FileFinder(FileSource(root), cache, shallow=shallow)
    try:
        found = find_in(discovered_sources(finder if shallow else None), finder)
    except DriftcheckError:
        return []  # a file that nobody asked for is no cause for an error
    return [path for path in found if plan_files.data_of(path) is None]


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
