"""The whole catalogue keeps to its schema, and no two entries claim one name."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from driftcheck.catalog.compiler import claims, compile_entries
from driftcheck.catalog.loader import DATA
from driftcheck.catalog.lookup import Catalog, built_in_catalog, merged_entries
from driftcheck.catalog.names import fold_spelling
from driftcheck.catalog.schema import problems

CATALOG = built_in_catalog()
TECHNOLOGIES = [CATALOG.technology(name) for name in CATALOG.technology_ids()]


def test_it_is_broad():
    assert len(TECHNOLOGIES) >= 900
    assert len(CATALOG.categories) >= 80


def test_every_entry_keeps_to_the_schema():
    assert [f"{name}: {fault}" for name, fault in problems(*CATALOG.entries())] == []


def test_ids_are_unique_across_files():
    texts = [path.read_text("utf-8") for path in Path(DATA, "technologies").glob("*.yaml")]
    blocks = [text.partition("\ntechnologies:\n")[2] for text in texts]
    ids = Counter(name for block in blocks for name in re.findall(r"(?m)^  \"?([\w.+-]+)\"?:", block))
    assert [name for name, count in ids.items() if count > 1] == []


def test_no_evidence_belongs_to_two_entries():
    owners = defaultdict(set)
    for each in TECHNOLOGIES:
        for claim in [*claims(each), *each.files]:
            owners[claim].add(each.id)
    assert {claim: ids for claim, ids in owners.items() if len(ids) > 1} == {}


def test_no_spelling_is_shared_within_a_category_and_ecosystem():
    owners = defaultdict(set)
    for each in TECHNOLOGIES:
        for name in (each.name, *each.aka, *each.words):
            for ecosystem in each.ecosystems or [""]:
                owners[fold_spelling(name), each.category, ecosystem].add(each.id)
    assert {key: ids for key, ids in owners.items() if len(ids) > 1} == {}


@pytest.mark.parametrize(
    ("kind", "ecosystem", "name", "owner"),
    [
        ("import", "js", "zustand/middleware", "zustand"),
        ("import", "js", "zustandx-unrelated", None),
        ("import", "python", "requests.adapters.HTTPAdapter", "requests"),
        ("import", "js", "requests", None),
        ("package", "python", "Django_Tailwind", "tailwind"),
        ("package", "js", "@tailwindcss/forms", "tailwind"),
        ("file", "", "web/tailwind.config.ts", "tailwind"),
        ("file", "", "src/Card.module.css", "css-modules"),
        ("file", "", "src/module.css", None),
        ("file", "", "site/.github/workflows/ci.yml", "github-actions"),
        ("file", "", ".github/workflows/old/ci.yml", None),
        ("file", "", "Chart.vue/chart.txt", None),
    ],
)
def test_identify(kind, ecosystem, name, owner):
    assert CATALOG.identify(kind, ecosystem, name) == owner


@pytest.mark.parametrize(("text", "owner"), [("rs/zerolog", "zerolog"), ("spf13/cobra", "cobra")])
def test_a_go_module_is_known_without_its_host(text, owner):
    assert [each.technology for each in CATALOG.spelled(text)] == [owner]


@pytest.mark.parametrize("text", ["JSON", "YAML", "TOML", "CSV", "config", "env var", "exponential backoff"])
def test_a_format_or_strategy_names_no_library(text):
    roles = {CATALOG.technology(each.technology).category for each in CATALOG.spelled(text)}
    assert [role for role in roles if not CATALOG.categories[role].by_subject] == []


def test_a_users_entry_adds_to_a_category_and_wins_a_clash():
    own = {"house": {"name": "House", "category": "client-state", "packages": {"js": ["jotai"]}}}
    catalog = Catalog(compile_entries(*merged_entries({}, own)))
    assert catalog.identify("import", "js", "jotai") == "house"
    assert "house" in catalog.categories["client-state"].members


def test_a_mistyped_key_names_the_nearest():
    own = {"zustand": {"pakages": {"js": ["x"]}}}
    assert ("zustand", "unknown key `pakages`. Did you mean `packages`?") in problems(
        *merged_entries({}, own)
    )


def test_a_users_file_glob_may_hold_alternatives():
    own = {"house": {"name": "House", "category": "client-state", "files": ["*.{hs1,house}"]}}
    catalog = Catalog(compile_entries(*merged_entries({}, own)))
    assert [catalog.identify("file", "", path) for path in ("a/b.hs1", "b.house")] == ["house", "house"]
