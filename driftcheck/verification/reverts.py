"""Carries out the revert that a report calls for, and adds to the report what came of it."""

from functools import partial

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.search import files_containing
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.facts import plain_facts
from driftcheck.loop.baseline import FALLBACKS
from driftcheck.loop.state import load_state
from driftcheck.loop.turns import others_at_work
from driftcheck.plan.model import catalog_of
from driftcheck.reports.model import LOCK, Finding, Report, Revert
from driftcheck.revert.plan import RevertJob, revert
from driftcheck.syntax.fact import Fact
from driftcheck.verification.inputs import RunInputs

_MAX_FILES_SEARCHED = 500
_FOLDER_MODULES = ("index", "__init__", "mod")


def with_reverts(inputs: RunInputs, report: Report) -> Report:
    revertible = list(filter(_is_revertible, report.findings))
    if not revertible:
        return report
    if obstacle := _obstacle(inputs):
        paths = dict.fromkeys(finding.path for finding in revertible)
        return report._replace(reverts=tuple(Revert(path, "kept", obstacle) for path in paths))
    outcomes = revert(_job(inputs), revertible)

    done = {outcome.path for outcome in outcomes if outcome.outcome != "kept"}
    findings = []
    for finding in report.findings:
        if finding in revertible and finding.path in done:
            finding = finding._replace(action="AUTO_REVERT")
        findings.append(finding)

    whole = {outcome.path for outcome in outcomes if outcome.outcome in ("removed", "reverted")}
    reverts = []
    for outcome in outcomes:
        if outcome.path in whole:
            outcome = outcome._replace(importers=_importers(inputs, outcome.path, whole))
        reverts.append(outcome)
    return report._replace(findings=tuple(findings), reverts=tuple(reverts))


def _job(inputs: RunInputs) -> RevertJob:
    plan_files = {document.path for document in inputs.plan_files.documents}
    plan_files |= {row.decision.path for row in inputs.plan.rows}
    displaces = partial(_displaces, inputs)
    return RevertJob(
        inputs.workspace.repository, inputs.baseline, inputs.now, inputs.change, plan_files, displaces
    )


def _is_revertible(finding: Finding) -> bool:
    return finding.severity == "MAJOR" and finding.blocks and finding.kind != LOCK


def _displaces(inputs: RunInputs, new: Fact, old: Fact) -> bool:
    """Whether the new package shares a role with the old one, which a row chose."""
    catalog = catalog_of(inputs.plan.config)
    rival = catalog.identify("package", new.ecosystem, new.name)
    chosen = catalog.identify("package", old.ecosystem, old.name)
    if not rival or not chosen or chosen not in inputs.plan.named:
        return False
    return not _roles(rival, catalog).isdisjoint(_roles(chosen, catalog))


def _roles(technology: str, catalog: Catalog) -> set[str]:
    roles: set[str] = set()
    for implied in catalog.implied(technology):
        roles.update(catalog.technology(implied).roles)
    return roles


def _obstacle(inputs: RunInputs) -> str:
    if inputs.baseline.source in FALLBACKS:
        return (
            "no loop was started, so its changes may be your own; "
            "run `driftcheck start` before the work, or name the baseline with --since"
        )
    if others_at_work(inputs.workspace._replace(state=load_state(inputs.workspace.repository))):
        return "another agent is at work in this tree, and the change may be its"
    return ""


def _importers(inputs: RunInputs, path: str, gone: set[str]) -> tuple[str, ...]:
    """The files that imported this one when it was judged, and that were not reverted themselves."""
    language = language_of(path).name
    folder, _, name = path.rpartition("/")
    word = name.partition(".")[0]
    targets = {path, path.rpartition(".")[0]}
    if word in _FOLDER_MODULES or language == "go":
        # It is imported by its folder's name.
        word = folder.rpartition("/")[2] or word
        targets.add(folder)
    if not language or not word:
        return ()
    config = inputs.plan.config
    evidence = Evidence(inputs.change, catalog_of(config), config.exclude, inputs.workspace.cache)
    suspects = []
    for suspect in files_containing(inputs.workspace.repository, inputs.now, [word]):
        if suspect not in gone and language_of(suspect).name and evidence.counts(suspect):
            suspects.append(suspect)
    project = project_of(evidence, evidence.after)
    importers = []
    for source in evidence.after.sources(suspects[:_MAX_FILES_SEARCHED]):
        if any(project.resolve(source.path, fact) in targets for fact in plain_facts(source)):
            importers.append(source.path)
    return tuple(importers)
