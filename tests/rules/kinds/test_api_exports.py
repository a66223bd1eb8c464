"""Breaks in what a library exports, and edits that only look like them."""

import pytest
from support.judging import violations

ROW = ("Public API", "No breaking changes")


def found(before, after, row=ROW):
    return [each.found for each in violations(*row, after, before)]


def cases(path, *triples):
    return [pytest.param(path, *each, id=f"{path} {each[1][:50]}") for each in triples]


CLASS = "class C:\n    def __init__(self, a): ...\n    def go(self, x): ...\n"
RECORD = "@dataclass\nclass P:\n    x: int\n"
EDITS = [
    *cases(
        "lib/core.py",
        ("def f(a): ...\ndef g(): ...", "def f(a): ...", "`g` removed"),
        ("def f(a): ...", "def h(a): ...", "`f` renamed to `h`"),
        ("def f(a, b): ...", "def f(a): ...", "parameter `b` of `f` removed"),
        ("def f(a, b): ...", "def f(b): ...", "parameter `a` of `f` removed"),
        ("def f(a, b): ...", "def f(b, a): ...", "parameter `a` of `f` reordered"),
        ("def f(a, b=1): ...", "def f(a, c=0, b=1): ...", "parameter `b` of `f` reordered"),
        ("def f(a, b): ...", "def f(a, c): ...", "parameter `b` of `f` renamed to `c`"),
        ("def f(a, b=1): ...", "def f(a, b): ...", "parameter `b` of `f` newly required"),
        ("def f(a, b=1): ...", "def f(a, *, b=1): ...", "parameter `b` of `f` made keyword-only"),
        ("def f(a): ...", "def f(a, /): ...", "parameter `a` of `f` made positional-only"),
        ("def f(a, **kw): ...", "def f(a): ...", "parameter `**kw` of `f` removed"),
        ("def f(a, **kw): ...", "def f(a, b, **kw): ...", "parameter `b` of `f` newly required"),
        ("def f(a): ...", "async def f(a): ...", "`f` made asynchronous"),
        (CLASS, CLASS.replace("self, a", "self, a, b"), "parameter `b` of `C.__init__` newly required"),
        (CLASS, CLASS.replace("go", "_go"), "`C.go` removed"),
        (
            "class C: ...",
            "class C:\n    def __init__(self, a): ...",
            "parameter `a` of `C.__init__` newly required",
        ),
        ("class E(Enum):\n    A = 1\n    B = 2", "class E(Enum):\n    A = 1", "`E.B` removed"),
        ("class S(ABC):\n    def stop(self): ...", "class S(ABC): ...", "`S.stop` removed"),
        # A base from outside may well have the method.
        ("class S(Thread):\n    def run(self): ...", "class S(Thread): ...", None),
        (RECORD, RECORD + "    y: int\n", "`P.y` newly required"),
        ("LIMIT = 3", "", "`LIMIT` removed"),
        ("def f(a): ...", "def g(a, b): ...\nf = g", "parameter `b` of `f` newly required"),
        (RECORD, RECORD + "    y: int = 0\n", None),
        ("def f(a): ...", "def g(a): ...\nf = g", None),
        ("def f(a, /): ...", "def f(b, /): ...", None),
        ("def f(*, a, b): ...", "def f(b, a): ...", None),
        ("def f(a, b=1): ...", "def f(a, b=2): ...", None),
        ("def f(a, b=1): ...", "def f(a, **options): ...", None),
        (
            "def f(a): ...",
            "@overload\ndef f(a: int): ...\n@overload\ndef f(a, b): ...\ndef f(a, b=1): ...",
            None,
        ),
        ("import os\nfrom typing import Any\nlogger = 1\nT = TypeVar('T')", "", None),
        ("__all__ = ['f']\ndef f(): ...\ndef g(): ...", "__all__ = ['f']\ndef f(): ...", None),
        ("def f():\n    def inner(): ...", "def f(): ...", None),
        ("def f(): ...", "def __getattr__(name): ...", None),
        ("def f(): ...", "try:\n    from fast import f\nexcept ImportError:\n    def f(): ...", None),
        (CLASS, CLASS.replace("C:", "_Base:") + "class C(_Base): ...", None),
        (CLASS, "from other import Base\nclass C(Base): ...", None),
        (CLASS, CLASS.replace("def go(self, x)", "@staticmethod\n    def go(x)"), None),
        (
            "class C:\n    @property\n    def n(self): ...",
            "class C:\n    def __init__(self):\n        self.n = 1",
            None,
        ),
        ("@click.command()\ndef run(a): ...", "@click.command()\ndef run(a, b): ...", None),
    ),
    *cases("lib/_core.py", ("def f(): ...", "", None)),
    *cases("tests/helpers.py", ("def f(): ...", "", None)),
    *cases("scripts/release.py", ("def f(): ...", "", None)),
    *cases(
        "src/index.ts",
        (
            "export const f = (a: string) => a",
            "export const f = (a: string, b: number) => a",
            "parameter `b` of `f` newly required",
        ),
        (
            "export function f(a: A, b: B) {}",
            "export function f(b: B, a: A) {}",
            "parameter `a` of `f` reordered",
        ),
        ("export function f(a: A, b?: B) {}", "export function f(a: A) {}", "parameter `b` of `f` removed"),
        (
            "export function f(a: A, b = 1) {}",
            "export function f(a: A, b: number) {}",
            "parameter `b` of `f` newly required",
        ),
        (
            "export function f(a: string) {}",
            "export function f(a: number) {}",
            "parameter `a` of `f` changed from `string` to `number`",
        ),
        (
            "export function f(): string {}",
            "export async function f(): Promise<string> {}",
            "`f` made asynchronous",
        ),
        ("export function f() {}", "function f() {}", "`f` removed"),
        ("export default function f() {}", "export function f() {}", "`default` renamed to `f`"),
        ("export class C { go() {} }", "export class C { private go() {} }", "`C.go` made private"),
        (
            "export interface U { id: string; n: number }",
            "export interface U { id: string }",
            "`U.n` removed",
        ),
        (
            "export type Options = { a?: 1 }",
            "export type Options = { a?: 1; b: 2 }",
            "`Options.b` newly required",
        ),
        ("export type E = 'a' | 'b'", "export type E = 'a'", "`E.b` removed"),
        ("export type E = 'a' | 'b'", 'export type E =\n | "b"\n | "a"\n | "c"', None),
        ("export type E = 'a' | 'b'", "export type E = 'a' | Other", None),
        ("export enum E { A, B = 2 }", "export enum E { A }", "`E.B` removed"),
        ("export function f(a: string) {}", "export const f = (b: string | number, c?: C) => {}", None),
        ("export function f(a: A) {}", "function g(a: A) {}\nexport { g, g as f }", None),
        ("export function f(a: A) {}", "export function g(a: A) {}\nexport const f = g", None),
        (
            "export function f(a: A) {}",
            "export function f(a: A): 1\nexport function f(a: A, b: B): 2\nexport function f(a, b) {}",
            None,
        ),
        (
            "export interface U { id: string }",
            "interface B { id: string }\nexport interface U extends B { n: 1 }",
            None,
        ),
        ("export interface U { id: string }", "export type U = z.infer<typeof u>", None),
        (
            "export class C { go() {} private x = 1; #y = 2 }",
            "class B { go() {} }\nexport class C extends B {}",
            None,
        ),
        ("export class C { n: number }", "export class C { constructor(public n = 1) {} }", None),
        ("/** @internal */\nexport function f() {}", "", None),
    ),
    *cases(
        "index.js",
        ("module.exports = { a, b }", "module.exports = { a }", "`b` removed"),
        (
            "exports.f = function (a, b) {}",
            "exports.f = function (b, a) {}",
            "parameter `a` of `f` reordered",
        ),
        ("exports.f = function (a) {}", "function f(a, options) {}\nmodule.exports = { f }", None),
    ),
    *cases(
        "limit.go",
        *(
            (f"package p\n{old}\n", f"package p\n{new}\n", expected)
            for old, new, expected in [
                (
                    "func F(a int) {}",
                    "func F(a string) {}",
                    "parameter `a` of `F` changed from `int` to `string`",
                ),
                (
                    "func F() int {}",
                    "func F() (int, error) {}",
                    "result of `F` changed from `int` to `(int, error)`",
                ),
                ("type T struct{ A, B int }", "type T struct{ A int }", "`T.B` removed"),
                ("type T struct{}\nfunc (t *T) M() {}", "type T struct{}", "`T.M` removed"),
                ("type I interface{ A() }", "type I interface{ A(); B() }", "`I.B` newly required"),
                ("const (\nA = iota\nB\n)", "const (\nA = iota\n)", "`B` removed"),
                ("func F(a, b int) (n int) {}", "func F(x int, y int, o ...Option) int {}", None),
                ("func F(a interface{}, f func(x int)) {}", "func F(a any, f func(int)) {}", None),
                ("func F(a *os.File) {}", "func F(a io.Reader) {}", None),
                ("func F() {}", "func F() error {}", "result of `F` changed from `()` to `error`"),
                ("type A struct{}\nfunc F(a A) {}", "type B struct{}\ntype A = B\nfunc F(a B) {}", None),
                ("type T struct{ A int }", "type b struct{ A int }\ntype T struct{ b }", None),
                ("type t struct{}\nfunc (t) M() {}\nfunc f() {}", "", None),
            ]
        ),
    ),
    *cases("internal/db/db.go", ("package db\nfunc F() {}", "package db", None)),
    *cases("main.go", ("package main\nfunc F() {}", "package main", None)),
    *cases(
        "src/lib.rs",
        ("pub fn f() {}", "pub(crate) fn f() {}", "`f` made private"),
        ("pub fn f(a: u8) {}", "pub fn f(a: u8, b: u8) {}", "parameter `b` of `f` newly required"),
        (
            "pub fn f() -> u8 {}",
            "pub fn f() -> Option<u8> {}",
            "result of `f` changed from `u8` to `Option<u8>`",
        ),
        ("pub enum E { A, B }", "pub enum E { A }", "`E.B` removed"),
        ("pub enum E { A }", "pub enum E { A, B }", "`E.B` added to an exhaustive enum"),
        ("#[non_exhaustive]\npub enum E { A }", "#[non_exhaustive]\npub enum E { A, B }", None),
        ("pub enum E { A, #[doc(hidden)] Z }", "pub enum E { A, B, #[doc(hidden)] Z }", None),
        ("pub(crate) enum E { A }", "pub(crate) enum E { A, B }", None),
        ("pub enum E { A }", "#[non_exhaustive]\npub enum E { A, B }", "`E` made non-exhaustive"),
        ("pub struct S { pub a: u8 }", "pub struct S { pub a: u8, b: u8 }", "`S` made non-exhaustive"),
        (
            "pub enum E { A(u8) }",
            "pub enum E { A(u8, u8) }",
            "type of `E.A` changed from `(u8)` to `(u8, u8)`",
        ),
        ("pub enum E { A { a: u8, b: io::X } }", "pub enum E { A { b: X, a: u8 } }", None),
        ("pub struct S;\nimpl S { pub fn m(&self) {} }", "pub struct S;", "`S.m` removed"),
        ("pub trait T { fn a(); }", "pub trait T { fn a(); fn b(); }", "`T.b` newly required"),
        ("pub mod m { pub fn f() {} }", "pub mod m {}", "`f` removed"),
        ("pub trait T { fn a(); }", "pub trait T { fn a(); fn b() {} }", None),
        ("pub fn f(a: &str) {}", "pub fn f(b: impl AsRef<str>) {}", None),
        ("pub fn f<'a>(a: &'a Vec<u8>, p: std::path::PathBuf) {}", "pub fn f(a: &[u8], p: PathBuf) {}", None),
        (
            "pub struct S;\nimpl S { pub fn new() -> S {} }",
            "pub struct S;\nimpl S { pub fn new() -> Self {} }",
            None,
        ),
        ("pub fn f() {}", "mod m { pub fn f() {} }\npub use m::*;", None),
        ("mod m { pub fn f() {} }\n#[doc(hidden)]\npub fn g() {}", "mod m {}", None),
    ),
]


