"""Tells the code that serves a project from the code that it ships."""

import re

from driftcheck.catalog.file_types import is_sideline, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.facts import is_manifest


def is_agents_own(path: str) -> bool:
    """Whether it lies in a coding agent's or a planning workflow's folder, as a skill's templates do."""
    return any(f"/{folder}/" in f"/{path}" for folder in vocabulary("tooling")["agent_folders"])


def is_tooling(evidence: Evidence, source: Source) -> bool:
    """Whether it is a helper script, an example, a harness or an agent's own file."""
    path, known = source.path, vocabulary("tooling")
    if is_agents_own(path):
        return True
    if is_sideline(path):
        return not _is_a_command(evidence, path)
    if re.search(known["file_names"], source.name):
        return True
    top_folder, slash, _ = path.partition("/")
    if slash and top_folder in known["top_folders"]:
        return not _is_shipped(evidence, f"{top_folder}/")
    if not language_of(path).is_code or re.search(known["offers_or_tests"], source.text):
        return False
    if is_test(path.removesuffix(source.name)):
        return not is_test(source.name)  # in a folder of tests, what is no test is a harness
    return _is_one_off(evidence, source)


def _is_one_off(evidence: Evidence, source: Source) -> bool:
    """Whether it runs by itself, beside `src/` or for an errand, and no manifest or code names it."""
    known = vocabulary("tooling")
    if not re.search(known["runs_itself"], source.text):
        return False
    folder = source.path.removesuffix(source.name)
    stem = source.name.partition(".")[0]
    if "/src/" in f"/{folder}" or stem.lower() in known["entry_points"]:
        return False
    if not re.search(known["errands"], source.name):
        homes = project_of(evidence, evidence.after).inventory.ending_in("src")
        if is_test(source.name) or (f"{folder}src" not in homes and (folder or not homes)):
            return False
    for file in evidence.files:
        is_other_code = file.path != source.path and language_of(file.path).is_code
        if is_other_code and file.after and re.search(rf"[/'\". ]{re.escape(stem)}\b", file.after.text):
            return False
    return not _is_shipped(evidence, source.name)


def _is_a_command(evidence: Evidence, path: str) -> bool:
    """Whether a manifest installs the module as a command: `till = "till.scripts.run:main"`."""
    if not path.endswith(".py"):
        return False
    module = path.removesuffix(".py").rpartition("src/")[2].replace("/", ".")
    inventory = project_of(evidence, evidence.after).inventory
    return any(f"{module}:" in inventory.text(manifest) for manifest in _manifests(evidence))


def _manifests(evidence: Evidence) -> list[str]:
    files = project_of(evidence, evidence.after).inventory.files
    return evidence.shared("manifest paths", lambda: list(filter(is_manifest, files)))


def _is_shipped(evidence: Evidence, name: str) -> bool:
    """Whether a manifest gives the file or folder as an entry point."""
    inventory = project_of(evidence, evidence.after).inventory
    entry = rf"{vocabulary('tooling')['entry_keys']}[^\n]*{re.escape(name)}"
    return any(re.search(entry, inventory.text(path)) for path in _manifests(evidence))
