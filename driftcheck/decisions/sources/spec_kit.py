"""Spec Kit: the constitution, and the plan and research of the active feature."""

import os
from collections.abc import Iterator

from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources import plans
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder

_CONSTITUTION = ".specify/memory/constitution.md"
_POINTER = ".specify/feature.json"
_VARIABLES = ("SPECIFY_FEATURE_DIRECTORY", "SPECIFY_FEATURE")
_PLAN_FILES = ("plan.md", "research.md")


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    if finder.exists(_CONSTITUTION):
        yield _CONSTITUTION, Origin(authority="standing")
    feature, why = _active_feature(finder)
    for name in _PLAN_FILES:
        if feature and finder.exists(f"{feature}/{name}"):
            yield f"{feature}/{name}", Origin(authority="plan", why=why)


def _active_feature(finder: Finder) -> tuple[str, str]:
    """Its folder and why it is taken. Nothing if no feature is under way."""
    for variable in _VARIABLES:
        if feature := _feature_at(finder, os.environ.get(variable)):
            return feature, f"{variable} names it"
    features = []
    for folder in finder.folders_in("specs"):
        if plans.number_of(folder.rpartition("/")[2]):
            features.append(folder)
    pointed = _feature_at(finder, finder.settings(_POINTER).get("feature_directory"))
    if pointed and not plans.is_finished(finder, pointed):
        return pointed, f"{_POINTER} names it"
    if not features:
        return "", ""
    # A feature's own branch is its work, even once every task is ticked.
    if feature := plans.named_by_branch(finder, features):
        return feature, plans.BY_BRANCH
    feature = plans.newest(features)
    if pointed or plans.is_finished(finder, feature):
        return "", ""
    return feature, plans.AS_NEWEST


def _feature_at(finder: Finder, named: object) -> str:
    """The feature's folder, from a path that may be absolute or from its name alone."""
    if not isinstance(named, str):
        return ""
    steps = [step for step in named.replace("\\", "/").split("/") if step not in ("", ".", "..")]
    candidates = ["/".join(steps[start:]) for start in range(len(steps))]
    candidates += [f"specs/{step}" for step in steps[-1:]]
    for folder in candidates:
        if any(finder.exists(f"{folder}/{name}") for name in ("spec.md", *_PLAN_FILES)):
            return folder
    return ""


def _excerpt(path: str, text: str) -> Excerpt:
    return Excerpt(text, has_free_prose=path == _CONSTITUTION)


SOURCE = DecisionSource("spec-kit", _find, _excerpt)
