"""SARIF, annotations and Markdown, with text that tries to be markup."""

import json
import sys

import pytest
from markdown_it import MarkdownIt
from support.repo import table

ODD = "src/a b,c%#[1].ts" if sys.platform == "win32" else "src/a b,c%#[1]\n::error::x.ts"
LINE = "import 'redux' // ``` </details> <img src=x> @everyone [a](b) ##[error]x \x1b[31m"


@pytest.fixture
def printed(repo):
    repo.commit(
        {"decisions.md": table(("State management", r"Zustand \| &lt;b&gt; @team"), ("Utilities", "Lodash"))}
    )
    repo.write({ODD: f"{LINE}\n", "b.ts": "import 'ramda'\n"})
    return lambda name: repo.run("verify", "--since", "HEAD", "--format", name).stdout


def test_sarif(repo, printed):
    def results():
        (run,) = json.loads(printed("sarif"))["runs"]
        assert {each["ruleId"] for each in run["results"]} == {
            each["id"] for each in run["tool"]["driver"]["rules"]
        }
        return run["results"]

    major, minor = results()
    assert (major["level"], minor["level"]) == ("error", "warning")
    assert major["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].startswith(
        "src/a%20b%2Cc%25%23"
    )
    repo.write({ODD: f"\n\n{LINE}\n"})
    assert results()[0]["partialFingerprints"] == major["partialFingerprints"]


def test_annotations(printed):
    commands = [line for line in printed("github").splitlines() if line.lstrip().startswith("::")]
    assert [line.split()[0] for line in commands] == ["::error", "::warning"]
    assert commands[0].startswith("::error file=src/a b%2Cc%25#[1]") and commands[0].count("::") == 2


def test_markdown(printed):
    text = printed("markdown")
    html = MarkdownIt("commonmark").enable("table").render(text)
    assert "\x1b" not in text and "@team" not in html
    assert not any(tag in html for tag in ("<img", "<a ", "<b>", "</details>", "<pre>"))
    assert html.count("<td>") == 4 and "<code>import 'redux' // ```" in html


def test_sarif_has_the_texts_that_github_requires_and_no_alert_for_what_was_approved(repo, printed):
    (run,) = json.loads(printed("sarif"))["runs"]
    for rule in run["tool"]["driver"]["rules"]:
        assert rule["fullDescription"]["text"] and rule["help"]["text"]
    repo.run("approve", run["results"][0]["partialFingerprints"]["driftcheck/v1"], "--reason", "agreed")
    (run,) = json.loads(printed("sarif"))["runs"]
    assert [result["level"] for result in run["results"]] == ["warning"]
    assert "agreed" in run["properties"]["approved"][0]["suppressions"][0]["justification"]


def test_more_findings_than_github_shows_are_counted(repo, printed):
    repo.write({f"src/{number}.ts": "import 'redux'\nimport 'mobx'\n" for number in range(250)})
    summary = printed("markdown")
    assert summary.count("**MAJOR**") == 400 and "Only 400 of the 502 findings" in summary
    errors = [line for line in printed("github").splitlines() if line.startswith("::error")]
    assert "501 findings" in errors[0] and len(errors) == 502
