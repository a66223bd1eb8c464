"""The commands that hooks/gsd and hooks/spec-kit give to their workflows, run as those would."""

import json
import os
import re
import subprocess

import pytest
from support.agents import REDUX, ZUSTAND
from support.repo import COMMAND, FIXTURES

HOOKS = FIXTURES.parent / "hooks"
CONTEXT = "<decisions>\n## Implementation Decisions\n\n- **D-01:** Use Zustand.\n</decisions>\n"
PLAN = "## Technical Context\n\n**Primary Dependencies**: Zustand\n"


def gsd_commands():
    gates = json.loads((HOOKS / "gsd/capability.json").read_text())["gates"]
    return [gate["check"]["predicate"]["command"] for gate in gates]


def spec_kit_commands():
    texts = [(HOOKS / f"spec-kit/commands/{name}.md").read_text() for name in ("start", "verify")]
    return [re.search(r"```sh\n(.*)\n", text)[1] for text in texts]


@pytest.mark.parametrize(
    ("commands", "plan", "finished"),
    [
        (
            gsd_commands,
            {".planning/phases/01-a/01-CONTEXT.md": CONTEXT},
            {".planning/STATE.md": "Phase: 1 of 1\nStatus: Phase complete\n"},
        ),
        (spec_kit_commands, {"specs/001-a/plan.md": PLAN}, {"specs/001-a/tasks.md": "- [x] All\n"}),
    ],
)
def test_the_gate_holds_committed_work_to_the_plan_that_it_finishes(repo, commands, plan, finished):
    def status_of(command):
        path = os.pathsep.join([os.path.dirname(COMMAND), os.environ["PATH"]])
        return subprocess.run(command, shell=True, cwd=repo.path, env=os.environ | {"PATH": path}).returncode

    before, after = commands()
    repo.commit(plan)
    assert status_of(before) == 0
    repo.commit({"store.ts": REDUX, **finished})
    assert status_of(after) == 2
    repo.commit({"store.ts": ZUSTAND})
    assert status_of(after) == 0
