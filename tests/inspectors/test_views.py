"""The queries on a file's tree: imports, calls, names, definitions and strings."""

import pytest
from support.judging import violations

from driftcheck.changes.memory import MemoryTree
from driftcheck.inspectors.calls import calls, written_calls
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.facts import facts
from driftcheck.inspectors.references import written_names


def view(inspector, path, text):
    return inspector(MemoryTree({path: text}).source(path))


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.py", "if TYPE_CHECKING:\n  import a\nelse:\n  import b\nimport c", ["a"]),
        ("a.py", "try:\n  if typing.TYPE_CHECKING:\n    import a\nexcept E:\n  import b", ["a"]),
        ("a.py", "from typing import TYPE_CHECKING as T\nif T: import a", ["a"]),
        ("a.py", "if not TYPE_CHECKING:\n  import a", []),
        ("a.py", "def f():\n  '''\nif TYPE_CHECKING:\n  '''\n  import a", []),
        ("a.py", "import b\nif TYPE_CHECKING:\n  import a\ndef (", ["a"]),
        ("a.ts", "import type {\n A } from 'a'\nimport { type B, c } from 'b'\nimport type from 'c'", ["a"]),
        ("a.ts", "export type { A } from 'a'", ["a"]),
        ("a.vue", "<script lang='ts'>\nimport type A from 'a'\nimport b from 'b'\n</script>", ["a"]),
    ],
)
def test_type_only_imports(path, text, expected):
    assert [fact.name for fact in view(facts, path, text) if fact.type_only] == expected


def test_a_type_only_import_inside_try_crosses_no_boundary():
    row = ("Layering", "`core/` must not import `web/` (type-only imports are fine)")
    before = {"web/__init__.py": "", "web/views.py": "class Page: ...\n", "core/__init__.py": ""}
    code = "try:\n    if {}:\n        from web.views import Page\nexcept ImportError:\n    raise\n"
    assert violations(*row, {"core/order.py": code.format("TYPE_CHECKING")}, before) == []
    assert len(violations(*row, {"core/order.py": code.format("DEBUG")}, before)) == 1


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.ts", "new Map<A, B>(); a?.b!.c(); fetch(u)\n.then(f)", {"Map", "a.b.c", "fetch", "fetch().then"}),
        ("a.js", "const { a } = require('m')", {"require"}),
        (
            "a.rs",
            "#[cfg(x)] fn f() { let _ = A::b::<T>(); let C(x) = y else { todo!() }; }",
            {"A::b", "todo!"},
        ),
        ("a.java", "@A(1) class K { K() { new X<T>() { void f() { a.b.c(); } }; } }", {"X", "a.b.c"}),
        ("a.php", "<?php $a->b(A::c(), d(x: e()));", {"$a->b", "A::c", "d", "e"}),
        ("a.cs", "class K { int P { get { return a?.B<T>(new C()); } } }", {"a.B", "C"}),
        ("a.cs", "class K { void F() { this.G(); } }", {"this.G"}),
        ("a.kt", "val a by lazy { b.c() }\nfun f(x: Int = d()) {}", {"lazy", "b.c", "d"}),
        ("a.rb", "def f\n a.b { raise C.new }\nend", {"a.b", "raise", "C.new"}),
        ("a.scala", "object O { a.b { c() } }", {"a.b", "c"}),
    ],
)
def test_calls_as_written(path, text, expected):
    assert {fact.name for fact in view(calls, path, text)} == expected


def test_a_comment_within_a_chain_does_not_hide_the_callee():
    found = view(calls, "a.rs", "fn f() { g() // unwrap is safe\n // unwrap\n .unwrap(); }")
    assert found[-1].name.endswith(".unwrap") and found[-1].line == 3


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", "db.run(text(  # why\n 'SELECT ' f'{a} FROM b'))"),
        ("a.go", 'package a\nfunc f() { db.run(ctx, "SELECT " + a + " FROM b") }'),
        ("a.ts", "db.run`SELECT ${a} FROM b`"),
    ],
)
def test_a_call_has_the_text_that_it_is_given(path, text):
    given = {fact.name: fact.detail for fact in view(written_calls, path, text)}
    assert given["db.run"] == "SELECT {} FROM b"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.tsx", "const a = <p>process.env {import.meta.env.A}</p> // b.c", ["import.meta.env.A"]),
        ("a.rs", 'fn f() { println!("{:?}", env::var("A")); }', ["env.var"]),
    ],
)
def test_written_names_are_code_and_not_text(path, text, expected):
    assert [fact.name for fact in view(written_names, path, text)] == expected


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            "a.py",
            "A = B = 1\nc, d = 2, -3\nclass K:\n  e = {'f':\n 4}\n  def g(h=5): i.j = (6 * 7)",
            "constant A 1 1; constant B 1 1; constant c 2 2; variable d 2 -3; class K 3; function g 6; "
            "field e 4 {'f':\n 4}; entry f 4 4; parameter h 6 5; entry j 6 (6 * 7)",
        ),
        (
            "a.ts",
            "export const A = -1, b = () => 2\nclass K {\n@D()\nc = { d: 3, e }\n}",
            "constant A 1 -1; function b 1; class K 2; field c 4 { d: 3, e }; entry d 4 3",
        ),
        ("a.go", "package a\nconst A = 1\nfunc f() { b, c := g() }", "constant A 2 1; function f 3"),
        ("a.java", "class K { static final int A = 1; K() {} }", "class K 1; constant A 1 1"),
    ],
)
def test_definitions(path, text, expected):
    found = view(outline, path, text).definitions
    assert {f"{one.kind} {one.name} {one.line} {one.value}".strip() for one in found} == set(
        expected.split("; ")
    )
