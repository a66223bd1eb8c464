"""Each format's reader: what it gives, on which line, and how far it reads a broken file."""

import pytest

from driftcheck.basics.errors import Unreadable
from driftcheck.formats.dockerfile import dockerfile_instructions, dockerfile_stages
from driftcheck.formats.env import env_entries
from driftcheck.formats.ini import ini_entries
from driftcheck.formats.json import json_entries
from driftcheck.formats.prisma import prisma_blocks
from driftcheck.formats.sql import sql_statements
from driftcheck.formats.toml import toml_entries
from driftcheck.formats.xml import xml_elements
from driftcheck.formats.yaml import yaml_entries


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [
        (json_entries, '{// c\n"a": {"b": "x",},\n"c": [\n1]', [(("a", "b"), "x", 2), (("c", 0), "1", 4)]),
        (toml_entries, '[a]\nb = [\n  "x",\n]\nc = true', [(("a", "b", 0), "x", 3), (("a", "c"), "true", 5)]),
        (toml_entries, "a = 10_000\nb = 3.10", [(("a",), "10_000", 1), (("b",), "3.10", 2)]),
        (toml_entries, '[[a]]\nb = ?\n[[a]]\nb = "x"', [(("a", 1, "b"), "x", 4)]),
        (
            yaml_entries,
            "a: &x 1\nb:\n- *x\n- |\n  y",
            [(("a",), "1", 1), (("b", 0), "1", 3), (("b", 1), "y", 5)],
        ),
        (ini_entries, "[a]\nb =\n  x\n# c\n  y", [(("a", "b"), "x", 3), (("a", "b"), "y", 5)]),
        (ini_entries, "[a]\n  b = 1\n  c = 2", [(("a", "b"), "1", 2), (("a", "c"), "2", 3)]),
        (env_entries, '# A=0\nexport A="1" # c\n  B ?= 2', [(("A",), '"1"', 2), (("B",), "2", 3)]),
    ],
)
def test_entries(read, text, expected):
    assert [entry for entry in read(text) if entry.value] == expected


def test_xml_survives_an_element_left_open():
    elements = xml_elements("<a>\n<b><c>x</b>\n<!-- <e/> --><d k='v'/></a>")
    assert [(element.path, element.line) for element in elements][-2:] == [
        (("a", "b", "c"), 2),
        (("a", "d"), 3),
    ]
    assert elements[-1].value("k") == "v"


def test_a_dockerfile_variable_has_its_own_line():
    _, env = dockerfile_instructions("FROM a\nenv A=1 \\\n  # note\n\n  B='x y'\n")
    assert list(env.variables()) == [("A", "1", 2), ("B", "'x y'", 5)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ARG V=3\nFROM --platform=x python:$V AS base\nFROM base", [("python:3", 2), ("python:3", 2)]),
        ("ARG V=3\nFROM python:${V:-2}", [("python:3", 2)]),
        ("ARG V=\nFROM python:${V}", [("python:${V}", 2)]),
        ("ARG MIRROR=\nFROM ${MIRROR}python:3", [("python:3", 2)]),
        ("FROM a\nARG V=3\nFROM b:$V", [("a", 1), ("b:$V", 3)]),
        ("FROM \\\n  a", [("a", 1)]),
    ],
)
def test_dockerfile_stages(text, expected):
    assert dockerfile_stages(text) == expected


def test_prisma_blocks_leave_out_comments_but_not_strings():
    text = '// model Old {}\nmodel A {\n  /* b Int */\n  url String @default("//\\"}") // c\n}\nenum B { X'
    assert list(prisma_blocks(text)) == [
        ("model", "A", 2, (('url String @default("//\\"}")', 4),)),
        ("enum", "B", 6, (("X", 6),)),
    ]


def test_sql_words_keep_their_case_and_line():
    first, second = sql_statements("-- it's\nDROP TABLE [Old];\nSELECT ';', \"A b\"", first_line=10)
    assert first[-1] == ("old", 11, "Old")
    assert [word.spelling for word in second] == ["SELECT", "';'", ",", "A b"]


def test_sql_with_an_unclosed_quote_is_unreadable():
    with pytest.raises(Unreadable):
        sql_statements("SELECT 'a")
