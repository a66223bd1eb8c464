"""A cache or a filter only ever saves time."""

import pickle
import shutil
from binascii import crc32

import pytest
from support.judging import evidence_of, rules_for
from support.repo import table

from driftcheck.basics.cache import Cache
from driftcheck.rules.registry import KINDS

EXAMPLES = [example for kind in KINDS for example in kind.examples]


@pytest.fixture
def drifted(repo):
    repo.commit({"decisions.md": table(("HTTP client", "httpx"), ("State management", "Zustand"))})
    repo.write({"a.py": "import requests\n", "b.ts": "import 'jotai'\n", "c.py": "# import requests\n"})
    return repo


def test_cached_uncached_and_unfiltered_runs_agree(drifted):
    cold = drifted.verify()
    assert len(cold["findings"]) == 2
    assert drifted.verify() == cold
    assert drifted.verify(env={"DRIFTCHECK_NO_CACHE": "1", "DRIFTCHECK_NO_FILTER": "1"}) == cold


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.choice)
def test_every_kind_judges_alike_without_filters_and_from_the_cache(example, tmp_path, monkeypatch):
    rules = rules_for(example.subject, example.choice)
    Cache(str(tmp_path)).put("rules", rules)
    assert Cache(str(tmp_path)).get("rules") == rules

    def judgements():
        changes = (example.bad, example.good)
        return [rule.judge(evidence_of(files, example.before)) for rule in rules for files in changes]

    filtered = judgements()
    monkeypatch.setenv("DRIFTCHECK_NO_FILTER", "1")
    assert judgements() == filtered


@pytest.mark.parametrize("damage", [lambda d: b"", lambda d: d[:-5], lambda d: d[:-30] + b"x" + d[-29:]])
def test_a_damaged_cache_is_harmless(drifted, damage):
    expected = drifted.verify()
    entries = [path for path in (drifted.path / ".git/driftcheck/cache").rglob("*") if path.is_file()]
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert entries and drifted.verify() == expected


def test_an_unwritable_cache_is_harmless(drifted):
    expected = drifted.verify()
    folder = drifted.path / ".git/driftcheck/cache"
    shutil.rmtree(folder)
    folder.write_text("in the way")
    assert drifted.verify() == expected


def test_another_builds_entries_are_misses(tmp_path):
    Cache(str(tmp_path), "old").put("key", 1)
    assert (Cache(str(tmp_path), "old").get("key"), Cache(str(tmp_path), "new").get("key")) == (1, None)


def test_the_entries_of_many_files_leave_the_plan_cached(tmp_path):
    cache = Cache(str(tmp_path))
    for number in range(200):
        cache.put(("plan", number), number)
    kept = [cache.get(("plan", number)) for number in range(200)]
    for number in range(500):
        cache.for_files().put(("facts", number), number)
    assert [cache.get(("plan", number)) for number in range(200)] == kept
    assert cache.for_files().get(("facts", 499)) == 499


def test_a_file_that_a_row_lets_be_is_not_parsed(repo):
    repo.commit({"decisions.md": table(("HTTP client", "httpx; Requests for tests"))})
    repo.write({"tests/test_a.py": "import requests\n"})
    done = repo.run("verify", "--since", "HEAD", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0 and "libcst" not in done.stderr


def test_an_entry_cannot_name_a_function(tmp_path):
    Cache(str(tmp_path)).put("key", 1)
    [entry] = tmp_path.iterdir()
    body = pickle.dumps(len)
    entry.write_bytes(entry.read_bytes().partition(b"\n")[0] + b"\n" + crc32(body).to_bytes(4) + body)
    assert Cache(str(tmp_path)).get("key") is None


def test_a_run_with_nothing_suspect_loads_no_heavy_library(drifted):
    drifted.write({"a.py": "import httpx\n", "b.ts": "export {}\n", "c.py": None})
    drifted.run()
    drifted.write({"a.py": "import httpx\nimport os\n"})
    trace = drifted.run(env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in trace.splitlines()}
    assert "driftcheck.verification.run" in loaded
    assert loaded.isdisjoint({"libcst", "ast_grep_py", "yaml", "markdown_it", "git", "sqlglot", "pathspec"})


def test_a_module_that_comes_to_shadow_the_choice_is_noticed(repo):
    repo.commit({"decisions.md": table(("HTTP client", "httpx")), "a.py": ""})
    statuses = []
    for files in ({"a.py": "import httpx\n"}, {"a.py": "import httpx\nx = 1\n"}, {"httpx.py": ""}):
        repo.write(files)
        statuses.append(repo.verify("--since", "HEAD")["decisions"][0]["status"])
    assert statuses == ["honoured", "honoured", "untouched"]
