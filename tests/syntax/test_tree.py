"""One tree for all languages: its shapes, its positions and its resolved names."""

import pytest

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.memory import MemoryTree
from driftcheck.syntax.grammar import Grammar, grammar_named
from driftcheck.syntax.grammar_tree import grammar_tree
from driftcheck.syntax.parsers import syntax_tree
from driftcheck.syntax.tree import tree_of

# The same code in each language: a decorated class whose method tries a call, and raises what it catches.
HANDLERS = {
    "a.py": "@marked\nclass Job(Base):\n  def run(self, size):\n    try:\n      if ready:\n"
    "        db.save('é', 2)\n      else:\n        wait()\n    except Failure as error:\n      raise error\n"
    "    finally:\n      close()\n",
    "a.ts": "@marked class Job extends Base { run(size: number) { try { if (ready) { db.save('é', 2) } "
    "else { wait() } } catch (error) { throw error } finally { close() } } }",
    "a.java": '@marked class Job extends Base { void run(int size) { try { if (ready) { db.save("é", 2); } '
    "else { wait(); } } catch (Failure error) { throw error; } finally { close(); } } }",
    "a.kt": '@marked class Job : Base() {\n fun run(size: Int) {\n try { if (ready) { db.save("é", 2) } '
    "else { wait() } } catch (error: Failure) { throw error } finally { close() }\n }\n}",
    "a.cs": '[marked] class Job : Base { void run(int size) { try { if (ready) { db.save("é", 2); } '
    "else { wait(); } } catch (Failure error) { throw error; } finally { close(); } } }",
    "a.php": "<?php #[marked] class Job extends Base { function run($size) { try { if (ready) { "
    "db::save('é', 2); } else { wait(); } } catch (Failure $error) { throw $error; } "
    "finally { close(); } } }",
    "a.rb": "class Job < Base\n def run(size)\n  if ready\n   db.save('é', 2)\n  else\n   wait()\n  end\n"
    " rescue Failure => error\n  raise error\n ensure\n  close()\n end\nend\n",
}


def tree(path, text, **options):
    return tree_of(MemoryTree({path: text}).source(path), **options)


def first(root, kind):
    return next(node for node in root.walk() if node.kind == kind)


def texts(nodes):
    return [node.text.lstrip("$") for node in nodes]


@pytest.mark.parametrize("path", HANDLERS)
def test_the_same_code_has_the_same_shape_in_every_language(path):
    job = first(tree(path, HANDLERS[path]), "class")
    assert (job.text, [name for name, _ in job.named]) == ("Job", ["Base"])
    assert texts(job.decorators) == ([] if path == "a.rb" else ["marked"])
    [run] = job.items
    assert (run.kind, run.text, run.named[-1][1].kind) == ("function", "run", "parameter")
    assert texts([run.named[-1][1]]) == ["size"]
    [attempt] = run.items
    clauses = dict(attempt.named)
    assert (attempt.kind, texts(clauses["finally"].items)) == ("try", ["close"])
    [raised] = clauses["catch"].items
    assert (raised.kind, texts(raised.items), texts([clauses["catch"]])) == ("raise", ["error"], ["error"])
    assert path == "a.ts" or clauses["catch"].receiver.text == "Failure"
    [branch] = attempt.items
    assert (branch.receiver.text, texts(dict(branch.named)["else"].items)) == ("ready", ["wait"])
    [call] = branch.items
    assert (call.receiver.text, call.text, texts(call.items)) == ("db", "save", ["é", "2"])
    assert call.items[1].quoted(HANDLERS[path]) == "2"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.py", "import os.path\nos.path.join()", ["os.path.join"]),
        ("a.py", "from os import path as p\np.join(); eval()", ["os.path.join", "builtins.eval"]),
        ("a.py", "from . import db\ndb.save()", [".db.save"]),
        ("a.py", "def f(eval): eval()\ndef g(): eval()", ["builtins.eval"]),
        ("a.py", "print()\ndef print(): ...\nprint()", ["builtins.print"]),
        ("a.py", "class A:\n  def open(self): open()", ["builtins.open"]),
        ("a.py", "[id() for id in x]\n(lambda len: len())\nid()", ["builtins.id"]),
        ("a.py", "def f():\n  with x as open: open()\n  for id, (len, y) in z: id(), len()", []),
        ("a.py", "def f():\n  try: ...\n  except E as id: id()\n  if (len := g): len()", []),
        ("a.py", "match x:\n  case [id, *len]: id(), len()", []),
        ("a.py", "import json\ndef f():\n  global json\n  json = json.loads()", ["json.loads"]),
        ("a.py", "x.eval(); f().eval()", []),
        ("a.ts", "import fs, { a as b } from 'fs'\nfs.read(); b.c()", ["fs.read", "fs.a.c"]),
        ("a.ts", "import * as z from 'zod'\nfunction f({ z }) { z.a() }\nz.b()", ["zod.b"]),
        (
            "a.js",
            "const { a } = require('m'), n = require('n')\na(); n.b()",
            ["builtins.require", "m.a", "n.b"],
        ),
        ("a.js", "fetch(); function f() { const fetch = g; fetch() }", ["builtins.fetch"]),
        ("a.js", "const api = { fetch() { return fetch() } }", ["builtins.fetch"]),
        ("a.vue", "<p>x</p><script>import a from 'm'; a()</script>", ["m"]),
        (
            "a.go",
            'package a\nimport h "net/http"\nfunc f() { h.Get() }\nfunc g(h T) { h.Put() }',
            ["net/http.Get"],
        ),
    ],
)
def test_calls_are_resolved_unless_shadowed(path, text, expected):
    calls = [node for node in tree(path, text).walk() if node.kind == "call"]
    assert [call.resolved for call in calls if call.resolved] == expected


