"""Finds the models that a row locks."""

from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import stems
from driftcheck.rules.kinds.value.assignments import SHORT_ROW
from driftcheck.rules.kinds.value.model_ids import ModelId, model_ids_in
from driftcheck.rules.kinds.value.models import LockedModel
from driftcheck.wording.model import Reading, Span

# "summar" is in both `summary` and `summarize`.
_STEM_LENGTH = 6


def locked_models(reading: Reading, peers: tuple[Reading, ...]) -> Iterator[tuple[LockedModel, list[Span]]]:
    """A rule for each use for which the row chooses a model, with the words that it checks."""
    by_use: dict[str, dict[Span, ModelId]] = {}
    for start, model in model_ids_in(reading.text):
        if reading.clause_at(start).stance == "chosen":
            by_use.setdefault(model.use, {})[start, start + len(model.text)] = model
    for chosen in by_use.values():
        models = tuple(dict.fromkeys(chosen.values()))
        rule = LockedModel(models, _job(reading), _is_open(reading, chosen), _tolerated(peers))
        yield rule, list(chosen)


def _job(reading: Reading) -> tuple[str, ...]:
    general = vocabulary("values")["models"]["general"]
    return tuple(stem[:_STEM_LENGTH] for stem in stems(reading.subject) if stem not in general)


def _is_open(reading: Reading, chosen: dict[Span, ModelId]) -> bool:
    """Whether the row leaves room for other models in new code."""
    if len(reading.text) > SHORT_ROW or any(reading.clause_at(start).scope.text for start, _ in chosen):
        return True
    return not set(stems(reading.wording)).isdisjoint(vocabulary("values")["models"]["open"])


def _tolerated(peers: tuple[Reading, ...]) -> tuple[ModelId, ...]:
    """Every model that some row names and does not turn down, a fallback or a later option too."""
    models = []
    for peer in peers:
        for start, model in model_ids_in(peer.wording):
            if peer.clause_at(start).stance != "rejected":
                models.append(model)
    return tuple(models)