@pytest.mark.parametrize(("path", "old", "new", "expected"), EDITS)
def test_edit(path, old, new, expected):
    assert found({path: old}, {path: new}) == ([expected] if expected else [])


PYTHON = {"p/__init__.py": "from ._a import f, g\n", "p/_a.py": "def f(x): ...\ndef g(): ...\ndef h(): ...\n"}
SCRIPT = {
    "package.json": '{"name": "p", "main": "dist/index.js"}',
    "src/index.ts": "export * from './a.js'\nexport { g } from './b'",
    "src/a.ts": "export function f(x: X) {}",
    "src/b.ts": "export function g() {}\nexport function h() {}",
}
GO = {"go.mod": "module m", "a.go": "package m\ntype T struct{}\nfunc (T) M() {}\nfunc F() {}\n"}
RUST = {
    "src/lib.rs": "mod a;\npub mod b;\npub use a::{f, S};",
    "src/a.rs": "pub fn f() {}\npub fn g() {}\npub struct S;\nimpl S { pub fn m() {} }",
    "src/b.rs": "pub fn h() {}",
}
SERVICE = {"app/main.py": "app = FastAPI()\n@app.get('/a')\ndef a(): ...", "app/crud.py": "def load(): ..."}


@pytest.mark.parametrize(
    ("before", "after", "paths"),
    [
        (PYTHON, {"p/_a.py": "def f(x, y): ...\ndef g(): ..."}, ["p/_a.py"]),
        (PYTHON, {"p/__init__.py": "from ._a import f\n"}, ["p/__init__.py"]),
        (PYTHON, {"p/_a.py": "def f(x): ...\ndef g(): ..."}, []),
        (PYTHON, {"p/__init__.py": "from p._a import *\n"}, []),
        ({"p/a.py": "def f(): ...\ndef g(): ..."}, {"p/a.py": None, "p/b.py": "def f(): ..."}, ["p/a.py"]),
        (
            {"p/a.py": "def f(): ..."},
            {"p/a.py": None, "p/a/__init__.py": "from .b import f", "p/a/b.py": "def f(): ..."},
            [],
        ),
        ({"p/a.py": "def f(): ..."}, {"p/a.py": None, "src/p/a.py": "def f(): ..."}, []),
        (
            {"p/a.py": CLASS},
            {"p/a.py": "from .b import B\nclass C(B): ...", "p/b.py": CLASS.replace("C:", "B:")},
            [],
        ),
        (SERVICE, {"app/crud.py": ""}, []),
        (SCRIPT, {"src/a.ts": "export function f(x: X, y: Y) {}"}, ["src/a.ts"]),
        (SCRIPT, {"src/index.ts": "export { g } from './b'"}, ["src/index.ts"]),
        (SCRIPT, {"src/b.ts": "export function g() {}"}, []),
        (
            SCRIPT,
            {
                "src/a.ts": "",
                "src/c.ts": SCRIPT["src/a.ts"],
                "src/index.ts": SCRIPT["src/index.ts"] + "\nexport * from './c'",
            },
            [],
        ),
        (
            GO,
            {"a.go": "package m\ntype T struct{}\n", "b.go": "package m\nfunc (T) M() {}\nfunc F() {}\n"},
            [],
        ),
        (
            GO,
            {"a.go": "package m\ntype T struct{}\nfunc (T) M() {}\n", "x/b.go": "package x\nfunc F() {}\n"},
            ["a.go"],
        ),
        (RUST, {"src/a.rs": "pub fn f(x: u8) {}\npub struct S;\nimpl S { pub fn m() {} }"}, ["src/a.rs"]),
        (RUST, {"src/lib.rs": "mod a;\nmod b;\npub use a::{f, S};"}, ["src/lib.rs"]),
        (
            RUST,
            {
                "src/b.rs": "pub use crate::a::h;\nimpl crate::S { pub fn m() {} }",
                "src/a.rs": "pub fn f() {}\npub fn h() {}\npub struct S;",
            },
            [],
        ),
    ],
)
def test_across_files(before, after, paths):
    assert [each.path for each in violations(*ROW, after, before)] == paths


