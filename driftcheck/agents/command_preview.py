"""Judges a shell command before it runs, as the edits that it amounts to."""

import os
import posixpath
import re

from driftcheck.agents.edit_preview import Files, foresee
from driftcheck.agents.messages import CHANGE_OF_MIND, message
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.basics.folders import ancestors
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.changes.disk import DiskTree
from driftcheck.changes.model import Tree
from driftcheck.formats.programs import setting_names
from driftcheck.formats.shell import Command
from driftcheck.inspectors.commands import Script, folder_in_tree, manifests_after, read_script
from driftcheck.loop.log import log_refusal
from driftcheck.loop.turns import lock_new_rows
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.reports.model import Finding
from driftcheck.reports.phrases import title

# The use of a package manager is judged as a new script of this name would be.
_SCRIPT = "driftcheck-command.sh"


def guard_packages(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    """Refuse to install a package, or to run a package manager, that a row rules out."""
    script = read_script(event.command)
    uses = _package_manager_uses(script)
    if not (script.installs or uses) or (workspace.folder and workspace.folder.planning):
        return Reply()
    root = workspace.repository.root
    cwd = os.path.relpath(os.path.realpath(event.cwd), root).replace(os.sep, "/")
    files: Files = dict(manifests_after(script.installs, DiskTree(workspace.repository), cwd, root))
    workspace = lock_new_rows(workspace)
    in_force = plan_in_force(workspace)
    for place, setting in uses:
        folder = folder_in_tree(place, cwd, root)
        if folder is not None and not _was_managed_by(setting, folder, in_force.tree):
            path = posixpath.join(folder, _SCRIPT)
            files[path] = f"{files.get(path, '')}{setting.removeprefix('command:')}\n"
    if not files:
        return Reply()
    certain, doubtful = foresee(workspace, in_force, files, options.strict or in_force.strict)
    # Unlike code, a command cannot be on its way from one file to another.
    findings = [finding for finding in (*certain, *doubtful) if not finding.removal]
    if not findings:
        return Reply()
    log_refusal(workspace, findings)
    way_out = "Nothing was run. Follow the decision, or ask the user to change it."
    return Reply(
        message("This command drifts from a locked decision.", _lines(findings), [way_out, CHANGE_OF_MIND])
    )


def _package_manager_uses(script: Script) -> list[tuple[str, str]]:
    """The folder and the setting of each command that has a package manager work on the project."""
    catalog = built_in_catalog()
    uses = []
    for command, folder in zip(script.commands, script.folders, strict=True):
        if _leaves_project_alone(command):
            continue
        for setting in setting_names(command):
            owner = catalog.identify("setting", "", setting)
            if owner and catalog.technology(owner).category == "package-manager":
                uses.append((folder, setting))
    return uses


def _leaves_project_alone(command: Command) -> bool:
    """Whether it only looks something up, or sets up another package manager."""
    known = vocabulary("commands")
    if not set(command.words).isdisjoint(known["idle_options"]):
        return True
    operands = [word for word in command.words[1:] if not word.startswith("-")]
    if operands and operands[0] in known["side_commands"]:
        return True
    packages = {re.split(r"[@=<>~\[]", operand)[0] for operand in operands[1:]}
    return bool(packages) and packages <= set(known["managers"])


def _was_managed_by(setting: str, folder: str, baseline: Tree) -> bool:
    """Whether the manager's own file lay in the folder or above it, so that the project still needs it."""
    catalog = built_in_catalog()
    owner = catalog.identify("setting", "", setting)
    assert owner
    folders = [folder, *ancestors(folder)]
    names = catalog.technology(owner).files
    return bool(baseline.sources(posixpath.join(above, name) for above in folders for name in names))


def _lines(findings: list[Finding]) -> list[str]:
    """Without places, since no file holds what was found."""
    lines = []
    for finding in findings:
        lines.append(title(finding.decision, finding.planned))
        lines.append(f"  {finding.severity}  {finding.found}: {finding.reason}")
    return lines
