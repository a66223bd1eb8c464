"""Where records are found, dira and IRP ledgers, and input of any shape."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.ledgers import read, read_files
from support.repo import FIXTURES

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode
from driftcheck.decisions import places
from driftcheck.decisions.editor import pick_target
from driftcheck.decisions.layouts import registry
from driftcheck.decisions.model import Decision, Document, Ledger, LedgerFormat
from driftcheck.decisions.places import find_ledgers, is_ledger

READ = [
    ".dira/entries/dec-0001.md",
    ".gsd/DECISIONS.md",
    ".irp/ledger.jsonl",
    "Decisions.md",
    "doc/adr/0007-use-jinja-as-template-engine.md",
    "docs/architecture/decisions/0001-a.md",
]
NOT_READ = [
    ".dira/entries/notes.md",
    ".irp/current.json",
    "doc/adr/0000-adr-template.md",
    "doc/adr/README.md",
    "doc/adr/diagram.png",
    "doc/adr/drift-log.md",
    "src/decisions.md",
]


def test_discovery_on_disk_and_by_name_agree(repo):
    repo.write(dict.fromkeys(READ + NOT_READ, ""))
    assert find_ledgers(str(repo.path)) == READ == [path for path in READ + NOT_READ if is_ledger(path)]


@pytest.mark.parametrize("project", sorted((FIXTURES / "prose-held-out").glob("*/")), ids=lambda p: p.name)
def test_the_fixture_ledgers_load_cleanly(project):
    ledger = read_files({path: (project / path).read_bytes() for path in find_ledgers(str(project))})
    assert sum(each.active for each in ledger.decisions) >= 5
    assert ledger.warnings == ()


def dira(kind="decision", state="accepted", more="", name="dec-0001"):
    head = (
        f"id: {name}\nkind: {kind}\ntitle: >\n  Secret\n  plan\nstate: {state}\ncreated: 2026-01-02T03:04:05Z"
    )
    return {f".dira/entries/{name}.md": f"---\n{head}\n{more}\n---\n\nThe body.\n"}


@pytest.mark.parametrize(
    ("kind", "state", "active", "forbids"),
    [
        ("decision", "accepted", True, False),
        ("decision", "rejected", True, True),
        ("decision", "staged", False, False),
        ("decision", "superseded", False, False),
        ("constraint", "active", True, False),
        ("intent", "active", False, False),
        ("question", "open", False, False),
        ("note", "active", False, False),
    ],
)
def test_the_enforcement_set_of_dira(kind, state, active, forbids):
    (entry,) = read_files(dira(kind, state)).decisions
    assert (entry.choice, entry.active, entry.forbids) == ("Secret plan", active, forbids)


def test_the_parts_of_a_dira_entry():
    more = "private: true\nalternatives:\n- {option: no, why_not: slow, revisit_if: faster}\n"
    more += "edges: [{type: supersedes, to: dec-0001}]"
    old, new = read_files(dira() | dira(more=more, name="dec-0002")).decisions
    assert (old.active, old.private, new.private) == (False, False, True)
    assert (new.rejected, new.supersedes) == ((("no", "slow", "faster"),), ("dec-0001",))
    (constraint,) = read_files(dira("constraint", "active", "tags: [offline]")).decisions
    assert (constraint.triggers, constraint.body) == (("offline",), "The body.")


@pytest.mark.parametrize(
    ("files", "start"),
    [
        (dira(state="Secret"), "7: `state` is not one of"),
        (dira(kind="[Secret]"), "3: `kind` is missing"),
        (dira(more="alternatives: Secret"), "9: `alternatives` is not a list"),
        (dira(more="tags: Secret: b"), "9: the front matter is not valid YAML"),
        ({".dira/entries/dec-0001.md": "Secret"}, "1: there is no front matter"),
    ],
)
def test_a_malformed_dira_entry_is_placed_and_not_quoted(files, start):
    ledger = read_files(files)
    [warning] = ledger.unread
    assert warning.startswith(f".dira/entries/dec-0001.md:{start}")
    assert "Secret" not in warning and not ledger.decisions


def test_irp():
    events = [
        {"type": "decision", "id": "IRP-1", "what": "Use Redux", "why": "Known"},
        {
            "type": "decision",
            "id": "IRP-2",
            "decision": "Use Jotai",
            "reasoning": "Small",
            "supersedes": ["IRP-1"],
        },
        {"type": "decision", "id": "IRP-3", "what": "No comments"},
        {"type": "retirement", "id": "IRP-3"},
        {"type": "decision", "id": "IRP-4"},
    ]
    ledger = read("\n".join([*map(json.dumps, events), "{broken"]), ".irp/ledger.jsonl")
    assert [(each.choice, each.rationale) for each in ledger.decisions if each.active] == [
        ("Use Jotai", "Small")
    ]
    assert [warning.split(":")[1] for warning in ledger.warnings] == ["5", "6"]


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(DriftcheckError, match="over 20000 rows"):
        read(b"- a\n" * 20_001)


PIECES = [
    *(
        "\n",
        "\n",
        "\n\n",
        "|",
        " | ",
        "|---|",
        "# ",
        "\n## ",
        "\n- ",
        "\n  - ",
        "> ",
        "**",
        "~~",
        "`",
        "```",
        ": ",
    ),
    *(
        "---\n",
        "(",
        ")",
        "<br>",
        "<!--",
        "[ ] ",
        "\\",
        ".",
        '"',
        " — ",
        "\0",
        "\x0c",
        "1. ",
        "D1",
        "2026-01-02",
    ),
    *(
        "Decision",
        "Decisions",
        "Choice",
        "Status",
        "Rejected",
        "Options",
        "Option 1",
        "Stack",
        "Forbidden",
        "Why",
    ),
    *("Redux", "Use ", "TBD", "Superseded by ", "Supersedes ", "Chosen option: ", "id: x\n", "kind: note\n"),
    *("\n| Decision | Choice | Status |\n", "\n**Decision:** ", "\n### Alternatives\n", "决策", '{"what":'),
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map(lambda pieces: "".join(pieces).encode()) | st.binary()
)
def test_any_input_gives_decisions_or_a_placed_warning(data):
    ledger = read(data)
    assert all(warning.startswith("decisions.md:") for warning in ledger.warnings)
    assert all(
        each.line >= 1 and "\n" not in each.id + each.choice + each.wording for each in ledger.decisions
    )
    assert any(ledger) or not decode(data).strip()


def test_a_new_format_needs_only_its_entry_in_the_registry(repo, monkeypatch):
    def read_lines(path, text):
        lines = text.splitlines()
        return Ledger(tuple(Decision(line, line, line, line, path=path) for line in lines))

    def is_record(name):
        return name.endswith(".lines")

    lines_format = LedgerFormat(
        places={".tool/kept": is_record},
        is_record=is_record,
        recognises=lambda path, text: is_record(path),
        read=read_lines,
        tool_folder=".tool",
    )
    for module in (registry, places):
        monkeypatch.setattr(module, "FORMATS", (lines_format, *module.FORMATS))
    repo.write({".tool/kept/a.lines": "", ".tool/kept/notes.txt": ""})
    document = Document(".tool/kept/a.lines", b"Use Jotai\n")
    decisions = read_files({document.path: document.data}).decisions

    assert find_ledgers(str(repo.path)) == [document.path]
    assert [decision.choice for decision in decisions] == ["Use Jotai"]
    assert pick_target([document], decisions) is None
    assert places.is_in_tool_folder(document.path)
