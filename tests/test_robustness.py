"""Input that is random, mangled or far too large gets an answer or a named refusal."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.agents import DECISIONS, PAYLOADS, REDUX
from support.judging import evidence_of, rules_for
from support.repo import COMMAND, FIXTURES, table

from driftcheck.agents.clients import NAMES, client_named
from driftcheck.agents.shell import own_calls
from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.ecosystems import ecosystems, manifest_patterns
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.memory import MemoryTree
from driftcheck.decisions.model import Document
from driftcheck.evidence.inspection import Inspection
from driftcheck.evidence.usage import facts_in
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import PlanFiles
from driftcheck.proposals.run import Checker

EXAMPLES = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 60)))
LEDGERS = [
    path for path in sorted((FIXTURES / "prose-held-out").rglob("*")) if path.suffix in (".md", ".jsonl")
]
SIGNS = [*"|`*~[](){}<>#:;,.=-/\\'\"\n\t\0é状?!&@$%", "\n\n", "---", "```", "null", "1e999", "\ufeff"]
WORDS = (
    "no not never only but or and via over with from to in for except instead of replace drop Redux Postgres "
    "React 18 ORM `eval` `src/db/` tests must import frozen schema API snake_case = 3 stdlib dependencies "
    "MAX_X ( ) , ; : ~~ → /"
)
sentences = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=14).map(" ".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
MANIFEST = {
    "json": (
        '{"name": "a", "workspaces": ["b"], "dependencies": {"c": "npm:d@1"}, "require": '
        '{"e/f": "1"}, "scripts": {"t": "jest"}}'
    ),
    "toml": (
        '[project]\nname = "a"\ndependencies = ["b>=1"]\n[tool.poetry.dependencies]\n'
        'c = "1"\n[dependencies]\nd = {package = "e"}\n'
    ),
    "yaml": (
        "services:\n  a:\n    image: b:1\njobs:\n  c:\n    steps:\n      - run: npm ci\n"
        "dependencies:\n  - d=1\n"
    ),
    "xml": "<project><dependencies><dependency><groupId>a</groupId>"
    "<artifactId>b</artifactId></dependency></dependencies></project>",
    "": (
        "module a\nrequire b v1\ngem 'c'\nFROM d:1\n[options]\ninstall_requires = e\n"
        "setup(install_requires=['f'])\n"
    ),
}


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        text = (
            text[:start] + draw(st.sampled_from(SIGNS)) + text[start + draw(st.sampled_from([0, 1, 3, 12])) :]
        )
    return text


@EXAMPLES
@given(st.data(), st.sampled_from(LEDGERS))
def test_a_mangled_ledger_is_read_or_refused(data, file):
    text = data.draw(mangled(file.read_text("utf-8")[:1500]))
    with suppress(DriftcheckError):
        plan = load_plan(PlanFiles((Document(file.as_posix(), text.encode()),)), Cache())
        assert all(
            row.decision.line is None or row.decision.line <= text.count("\n") + 1 for row in plan.rows
        )


@EXAMPLES
@given(sentences, sentences, sentences)
def test_any_wording_gives_rules_that_pass_an_idle_change(subject, choice, proposal):
    idle = evidence_of({"notes.txt": "x"})
    assert all(rule.summary and not rule.judge(idle).violations for rule in rules_for(subject, choice))
    checker = Checker(PlanFiles((Document("decisions.md", table((subject, choice)).encode()),)), Cache())
    assert checker.check(proposal) == checker.check(proposal)


@EXAMPLES
@given(st.data())
def test_a_mangled_manifest_never_crashes_its_reader(data):
    readers = list(vocabulary("paths")["readers"].values())
    for ecosystem in ecosystems():
        readers += manifest_patterns(ecosystem).values()
    name = data.draw(st.sampled_from([name for each in readers for name in each.get("names", ())]))
    text = data.draw(mangled(MANIFEST.get(name.rpartition(".")[2].replace("yml", "yaml"), MANIFEST[""])))
    evidence = evidence_of({name: text})
    facts_in(evidence, evidence.after.source(name))
    assert "the parser failed" not in evidence.unread.get(name, "")


@EXAMPLES
@given(st.data(), st.sampled_from(sorted(PAYLOADS.rglob("*.json"))), st.sampled_from(NAMES), json_values)
def test_any_field_of_a_payload_may_be_anything(data, file, client, value):
    payload = json.loads(file.read_text("utf-8"))
    fields = data.draw(st.sampled_from([payload, payload.get("tool_input") or payload]))
    fields[data.draw(st.sampled_from(sorted(fields)))] = value
    event = client_named(client).read(payload, file.name.partition(".")[0])
    assert all(isinstance(each, str) for each in (event.cwd, event.session, event.command, event.plan))
    assert all(isinstance(call, list) for call in own_calls(data.draw(mangled("sh -c 'driftcheck finish'"))))


def capped(repo, *words):
    """Run with at most 2 GB of data and a minute of CPU."""
    resource = pytest.importorskip("resource")

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    done = subprocess.run([COMMAND, *words], cwd=repo.path, capture_output=True, text=True, preexec_fn=limit)
    assert done.returncode in (0, 1, 2) and "Traceback" not in done.stderr and "internal" not in done.stderr
    return done.stdout + done.stderr


HOSTILE = {
    "sum.py": "import requests\nx = " + "1 + " * 20_000 + "1\n",
    "crashing.py": "import requests\nx = " + "a." * 240_000 + "b\n",
    "branches.py": "import requests\nif a: pass\n" + "elif b: pass\n" * 1900,
    "nested.py": "import requests\nx = " + "[" * 3000 + "]" * 3000 + "\n",
    "long.py": "import requests\n" + "x = 1\n" * 100_000,
    "merging.py": "<<<<<<< ours\nimport requests\n=======\nimport httpx\n>>>>>>> theirs\n",
    "latin.py": b"import requests  # \xe9\x1b[2J\n",
    "nested.ts": REDUX + "x = " + "(" * 20_000 + ")" * 20_000,
    "huge.ts": REDUX + "// padding\n" * 500_000,
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_judged_or_listed_and_blocks_in_strict_mode(repo, name):
    repo.commit({"decisions.md": DECISIONS + "| HTTP client | httpx | x |\n| Public API | Frozen | x |\n"})
    repo.write({name: HOSTILE[name], "image.png": b"\x89PNG\0import 'redux'"})
    text = capped(repo, "verify", "--strict", "--format", "json")
    assert json.loads(text)["blocking"] and name in text and "image.png" not in text
    assert "\x1b" not in capped(repo, "verify")


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        ({"decisions.md": "x" * 6_000_000}, ["explain"], "larger than 5 MB"),
        ({"decisions.md": table(("State", "a " * 30_000))}, ["explain"], "over 50000 characters"),
        ({"decisions.md": table(*[("a", "b")] * 20_001)}, ["explain"], "over 20000 rows"),
        ({"decisions.md": "> " * 5000 + "x"}, ["explain"], "no decision was found"),
        ({".driftcheck.yaml": "exclude: " + "[" * 5000}, ["explain"], "nested too deeply"),
        ({"plan": "word " * 50_000}, ["check", "--file", "plan"], "longer than 200,000"),
    ],
)
def test_past_a_limit_comes_a_named_refusal(repo, files, words, message):
    repo.write({"decisions.md": DECISIONS, **files})
    assert message in capped(repo, *words)


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_the_checked_project_is_never_imported(repo):
    trap = "open('imported', 'w')\n"
    repo.commit(
        {"decisions.md": table(("Public API", "Frozen")), **{f"m{n}.py": "x = 1\n" * 7000 for n in range(8)}}
    )
    repo.write(
        {f"{name}.py": trap for name in ("yaml", "libcst", "re", "sitecustomize", "multiprocessing", "setup")}
    )
    (repo.path / "loop.py").symlink_to("loop.py")
    assert repo.verify("--all")["files"] > 8 and not (repo.path / "imported").exists()


def test_a_bug_in_an_inspector_shows_its_traceback_when_debugging(monkeypatch):
    def broken(source):
        raise KeyError("a bug")

    source = MemoryTree({"a.py": ""}).source("a.py")
    assert "the parser failed" in Inspection(Cache()).outcome(broken, source)[1]
    monkeypatch.setenv("DRIFTCHECK_DEBUG", "1")
    with pytest.raises(KeyError):
        Inspection(Cache()).outcome(broken, source)


@pytest.mark.parametrize("form", ["{}", 'f"{{{}}}"', 'fr"{{{}}}"'])
def test_an_expression_too_long_for_the_parser_is_read_as_text(repo, form):
    repo.commit({"decisions.md": table(("HTTP client", "httpx"))})
    expression = form.format("1" + "+1" * 60_000)
    repo.write({"app.py": f"import requests\ntotal = {expression}\n"})
    report = repo.verify()
    assert [finding["path"] for finding in report["findings"]] == ["app.py"]
    assert "nested too deeply" in report["warnings"][0]
