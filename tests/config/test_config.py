"""Reading, comparing and editing `.driftcheck.yaml`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.lookup import Catalog
from driftcheck.config.editor import with_waiver
from driftcheck.config.model import Config
from driftcheck.config.reader import read_config
from driftcheck.decisions.model import Document
from driftcheck.plan.lock.config import weakenings

FULL = """\
version: 1
decisions: [docs/plan.md]
exclude:
  - legacy/
  - app/[id]/
strict: true
revert: yes
block_unchecked: true
stopwords: [café]
waivers:
  - {row: 007, path: src/old.ts, reason: Goes next week}
"""
OWN_STORE = (
    "technologies:\n  acme: {name: Acme Store, category: client-state, packages: {js: [acme-store]}}\n"
)


def read(text):
    return read_config(Document(".driftcheck.yaml", text.encode() if isinstance(text, str) else text))


def test_every_key_is_read_and_survives_the_cache(tmp_path):
    config = read(FULL + OWN_STORE)
    assert (config.decisions, config.stopwords) == (("docs/plan.md",), ("café",))
    assert config.strict and config.revert and config.block_unchecked
    assert config.exclude.matches("a/legacy/b.py") and config.exclude.matches("app/[id]/page.tsx")
    assert not config.exclude.matches("app/page.tsx")
    assert config.waivers[0].decision == "007" and config.waivers[0].paths.matches("src/old.ts")
    assert Catalog(config.catalog).identify("package", "js", "acme-store") == "acme"
    Cache(str(tmp_path)).put("key", config)
    assert Cache(str(tmp_path)).get("key") == config


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "version: 1\nexclude:\nwaivers: []\n"])
def test_an_empty_file_is_the_default(text):
    assert read(text) == Config()


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_any_encoding_reads_the_same(codec):
    assert read(FULL.replace("\n", "\r\n").encode(codec)) == read(FULL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("strict: true\nexlude: [a]\n", ":2: unknown key `exlude`. Did you mean `exclude`?"),
        ("strict: true\n\nstrict: false\n", ":3: `strict` is given twice; it is also on line 1"),
        ("novelty: 1\nversion: 2\n", ":2: this is version 2"),
        ("version: one\n", ":1: `version` must be 1"),
        ("strict: maybe\n", ":1: `strict` must be true or false"),
        ("- strict\n", ":1: this must be a mapping"),
        ("exclude:\n  - *.js\n", ":2: not valid YAML"),
        ("exclude:\n\t- a\n", "Indent with spaces"),
        ("exclude:\n  - !keep.js\n", ":2: YAML tags"),
        ("strict: !!python/object/apply:os.getpid []\n", ":1: YAML tags"),
        ("exclude: &a [*a]\n", "nested too deeply"),
        ("strict: true\n\x07\n", ":2: not valid YAML"),
        ("waivers:\n  - row: A\n    path: b\n", ":2: `reason` is missing"),
        ("waivers:\n  - row: A\n    paths: b\n", ":3: unknown key `paths`. Did you mean `path`?"),
        ("technologies:\n  x:\n    name: X\n    category: client-stat\n", ":2: in `x`: unknown category"),
        ("technologies:\n  x:\n    nam: X\n", ":3: unknown key `nam`. Did you mean `name`?"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(DriftcheckError, match=r"^\.driftcheck\.yaml:") as caught:
        read(text)
    assert message in str(caught.value)


def waiver(path, more=""):
    return f"waivers: [{{row: State, path: '{path}', reason: Old{more}}}]"


@pytest.mark.parametrize(
    ("locked", "current", "phrase"),
    [
        ("strict: true", "", "`strict` switched off"),
        ("revert: true", "revert: false", "`revert` switched off"),
        ("block_unchecked: true", "", "`block_unchecked` switched off"),
        ("decisions: [a.md, b.md]", "decisions: a.md", "`b.md` dropped"),
        ("", "exclude: src/", "`src/` newly excluded"),
        ("exclude: src/old/", "exclude: src/", "`src/` newly excluded"),
        ("exclude: /old/", "exclude: old/", "`old/` newly excluded"),
        ("exclude: src/*.js", "exclude: src/**/*.js", "newly excluded"),
        ("exclude: ['*.js', '!main.js']", "exclude: ['*.js']", "`main.js` newly excluded"),
        ("exclude: ['*.js', '!main.js']", "exclude: ['!main.js', '*.js']", "`main.js` newly excluded"),
        ("", waiver("a.ts"), "new waiver for State"),
        (waiver("src/a.ts"), waiver("src/"), "new waiver for State"),
        (waiver("a.ts", ", finding: abc"), waiver("a.ts"), "new waiver for State"),
        ("", "technologies: {zustand: {companions: [jotai]}}", "`zustand` overridden"),
        ("", OWN_STORE.replace("acme-store", "jotai"), "`acme` overrides"),
        (OWN_STORE, "", "`acme` removed"),
    ],
)
def test_weakening_is_named(locked, current, phrase):
    (found,) = weakenings(read(locked), read(current))
    assert phrase in found


@pytest.mark.parametrize(
    ("locked", "current"),
    [
        ("", "strict: true"),
        ("exclude: [a/, b/]", "exclude: [b/, a/]"),
        ("exclude: src/", "exclude: src/old/"),
        ("exclude: src/old/", "exclude: src/old/**"),
        ("exclude: ['*.js']", "exclude: ['*.js', '!main.js']"),
        ("decisions: a.md", "decisions: [./a.md, b.md]"),
        (waiver("src/"), waiver("src/a.ts", " and reworded")),
        (waiver("src/"), ""),
        ("", OWN_STORE),
        (OWN_STORE, f"# ours\n{OWN_STORE}"),
    ],
)
def test_tightening_and_reformatting_are_no_weakening(locked, current):
    assert weakenings(read(locked), read(current)) == []


@pytest.mark.parametrize(("codec", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")])
@pytest.mark.parametrize(
    "text",
    [
        "# café",
        "strict: true # café",
        "strict: true\n...\n",
        "waivers: # none\nstrict: true\n",
        "waivers: []\n",
        '{"strict": true}',
        "waivers: [{row: A, path: a, reason: b},]\n",
        "waivers:\n- row: A\n  path: a\n  reason: |\n    long\n# about strict\nstrict: true\n",
        FULL,
    ],
)
def test_a_waiver_is_only_ever_inserted(text, codec, line_end):
    text = text.replace("\n", line_end)
    edited = with_waiver(text.encode(codec), "État", "app/[id]/a.ts", "Agreed: 日本", "00123456")
    *kept, added = read(edited).waivers
    assert tuple(kept) == read(text).waivers
    assert (added.decision, added.reason, added.finding) == ("État", "Agreed: 日本", "00123456")
    assert added.paths.matches("app/[id]/a.ts") and not added.paths.matches("app/i/a.ts")
    remaining = iter(edited.decode("utf-8" if text.isascii() and codec == "cp1252" else codec))
    assert all(character in remaining for character in text)


@given(st.text(min_size=1).filter(str.strip), st.text("ab*?[]!# .'\"é\\", min_size=1).filter(str.strip))
def test_any_reason_and_file_name_stay_text(reason, name):
    (added,) = read(with_waiver(None, "State", f"{name}x", reason, "")).waivers
    assert added.reason == reason
    assert added.paths.matches(f"{name}x") and not added.paths.matches(f"below/{name}x")
