"""The log says what became of each piece of drift, and `driftcheck log` sums it up."""

import re
import shutil

import pytest
from support.agents import DECISIONS, RAMDA, REDUX, ZUSTAND, Agent, blocks
from support.repo import FIXTURES, Repo, table


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": DECISIONS, "src/store.ts": ZUSTAND})
    return repo


@pytest.fixture
def loop(project):
    project.run("start")
    return project


def items(repo, *flags):
    return [item for row in repo.json("log", *flags)["rows"] for item in row["items"]]


def statuses(repo):
    return {item["path"]: item["status"] for item in items(repo)}


def actions(item):
    return [event["action"] for event in item["events"]]


def test_drift_is_open_then_resolved_then_open_again(loop):
    for content, status in ((REDUX, "open"), (ZUSTAND, "resolved"), (REDUX, "open"), (None, "resolved")):
        loop.write({"src/cart.ts": content})
        loop.verify()
        loop.verify()
        assert statuses(loop) == {"src/cart.ts": status}
    [item] = items(loop)
    assert actions(item) == ["BLOCK", "RESOLVED", "BLOCK", "RESOLVED"]
    assert (item["found"], item["line"], item["planned"]) == ("Redux", 1, "Zustand")


def test_a_reader_of_drift_events_sees_only_drift(loop):
    agent = Agent(loop)
    assert blocks(agent.propose("src/refused.ts", "import 'mobx'\n"))
    loop.write({"src/cart.ts": REDUX})
    loop.run("ask", loop.verify()["findings"][0]["id"], "--reason", "May I?")
    agent.stop()
    loop.write({"src/cart.ts": None})
    loop.verify()
    log = loop.read("drift-log.md")
    headings = re.findall(r"(?m)^## (.*) \S+Z$", log)
    assert headings == ["Refused Edit", "Drift Event", "Question", "Resolved"]
    for sign in ("## Drift", "<!-- driftcheck", "**Severity", "**Decision", "**Actual", "**Action"):
        assert log.count(sign) == 1


def test_events_name_the_branch_the_commit_and_the_agent(project):
    project.git("checkout", "-qb", "feature/cart")
    agent = Agent(project, "codex")
    agent.start()
    agent.shell("generate", {"src/cart.ts": REDUX})
    agent.stop()
    project.write({"src/cart.ts": None})
    project.verify()
    blocked, resolved = items(project)[0]["events"]
    assert (blocked["branch"], blocked["agent"], resolved["agent"]) == ("feature/cart", "codex", None)
    assert project.git("rev-parse", "HEAD").startswith(blocked["commit"])


def test_every_status_in_every_format(loop):
    loop.write({"src/approved.ts": REDUX, "src/resolved.ts": REDUX, "src/open.ts": RAMDA})
    findings = {finding["path"]: finding["id"] for finding in loop.verify()["findings"]}
    loop.run("approve", findings["src/approved.ts"], "--reason", "For the *devtools*, @team")
    loop.write({"src/resolved.ts": None, "src/reverted.ts": REDUX})
    loop.verify("--revert")
    loop.verify()
    Agent(loop).propose("src/refused.ts", REDUX)
    names = ("open", "resolved", "approved", "reverted", "refused")
    assert statuses(loop) == {f"src/{name}.ts": name for name in names}
    assert loop.json("log")["counts"] == dict.fromkeys(names, 1)
    text = loop.run("log").stdout
    assert text.index("Utility library: Lodash") < text.index("State management: Zustand")
    assert "open      MINOR  src/open.ts:1: Ramda" in text and "For the *devtools*, @team" in text
    markdown = loop.run("log", "--format", "markdown").stdout
    assert "- **reverted**, MAJOR: Redux in `src/reverted.ts:1`" in markdown
    assert "\\*devtools\\*" in markdown and "@team" not in markdown


def test_drift_that_is_restored_after_a_revert_is_open(loop):
    loop.write({"src/cart.ts": REDUX})
    loop.verify("--revert")
    loop.run("restore")
    loop.verify()
    assert statuses(loop) == {"src/cart.ts": "open"}


