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
