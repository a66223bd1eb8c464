"""What setup.py declares, told from its tree."""

import pytest
from support.repo import table

from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source
from driftcheck.inspectors.facts import facts, skim


def packages(reader, code):
    source = Source("setup.py", f"from setuptools import setup\n{code}\n".encode(), MemoryTree({}))
    return [(fact.name, fact.line, fact.development) for fact in reader(source) if fact.kind == "package"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("setup(install_requires=['a>=1', 'b[x]'], keywords=['c'])", [("a", 2, False), ("b", 2, False)]),
        ("A = ('a',)\nsetup(install_requires=[*A] + ['b'])", [("a", 2, False), ("b", 3, False)]),
        ("A = []\nA.append('a')\nA += ['b']\nsetup(tests_require=A)", [("a", 3, True), ("b", 4, True)]),
        ("setup(install_requires=['a'] if os.name == 'nt' else ['b'])", [("a", 2, False), ("b", 2, False)]),
        ("setup(install_requires=['a' if flag else 'b'])", [("a", 2, False), ("b", 2, False)]),
        ("setup(install_requires='''\na\nb\n'''.split())", [("a", 3, False), ("b", 4, False)]),
        ("setup(install_requires=['a; ' 'python_version<\"3\"'])", [("a", 2, False)]),
        ("setup(extras_require={'dev': ['a'], 'fast': ['b']})", [("a", 2, True), ("b", 2, False)]),
        ("setup(extras_require=dict(test=['a']))", [("a", 2, True)]),
        ("E = {}\nE['fast'] = ['a']\nsetup(extras_require=E)", [("a", 3, False)]),
        ("ARGS = {'install_requires': ['a']}\nsetup(**ARGS)", [("a", 2, False)]),
        ("setup(install_requires=['a',\n# 'b'\n'c'", [("a", 2, False), ("c", 4, False)]),
        ("setup(install_requires=read('deps') + [f'x{y}', ABOUT['name'], 'py%s' % v])", []),
        ("setup(install_requires=[line for line in open('deps') if line != 'a'])", []),
        ("A = A + A\nsetup(install_requires=A)", []),
    ],
)
def test_requirements(code, expected):
    assert packages(facts, code) == expected
    assert {name for name, _, _ in expected} <= {name for name, _, _ in packages(skim, code)}


def test_a_second_run_does_not_parse_it_again(repo):
    repo.commit({"decisions.md": table(("HTTP client", "httpx"))})
    repo.write({"setup.py": "from setuptools import setup\nsetup(name='a', install_requires=['httpx'])\n"})
    assert repo.verify()["verdict"] == "COMPLIANT"
    trace = repo.run(env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "driftcheck.languages.python.setup_py" in trace
    assert "libcst" not in trace