def test_a_name_that_two_imports_bind_has_both():
    call = first(tree("a.py", "try: import ujson as json\nexcept E: import json\njson.loads()"), "call")
    assert (call.resolved, call.alternatives) == ("json.loads", ("ujson.loads",))


@pytest.mark.parametrize("path", ["a.py", "a.js"])
def test_the_tree_may_stop_at_a_line(path):
    text = f"first('{path}')\nsecond()\nthird()\n"
    assert texts(tree(path, text, last_line=2).items) == ["first", "second"]
    assert texts(tree(path, text).items) == ["first", "second", "third"]


def test_comments_and_docstrings_are_not_strings():
    root = tree("a.py", "'''about'''\nx = 'a'  # why\n")
    assert [node.text for node in root.walk() if node.kind == "comment"] == ["about", "# why"]
    assert [node.text for node in root.walk() if node.kind == "string"] == ["a"]


def test_broken_python_is_refused_each_time():
    for _ in range(2):
        with pytest.raises(Unreadable, match="syntax error"):
            tree("a.py", "def (")


def test_a_grammar_needs_only_data():
    roles = {"call": ["function_call"], "member": ["dot_index_expression"], "string": ["string"]}
    text = "os.execute('ls')"
    lua = Grammar({"roles": roles, "builtins": ["os"]}, vocabulary("grammars")["parts"])
    call = first(grammar_tree(syntax_tree(text, "lua"), text, lua), "call")
    assert (call.resolved, call.argument(0).string) == ("builtins.os.execute", "ls")


def test_swift_is_read():
    text = (
        'class Job: Base { func run(_ size: Int) { do { try db.save("a", to: 2) } catch { throw error } } }'
    )
    root = grammar_tree(syntax_tree(text, "swift"), text, grammar_named("swift"))
    [call] = first(root, "try").items
    assert (call.receiver.text, call.text, call.argument(0).string) == ("db", "save", "a")
    assert call.argument(None, "to").text == "2"
    assert [name for name, _ in first(root, "function").named] == ["size"]
    assert texts(first(root, "raise").items) == ["error"]


@pytest.mark.parametrize("name", vocabulary("grammars")["grammars"])
def test_every_listed_kind_is_one_of_its_grammar(name):
    # JavaScript shares its list with TypeScript, which has more kinds.
    related = ("javascript", "tsx") if name in ("javascript", "typescript", "tsx") else (name,)
    kinds = set(grammar_named(name).roles) - {"this"}  # a bare token in C#, which cannot be searched for
    assert [kind for kind in kinds if not any(has_kind(g, kind) for g in related)] == []


def has_kind(grammar, kind):
    try:
        syntax_tree("", grammar).find(kind=kind)
    except RuntimeError:
        return False
    return True