TWO = {"sdk/a.py": "def f(): ...", "tool/b.py": "def g(): ..."}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (("Public API", "Frozen"), ["`f` removed", "`g` removed"]),
        (("Compatibility", "No breaking changes in `sdk/`"), ["`f` removed"]),
        (("Public API of `sdk`", "Frozen"), ["`f` removed"]),
        (("Public API", "`tool.b` is frozen"), ["`g` removed"]),
        (("Public API", "Frozen, except `tool/`"), ["`f` removed"]),
        (("Tool API", "Frozen"), ["`g` removed"]),
        (("REST API", "Frozen"), []),
    ],
)
def test_the_row_says_where(row, expected):
    assert found(TWO, dict.fromkeys(TWO, ""), row) == expected


NESTED = {
    "src/a/ui/x.py": "def f(): ...",
    "src/a/b/ui/x.py": "def g(): ...",
    "src/a/ui_kit.py": "def h(): ...",
}


@pytest.mark.parametrize(
    ("choice", "broken"),
    [
        ("`src/*/ui/` is frozen", "f"),
        ("`src/*/ui/*.py` is frozen", "f"),
        ("`src/**/ui/` is frozen", "fg"),
        ("Frozen, except `src/*/ui/`", "gh"),
        ("`a/ui` is frozen", "f"),
        ("`a/ui_kit` is frozen", "h"),
        ("`./src/a/b/ui/x.py` is frozen", "g"),
        ("`b.ui.x.g` is frozen", "g"),
        ("`ui/x.f` is frozen", "f"),
    ],
)
def test_paths_are_matched_step_by_step_and_symbols_by_their_words(choice, broken):
    removed = found(NESTED, dict.fromkeys(NESTED, ""), ("Public API", choice))
    assert sorted(removed) == [f"`{name}` removed" for name in broken]


