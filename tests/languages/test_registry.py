"""The table of languages and the folders that it names agree."""

from pathlib import Path
from typing import get_args

import pytest

import driftcheck.languages
from driftcheck.catalog.ecosystems import (
    View,
    ecosystems,
    file_types,
    grammars_by_name,
    implementation_languages,
    is_standard_module,
    manifest_patterns,
)
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source
from driftcheck.languages.model import Language
from driftcheck.languages.registry import ecosystem_language, language_for
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.grammar import grammar_named

FILE_TYPES = sorted(set(file_types().values()))


def test_every_folder_is_in_the_table():
    folders = {path.parent.name for path in Path(driftcheck.languages.__file__).parent.glob("*/__init__.py")}
    assert folders == {file_type.folder for file_type in FILE_TYPES}


@pytest.mark.parametrize("file_type", FILE_TYPES, ids=lambda file_type: file_type.name)
def test_a_type_of_file_has_the_views_that_it_claims(file_type):
    language = language_for(file_type)
    assert Language in type(language).__bases__
    assert "imports" in file_type.views and set(file_type.views) <= set(get_args(View))
    layout = language.layout()
    assert ("exports" in file_type.views) == bool(layout and file_type.name in layout.languages)


@pytest.mark.parametrize(("suffix", "file_type"), list(file_types().items()))
def test_a_type_of_file_has_a_tree_if_it_claims_one(suffix, file_type):
    source = Source(f"a.{suffix}", b"", MemoryTree({}))
    has_tree = file_type.name == "python" or grammar_named(script_of(source)[1]) is not None
    assert ("syntax" in file_type.views) == has_tree


@pytest.mark.parametrize("ecosystem", list(ecosystems()))
def test_an_ecosystem_with_manifests_reads_them(ecosystem):
    reads = type(ecosystem_language(ecosystem)).read_manifest is not Language.read_manifest
    assert reads == bool(manifest_patterns(ecosystem))


def test_a_language_without_a_folder_can_be_chosen_but_is_not_read():
    assert implementation_languages()["Dart"].suffixes == ("dart",)
    assert language_of("lib/main.dart").views == ()
    assert "dart" not in ecosystems()


def test_a_script_is_read_but_chooses_no_language():
    assert language_of("build.gradle.kts").name == "kotlin"
    assert implementation_languages()["Kotlin"].suffixes == ("kt",)


def test_typescript_takes_in_tsx():
    assert grammars_by_name()["typescript"] == ("typescript", "tsx")
    assert set(implementation_languages()["TypeScript"].suffixes) == {"ts", "mts", "cts", "tsx"}


@pytest.mark.parametrize(
    ("name", "ecosystem", "expected"),
    [
        ("os.path", "", True),
        ("distutils", "", True),
        ("child_process", "", True),
        ("database/sql", "", True),
        ("std::fs", "", True),
        ("Foundation", "", True),
        ("requests", "", False),
        ("domain/orders", "", False),
        ("child_process", "python", False),
    ],
)
def test_standard_modules(name, ecosystem, expected):
    assert is_standard_module(name, ecosystem) == expected
