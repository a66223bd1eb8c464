"""Gathers what `driftcheck review` hands to a reviewer."""

from driftcheck.basics.secrets import mask_secrets
from driftcheck.changes.model import Citation, Tree
from driftcheck.loop.workspace import Workspace
from driftcheck.reports.review import Excerpt, Review
from driftcheck.verification.audit import never_built
from driftcheck.verification.inputs import gather_inputs
from driftcheck.verification.options import Options
from driftcheck.verification.run import report_of

_AROUND = 4  # lines
_LONGEST_LINE = 200


def review(workspace: Workspace, options: Options) -> Review:
    """Nothing is logged or reverted."""
    inputs = gather_inputs(workspace, options)
    report = report_of(inputs, options)
    excerpts = {}
    for question in report.review:
        for place in question.places:
            excerpts[place] = _excerpt(inputs.change.after, place)
    unbuilt = never_built(inputs.plan, inputs.change.after, workspace.cache)
    return Review(report, excerpts, tuple(unbuilt))


def _excerpt(tree: Tree, place: Citation) -> Excerpt:
    source = tree.source(place.path)
    if not source or not place.line:
        return {}
    last = min(len(source.text.rstrip().split("\n")), place.line + _AROUND)
    lines = {}
    for number in range(max(1, place.line - _AROUND), last + 1):
        # Cut well past what is shown: a secret must be whole to be recognised.
        line = mask_secrets(source.line(number)[: _LONGEST_LINE * 10])
        lines[number] = line[:_LONGEST_LINE]
    return lines
