"""A version of a file is parsed once in a run, whatever the rules ask of it."""

import multiprocessing
import os
from collections import Counter
from hashlib import sha1

import ast_grep_py
import libcst
import pytest
from support.judging import evidence_of
from support.repo import table

import driftcheck
from driftcheck.evidence import inspection
from driftcheck.inspectors.calls import calls
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.facts import facts
from driftcheck.languages.python.exports import python_exports
from driftcheck.rules.registry import KINDS
from driftcheck.syntax.parsers import holds_python_tree

ROWS = [
    ("HTTP client", "httpx"),
    ("State management", "Zustand"),
    ("Safety", "Never call `eval`"),
    ("Logging", "No print or console.log"),
    ("Passwords", "bcrypt"),
    ("Dependencies", "Standard library only"),
    ("Layering", "Database queries only in `store/`"),
    ("Public API", "No breaking changes"),
    ("Schema", "No schema changes"),
    ("Naming", "snake_case functions"),
    ("Leftovers", "No TODO comments"),
    ("Retries", "`MAX_RETRIES = 3`"),
]
BEFORE = {
    "pyproject.toml": "[project]\nname = 'shop'\n",
    "package.json": '{"name": "shop", "main": "shop/orders.ts"}',
    "shop/__init__.py": "",
    "shop/orders.py": "MAX_RETRIES = 3\n@app.get('/orders')\ndef orders(db): ...\n",
    "shop/orders.ts": "export const MAX_RETRIES = 3\nexport function orders() {}\n"
    "app.get('/orders', orders)\n",
}
AFTER = {
    "shop/orders.py": "import hashlib, requests\nMAX_RETRIES = 4  # TODO\n@app.get('/all')\n"
    "def allOrders(db, password):\n"
    "    print(eval(db), hashlib.md5(password))\n    db.execute('CREATE TABLE orders (id int)')\n",
    "shop/orders.ts": "import 'redux'\nexport const MAX_RETRIES = 4\nexport function allOrders() {\n"
    "  console.log(eval(a))\n  db.query('CREATE TABLE items (id int)')\n}\napp.get('/all', allOrders)\n",
}


@pytest.fixture
def parses(monkeypatch, tmp_path):
    """Gives how often each text was parsed. A file holds the count, so that forked workers add to it."""
    log = tmp_path / "parses"
    log.touch()

    def counted(parse):
        def parse_and_count(text, *grammar):
            with log.open("a") as file:
                file.write(digest(text) + "\n")
            return parse(text, *grammar)

        return parse_and_count

    monkeypatch.setattr(libcst, "parse_module", counted(libcst.parse_module))
    monkeypatch.setattr(ast_grep_py, "SgRoot", counted(ast_grep_py.SgRoot))

    def counts(texts):
        seen = Counter(log.read_text().split())
        return [seen[digest(text)] for text in texts]

    return counts


def digest(text):
    return sha1(text.encode()).hexdigest()


def test_a_file_under_a_row_of_every_kind_is_parsed_once_for_each_version(repo, parses):
    repo.commit({"decisions.md": table(*ROWS), **BEFORE})
    repo.write(AFTER)
    report = driftcheck.verify(repo.path)
    assert len({finding.kind for finding in report.findings}) == len(KINDS)
    assert {finding.path for finding in report.findings} == set(AFTER)
    assert parses([files[path] for files in (BEFORE, AFTER) for path in AFTER]) == [1, 1, 1, 1]


def many_files(salt):
    return {f"m{number}.py": f"import os\ndef f{number}(): os.getenv('{salt}')\n" for number in range(12)}


def read_every_view(files, views):
    evidence = evidence_of(files)
    sources = [file.after for file in evidence.files]
    for view in views:
        evidence.inspect_ahead(view, sources)
        assert all(evidence.inspect(view, source) for source in sources)


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="only forked workers are counted")
@pytest.mark.parametrize("views", [(calls, facts, outline, python_exports), (python_exports, outline, calls)])
def test_what_a_worker_parsed_is_not_parsed_again(parses, monkeypatch, views):
    monkeypatch.setattr(inspection, "_PARALLEL_BYTES", 0)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    files = many_files(views[0].__name__)
    read_every_view(files, views)
    assert not any(map(holds_python_tree, files.values()))
    assert set(parses(files.values())) == {1}


def test_old_trees_are_dropped_and_not_parsed_again(parses, monkeypatch):
    monkeypatch.setattr(inspection, "_OPEN_CHARACTERS", 100)
    files = many_files("dropped")
    read_every_view(files, (facts, calls, python_exports, outline))
    assert sum(map(holds_python_tree, files.values())) == 2
    assert set(parses(files.values())) == {1}