@pytest.mark.parametrize("name", ["@acme/sdk", "@acme/*", "packages/*/src/", "src/index.js"])
def test_a_workspace_package_is_named_by_its_name_or_its_path(name):
    entry = "packages/one/src/index.ts"
    before = {
        "packages/one/package.json": '{"name": "@acme/sdk", "main": "src/index.ts"}',
        entry: "export function f() {}\nexport function g() {}",
    }
    after = {entry: "export function g() {}"}
    assert found(before, after, ("Public API", f"`{name}` is frozen")) == ["`f` removed"]


def test_a_row_may_let_deprecated_names_and_major_versions_go():
    before = {"p/a.py": "@deprecated('use g')\ndef f(): ...", "pyproject.toml": 'version = "1.4.0"'}
    assert found(before, {"p/a.py": ""}, ("Public API", "No removals without a deprecation period")) == []
    row = ("Versioning", "Breaking changes only in a major release")
    assert found(before, {"p/a.py": ""}, row) == ["`f` removed"]
    assert found(before, {"p/a.py": "", "pyproject.toml": 'version = "2.0.0"'}, row) == []


def test_a_file_that_cannot_be_parsed_is_a_warning_and_no_break(repo):
    table = "| Decision | Choice |\n|---|---|\n| Public API | Frozen |\n"
    base = repo.commit({"decisions.md": table, "p/a.py": "def f(): ...\n", "p/b.py": "def g(): ...\n"})
    repo.write({"p/a.py": "def f(:\n", "p/b.py": ""})
    report = repo.verify("--since", base)
    assert [(each["path"], each["text"]) for each in report["findings"]] == [("p/b.py", "def g(): ...")]
    assert "p/a.py" in str(report["warnings"])