@pytest.mark.parametrize("dirty", [{}, {"notes.txt": "so that the snapshot is no commit's tree"}])
def test_drift_that_passes_into_the_baseline_stays_open_until_it_is_mended(project, dirty):
    project.write(dirty)
    agent = Agent(project)
    for content, status in ((RAMDA, "open"), (f"{RAMDA}export {{}}\n", "open"), ("export {}\n", "resolved")):
        agent.prompt()
        agent.shell("generate", {"src/util.ts": content})
        assert not blocks(agent.stop())
        assert statuses(project) == {"src/util.ts": status}


def test_the_users_own_repair_between_turns_is_seen(project):
    agent = Agent(project)
    agent.prompt()
    agent.shell("generate", {"src/util.ts": RAMDA})
    agent.stop()
    project.write({"src/util.ts": None})
    agent.prompt()
    agent.stop()
    assert statuses(project) == {"src/util.ts": "resolved"}


def test_a_removal_is_not_mended_by_moving_the_baseline(loop):
    loop.write({"src/store.ts": "export const store = {}\n"})
    assert loop.verify()["findings"]
    loop.run("start", "--restart")
    loop.write({"src/store.ts": "export const store = { cart: [] }\n"})
    assert not loop.verify()["findings"] and statuses(loop) == {"src/store.ts": "open"}


def test_another_branch_or_a_narrower_check_mends_nothing(project):
    (project.path / ".git/info").mkdir()
    project.write({".git/info/exclude": "drift-log.md\n"})
    project.git("checkout", "-qb", "feature")
    project.commit({"src/cart.ts": REDUX})
    assert project.verify()["blocking"]
    project.write({"other.md": table(("Database", "Postgres"))})
    for flags in (["--staged"], ["--since", "HEAD"], ["--until", "main"], ["--decisions", "other.md"]):
        assert not project.verify(*flags)["findings"]
    project.git("checkout", "-q", "main")
    project.verify()
    assert statuses(project) == {"src/cart.ts": "open"}
    project.git("merge", "-q", "feature")
    project.verify()
    assert statuses(project) == {"src/cart.ts": "open"}
    project.commit({"src/cart.ts": ZUSTAND})
    project.verify()
    assert statuses(project) == {"src/cart.ts": "resolved"}


def test_a_file_that_is_hidden_from_git_is_not_mended(loop):
    loop.write({"src/cart.ts": REDUX})
    loop.verify()
    loop.write({".gitignore": "cart.ts\n"})
    loop.verify()
    loop.run("start", "--restart")
    loop.write({"src/more.ts": ""})
    loop.verify()
    assert statuses(loop) == {"src/cart.ts": "open"}


def test_a_change_of_mind_resolves_the_drift_and_approves_the_edit(loop):
    loop.write({"src/cart.ts": REDUX, "decisions.md": DECISIONS.replace("Zustand", "Redux")})
    loop.verify()
    loop.run("approve", "--decision-changes", "--reason", "Agreed")
    loop.verify()
    assert statuses(loop) == {"src/cart.ts": "resolved", "decisions.md": "approved"}


def test_no_log_writes_no_resolution(loop):
    loop.write({"src/cart.ts": REDUX})
    loop.verify()
    loop.write({"src/cart.ts": None})
    loop.verify("--no-log")
    assert statuses(loop) == {"src/cart.ts": "open"}


@pytest.mark.parametrize("name", ["a in b.ts", "[id]/a`b.ts", "a##b.ts", "größe.ts"])
def test_odd_paths_are_read_back(loop, name):
    loop.write({name: REDUX})
    loop.verify()
    assert statuses(loop) == {name: "open"}
    loop.run("start", "--restart")
    loop.write({name: f"{REDUX}\n"})
    loop.verify()
    assert statuses(loop) == {name: "open"}


def test_refusals_are_logged_once_and_can_be_approved(project):
    agent = Agent(project, "codex")
    project.commit({"package.json": "{}\n"})
    agent.start()
    for _ in range(2):
        assert blocks(agent.propose("src/cart.ts", REDUX))
        assert blocks(agent.shell("npm install mobx"))
        assert blocks(agent.propose("decisions.md", DECISIONS.replace("Zustand", "Jotai")))
    assert statuses(project) == dict.fromkeys(("src/cart.ts", "package.json", "decisions.md"), "refused")
    assert all(actions(item) == ["REFUSED"] for item in items(project))
    project.run("approve", items(project)[0]["id"], "--reason", "Wanted")
    assert not blocks(agent.propose("src/cart.ts", REDUX))


