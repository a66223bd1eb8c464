"""The version at which each declared package stands, and where that version is written."""

import re
from typing import NamedTuple

from driftcheck.changes.model import Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import package_key
from driftcheck.evidence.manifests import Located, nearest
from driftcheck.evidence.project import project_of
from driftcheck.syntax.fact import Fact

_LONGEST_CHAIN = 8


class StatedVersion(NamedTuple):
    manifest: str
    package: Fact  # with the version as its detail
    steps: tuple[Located, ...]  # the package's own entry, then each variable on the way to the version


def stated_versions(evidence: Evidence, tree: Tree) -> list[StatedVersion]:
    """One for each entry that declares a package from outside, or pins one that is declared."""
    inventory = project_of(evidence, tree).inventory
    variables: dict[tuple[str, str], list[Located]] = {}
    for path, fact in inventory.manifest_facts:
        if fact.kind == "variable":
            variables.setdefault((fact.ecosystem, fact.name), []).append((path, fact))
    found = []
    for path, fact in inventory.manifest_facts:
        is_in_force = fact.kind == "pin" and inventory.declares(fact.ecosystem, fact.name)
        if fact.kind not in ("package", "platform") and not is_in_force:
            continue
        if fact.detail and package_key(fact.ecosystem, fact.name) not in inventory.modules:
            found.append(_followed(path, fact, variables))
    return found


def _followed(path: str, fact: Fact, variables: dict[tuple[str, str], list[Located]]) -> StatedVersion:
    steps = [(path, fact)]
    version = fact.detail
    while len(steps) < _LONGEST_CHAIN and (reference := re.fullmatch(r"\$\{(.+)\}", version)):
        variable = nearest(path, variables.get((fact.ecosystem, reference[1]), []))
        if variable is None:
            break
        steps.append(variable)
        version = variable[1].detail
    return StatedVersion(path, fact._replace(kind="package", detail=version), tuple(steps))
