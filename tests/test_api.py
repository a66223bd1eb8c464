"""Each operation works on the folder that it is given, from anywhere, and leaves no scratch folder behind."""

import pytest
from support.repo import table

from driftcheck import api


@pytest.fixture(autouse=True)
def elsewhere(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("elsewhere")
    monkeypatch.chdir(folder)
    yield
    assert list(folder.iterdir()) == []


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": table(("State management", "Zustand"))})
    yield repo
    assert list(repo.path.glob(".git/driftcheck/scratch/*")) == []


def test_a_loop_from_start_to_finish(project):
    status, started = api.start(project.path)
    assert (started, status.base.source, status.decisions) == (True, "start", 1)

    project.write({"cart.ts": "import 'redux'\n"})
    [finding] = api.verify(project.path, revert=True).findings
    assert not (project.path / "cart.ts").exists()
    assert api.status(project.path).reverts == ("1",)
    assert api.restore(project.path).backup.paths == ["cart.ts"]
    assert [backup.restored for backup in api.list_reverts(project.path)] == [True]

    project.write({"decisions.md": table(("State management", "Zustand"), ("Dates", "Luxon"))})
    approved = api.approve(project.path, [finding.id], reason="Agreed", decision_changes=True)
    assert (approved.findings[0].path, approved.config) == ("cart.ts", ".driftcheck.yaml")
    assert not api.verify(project.path).blocking

    said, never_built = api.finish(project.path)
    assert said == "The loop is finished."
    assert [note.decision for note in never_built] == ["State management", "Dates"]
    assert api.status(project.path).started_at is None


def test_decide_records_in_spite_of_a_conflict(project):
    recorded = api.decide(project.path, "State management", "Redux")
    assert [conflict.id for conflict in recorded.conflicts] == ["State management"]
    assert [row.decision.choice for row in api.explain(project.path).rows] == ["Zustand", "Redux"]


def test_decide_takes_a_relative_path_from_the_folder(project):
    project.write({"docs/plan.md": table(("Dates", "Luxon"))})
    recorded = api.decide(project.path / "docs", "Database", "Postgres", decisions="plan.md")
    assert recorded.decision.path == "docs/plan.md"


def test_init_writes_only_when_asked(repo):
    repo.commit({"requirements.txt": "httpx\n", "app.py": "import httpx\n"})
    draft = api.init(repo.path, write=False)
    assert not (repo.path / "decisions.md").exists()
    api.init(repo.path)
    assert repo.read("decisions.md") == draft.text


def test_feedback_is_kept_with_the_project(project):
    api.feedback(project.path, "right", "move the cart to Redux")
    assert api.feedback(project.path)["caught"] == 1


def test_a_corpus_without_decisions_is_measured_against_the_projects(project):
    project.write({"corpus/rows.yaml": "- {id: one, plan: move the cart to Redux, expect: conflict}\n"})
    evaluation = api.evaluate(project.path, "corpus", freeze=True)
    assert evaluation.frozen
    assert [outcome.got for outcome in evaluation.outcomes] == [("State management",)]


def test_a_report_names_its_obstacle(project):
    project.commit(
        {"decisions.md": table(("Tone", "Friendly and brief")), ".driftcheck.yaml": "block_unchecked: true\n"}
    )
    project.write({"app.py": "x = 1\n"})
    report = api.verify(project.path)
    assert (report.blocking, report.obstacle) == (True, "unchecked-decisions")