@pytest.mark.parametrize(
    "save",
    [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")],
    ids=["as written", "UTF-16"],
)
def test_a_released_log_is_read(project, save):
    released = (FIXTURES / "released/0.1.0/work/drift-log.md").read_text("utf-8")
    project.write({"drift-log.md": save(f"{released}\n## Drift Event today\n\n**Severity:** MAJOR\n")})
    history = project.json("log")
    assert sum(len(item["events"]) for item in items(project)) == released.count("## Drift Event")
    assert (history["counts"]["approved"], history["counts"]["reverted"]) == (15, 2)
    assert history["warnings"] == ["1 entry without driftcheck's closing comment could not be counted."]


def test_drift_in_a_released_log_is_resolved_only_when_it_is_gone(project):
    project.write({"src/cart.ts": REDUX})
    project.verify()
    log = re.sub(r"\*\*(Branch|Commit|Baseline|Source):.*\n", "", project.read("drift-log.md"))
    project.commit({"drift-log.md": log})
    for content, status in ((f"{REDUX}\n", "open"), (ZUSTAND, "resolved")):
        project.write({"src/cart.ts": content})
        project.verify()
        assert statuses(project) == {"src/cart.ts": status}


def test_a_missing_or_unreadable_log(project):
    assert "Nothing has been logged" in project.run("log").stdout
    project.write({"drift-log.md/inside": ""})
    done = project.run("log")
    assert done.returncode == 1 and "not a regular file" in done.stderr


def test_giving_up_is_listed_apart(project):
    agent = Agent(project, "claude", "--max-blocks", "0")
    agent.shell("generate", {"src/cart.ts": REDUX})
    agent.stop()
    assert statuses(project) == {"src/cart.ts": "open"}
    assert "gave up after 0 blocks: Redux in src/cart.ts:1" in project.run("log").stdout


def test_an_idle_stop_does_not_read_the_log(project):
    agent = Agent(project)
    agent.prompt()
    agent.shell("generate", {"src/util.ts": RAMDA})
    agent.stop()
    agent.prompt()
    trace = project.run("verify", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "driftcheck.loop.log\n" in trace and not re.search(r"log_file|resolutions|approvals", trace)


def approved_on_a_branch(project):
    project.git("checkout", "-qb", "feature")
    project.write({"src/cart.ts": REDUX, "decisions.md": DECISIONS.replace("Lodash", "Ramda")})
    [redux] = [finding for finding in project.verify()["findings"] if finding["kind"] != "lock"]
    project.run("approve", "--decision-changes", "--reason", "Agreed in review")
    project.run("approve", redux["id"], "--reason", "For the devtools")
    project.commit()


def notes_of(report):
    return [note["message"] for note in report["notes"] if "approv" in note["kind"]]


@pytest.mark.parametrize("flags", [(), ("--since", "main"), ("--since", "main", "--allow-decision-changes")])
def test_a_report_against_the_base_lists_what_was_approved(project, flags):
    approved_on_a_branch(project)
    report = project.verify(*flags)
    decision, waiver, elsewhere = notes_of(report)
    assert not report["blocking"] and "only in the clone where it was given" in elsewhere
    assert decision.startswith("approved on this branch: Utility library") and "Agreed in review" in decision
    assert "new waiver for State management in `src/cart.ts` (For the devtools)" in waiver
    for name in ("text", "markdown", "github"):
        assert "Agreed in review" in project.run("verify", *flags, "--format", name).stdout


@pytest.mark.parametrize("keeps_log", [True, False])
def test_a_fresh_clone_says_why_it_disagrees(project, keeps_log):
    approved_on_a_branch(project)
    clone = Repo(project.path.parent / "clone")
    shutil.copytree(project.path, clone.path, ignore=shutil.ignore_patterns("driftcheck"))
    if not keeps_log:
        clone.write({"drift-log.md": None})
    for _ in range(2):
        report = clone.verify("--since", "main")
        *approved, elsewhere = notes_of(report)
        assert report["blocking"] and "--allow-decision-changes" in elsewhere
        assert len(approved) == (2 if keeps_log else 0)
        assert all("but not in this clone" in message for message in approved)
